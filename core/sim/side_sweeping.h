#pragma once

#include "sweeping.h"

#include <wallsnap/sim/platformer.h>

#include <cstdlib>

namespace wallsnap::sim {

[[nodiscard]] inline Box centreLineOf(const Box& box) {
    return {box.centreX(), box.top, 1, box.height};
}

/// What holds a box besides walls.
enum class Holds : std::uint8_t {
    Walls,      ///< Nothing more, as for one that climbs.
    OneWays,    ///< As in play: one-way surfaces and the tops of ladders, if it moves down.
    Floors,     ///< Those from the side too, to find where a floor rises.
    StillWalls, ///< As `Walls`, but none that moves.
    StillFloors ///< As `Floors`, but none that moves.
};

struct Meeting {
    Holds holds = Holds::OneWays;
    bool findsTheEdge = false;    ///< That costs more than finding the distance.
    const Rail* ridden = nullptr; ///< What follows it holds nothing.
};

/// How a move ends in a level that is seen from the side.
struct Reached {
    Box box;
    Subpixels room = 0; ///< How far it went.
    bool snapped = false;
    bool isAtTheSide = false;                ///< Of the level.
    std::optional<Edge> edge = std::nullopt; ///< That stopped it, if that was asked for and is no cell's.
    bool hasLeftTheFloor = false;            ///< For a move along one.
};

[[nodiscard]] inline bool isBeside(const Grid& grid, CellPos cell) {
    return !grid.shape().contains({cell.col, grid.shape().origin.row});
}

[[nodiscard]] inline bool isWallFromTheSide(const Grid& grid, CellPos cell) {
    return grid.shape().contains(cell) ? !grid.walkable(cell) : isBeside(grid, cell);
}

/// Cuts short a move that has met only the cells so far.
void meetShapes(const SideView& view, const Box& box, Axis axis, Subpixels distance, Meeting meeting, Reached& end);

[[nodiscard, gnu::always_inline]] inline Reached reach(const SideView& view, const Box& box, Axis axis,
                                                       Subpixels distance, Meeting meeting = {}) {
    if (distance == 0)
        return {box};
    const Grid& grid = view.grid();
    const auto isWall = [&grid](CellPos cell) { return isWallFromTheSide(grid, cell); };
    const Stop stop =
        axis == Axis::X ? stopOf<Axis::X>(grid, box, distance, isWall) : stopOf<Axis::Y>(grid, box, distance, isWall);
    Reached end{box.moved(axis, stop.travelled), std::abs(stop.travelled), stop.snapped,
                stop.snapped && isBeside(grid, stop.hit)};
    if (!view.hasOnlyCells() && end.room > 0)
        meetShapes(view, box, axis, distance, meeting, end);
    return end;
}

/// For the overlay: a move that was to end at `wanted`.
[[nodiscard]] Move moveOf(const SideView& view, const Box& wanted, Axis axis, Subpixels distance, const Box& arrived,
                          Subpixels cut);

[[nodiscard]] bool overlapsLadder(const SideView& view, const Box& box);
/// How far, up to `most`, a box on a ladder can rise until it stands on the ladder's top.
[[nodiscard]] Subpixels climbLeft(const SideView& view, const Box& box, Subpixels most);

} // namespace wallsnap::sim
