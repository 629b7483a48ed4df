#pragma once

#include "atlas.h"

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
    enum class Aim : std::uint8_t { Ledge, Ladder, MovingPlatform, Spring, Wall, Warp, Goal };

    MapId map = 0;
    sim::Box from; ///< The hero where it takes off, and where it should get to.
    sim::Box to;
    Aim aim = Aim::Ledge;
    bool isTooHigh = true; ///< Else too wide.
    sim::Subpixels by = 0;
};

} // namespace wallsnap
