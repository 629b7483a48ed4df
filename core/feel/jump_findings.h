#pragma once

#include "atlas.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

namespace wallsnap {

/// A jump of a route.
struct RouteJump {
    static constexpr int kAmpleWindow = 8;   ///< The search is content with that.
    static constexpr int kWidestWindow = 30; ///< Counting stops there.

    MapId map = 0;
    int tick = 0;                     ///< Of its take-off.
    int window = 1;                   ///< The ticks in a row in which taking off still works.
    std::vector<sim::Box> boxes = {}; ///< From before it until the next one, or the landing.
};

/// The first jump on the way to a goal that the hero provably cannot make.
struct Shortfall {
    enum class Aim : std::uint8_t { Ledge, Ladder, MovingPlatform, Spring, Wall, Warp, Goal, Key, Coin };

    MapId map = 0;
    sim::Box from; ///< The hero where it takes off, and where it should get to.
    sim::Box to;
    Aim aim = Aim::Ledge;
    bool isTooHigh = true; ///< Else too wide.
    sim::Subpixels by = 0;
    bool isFromASpring = false;
    std::optional<sim::Box> object = std::nullopt; ///< The goal or the thing, if that is the aim.

    /// To a tenth, or to a hundredth below one.
    [[nodiscard]] double roundedPx() const {
        const double parts = by < sim::kPixel ? 100 : 10;
        return std::max(1.0, std::round(parts * by / sim::kPixel)) / parts;
    }
};

} // namespace wallsnap
