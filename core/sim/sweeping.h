#pragma once

#include <wallsnap/sim/grid.h>

#include <cstdlib>

namespace wallsnap::sim {

[[nodiscard]] constexpr Direction wayOf(Axis axis, Subpixels distance) {
    if (axis == Axis::X)
        return distance < 0 ? Direction::Left : Direction::Right;
    return distance < 0 ? Direction::Up : Direction::Down;
}

/// How a swept move ends.
struct Stop {
    Subpixels travelled = 0; ///< Signed, like the move.
    bool snapped = false;
    CellPos hit; ///< The wall, if `snapped`.
};

/// The swept rule itself: `box` goes as far as the first wall that its leading edge enters. That edge lies in a line of
/// cells, a column or a row, and crosses some lanes.
///
/// In a crowd, a branch on the direction is mispredicted for every other body, so arithmetic stands in.
template <Axis kAxis, typename IsWall>
[[nodiscard, gnu::always_inline]] inline Stop stopOf(const Grid& grid, const Box& box, Subpixels distance,
                                                     const IsWall& isWall) {
    constexpr bool kAlongX = kAxis == Axis::X;
    const auto lineAt = [&grid](Subpixels at) { return kAlongX ? grid.colAt(at) : grid.rowAt(at); };
    const auto laneAt = [&grid](Subpixels at) { return kAlongX ? grid.rowAt(at) : grid.colAt(at); };
    const auto cellAt = [](int line, int lane) { return kAlongX ? CellPos{line, lane} : CellPos{lane, line}; };
    const int forwards = distance > 0 ? 1 : 0;
    const Subpixels front = (kAlongX ? box.left : box.top) + forwards * (kAlongX ? box.width : box.height);
    const int lastLine = lineAt(front - forwards + distance);
    for (int line = lineAt(front - forwards); line != lastLine;) {
        line += 2 * forwards - 1;
        const int lastLane = laneAt((kAlongX ? box.bottom() : box.right()) - 1);
        const Subpixels flush = (line + 1 - forwards) * (kAlongX ? grid.cellWidth() : grid.cellHeight()) - front;
        for (int lane = laneAt(kAlongX ? box.top : box.left); lane <= lastLane; ++lane)
            if (isWall(cellAt(line, lane)))
                return {flush, true, cellAt(line, lane)};
    }
    return {distance, false, {}};
}

template <Axis kAxis>
[[nodiscard, gnu::always_inline]] inline Stop stopOf(const Grid& grid, const Box& box, Subpixels distance) {
    return stopOf<kAxis>(grid, box, distance, [&grid](CellPos cell) { return !grid.walkable(cell); });
}

/// The distance of `stopOf`. Most steps enter one line at most, in two lanes at most, and then whether they snap takes
/// no branch either. That is quicker for a walker, and slower for the short probes of a platformer.
template <Axis kAxis>
[[nodiscard, gnu::always_inline]] inline Subpixels travelOf(const Grid& grid, const Box& box, Subpixels distance) {
    constexpr bool kAlongX = kAxis == Axis::X;
    const Subpixels lineSize = kAlongX ? grid.cellWidth() : grid.cellHeight();
    if (std::abs(distance) > lineSize || (kAlongX ? box.height > grid.cellHeight() : box.width > grid.cellWidth()))
        return stopOf<kAxis>(grid, box, distance).travelled;
    const int forwards = distance > 0 ? 1 : 0;
    const Subpixels front = (kAlongX ? box.left : box.top) + forwards * (kAlongX ? box.width : box.height);
    const int line = kAlongX ? grid.colAt(front - forwards + distance) : grid.rowAt(front - forwards + distance);
    const auto wallAt = [&](Subpixels across) {
        return grid.walkable(kAlongX ? CellPos{line, grid.rowAt(across)} : CellPos{grid.colAt(across), line}) ? 0 : 1;
    };
    const Subpixels flush = (line + 1 - forwards) * lineSize - front;
    const int enters = flush * (2 * forwards - 1) >= 0 ? 1 : 0;
    const int snaps =
        enters & (wallAt(kAlongX ? box.top : box.left) | wallAt((kAlongX ? box.bottom() : box.right()) - 1));
    return distance + (-snaps & (flush - distance));
}

} // namespace wallsnap::sim
