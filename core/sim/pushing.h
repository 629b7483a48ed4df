#pragma once

#include "shape_sweeping.h"

#include <wallsnap/sim/venue.h>

#include <cstdlib>

namespace wallsnap::sim {

/// A box of the level as something sees it that has moved by `offset`.
[[nodiscard]] inline Box seenFrom(Vertex offset, const Box& box) {
    return movedBy(box, {-offset.x, -offset.y});
}

/// How a move ends that meets nothing but one shape, unless `nearest` is nearer.
inline void approachShape(const Shape& shape, const Box& box, Axis axis, Subpixels distance, Approach& nearest) {
    if (axis == Axis::X)
        approach<Axis::X>(shape, box, aheadOf<Axis::X>(box, distance), distance > 0, nearest);
    else
        approach<Axis::Y>(shape, box, aheadOf<Axis::Y>(box, distance), distance > 0, nearest);
}

/// How far a shape that is `at` an offset, and moves by `step`, must take a box along.
[[nodiscard]] inline Subpixels shoveOf(const Shape& shape, Vertex at, Axis axis, Subpixels step, const Box& box) {
    Approach nearest{std::abs(step)};
    if (step != 0) // As the shape sees it, the box comes the other way.
        approachShape(shape, seenFrom(at, box), axis, -step, nearest);
    return step < 0 ? step + nearest.room : step - nearest.room;
}

/// What the walls that move up to `clock` do to a box that began the tick at `was`, and that the one on the rail
/// `ridden` has brought to `box`. `shove` moves a box along an axis, and says whether it is squeezed.
template <typename Shove>
[[nodiscard]] Pushed pushedByWalls(const Venue& venue, std::int32_t clock, const Box& was, const Box& box,
                                   const Shove& shove, const Rail* ridden = nullptr) {
    const auto offsetBefore = [clock](const Rail* rail) {
        return rail != nullptr ? rail->offsetAt(clock - 1) : Vertex{};
    };
    Pushed result{box};
    (void)venue.anyBarrierNear(box, std::nullopt, clock, [&](const Shape& shape, Vertex to, const Rail* rail) {
        if (rail == ridden)
            return false;
        Vertex at = offsetBefore(rail);
        for (const Axis axis : {Axis::Y, Axis::X}) {
            const Pushed push = shove(
                result.box, axis, shoveOf(shape, at, axis, axis == Axis::X ? to.x - at.x : to.y - at.y, result.box));
            result = {push.box, result.isSqueezed || push.isSqueezed};
            at.y = to.y;
        }
        return false;
    });
    result.isSqueezed =
        result.isSqueezed ||
        ((result.box != was || ridden != nullptr) &&
         venue.anyBarrierNear(result.box, std::nullopt, clock, [&](const Shape& shape, Vertex to, const Rail* rail) {
             return shape.overlaps(seenFrom(to, result.box)) && !shape.overlaps(seenFrom(offsetBefore(rail), was));
         }));
    return result;
}

} // namespace wallsnap::sim
