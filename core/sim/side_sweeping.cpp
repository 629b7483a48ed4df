#include "side_sweeping.h"

#include "shape_sweeping.h"

#include <algorithm>

namespace wallsnap::sim {
namespace {

bool isWallFromTheSide(const Grid& grid, CellPos cell) {
    const GridShape& shape = grid.shape();
    return shape.contains(cell) ? !grid.walkable(cell) : !shape.contains({cell.col, shape.origin.row});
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
Reached reachAmongCells(const Grid& grid, const Box& box, Subpixels distance) {
    constexpr bool kAlongX = kAxis == Axis::X;
    const auto lineAt = [&grid](Subpixels at) { return kAlongX ? grid.colAt(at) : grid.rowAt(at); };
    const auto laneAt = [&grid](Subpixels at) { return kAlongX ? grid.rowAt(at) : grid.colAt(at); };
    const int forwards = distance > 0 ? 1 : 0;
    const Subpixels front = forwards == 1 ? spanOf<kAxis>(box).high : spanOf<kAxis>(box).low;
    const Span lanes = spanOf<kAcross<kAxis>>(box);
    for (int line = lineAt(front - forwards), last = lineAt(front - forwards + distance); line != last;) {
        line += 2 * forwards - 1;
        for (int lane = laneAt(lanes.low); lane <= laneAt(lanes.high - 1); ++lane)
            if (const CellPos cell = kAlongX ? CellPos{line, lane} : CellPos{lane, line}; isWallFromTheSide(grid, cell))
                return {box, std::abs((line + 1 - forwards) * (kAlongX ? grid.cellWidth() : grid.cellHeight()) - front),
                        true, !grid.shape().contains({cell.col, grid.shape().origin.row})};
    }
    return {box, std::abs(distance)};
}

template <Axis kAxis>
Reached reachAlong(const Side& view, const Box& box, Subpixels distance, Holds holds) {
    const Venue& venue = *view.venue;
    const Grid& grid = view.grid;
    const bool forwards = distance > 0;
    Reached end = reachAmongCells<kAxis>(grid, box, distance);
    if (venue.space().shapes().empty() && !venue.hasBarriers() && view.ladders == nullptr) {
        end.box = box.moved(kAxis, forwards ? end.room : -end.room);
        return end;
    }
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
    const Direction way = kAxis == Axis::X ? (forwards ? Direction::Right : Direction::Left)
                                           : (forwards ? Direction::Down : Direction::Up);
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
    move.side = axis == Axis::X ? (distance < 0 ? Direction::Left : Direction::Right)
                                : (distance < 0 ? Direction::Up : Direction::Down);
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
