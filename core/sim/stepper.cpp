#include <wallsnap/sim/stepper.h>

#include "sweeping.h"

#include <algorithm>
#include <cstdlib>

namespace wallsnap::sim {
namespace {

Probes probe(const Grid& grid, Stepper stepper, const Box& box) {
    // The classic method was made for whole pixels, so its far corners lie a full pixel inside the box.
    const Subpixels inset = stepper == Stepper::Classic ? kPixel : 1;
    const CellPos first{grid.colAt(box.left), grid.rowAt(box.top)};
    const CellPos last{grid.colAt(box.right() - inset), grid.rowAt(box.bottom() - inset)};
    return {{first, last},
            {grid.walkable(first), grid.walkable({last.col, first.row}), grid.walkable({first.col, last.row}),
             grid.walkable(last)}};
}

Move freeMove(const Grid& grid, Stepper stepper, const Box& box, Axis axis, Subpixels distance) {
    Move move;
    move.wanted = move.arrived = box.moved(axis, distance);
    move.probes = probe(grid, stepper, move.wanted);
    move.axis = axis;
    move.side = wayOf(axis, distance);
    return move;
}

/// Ends `move` with its leading edge at `edge`.
void snapTo(Move& move, Subpixels edge, CellPos hit) {
    move.snapped = true;
    move.hit = hit;
    switch (move.side) {
    case Direction::Up: move.cut = edge - move.wanted.top; break;
    case Direction::Down: move.cut = move.wanted.bottom() - edge; break;
    case Direction::Left: move.cut = edge - move.wanted.left; break;
    case Direction::Right: move.cut = move.wanted.right() - edge; break;
    }
    const bool backwards = move.side == Direction::Up || move.side == Direction::Left;
    move.arrived = move.wanted.moved(move.axis, backwards ? move.cut : -move.cut);
}

} // namespace

Move stand(const Grid& grid, Stepper stepper, const Box& box) {
    return freeMove(grid, stepper, box, Axis::None, 0);
}

Move sweep(const Grid& grid, const Box& box, Axis axis, Subpixels distance) {
    Move move = freeMove(grid, Stepper::Swept, box, axis, distance);
    if (axis == Axis::None)
        return move;
    const Stop stop = axis == Axis::X ? stopOf<Axis::X>(grid, box, distance) : stopOf<Axis::Y>(grid, box, distance);
    if (stop.snapped) {
        move.snapped = true;
        move.hit = stop.hit;
        move.cut = std::abs(distance - stop.travelled);
        move.arrived = box.moved(axis, stop.travelled);
    }
    return move;
}

Move classicMove(const Grid& grid, const Box& box, Axis axis, Subpixels distance, CellPos home) {
    Move move = freeMove(grid, Stepper::Classic, box, axis, distance);
    if (distance == 0 || axis == Axis::None)
        return move;
    const auto test = [&move](Corner first, Corner second, Subpixels edge) {
        if (!move.probes.walkable(first))
            snapTo(move, edge, move.probes.cell(first));
        else if (!move.probes.walkable(second))
            snapTo(move, edge, move.probes.cell(second));
    };
    // A large box can be snapped backwards out of the map, tick after tick. It stops before its position overflows.
    constexpr Subpixels kFarthest = pixels(4'080'000);
    if (std::abs(box.left) > kFarthest || std::abs(box.top) > kFarthest)
        home = {std::clamp(home.col, grid.colAt(-kFarthest), grid.colAt(kFarthest)),
                std::clamp(home.row, grid.rowAt(-kFarthest), grid.rowAt(kFarthest))};
    const Box cell = grid.boxOf(home);
    switch (move.side) {
    case Direction::Up: test(Corner::TopLeft, Corner::TopRight, cell.top); break;
    case Direction::Down: test(Corner::BottomLeft, Corner::BottomRight, cell.bottom()); break;
    case Direction::Left: test(Corner::TopLeft, Corner::BottomLeft, cell.left); break;
    case Direction::Right: test(Corner::TopRight, Corner::BottomRight, cell.right()); break;
    }
    return move;
}

bool isClassicSafe(const GridShape& shape, const Box& box, Subpixels speed) {
    const auto fits = [speed](Subpixels size, Subpixels cell) { return size <= cell && 2 * speed + size <= 2 * cell; };
    return std::ranges::all_of(std::array{box.left, box.top, box.width, box.height, speed},
                               [](Subpixels value) { return value % kPixel == 0; }) &&
           fits(box.width, pixels(shape.cellWidthPx)) && fits(box.height, pixels(shape.cellHeightPx));
}

} // namespace wallsnap::sim
