#include "side_sweeping.h"

#include "shape_sweeping.h"
#include "sweeping.h"

#include <wallsnap/sim/inner.h>

#include <algorithm>

namespace wallsnap::sim {
namespace {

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

template <Axis kAxis>
void meetShapesAlong(const SideView& view, const Box& box, Subpixels distance, Meeting meeting, Reached& end) {
    const Venue& venue = view.venue();
    const Grid& grid = view.grid();
    const bool forwards = distance > 0;
    const Holds holds = meeting.holds;
    const Box ahead = aheadOf<kAxis>(box, distance);
    const auto meet = [&](const Shape& shape, Vertex offset, const auto& counts) {
        const Vertex back{-offset.x, -offset.y};
        // For a convex one, the distance is quicker to tell than which edge is met.
        if (!shape.form->faceFor(Direction::Up).corners.empty()) {
            const Subpixels room = roomBefore<kAxis>(shape, movedBy(box, back), forwards, end.room);
            if (room == end.room)
                return false;
            if (!meeting.findsTheEdge) {
                if (counts(room))
                    end = {box, room, true};
                return end.room == 0;
            }
        }
        Approach nearest{end.room};
        approach<kAxis>(shape, movedBy(box, back), movedBy(ahead, back), forwards, nearest);
        if (nearest.shape != nullptr && counts(nearest.room))
            end = {box, nearest.room, true, false, nearest.edge->moved(shape.at + offset)};
        return end.room == 0;
    };
    const auto always = [](Subpixels) { return true; };
    (void)anyNear(grid, venue.space().shapes(), ahead, [&](const Shape& shape) { return meet(shape, {}, always); });

    const bool meetsMovers = holds != Holds::StillWalls && holds != Holds::StillFloors;
    const bool meetsFloors = holds == Holds::Floors || holds == Holds::StillFloors ||
                             (holds == Holds::OneWays && kAxis == Axis::Y && forwards);
    const Direction way = wayOf(kAxis, distance);
    const auto meetBarriers = [&](std::optional<Direction> against) {
        (void)venue.anyBarrierNear(
            ahead, against, view.clock(), [&](const Shape& shape, Vertex offset, const Rail* rail) {
                return (rail == nullptr || (meetsMovers && rail != meeting.ridden)) && meet(shape, offset, always);
            });
    };
    if (venue.hasBarriers()) {
        meetBarriers(way == Direction::Down && !meetsFloors ? std::nullopt : std::optional(way));
        if (meetsFloors && way != Direction::Down)
            meetBarriers(Direction::Down);
    }
    if (meetsFloors && way == Direction::Down && !view.ladders().empty())
        (void)anyNear(grid, view.ladders(), ahead, [&](const Shape& ladder) {
            const Subpixels left = std::max(box.left, ladder.bounds().left);
            const Subpixels right = std::min(box.right(), ladder.bounds().right());
            return meet(ladder, {}, [&](Subpixels room) {
                return !overlapsLadder(view, {left, box.bottom() + room - 1, std::max(1, right - left), 1});
            });
        });
    end.box = box.moved(kAxis, forwards ? end.room : -end.room);
}

} // namespace

void meetShapes(const SideView& view, const Box& box, Axis axis, Subpixels distance, Meeting meeting, Reached& end) {
    if (axis == Axis::X)
        meetShapesAlong<Axis::X>(view, box, distance, meeting, end);
    else
        meetShapesAlong<Axis::Y>(view, box, distance, meeting, end);
}

SideView::SideView(const Venue& venue, std::int32_t clock)
    : venue_(&venue), grid_(venue.space().grid()), clock_(clock),
      hasOnlyCells_(venue.space().shapes().empty() && !venue.hasBarriers() && ladders().empty()) {}

Move moveOf(const SideView& view, const Box& wanted, Axis axis, Subpixels distance, const Box& arrived, Subpixels cut) {
    const Grid& grid = view.grid();
    Move move{wanted, arrived, {grid.cellsUnder(wanted)}, {}, cut, axis};
    move.side = wayOf(axis, distance);
    move.snapped = cut > 0;
    for (std::size_t i = 0; i < kCorners.size(); ++i) {
        const Box corner{i % 2 == 0 ? wanted.left : wanted.right() - 1, i < 2 ? wanted.top : wanted.bottom() - 1, 1, 1};
        move.probes.verdicts[i] = !isWallFromTheSide(grid, move.probes.cell(kCorners[i])) &&
                                  !anyNear(grid, view.venue().space().shapes(), corner,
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

bool overlapsLadder(const SideView& view, const Box& box) {
    return anyNear(view.grid(), view.ladders(), box, [&box](const Shape& shape) { return shape.overlaps(box); });
}

Subpixels climbLeft(const SideView& view, const Box& box, Subpixels most) {
    Subpixels top = box.bottom();
    for (Box line = centreLineOf(box); box.bottom() - top < most; line = {line.left, top - 1, 1, 1}) {
        const Subpixels before = top;
        (void)anyNear(view.grid(), view.ladders(), line, [&](const Shape& ladder) {
            top = ladder.overlaps(line) ? std::min(top, ladder.bounds().top) : top;
            return false;
        });
        if (top == before)
            break;
    }
    return std::min(most, box.bottom() - top);
}

Move stand(const SideView& view, const Box& box) {
    Move move = moveOf(view, box, Axis::None, 0, box, 0);
    move.side = Direction::Down;
    return move;
}

std::optional<CellPos> firstWallFromTheSide(const Walls& walls, const Box& box) {
    const GridShape& shape = walls.grid().shape();
    const Subpixels top = std::max(box.top, shape.origin.row * walls.grid().cellHeight());
    const Subpixels bottom = std::min(box.bottom(), (shape.origin.row + shape.rows) * walls.grid().cellHeight());
    return top < bottom ? walls.firstWall({box.left, top, box.width, bottom - top}) : std::nullopt;
}

} // namespace wallsnap::sim
