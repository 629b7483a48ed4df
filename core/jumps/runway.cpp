#include "runway.h"

#include "area.h"
#include "spots.h"

#include <wallsnap/sim/inner.h>

#include <algorithm>

namespace wallsnap {

Runway::Runway(const Journey& journey, Atlas& atlas, Traffic& traffic, std::size_t hero, std::optional<Quarry> aim)
    : cast_(*journey.now().cast), venue_(journey.venue()), view_(venue_), traffic_(traffic),
      gait_(cast_.scene.characters[hero].gait), feel_(cast_.partOf(hero).feel), aim_(aim),
      changesTheGame_(cast_.things.size()) {
    const Moment& now = journey.now();
    for (std::size_t i = 0; i < cast_.things.size(); ++i) {
        const Thing& thing = cast_.things[i];
        changesTheGame_[i] = thing.role == sim::ThingRole::Gate ? std::ranges::count(now.state.keys, thing.keyKind) > 0
                                                                : thing.role == sim::ThingRole::Warp && thing.leadsOn &&
                                                                      atlas.leadOf(now.map, i).fault.empty();
    }
    if (isFromTheSide())
        start_.jumper = now.state.jumpers[hero];
    else
        start_.jumper.facing = now.state.bodies[hero].facing;
    start_.jumper.box = now.state.bodies[hero].box;
    start_.clock = now.state.clock;
    start_.hasFooting = !isFromTheSide() || now.grounded[hero] || start_.jumper.isClimbing;
    start_.upIsSpent = now.state.upIsSpent;
}

bool Runway::endsAtTheAim() const {
    return aim_ && (aim_->use == Use::Goal || changesTheGame_[aim_->index]);
}

Runway::Beat Runway::step(Runner& runner, sim::JumpKeys keys) {
    ++ticks_;
    const Runner before = runner;
    sim::Jumper& jumper = runner.jumper;
    const sim::SideView view = view_.at(++runner.clock);
    runner.upIsSpent = runner.upIsSpent && keys.heading.dy < 0;
    Beat beat;
    if (venue_.hasMovingBarriers()) {
        const sim::Pushed moved =
            isFromTheSide() ? sim::carried(view, feel_, jumper) : sim::pushed(venue_, runner.clock, jumper.box);
        jumper.box = moved.box;
        beat.isLost = moved.isSqueezed;
    }
    if (!isFromTheSide()) {
        const sim::Walker walker =
            sim::walk(venue_, runner.clock, gait_, {jumper.box, jumper.facing}, keys.heading).after;
        jumper.box = walker.box;
        jumper.facing = walker.facing;
    } else if ((keys.action && !jumper.heldAction) || jumper.bufferLeft > 0) {
        const sim::Leap leap = sim::leap(view, feel_, jumper, keys);
        beat.takesOff = leap.takeOff != sim::TakeOff::None && leap.takeOff != sim::TakeOff::Drop;
        jumper = leap.after;
    } else {
        jumper = sim::advance(view, feel_, jumper, keys);
    }
    beat.isLost = beat.isLost || (isFromTheSide() && sim::hasFallenOut(view, jumper.box)) ||
                  venue_.hurts(jumper.box, runner.clock) || traffic_.hurts(jumper.box, runner.clock);
    if (beat.isLost)
        return beat;
    if (!cast_.things.empty())
        meetThings(before, runner, keys, beat);
    if (aim_ && aim_->use == Use::Goal &&
        sim::movedBy(cast_.scene.characters[aim_->index].start, cast_.partOf(aim_->index).rail.offsetAt(runner.clock))
            .overlaps(jumper.box)) {
        runner.hasTouched = true;
        beat.isLost = false;
    }
    runner.hasFooting = !isFromTheSide() || jumper.isClimbing || (jumper.vy == 0 && sim::isGrounded(view, jumper));
    return beat;
}

bool Runway::snapsOn(std::size_t gate, const Runner& before, sim::JumpKeys keys) const {
    const sim::SideView view = view_.at(before.clock + 1);
    sim::Jumper jumper = before.jumper;
    jumper.box =
        (isFromTheSide() ? sim::carried(view, feel_, jumper) : sim::pushed(venue_, view.clock(), jumper.box)).box;
    const auto meetsIt = [box = venue_.boxOf(gate, view.clock())](const auto& tick) {
        return std::ranges::any_of(std::array{tick.alongY, tick.alongX}, [&box](const std::optional<sim::Move>& move) {
            return move && move->snapped && box.overlaps(sim::stripAheadOf(*move)) && !box.overlaps(move->arrived);
        });
    };
    return isFromTheSide() ? meetsIt(sim::leap(view, feel_, jumper, keys))
                           : meetsIt(sim::walk(venue_, view.clock(), gait_, {jumper.box, jumper.facing}, keys.heading));
}

void Runway::meetThings(const Runner& before, Runner& runner, sim::JumpKeys keys, Beat& beat) {
    const sim::Box box = runner.jumper.box;
    std::optional<std::size_t> spring;
    venue_.forEachThingIn(grownBy(roundBoth(box, before.jumper.box), 1), runner.clock, [&](std::size_t index) {
        const Thing& thing = cast_.things[index];
        const bool isAim = aim_ && aim_->use == Use::Thing && aim_->index == index;
        bool meets = venue_.boxOf(index, runner.clock).overlaps(box);
        if (thing.role == sim::ThingRole::Spring) {
            spring = meets && isFromTheSide() ? std::min(index, spring.value_or(index)) : spring;
            return;
        }
        if (thing.role == sim::ThingRole::Gate) {
            meets = changesTheGame_[index] && snapsOn(index, before, keys);
        } else if (thing.role == sim::ThingRole::Warp) {
            beat.isAtADoor = beat.isAtADoor || (meets && !thing.isAuto && (isAim || onMeeting));
            meets = meets && changesTheGame_[index] &&
                    (thing.isAuto ? !venue_.boxOf(index, before.clock).overlaps(before.jumper.box)
                                  : keys.heading.dy < 0 && !runner.upIsSpent);
        }
        if (meets && onMeeting)
            onMeeting(index);
        runner.hasTouched = runner.hasTouched || (meets && isAim);
        beat.isLost = beat.isLost || (meets && !isAim && changesTheGame_[index]);
    });
    if (spring) {
        runner.jumper = sim::sprung(runner.jumper, cast_.things[*spring].springSpeed);
        beat.springs = true;
    }
}

sim::Input inputFor(sim::JumpKeys keys) {
    return {keys.heading.dy<0, keys.heading.dy> 0, keys.heading.dx<0, keys.heading.dx> 0, keys.action};
}

} // namespace wallsnap
