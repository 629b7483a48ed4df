#include <wallsnap/sim/walker.h>

#include "sweeping.h"
#include "walking.h"

#include <algorithm>
#include <cstdlib>
#include <limits>

namespace wallsnap::sim {
namespace {

Subpixels positiveRemainder(Subpixels value, Subpixels size) {
    return (value % size + size) % size;
}

/// Calls `visit` with 0, then with each shift up to `limit` that makes `box` leave a row or column of cells. No other
/// shift can be the least that frees it.
template <typename Visit>
void forEachFreeingShift(const Grid& grid, const Box& box, Axis axis, Subpixels limit, const Visit& visit) {
    const Subpixels cell = axis == Axis::X ? grid.cellWidth() : grid.cellHeight();
    const Subpixels low = axis == Axis::X ? box.left : box.top;
    const Subpixels high = axis == Axis::X ? box.right() : box.bottom();
    visit(0);
    for (Subpixels shift = positiveRemainder(high - 1, cell) + 1; shift <= limit; shift += cell)
        visit(-shift);
    for (Subpixels shift = cell - positiveRemainder(low, cell); shift <= limit; shift += cell)
        visit(shift);
}

CellPos homeOf(const Grid& grid, const Box& box) {
    return {grid.colAt(box.centreX()), grid.rowAt(box.centreY())};
}

Move moveWith(const Grid& grid, Stepper stepper, const Box& box, Axis axis, Subpixels distance, CellPos home) {
    return stepper == Stepper::Swept ? sweep(grid, box, axis, distance) : classicMove(grid, box, axis, distance, home);
}

std::optional<Move> slideRoundCorner(const Grid& grid, Stepper stepper, const Gait& gait, const Move& blocked,
                                     Subpixels distance) {
    const Box& box = blocked.arrived;
    const Axis sideways = otherThan(blocked.axis);
    Subpixels best = 0;
    forEachFreeingShift(grid, box, sideways, gait.cornerAssist, [&](Subpixels shift) {
        if (shift == 0 || (best != 0 && std::abs(shift) >= std::abs(best)))
            return;
        const Move slide = moveWith(grid, stepper, box, sideways, shift, homeOf(grid, box));
        if (slide.snapped)
            return;
        const Move onward = moveWith(grid, stepper, slide.arrived, blocked.axis, distance, homeOf(grid, slide.arrived));
        if (onward.cut < std::abs(distance))
            best = shift;
    });
    if (best == 0)
        return std::nullopt;
    return moveWith(grid, stepper, box, sideways, std::clamp(best, -gait.speed, gait.speed), homeOf(grid, box));
}

} // namespace

Box resized(const Grid& grid, Stepper stepper, const Box& box, Size size) {
    const Box grown = Box::around(box.centreX(), box.centreY(), size);
    if (stepper == Stepper::Classic || (size.width <= box.width && size.height <= box.height))
        return grown;
    Box best = box;
    Subpixels least = std::numeric_limits<Subpixels>::max();
    forEachFreeingShift(grid, grown, Axis::X, size.width - box.width, [&](Subpixels dx) {
        forEachFreeingShift(grid, grown, Axis::Y, size.height - box.height, [&](Subpixels dy) {
            const Subpixels amount = std::abs(dx) + std::abs(dy);
            const Box shifted = grown.moved(Axis::X, dx).moved(Axis::Y, dy);
            // A box that grows by more than a wall is thick must not come out on its far side.
            if (amount < least && shifted.overlaps(box) && grid.isClear(shifted)) {
                least = amount;
                best = shifted;
            }
        });
    });
    return best;
}

Walk walk(const Grid& grid, Stepper stepper, const Gait& gait, const Walker& walker, Heading heading) {
    Walk result;
    result.after = walker;
    Box& box = result.after.box;
    const Subpixels speed = speedOnEachAxis(gait, heading);
    const CellPos home = stepper == Stepper::Classic ? homeOf(grid, box) : CellPos{};

    if (heading.dy != 0)
        box = result.alongY.emplace(moveWith(grid, stepper, box, Axis::Y, heading.dy * speed, home)).arrived;
    if (heading.dx != 0)
        box = result.alongX.emplace(moveWith(grid, stepper, box, Axis::X, heading.dx * speed, home)).arrived;
    if (mayAssist(gait, heading)) {
        const std::optional<Move>& only = result.alongX ? result.alongX : result.alongY;
        if (only && only->snapped)
            result.assist = slideRoundCorner(grid, stepper, gait, *only, (heading.dx + heading.dy) * speed);
        if (result.assist)
            box = result.assist->arrived;
    }
    result.after = turned(grid, stepper, gait, box, walker.facing, heading);
    return result;
}

Walker advance(const Grid& grid, Stepper stepper, const Gait& gait, const Walker& walker, Heading heading) {
    if (stepper == Stepper::Classic)
        return walk(grid, stepper, gait, walker, heading).after;
    const Subpixels speed = speedOnEachAxis(gait, heading);
    Box box = walker.box;
    box.top += travelOf<Axis::Y>(grid, box, heading.dy * speed);
    box.left += travelOf<Axis::X>(grid, box, heading.dx * speed);
    if (mayAssist(gait, heading) &&
        box != walker.box.moved(Axis::X, heading.dx * speed).moved(Axis::Y, heading.dy * speed))
        return walk(grid, stepper, gait, walker, heading).after;
    return turned(grid, stepper, gait, box, walker.facing, heading);
}

} // namespace wallsnap::sim
