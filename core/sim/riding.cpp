#include <wallsnap/sim/platformer.h>

#include "pushing.h"
#include "side_sweeping.h"

namespace wallsnap::sim {
namespace {

Vertex stepOf(const Rail& rail, std::int32_t clock) {
    const Vertex from = rail.offsetAt(clock - 1);
    const Vertex to = rail.offsetAt(clock);
    return {to.x - from.x, to.y - from.y};
}

/// The one mover that takes along a box that stood on it: the one that rises most. A floor that stands still beats all
/// that do not rise. Null if there is none.
const Rail* carrierOf(const SideView& view, const Box& box) {
    const Rail* carrier = nullptr;
    const Box feet{box.left, box.bottom() - 1, box.width, 2};
    (void)view.venue().anyBarrierNear(
        feet, Direction::Down, view.clock() - 1, [&](const Shape& shape, Vertex at, const Rail* rail) {
            if (rail != nullptr && shoveOf(shape, at, Axis::Y, -1, box) != 0 &&
                (carrier == nullptr || stepOf(*rail, view.clock()).y < stepOf(*carrier, view.clock()).y))
                carrier = rail;
            return false;
        });
    if (carrier == nullptr || stepOf(*carrier, view.clock()).y < 0)
        return carrier;
    return reach(view, box, Axis::Y, 1, {Holds::StillFloors}).snapped ? nullptr : carrier;
}

/// A one-way surface that rises under a box in the air lifts it, or the box would fall through.
Box liftedByOneWays(const SideView& view, Box box, const Rail* ridden) {
    for (const Mover& mover : view.venue().fixtures().movers) {
        if (mover.role != MoverRole::Ledge || mover.direction != Direction::Up || &mover.rail == ridden ||
            !mover.rail.rangeOf(mover.box).overlaps(box))
            continue;
        const Vertex at = mover.rail.offsetAt(view.clock() - 1);
        const Subpixels rise = std::min(0, stepOf(mover.rail, view.clock()).y);
        for (const Shape& shape : mover.shapes)
            box = reach(view, box, Axis::Y, shoveOf(shape, at, Axis::Y, rise, box)).box;
    }
    return box;
}

} // namespace

Pushed carried(const SideView& view, const Jumper& jumper) {
    if (!view.venue().hasMovingBarriers())
        return {jumper.box};

    Box box = jumper.box;
    const Rail* const ridden = jumper.vy >= 0 && !jumper.isClimbing ? carrierOf(view, box) : nullptr;
    if (ridden != nullptr) {
        const Vertex step = stepOf(*ridden, view.clock());
        box =
            reach(view, reach(view, box, Axis::Y, step.y, {.ridden = ridden}).box, Axis::X, step.x, {.ridden = ridden})
                .box;
    }
    if (!jumper.isClimbing)
        box = liftedByOneWays(view, box, ridden);
    const auto shove = [&view](const Box& from, Axis axis, Subpixels distance) {
        const Reached end = reach(view, from, axis, distance, {Holds::StillWalls});
        return Pushed{end.box, end.snapped};
    };
    return pushedByWalls(view.venue(), view.clock(), jumper.box, box, shove, ridden);
}

} // namespace wallsnap::sim
