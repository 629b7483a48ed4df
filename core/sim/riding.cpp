#include <wallsnap/sim/platformer.h>

#include "footing.h"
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

/// A one-way surface that rises under a box in the air lifts it, or the box would fall through. One that sinks takes
/// along a box that is dropping through it, or that would land on it again.
Box movedByOneWays(const SideView& view, Box box, bool falls, const Rail* ridden) {
    for (const Mover& mover : view.venue().fixtures().movers) {
        if (mover.role != MoverRole::Ledge || mover.direction != Direction::Up || &mover.rail == ridden ||
            !mover.rail.rangeOf(mover.box).overlaps(box))
            continue;
        const Vertex at = mover.rail.offsetAt(view.clock() - 1);
        const Subpixels step = stepOf(mover.rail, view.clock()).y;
        for (const Shape& shape : mover.shapes) {
            if (step < 0)
                box = reach(view, box, Axis::Y, shoveOf(shape, at, Axis::Y, step, box)).box;
            else if (falls && shape.overlaps(seenFrom(at, box)) && !shape.overlaps(seenFrom(at + Vertex{0, step}, box)))
                box = reach(view, box, Axis::Y, step, {.ridden = &mover.rail}).box;
        }
    }
    return box;
}

/// A floor that rises in its way is no wall.
Reached takenAlong(const SideView& view, const Feel& feel, const Box& box, Axis axis, Subpixels distance,
                   Meeting meeting) {
    const Reached plain = reach(view, box, axis, distance, meeting);
    if (!plain.snapped || axis != Axis::X || !reach(view, plain.box, Axis::Y, 1).snapped)
        return plain;
    return runAlongFloor(view, feel, plain.box, distance < 0 ? distance + plain.room : distance - plain.room);
}

} // namespace

Pushed carried(const SideView& view, const Feel& feel, const Jumper& jumper) {
    if (!view.venue().hasMovingBarriers())
        return {jumper.box};

    Box box = jumper.box;
    const Rail* const ridden = jumper.vy >= 0 && !jumper.isClimbing ? carrierOf(view, box) : nullptr;
    if (ridden != nullptr) {
        const Vertex step = stepOf(*ridden, view.clock());
        box = takenAlong(view, feel, reach(view, box, Axis::Y, step.y, {.ridden = ridden}).box, Axis::X, step.x,
                         {.ridden = ridden})
                  .box;
    }
    if (!jumper.isClimbing)
        box = movedByOneWays(view, box, jumper.vy >= 0, ridden);
    const auto shove = [&](const Box& from, Axis axis, Subpixels distance) {
        const Reached end = takenAlong(view, feel, from, axis, distance, {Holds::StillWalls});
        return Pushed{end.box, end.snapped};
    };
    return pushedByWalls(view.venue(), view.clock(), jumper.box, box, shove, ridden);
}

} // namespace wallsnap::sim
