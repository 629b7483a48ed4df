#include "side_sweeping.h"

#include "shape_sweeping.h"
#include "sweeping.h"

#include <algorithm>

namespace wallsnap::sim {
namespace {

bool isBeside(const Grid& grid, CellPos cell) {
    return !grid.shape().contains({cell.col, grid.shape().origin.row});
}

bool isWallFromTheSide(const Grid& grid, CellPos cell) {
    return grid.shape().contains(cell) ? !grid.walkable(cell) : isBeside(grid, cell);
}

/// A shape that sticks out of the top or the bottom is filed under the nearest row.
template <typename Test>
bool anyNear(const Grid& grid, const Shapes& shapes, const Box& box, const Test& test) {
    if (shapes.empty())
        return false;
    CellRange cells = grid.cellsUnder(box);
    for (CellPos* corner : {&cells.first, &cells.last})
        corner->row = std::clamp(corner->row, grid.shape().origin.row, grid.shape().origin.row + grid.shape().rows - 1);
    return shapes.anyUnder(box, cells, test);
}

bool hasLadderIn(const Side& view, const Box& box) {
    return view.ladders != nullptr &&
           anyNear(view.grid, *view.ladders, box, [&box](const Shape& shape) { return shape.overlaps(box); });
}

template <Axis kAxis>
Reached reachAlong(const Side& view, const Box& box, Subpixels distance, Holds holds) {
    const Venue& venue = *view.venue;
    const Grid& grid = view.grid;
    const bool forwards = distance > 0;
    const Stop stop =
        stopOf<kAxis>(grid, box, distance, [&grid](CellPos cell) { return isWallFromTheSide(grid, cell); });
    Reached end{box.moved(kAxis, stop.travelled), std::abs(stop.travelled), stop.snapped,
                stop.snapped && isBeside(grid, stop.hit)};
    if (venue.space().shapes().empty() && !venue.hasBarriers() && view.ladders == nullptr)
        return end;
    const Box ahead = aheadOf<kAxis>(box, distance);
    const auto meet = [&](const Shape& shape, Vertex offset, const auto& counts) {
        const Vertex back{-offset.x, -offset.y};
        if (!shape.form->faceFor(Direction::Up).corners.empty() &&
            roomBefore<kAxis>(shape, movedBy(box, back), forwards, end.room) == end.room)
            return false; // For a convex one, that is quicker to tell than which edge is met.
        Approach nearest{end.room};
        approach<kAxis>(shape, movedBy(box, back), movedBy(ahead, back), forwards, nearest);
        if (nearest.shape != nullptr && counts(nearest.room))
            end = {box, nearest.room, true, false, nearest.edge->moved(shape.at + offset)};
        return end.room == 0;
    };
    const auto always = [](Subpixels) { return true; };
    (void)anyNear(grid, venue.space().shapes(), ahead, [&](const Shape& shape) { return meet(shape, {}, always); });

    const bool meetsFloors = holds == Holds::Floors || (holds == Holds::OneWays && kAxis == Axis::Y && forwards);
    const Direction way = wayOf(kAxis, distance);
    const auto meetBarriers = [&](std::optional<Direction> against) {
        (void)venue.anyBarrierNear(ahead, against, view.clock, [&](const Shape& shape, Vertex offset, const Rail*) {
            return meet(shape, offset, always);
        });
    };
    if (venue.hasBarriers()) {
        meetBarriers(way == Direction::Down && !meetsFloors ? std::nullopt : std::optional(way));
        if (meetsFloors && way != Direction::Down)
            meetBarriers(Direction::Down);
    }
    if (meetsFloors && way == Direction::Down && view.ladders != nullptr)
        (void)anyNear(grid, *view.ladders, ahead, [&](const Shape& ladder) {
            const Subpixels left = std::max(box.left, ladder.bounds().left);
            const Subpixels right = std::min(box.right(), ladder.bounds().right());
            return meet(ladder, {}, [&](Subpixels room) {
                return !hasLadderIn(view, {left, box.bottom() + room - 1, std::max(1, right - left), 1});
            });
        });
    end.box = box.moved(kAxis, forwards ? end.room : -end.room);
    return end;
}

} // namespace

Reached reach(const Side& view, const Box& box, Axis axis, Subpixels distance, Holds holds) {
    if (distance == 0)
        return {box};
    return axis == Axis::X ? reachAlong<Axis::X>(view, box, distance, holds)
                           : reachAlong<Axis::Y>(view, box, distance, holds);
}

Move moveOf(const Side& view, const Box& wanted, Axis axis, Subpixels distance, const Box& arrived, Subpixels cut) {
    const Grid& grid = view.grid;
    Move move{wanted, arrived, {grid.cellsUnder(wanted)}, {}, cut, axis};
    move.side = wayOf(axis, distance);
    move.snapped = cut > 0;
    for (std::size_t i = 0; i < kCorners.size(); ++i) {
        const Box corner{i % 2 == 0 ? wanted.left : wanted.right() - 1, i < 2 ? wanted.top : wanted.bottom() - 1, 1, 1};
        move.probes.verdicts[i] = !isWallFromTheSide(grid, move.probes.cell(kCorners[i])) &&
                                  !anyNear(grid, view.venue->space().shapes(), corner,
                                           [&corner](const Shape& shape) { return shape.overlaps(corner); });
    }
    if (move.snapped) {
        const Box strip = stripAheadOf(move);
        const CellRange cells = grid.cellsUnder(strip);
        move.hit = {grid.colAt(strip.centreX()), grid.rowAt(strip.centreY())};
        for (int row = cells.last.row; row >= cells.first.row; --row)
            for (int col = cells.last.col; col >= cells.first.col; --col)
                move.hit = isWallFromTheSide(grid, {col, row}) ? CellPos{col, row} : move.hit;
    }
    return move;
}

bool isOnALadder(const Side& view, const Box& box) {
    return hasLadderIn(view, {box.centreX(), box.top, 1, box.height});
}

Subpixels climbLeft(const Side& view, const Box& box, Subpixels most) {
    Subpixels top = box.bottom();
    for (Box line{box.centreX(), box.top, 1, box.height}; view.ladders != nullptr && box.bottom() - top < most;
         line = {line.left, top - 1, 1, 1}) {
        const Subpixels before = top;
        (void)anyNear(view.grid, *view.ladders, line, [&](const Shape& ladder) {
            top = ladder.overlaps(line) ? std::min(top, ladder.bounds().top) : top;
            return false;
        });
        if (top == before)
            break;
    }
    return std::min(most, box.bottom() - top);
}

} // namespace wallsnap::sim
