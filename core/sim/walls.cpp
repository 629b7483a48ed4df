#include <wallsnap/sim/walls.h>

#include "shape_sweeping.h"

#include <wallsnap/sim/inner.h>

#include <numeric>

namespace wallsnap::sim {
namespace {

bool goesForwards(const Move& move) {
    return move.side == Direction::Down || move.side == Direction::Right;
}

Approach approachAlong(const Walls& walls, const Box& box, Axis axis, Subpixels distance) {
    return axis == Axis::X ? approachOf<Axis::X>(walls, box, distance) : approachOf<Axis::Y>(walls, box, distance);
}

void probeShapes(const Walls& walls, Move& move) {
    const Box& box = move.wanted;
    if (!walls.anyShapeUnder(box, [](const Shape&) { return true; }))
        return;
    for (std::size_t i = 0; i < kCorners.size(); ++i)
        if (walls.shapeIn({i % 2 == 0 ? box.left : box.right() - 1, i < 2 ? box.top : box.bottom() - 1, 1, 1}) !=
            nullptr)
            move.probes.verdicts[i] = false;
}

/// The cell of the strip ahead in which `edge` lies.
template <Axis kAxis>
CellPos cellOfTouch(const Grid& grid, const Move& move, const Edge& edge) {
    const Box strip = stripAheadOf(move);
    const Span line = spanOf<kAxis>(strip);
    const Span lane = spanOf<kAcross<kAxis>>(strip);
    const Span touched = crossingOf<kAcross<kAxis>>(edge, {line.low - 1, line.high + 1}).value_or(lane);
    const Subpixels at = std::clamp(std::midpoint(std::max(touched.low, lane.low), std::min(touched.high, lane.high)),
                                    lane.low, lane.high - 1);
    return grid.cellsUnder(withSpan<kAcross<kAxis>>(strip, {at, at + 1})).first;
}

/// How far a box must go at least to be rid of a shape that it overlaps.
template <Axis kAxis>
std::int64_t leastWayOut(const Shape& shape, const Box& box, bool forwards) {
    const Box own = shape.toForm(box);
    const Span along = spanOf<kAxis>(own);
    const Span whole = spanOf<kAxis>(shape.form->bounds());
    const auto wayPast = [&](Span span) {
        return forwards ? std::int64_t{span.high} - along.low : std::int64_t{along.high} - span.low;
    };
    std::int64_t pastCrossed = 0;
    std::int64_t pastNext = wayPast(whole);
    const auto look = [&](const Edge& edge) {
        const std::optional<Span> span = crossingOf<kAxis>(edge, spanOf<kAcross<kAxis>>(own));
        if (span && along.low < span->high && span->low < along.high)
            pastCrossed = std::max(pastCrossed, wayPast(*span));
        else if (span && wayPast(*span) > 0)
            pastNext = std::min(pastNext, wayPast(*span));
        return false;
    };
    (void)shape.form->anyEdgeNear(own, look);
    if (pastCrossed == 0) // It is wholly inside.
        (void)shape.form->anyEdgeNear(
            withSpan<kAxis>(own, forwards ? Span{along.low, whole.high + 1} : Span{whole.low - 1, along.high}), look);
    return pastCrossed > 0 ? pastCrossed : pastNext;
}

template <Axis kAxis>
std::optional<Subpixels> shiftToClearAlong(const Walls& walls, const Box& box, Subpixels limit) {
    const bool forwards = limit > 0;
    for (std::int64_t way = 0; way <= std::abs(limit);) {
        const auto shift = static_cast<Subpixels>(forwards ? way : -way);
        const Box there = box.moved(kAxis, shift);
        if (const std::optional<CellPos> cell = walls.grid().firstWall(walls.grid().cellsUnder(there))) {
            const Span wall = spanOf<kAxis>(walls.grid().boxOf(*cell));
            way += forwards ? wall.high - spanOf<kAxis>(there).low : spanOf<kAxis>(there).high - wall.low;
        } else if (const Shape* shape = walls.shapeIn(there)) {
            way += leastWayOut<kAxis>(*shape, there, forwards);
        } else {
            return shift;
        }
    }
    return std::nullopt;
}

} // namespace

const Shape* Walls::shapeIn(const Box& box) const {
    const Shape* last = nullptr;
    return anyShapeUnder(box, [&](const Shape& shape) { return (last = &shape)->overlaps(box); }) ? last : nullptr;
}

std::optional<CellPos> Walls::firstWall(const Box& box) const {
    if (const std::optional<CellPos> cell = grid_.firstWall(grid_.cellsUnder(box)))
        return cell;
    const Shape* shape = shapeIn(box);
    if (shape == nullptr)
        return std::nullopt;
    return CellPos{grid_.colAt(std::max(box.left, shape->bounds().left)),
                   grid_.rowAt(std::max(box.top, shape->bounds().top))};
}

Move stand(const Walls& walls, Stepper stepper, const Box& box) {
    Move move = stand(walls.grid(), stepper, box);
    if (stepper == Stepper::Swept)
        probeShapes(walls, move);
    return move;
}

Move sweep(const Walls& walls, const Box& box, Axis axis, Subpixels distance) {
    Move move = sweep(walls.grid(), box, axis, distance);
    if (!walls.hasShapes())
        return move;
    probeShapes(walls, move);
    if (axis == Axis::None)
        return move;
    const int sign = distance < 0 ? -1 : 1;
    if (const Approach end = approachAlong(walls, box, axis, distance - sign * move.cut); end.shape != nullptr) {
        const Edge edge = end.edge->moved(end.shape->at);
        move.snapped = true;
        move.cut = std::abs(distance) - end.room;
        move.arrived = box.moved(axis, sign * end.room);
        move.hit = axis == Axis::X ? cellOfTouch<Axis::X>(walls.grid(), move, edge)
                                   : cellOfTouch<Axis::Y>(walls.grid(), move, edge);
    }
    return move;
}

std::optional<Contact> contactOf(const Walls& walls, const Move& move) {
    if (!move.snapped)
        return std::nullopt;
    const Subpixels step = goesForwards(move) ? 1 : -1;
    if (!sweep(walls.grid(), move.arrived, move.axis, step).snapped)
        if (const Approach end = approachAlong(walls, move.arrived, move.axis, step); end.shape != nullptr)
            return Contact{end.edge->moved(end.shape->at), end.shape};
    const Box cell = walls.grid().boxOf(move.hit);
    const Vertex far{cell.right(), cell.bottom()};
    if (move.axis == Axis::X)
        return Contact{step > 0 ? Edge{{cell.left, cell.top}, {cell.left, far.y}} : Edge{{far.x, cell.top}, far}};
    return Contact{step > 0 ? Edge{{cell.left, cell.top}, {far.x, cell.top}} : Edge{{cell.left, far.y}, far}};
}

std::optional<Subpixels> shiftToClear(const Walls& walls, const Box& box, Axis axis, Subpixels limit) {
    return axis == Axis::X ? shiftToClearAlong<Axis::X>(walls, box, limit)
                           : shiftToClearAlong<Axis::Y>(walls, box, axis == Axis::Y ? limit : 0);
}

Box stripAheadOf(const Move& move) {
    const Box& box = move.arrived;
    if (move.axis == Axis::X)
        return {goesForwards(move) ? box.right() : box.left - 1, box.top, 1, box.height};
    return {box.left, goesForwards(move) ? box.bottom() : box.top - 1, box.width, 1};
}

} // namespace wallsnap::sim
