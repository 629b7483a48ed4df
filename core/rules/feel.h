#pragma once

#include "settings.h"

#include <wallsnap/sim/platformer.h>

#include <vector>

namespace wallsnap {

inline constexpr sim::Pace kSubpixelATick = sim::kPixelATick / sim::kPixel;

/// How a hero runs and jumps in a platformer. Its `speed` and its `cornerAssist` are among its kind's settings too.
[[nodiscard]] const std::vector<Setting>& feelSettings();
/// Throws `std::logic_error` if there is none.
[[nodiscard]] const Setting& feelSetting(std::string_view name);
[[nodiscard]] sim::Feel feelFrom(const Values& values);
/// What a hero with these properties has. Values that make no sense are left out.
[[nodiscard]] sim::Feel feelFrom(const std::vector<Property>& properties);
/// How a patrol of that speed walks and falls beside such a hero.
[[nodiscard]] sim::Feel feelOfPatrol(const sim::Feel& hero, sim::Subpixels speed);

/// To the nearest.
[[nodiscard]] sim::Pace toPace(double pixelsPerTick);
[[nodiscard]] inline double fromPace(sim::Pace pace) {
    return 1.0 * pace / sim::kPixelATick;
}

} // namespace wallsnap
