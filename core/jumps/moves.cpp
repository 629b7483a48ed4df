#include "moves.h"

#include "jump_figures.h"
#include "spots.h"

#include <wallsnap/sim/inner.h>

#include <algorithm>

namespace wallsnap {
namespace {

std::uint64_t mixed(std::uint64_t hash, std::int64_t value) {
    hash = (hash ^ static_cast<std::uint64_t>(value)) * 0x9e3779b97f4a7c15U;
    return hash ^ (hash >> 29U);
}

std::int64_t stepsOf(std::int64_t value, std::int64_t step) {
    return (value >= 0 ? value : value - step + 1) / std::max<std::int64_t>(1, step);
}

bool mayPressInTheAir(const Runway& runway, const Runner& runner) {
    const sim::Jumper& jumper = runner.jumper;
    if (jumper.coyoteLeft > 0 || jumper.airJumpsSpent < runway.feel().airJumps)
        return true;
    sim::Jumper pressed = jumper;
    pressed.heldAction = false;
    return runway.feel().wallJump &&
           sim::leap(runway.view().at(runner.clock + 1), runway.feel(), pressed, {{}, true}).takeOff !=
               sim::TakeOff::None;
}

} // namespace

sim::JumpKeys KeyHold::keysFor(const Runner& runner, int tick, bool wasHeld) const {
    const int press = action == Action::Press ? (wasHeld ? 1 : 0) : -1;
    return {{dx, dy},
            tick == press ||
                (tick > press && action != Action::None && runner.jumper.isInAJump && runner.jumper.vy < 0)};
}

std::vector<KeyHold> holdsFor(const Runway& runway, const Runner& runner, bool isAtADoor) {
    using Action = KeyHold::Action;
    constexpr std::array<std::int8_t, 3> kWays{1, -1, 0};
    const sim::Jumper& jumper = runner.jumper;
    std::vector<KeyHold> holds;
    if (!runway.isFromTheSide()) {
        for (const std::int8_t dy : kWays)
            for (const std::int8_t dx : kWays)
                holds.push_back({dx, dy});
        return holds;
    }
    const bool rises = jumper.isInAJump && jumper.vy < 0 && jumper.heldAction;
    const bool mayPress = runner.hasFooting || mayPressInTheAir(runway, runner);
    for (const Action action : {Action::Keep, Action::None, Action::Press})
        for (const std::int8_t dx : kWays)
            if (action == Action::Press ? mayPress
                                        : (action == Action::Keep ? rises : !rises || runway.feel().shortJumpSpeed))
                holds.push_back({dx, 0, action});
    sim::Box reach = jumper.box;
    reach.height += 1;
    if (isAtADoor || sim::isOnALadder(runway.view(), reach))
        holds.insert(holds.end(), {{0, -1}, {0, 1}});
    if (runner.hasFooting && !jumper.isClimbing &&
        (runway.view().venue().hasBarriers() || !runway.view().ladders().empty())) {
        sim::Jumper pressed = jumper;
        pressed.heldAction = false;
        if (sim::leap(runway.view().at(runner.clock), runway.feel(), pressed, {{0, 1}, true}).takeOff ==
            sim::TakeOff::Drop)
            holds.push_back({0, 1, Action::Press});
    }
    return holds;
}

Likeness::Likeness(const Runway& runway, int fineness) : runway_(runway), fineness_(fineness) {
    constexpr std::array kStrides{6, 3, 1};
    const sim::Grid& grid = runway.view().grid();
    const sim::Subpixels speed = topSpeedOf(runway.feel(), false);
    const JumpShape jump = jumpOf(runway.feel()).value_or(JumpShape{});
    strideTicks_ = std::clamp(grid.cellWidth() / speed, 1, kStrides.at(static_cast<std::size_t>(fineness)));
    grain_ = {std::max(1, std::min(grid.cellWidth() >> (2 * fineness) >> 1, speed * strideTicks_)),
              std::max(1, grid.cellHeight() >> (fineness + 1))};
    leap_ = {std::min(speed * std::min(jump.ticksToTop, 120) * 5 / 2, 32 * grid.cellWidth()) + grid.cellWidth(),
             toSubpixels(std::min(jump.heightPx, 4096.0)) + grid.cellHeight()};
}

sim::Box Likeness::surroundsOf(const Runner& runner, const Traffic::Lane& lane) const {
    return lane.isBarrier ? widened(runner.jumper.box, leap_.width, leap_.height)
                          : widened(runner.jumper.box, leap_.width * 2 / 3, leap_.height * 2 / 3);
}

bool Likeness::isNearTraffic(const Runner& runner) const {
    return std::ranges::any_of(runway_.traffic().lanes(), [&](const Traffic::Lane& lane) {
        return !lane.standsStill && lane.range.overlaps(surroundsOf(runner, lane));
    });
}

std::uint64_t Likeness::ofTraffic(const Runner& runner) const {
    struct Sight {
        std::int64_t distance = INT64_MAX;
        std::uint64_t look = 0;
    };
    std::array<std::array<Sight, 2>, 2> nearest; // Of what hurts and of what carries, the nearest two.
    Traffic& traffic = runway_.traffic();
    const sim::Box& own = runner.jumper.box;
    const sim::Grid& grid = runway_.view().grid();
    for (std::size_t i = 0; i < traffic.lanes().size(); ++i) {
        const Traffic::Lane& lane = traffic.lanes()[i];
        const sim::Box surrounds = surroundsOf(runner, lane);
        if (lane.standsStill || !lane.range.overlaps(surrounds))
            continue;
        const sim::Box box = traffic.boxAt(i, runner.clock);
        const bool isNear = box.overlaps(surrounds);
        // Only one that stands can wait for what is far away.
        if (!isNear && !runner.hasFooting)
            continue;
        const sim::Box next = traffic.boxAt(i, runner.clock + 1);
        const std::int64_t grain =
            isNear ? std::min(grid.cellWidth(), leap_.width / 4) >> std::min(fineness_, 1) : leap_.width / 2;
        Sight sight{std::abs(std::int64_t{box.centreX()} - own.centreX()) +
                        2 * std::abs(std::int64_t{box.centreY()} - own.centreY()),
                    mixed(mixed(mixed(i + 1, stepsOf(box.left, grain)), stepsOf(box.top, grain)),
                          (next.left > box.left ? 1 : 0) + (next.top > box.top ? 2 : 0))};
        for (Sight& kept : nearest[lane.isBarrier ? 1 : 0])
            if (sight.distance < kept.distance)
                std::swap(sight, kept);
    }
    std::uint64_t hash = 0;
    for (const auto& sights : nearest)
        hash = hash * 31 + sights[0].look + (fineness_ > 0 ? sights[1].look : 0);
    return hash;
}

std::uint64_t Likeness::of(const Runner& runner) const {
    const sim::Jumper& jumper = runner.jumper;
    const sim::Feel& feel = runway_.feel();
    const bool keepsSpeed =
        jumper.unsteeredLeft > 0 ||
        (runner.hasFooting ? feel.acceleration : feel.airAcceleration.value_or(feel.acceleration)) > 0;
    const std::int64_t classes = std::int64_t{2} << fineness_;
    std::uint64_t hash = ofTraffic(runner);
    for (const std::int64_t value :
         {stepsOf(jumper.box.left, grain_.width), stepsOf(jumper.box.top, grain_.height),
          keepsSpeed ? jumper.vx * classes / std::max(1, feel.speed) : 0,
          stepsOf(std::min(jumper.vy, feel.jumpSpeed) * classes, std::max(sim::kPixelATick, feel.jumpSpeed)),
          std::int64_t{jumper.airJumpsSpent}, std::int64_t{(jumper.unsteeredLeft + strideTicks_ - 1) / strideTicks_},
          std::int64_t{runner.hasFooting ? -1 : jumper.coyoteLeft},
          std::int64_t{(jumper.isClimbing ? 1 : 0) + (runner.hasTouched ? 2 : 0) + (runner.upIsSpent ? 4 : 0)}})
        hash = mixed(hash, value);
    return hash;
}

} // namespace wallsnap
