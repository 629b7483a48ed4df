#include "shape_sweeping.h"
#include "sweeping.h"
#include "walking.h"

#include <wallsnap/sim/inner.h>

namespace wallsnap::sim {
namespace {

/// The shortest slide, of at most `limit`, after which a box that was stopped can go `gain` further.
std::optional<Subpixels> slideToGain(const Walls& walls, const Move& blocked, Subpixels gain, Subpixels limit) {
    const Box& box = blocked.arrived;
    const bool forwards = blocked.side == Direction::Down || blocked.side == Direction::Right;
    const Span along = blocked.axis == Axis::X ? spanOf<Axis::X>(box) : spanOf<Axis::Y>(box);
    const Span span = forwards ? Span{along.high - 1, along.high + gain} : Span{along.low - gain, along.low + 1};
    const Box ahead = blocked.axis == Axis::X ? withSpan<Axis::X>(box, span) : withSpan<Axis::Y>(box, span);
    const std::optional<Subpixels> shift = shiftToClear(walls, ahead, otherThan(blocked.axis), limit);
    return shift && !sweep(walls, box, otherThan(blocked.axis), *shift).snapped ? shift : std::nullopt;
}

/// A wall counts as a corner if a slide within the gait's assist lets the box go on by a pixel.
void assist(const Walls& walls, const Gait& gait, const Move& blocked, Subpixels distance, Walk& result) {
    const Subpixels leastGain = std::min(std::abs(distance), kPixel);
    std::optional<Subpixels> shift = slideToGain(walls, blocked, leastGain, -gait.cornerAssist);
    if (const auto other = slideToGain(walls, blocked, leastGain, shift ? -*shift - 1 : gait.cornerAssist))
        shift = other;
    if (!shift)
        return;
    const bool isSlanted = contactOf(walls, blocked)->edge.isSlanted();
    for (Subpixels gain = blocked.cut; isSlanted && gain > leastGain; gain = gain * 3 / 4) {
        if (const auto further = slideToGain(walls, blocked, gain, *shift < 0 ? -gait.speed : gait.speed)) {
            shift = further;
            break;
        }
    }
    Box& box = result.after.box;
    box = result.assist.emplace(sweep(walls, box, otherThan(blocked.axis), std::clamp(*shift, -gait.speed, gait.speed)))
              .arrived;
    if (isSlanted)
        box = sweep(walls, box, blocked.axis, distance < 0 ? -blocked.cut : blocked.cut).arrived;
}

template <Axis kAxis>
[[gnu::always_inline]] inline Subpixels travelOf(const Grid& grid, std::span<const Shape* const> near, const Box& box,
                                                 Subpixels distance) {
    Subpixels room = std::abs(stopOf<kAxis>(grid, box, distance).travelled);
    for (const Shape* shape : near)
        room = roomBefore<kAxis>(*shape, box, distance > 0, room);
    return distance > 0 ? room : -room;
}

/// Apart, so that a level with no shapes does not pay for its frame.
[[gnu::noinline]] Walker advanceAmongShapes(const Walls& walls, const Gait& gait, const Walker& walker,
                                            Heading heading) {
    const Subpixels speed = speedOnEachAxis(gait, heading);
    const Box wanted = walker.box.moved(Axis::X, heading.dx * speed).moved(Axis::Y, heading.dy * speed);
    const Box range{std::min(walker.box.left, wanted.left), std::min(walker.box.top, wanted.top),
                    wanted.width + std::abs(heading.dx * speed), wanted.height + std::abs(heading.dy * speed)};
    std::array<const Shape*, 8> near{};
    std::size_t count = 0;
    if (walls.anyShapeUnder(range, [&](const Shape& shape) { return near[count++] = &shape, count == near.size(); }))
        return walk(walls, Stepper::Swept, gait, walker, heading).after;
    Box box = walker.box;
    box.top += travelOf<Axis::Y>(walls.grid(), {near.data(), count}, box, heading.dy * speed);
    box.left += travelOf<Axis::X>(walls.grid(), {near.data(), count}, box, heading.dx * speed);
    if (mayAssist(gait, heading) && box != wanted)
        return walk(walls, Stepper::Swept, gait, walker, heading).after;
    return turned(walls, Stepper::Swept, gait, box, walker.facing, heading);
}

} // namespace

Box resized(const Walls& walls, Stepper stepper, const Box& box, Size size) {
    const Box grown = Box::around(box.centreX(), box.centreY(), size);
    const Size growth{std::max(size.width - box.width, 0), std::max(size.height - box.height, 0)};
    const Box range{grown.left - growth.width, grown.top - growth.height, size.width + 2 * growth.width,
                    size.height + 2 * growth.height};
    if (stepper == Stepper::Classic || growth == Size{} ||
        !walls.anyShapeUnder(range, [](const Shape&) { return true; }))
        return resized(walls.grid(), stepper, box, size);

    // The new box keeps a square pixel of the old, so it never comes out beyond a wall or a crack.
    const Size kept{std::min({kPixel, box.width, size.width}), std::min({kPixel, box.height, size.height})};
    const auto keepsEnough = [&](const Box& there) {
        return std::min(there.right(), box.right()) - std::max(there.left, box.left) >= kept.width &&
               std::min(there.bottom(), box.bottom()) - std::max(there.top, box.top) >= kept.height;
    };
    Box best = box;
    Subpixels least = INT32_MAX;
    const auto tryFrom = [&](const Box& start, Axis axis, Subpixels limit) {
        const std::optional<Subpixels> shift = shiftToClear(walls, start, axis, limit);
        const Box there = start.moved(axis, shift.value_or(0));
        if (const Subpixels amount = std::abs(there.left - grown.left) + std::abs(there.top - grown.top);
            shift && amount < least && keepsEnough(there)) {
            least = amount;
            best = there;
        }
    };
    for (const int sign : {-1, 1}) {
        for (const Subpixels left : {grown.left, box.left, box.right() - size.width})
            if (growth.width > 0 || left == grown.left)
                tryFrom({left, grown.top, size.width, size.height}, Axis::Y, sign * growth.height);
        for (const Subpixels top : {grown.top, box.top, box.bottom() - size.height})
            if (growth.height > 0 || top == grown.top)
                tryFrom({grown.left, top, size.width, size.height}, Axis::X, sign * growth.width);
    }
    return best;
}

Walk walk(const Walls& walls, Stepper stepper, const Gait& gait, const Walker& walker, Heading heading) {
    if (stepper == Stepper::Classic || !walls.hasShapes())
        return walk(walls.grid(), stepper, gait, walker, heading);
    Walk result;
    result.after = walker;
    Box& box = result.after.box;
    const Subpixels speed = speedOnEachAxis(gait, heading);
    if (heading.dy != 0)
        box = result.alongY.emplace(sweep(walls, box, Axis::Y, heading.dy * speed)).arrived;
    if (heading.dx != 0)
        box = result.alongX.emplace(sweep(walls, box, Axis::X, heading.dx * speed)).arrived;
    if (const std::optional<Move>& only = result.alongX ? result.alongX : result.alongY;
        mayAssist(gait, heading) && only && only->snapped)
        assist(walls, gait, *only, (heading.dx + heading.dy) * speed, result);
    result.after = turned(walls, stepper, gait, box, walker.facing, heading);
    return result;
}

Walker advance(const Walls& walls, Stepper stepper, const Gait& gait, const Walker& walker, Heading heading) {
    if (stepper == Stepper::Classic || !walls.hasShapes())
        return advance(walls.grid(), stepper, gait, walker, heading);
    return advanceAmongShapes(walls, gait, walker, heading);
}

} // namespace wallsnap::sim
