#pragma once

#include <wallsnap/sim/platformer.h>

namespace wallsnap::sim {

/// A view with its grid, which costs too much to make for each move.
struct Side : SideView {
    explicit Side(const SideView& view) : SideView(view), grid(view.venue->space().grid()) {}

    Grid grid;
};

/// What holds a box besides walls.
enum class Holds : std::uint8_t {
    Walls,   ///< Nothing more, as for one that climbs.
    OneWays, ///< As in play: one-way surfaces and the tops of ladders, if it moves down.
    Floors   ///< Those from the side too, to find where a floor rises.
};

/// How a move ends in a level that is seen from the side.
struct Reached {
    Box box;
    Subpixels room = 0; ///< How far it went.
    bool snapped = false;
    bool isAtTheSide = false;                ///< Of the level.
    std::optional<Edge> edge = std::nullopt; ///< That stopped it, unless that is a cell's.
};

[[nodiscard]] Reached reach(const Side& view, const Box& box, Axis axis, Subpixels distance,
                            Holds holds = Holds::OneWays);
/// For the overlay: a move that was to end at `wanted`.
[[nodiscard]] Move moveOf(const Side& view, const Box& wanted, Axis axis, Subpixels distance, const Box& arrived,
                          Subpixels cut);

/// Whether the upright line through the middle of `box` overlaps a ladder.
[[nodiscard]] bool isOnALadder(const Side& view, const Box& box);
/// How far, up to `most`, such a box can rise until it stands on the ladder's top.
[[nodiscard]] Subpixels climbLeft(const Side& view, const Box& box, Subpixels most);

} // namespace wallsnap::sim
