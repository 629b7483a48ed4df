#include "traffic.h"

#include "area.h"
#include "spots.h"

#include <algorithm>

namespace wallsnap {

Traffic::Traffic(const Cast& cast, sim::Venue venue, const sim::GameState& state)
    : venue_(std::move(venue)), firstClock_(state.clock) {
    constexpr std::size_t kFirstLookTicks = 3600;
    for (const Mover& mover : cast.movers)
        if (mover.role != sim::MoverRole::Scenery)
            addOnRail(mover.box, mover.rail, mover.role != sim::MoverRole::Hazard, std::nullopt);
    for (const Thing& thing : cast.things)
        if (thing.rail.moves() && thing.role != sim::ThingRole::Checkpoint)
            addOnRail(thing.box, thing.rail, true, std::nullopt);
    for (std::size_t i = 0; i < cast.keys.size(); ++i) {
        const sim::Character& character = cast.scene.characters[i];
        if (cast.followsRail(i) && (character.harmful || character.role == sim::Role::Goal))
            addOnRail(character.start, cast.parts[i].rail, !character.harmful,
                      character.harmful ? std::optional(i) : std::nullopt);
    }
    for (std::size_t i = 0; i < cast.keys.size(); ++i) {
        const sim::Character& character = cast.scene.characters[i];
        if (!character.harmful || cast.followsRail(i))
            continue;
        lanes_.push_back({.range = state.bodies[i].box, .character = i});
        Course& course = courses_.emplace_back();
        course.troupe = {{cast.scene.stepper, 0, {character}}, {cast.partOf(i)}, cast.movement};
        course.state.bodies = {state.bodies[i]};
        course.state.clock = state.clock;
        if (i < state.jumpers.size())
            course.state.jumpers = {state.jumpers[i]};
        course.boxes = {state.bodies[i].box};
        if (character.role == sim::Role::Patrol)
            playOn(lanes_.size() - 1, kFirstLookTicks);
        else // A ball goes where the keys send it, which only the whole game can tell.
            course.repeatsFrom = 0;
    }
}

void Traffic::addOnRail(const sim::Box& box, const sim::Rail& rail, bool isBarrier,
                        std::optional<std::size_t> character) {
    lanes_.push_back({rail.rangeOf(box), isBarrier, true, false, character});
    courses_.push_back({rail, {box}});
}

void Traffic::playOn(std::size_t lane, std::size_t ticks) {
    constexpr std::size_t kTurnsKept = 8;
    Course& course = courses_[lane];
    Lane& own = lanes_[lane];
    const auto isAlike = [](const sim::GameState& a, const sim::GameState& b) {
        return a.bodies == b.bodies && a.jumpers == b.jumpers;
    };
    const auto mayBeMoved = [&] {
        return std::ranges::any_of(lanes_, [&own](const Lane& each) {
            return each.isBarrier && each.range.overlaps(grownBy(own.range, sim::kPixel));
        });
    };
    while (!course.repeatsFrom && course.boxes.size() <= ticks) {
        const sim::Body before = course.state.bodies[0];
        sim::step(course.troupe, venue_, course.state, {}, trace_);
        const sim::Body& body = course.state.bodies[0];
        own.range = roundBoth(own.range, body.box);
        if (body.direction != before.direction || body.box == before.box) {
            const auto same = std::ranges::find_if(
                course.turns, [&](const auto& turn) { return isAlike(turn.second, course.state); });
            if (same != course.turns.end() && !mayBeMoved()) {
                course.repeatsFrom = same->first;
                own.isKnown = true;
                own.standsStill = own.range == body.box;
                return;
            }
            if (course.turns.size() == kTurnsKept)
                course.turns.erase(course.turns.begin());
            course.turns.emplace_back(course.boxes.size(), course.state);
        }
        course.boxes.push_back(body.box);
    }
}

sim::Box Traffic::boxAt(std::size_t lane, std::int32_t clock) {
    const Course& course = courses_[lane];
    if (course.rail.moves())
        return sim::movedBy(course.boxes[0], course.rail.offsetAt(clock));
    const auto tick = static_cast<std::size_t>(std::max(0, clock - firstClock_));
    playOn(lane, tick);
    const std::size_t from = course.repeatsFrom.value_or(0);
    return course.boxes[tick < course.boxes.size() ? tick : from + (tick - from) % (course.boxes.size() - from)];
}

bool Traffic::hurts(const sim::Box& box, std::int32_t clock) {
    for (std::size_t i = 0; i < lanes_.size(); ++i)
        if (const Lane& lane = lanes_[i];
            lane.character && (!lane.isKnown || lane.range.overlaps(box)) && boxAt(i, clock).overlaps(box))
            return true;
    return false;
}

} // namespace wallsnap
