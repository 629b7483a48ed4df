#include "arcs.h"

#include <wallsnap/sim/free_place.h>
#include <wallsnap/sim/inner.h>

#include <algorithm>
#include <cmath>

namespace wallsnap {
namespace {

constexpr std::size_t kLongestArcTicks = 1200;
constexpr int kDeepestCells = 40;

} // namespace

const sim::Box& Arc::highest() const {
    return *std::ranges::min_element(boxes, {}, &sim::Box::top);
}

Arc arcAmong(const sim::Venue& venue, const sim::Feel& feel, const sim::Box& from, int way, RunUp runUp) {
    const sim::SideView view(venue);
    sim::Jumper hero{.box = from, .vx = runUp == RunUp::Full ? way * feel.speed : 0, .coyoteLeft = 1};
    Arc arc{{from}};
    sim::Subpixels top = from.top;
    while (!arc.lands && !arc.hurts && arc.boxes.size() < kLongestArcTicks && !sim::hasFallenOut(view, hero.box) &&
           hero.box.top - from.top <= std::max(from.top - top, kDeepestCells * view.grid().cellHeight())) {
        hero = sim::advance(view, feel, hero, {{way, 0}, true});
        arc.boxes.push_back(hero.box);
        top = std::min(top, hero.box.top);
        arc.hurts = venue.hurts(hero.box, 0);
        arc.lands = !arc.hurts && sim::isGrounded(view, hero);
    }
    return arc;
}

sim::Box takeOffPlace(const sim::Venue& venue, sim::Size size, Point feet) {
    const sim::Box wanted{toSubpixels(std::round(feet.x)) - size.width / 2,
                          toSubpixels(std::round(feet.y)) - size.height, size.width, size.height};
    const sim::Box free = sim::firstWallFromTheSide(venue.walls(), wanted)
                              ? nearestFreePlace(venue.walls(), wanted, 2).value_or(wanted)
                              : wanted;
    // From a little higher, so that pointing into a one-way platform means its top.
    const sim::Subpixels cell = venue.space().grid().cellHeight();
    const sim::Box lifted = sim::sweep(venue, 0, free, sim::Axis::Y, -cell / 3).arrived;
    const sim::Move down = sim::sweep(venue, 0, lifted, sim::Axis::Y, free.top - lifted.top + cell);
    return down.snapped && sim::isGrounded(sim::SideView(venue), {down.arrived}) ? down.arrived : free;
}

std::optional<FreeArc> freeArcOf(const sim::Feel& feel, Point from) {
    const std::optional<JumpShape> jump = jumpOf(feel);
    if (!jump)
        return std::nullopt;
    FreeArc arc{{from}, from + Point{jump->ticksToTop * fromPace(feel.speed), -jump->heightPx}};
    for (sim::Pace vy = -feel.jumpSpeed;
         arc.feet.size() < kLongestArcTicks && (arc.feet.size() == 1 || arc.feet.back().y < from.y);
         vy = std::min(vy + feel.gravity, feel.maxFall)) {
        const Point next = arc.feet.back() + Point{fromPace(feel.speed), fromPace(vy)};
        arc.feet.push_back({next.x, std::min(next.y, from.y)});
    }
    return arc;
}

JumpShape jumpThrough(const sim::Feel& feel, Point from, Point top) {
    constexpr double kMostTicks = 10 * sim::kTicksPerSecond;
    const double ticks =
        feel.speed > 0 ? (top.x - from.x) / fromPace(feel.speed) : jumpOf(feel).value_or(JumpShape{}).ticksToTop;
    return {std::clamp<double>(std::round(from.y - top.y), 1, limits::kCharacterPx),
            static_cast<int>(std::clamp(std::round(ticks), 2.0, kMostTicks))};
}

} // namespace wallsnap
