#include <wallsnap/sim/venue.h>

#include "pushing.h"
#include "shape_sweeping.h"
#include "sweeping.h"
#include "walking.h"

#include <wallsnap/sim/inner.h>

#include <algorithm>
#include <cstdlib>

namespace wallsnap::sim {

// Ledges and walls that move. They cut short what the steppers have done among the walls that stand still.
namespace {

Subpixels travelBetween(const Box& from, const Box& to, Axis axis) {
    return axis == Axis::X ? to.left - from.left : to.top - from.top;
}

struct Hold {
    Subpixels room = 0;
    std::optional<Contact> contact = std::nullopt;
};

Hold holdOn(const Venue& venue, std::int32_t clock, const Box& box, Axis axis, Subpixels distance) {
    Hold hold{std::abs(distance)};
    if (distance == 0 || axis == Axis::None || !venue.hasBarriers())
        return hold;
    const Box ahead = axis == Axis::X ? aheadOf<Axis::X>(box, distance) : aheadOf<Axis::Y>(box, distance);
    (void)venue.anyBarrierNear(ahead, wayOf(axis, distance), clock,
                               [&](const Shape& shape, Vertex offset, const Rail*) {
                                   Approach nearest{hold.room};
                                   approachShape(shape, seenFrom(offset, box), axis, distance, nearest);
                                   if (nearest.shape != nullptr)
                                       hold = {nearest.room, Contact{nearest.edge->moved(shape.at + offset), &shape}};
                                   return hold.room == 0;
                               });
    return hold;
}

/// Returns whether a barrier cuts `move`, which began at `from`.
bool holdBack(const Venue& venue, std::int32_t clock, const Box& from, Move& move) {
    const Subpixels travel = travelBetween(from, move.arrived, move.axis);
    const Hold hold = holdOn(venue, clock, from, move.axis, travel);
    if (!hold.contact)
        return false;
    move.arrived = from.moved(move.axis, travel < 0 ? -hold.room : hold.room);
    move.cut = std::abs(travelBetween(move.arrived, move.wanted, move.axis));
    move.snapped = true;
    const Box strip = stripAheadOf(move);
    const Edge& edge = hold.contact->edge;
    move.hit = {venue.space().grid().colAt(
                    std::clamp(edge.from.x + (edge.to.x - edge.from.x) / 2, strip.left, strip.right() - 1)),
                venue.space().grid().rowAt(
                    std::clamp(edge.from.y + (edge.to.y - edge.from.y) / 2, strip.top, strip.bottom() - 1))};
    return true;
}

/// Whether a new size would put a box into a barrier, which it could then walk through.
bool growsIntoBarrier(const Venue& venue, std::int32_t clock, const Box& was, const Box& now) {
    return std::ranges::any_of(
        std::array{Direction::Up, Direction::Down, Direction::Left, Direction::Right}, [&](Direction way) {
            return venue.anyBarrierNear(now, way, clock, [&](const Shape& shape, Vertex offset, const Rail*) {
                return shape.overlaps(seenFrom(offset, now)) && !shape.overlaps(seenFrom(offset, was));
            });
        });
}

} // namespace

Move sweep(const Venue& venue, std::int32_t clock, const Box& box, Axis axis, Subpixels distance) {
    Move move = sweep(venue.walls(), box, axis, distance);
    holdBack(venue, clock, box, move);
    return move;
}

Walk walk(const Venue& venue, std::int32_t clock, const Gait& gait, const Walker& walker, Heading heading) {
    const Walls walls = venue.walls();
    if (!venue.hasBarriers())
        return walk(walls, venue.stepper(), gait, walker, heading);
    Walk result = walk(walls, venue.stepper(), {gait.speed, gait.diagonal, gait.cornerAssist}, walker, heading);
    Box box = walker.box;
    const bool isHeldAlongY = result.alongY && holdBack(venue, clock, box, *result.alongY);
    box = result.alongY ? result.alongY->arrived : box;
    if (isHeldAlongY && result.alongX)
        result.alongX = walk(walls, venue.stepper(), {speedOnEachAxis(gait, heading)}, {box}, {heading.dx, 0}).alongX;
    const bool isHeldAlongX = result.alongX && holdBack(venue, clock, box, *result.alongX);
    box = result.alongX ? result.alongX->arrived : box;
    if (isHeldAlongX || isHeldAlongY || (result.assist && holdBack(venue, clock, box, *result.assist))) {
        result.assist.reset();
    } else if (result.assist) { // Along a slanted edge it went on after the slide.
        const Axis onward = otherThan(result.assist->axis);
        const Subpixels travel = travelBetween(result.assist->arrived, result.after.box, onward);
        box = result.assist->arrived.moved(
            onward, (travel < 0 ? -1 : 1) * holdOn(venue, clock, result.assist->arrived, onward, travel).room);
    }
    result.after = turned(walls, venue.stepper(), gait, box, walker.facing, heading);
    if (result.after.box != box && growsIntoBarrier(venue, clock, box, result.after.box))
        result.after.box = box;
    return result;
}

std::optional<Contact> barrierOf(const Venue& venue, std::int32_t clock, const Move& move) {
    return move.snapped ? holdOn(venue, clock, move.arrived, move.axis,
                                 move.side == Direction::Down || move.side == Direction::Right ? 1 : -1)
                              .contact
                        : std::nullopt;
}

Pushed pushed(const Venue& venue, std::int32_t clock, const Box& box) {
    if (!venue.hasBarriers())
        return {box};
    return pushedByWalls(venue, clock, box, box, [&venue](const Box& from, Axis axis, Subpixels distance) {
        const Move move = sweep(venue.walls(), from, axis, distance);
        return Pushed{move.arrived, move.snapped};
    });
}

} // namespace wallsnap::sim
