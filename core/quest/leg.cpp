#include "leg.h"

#include "route.h"

#include <wallsnap/sim/inner.h>

#include <algorithm>

namespace wallsnap {
namespace {

class LegCourse : public Course {
public:
    LegCourse(const Leg& leg, const Journey& journey, std::size_t body, const Chart& chart)
        : leg_(leg), chart_(chart), venue_(journey.venue()), things_(venue_.fixtures().things),
          gait_(journey.now().cast->scene.characters[body].gait), clock_(journey.now().state.clock) {
        const Cast& cast = *journey.now().cast;
        for (std::size_t i = 0; i < cast.keys.size() && !leg.endsAtGoal && goals_.size() < kMostGoals; ++i)
            if (cast.scene.characters[i].role == sim::Role::Goal && !cast.followsRail(i) &&
                (!cast.partOf(i).needsCoins || venue_.coinsLeft() == 0))
                goals_.push_back(cast.scene.characters[i].start);
    }

    [[nodiscard]] Step take(sim::Walker& walker, sim::Heading heading, int tick, bool hasArrived) const override {
        const int clock = clock_ + tick;
        const sim::Box before = walker.box;
        const sim::Walk walk = sim::walk(venue_, clock, gait_, walker, heading);
        walker = walk.after;
        const sim::Box& box = walker.box;
        if (venue_.fixtures().hasHazardIn(box))
            return leg_.end == Leg::End::Hurt ? Step::Arrives : Step::Fails;

        bool meetsOwn = false;
        bool meetsAnother = std::ranges::any_of(goals_, [&box](const sim::Box& goal) { return goal.overlaps(box); });
        const auto meet = [&](std::size_t thing) {
            (thing == leg_.thing && !hasArrived ? meetsOwn : meetsAnother) = true;
        };
        for (const std::optional<sim::Move>& move : {walk.alongY, walk.alongX})
            if (move && move->snapped)
                venue_.forEachThingIn(sim::stripAheadOf(*move), clock, [&](std::size_t i) {
                    if (things_[i].role == sim::ThingRole::Gate && !venue_.boxOf(i, clock).overlaps(move->arrived))
                        meet(i);
                });
        meetsAnother = meetsAnother && !meetsOwn; // A hero may be wider than one leaf of a double gate.
        venue_.forEachThingIn(box, clock, [&](std::size_t i) {
            const sim::Thing& thing = things_[i];
            if (thing.role == sim::ThingRole::Warp
                    ? !chart_.landingsOf(i).places.empty() &&
                          (thing.isAuto ? !venue_.boxOf(i, clock - 1).overlaps(before) : heading.dy < 0)
                    : thing.role == sim::ThingRole::Checkpoint && leg_.keepsOffCheckpoints && i != leg_.thing &&
                          !venue_.boxOf(i, clock - 1).overlaps(before))
                meet(i);
        });
        if (meetsAnother && !(leg_.endsAtGoal && box.overlaps(leg_.target)))
            return Step::Fails;

        const bool isPushedOrEntered = leg_.end == Leg::End::Gate || leg_.end == Leg::End::Warp;
        const bool arrives = leg_.end == Leg::End::Within || (isPushedOrEntered ? meetsOwn : box.overlaps(leg_.target));
        if (!arrives && !hasArrived)
            return Step::Plain;
        if (mayEndAt(box))
            return hasArrived ? Step::Plain : Step::Arrives;
        return hasArrived || meetsOwn ? Step::Fails : Step::Plain;
    }

private:
    static constexpr std::size_t kMostGoals = 64;

    [[nodiscard]] bool mayEndAt(const sim::Box& box) const {
        const std::optional<Zone> zone = leg_.ends.empty() ? std::nullopt : chart_.zones().at(chart_.spotOf(box));
        return leg_.ends.empty() || (zone && leg_.ends[*zone]);
    }

    const Leg& leg_;
    const Chart& chart_;
    const sim::Venue& venue_;
    const std::vector<sim::Thing>& things_;
    sim::Gait gait_;
    int clock_;
    std::vector<sim::Box> goals_;
};

/// A zone may be thinner than the hero's step, so there is a margin round the way.
Area areaAlong(const std::vector<Zone>& way, const Chart& chart, const sim::Character& hero) {
    std::vector<sim::Box> boxes{grownBy(chart.spotOf(hero.start).box(), 2 * hero.gait.speed)};
    for (const Zone zone : way)
        for (const sim::Box& box : chart.zones().boxesOf(zone))
            boxes.push_back(grownBy(box, hero.gait.speed));
    return Area::of(std::move(boxes)) & chart.zones().area();
}

} // namespace

std::optional<InputLog> keysFor(const Leg& leg, const Journey& journey, std::size_t body, const Chart& chart,
                                Budget& budget) {
    constexpr std::int64_t kStatesForALeg = 50;
    constexpr std::int64_t kCellsForAState = 4096;
    const Moment& now = journey.now();
    sim::Character hero = now.cast->scene.characters[body];
    hero.start = now.state.bodies[body].box;
    const Area area = areaAlong(leg.way, chart, hero);
    Guide guide(area, chart.core().size, hero.start);
    guide.aimAt(grownBy(leg.target, leg.end == Leg::End::Gate ? 1 + chart.core().growth : 0));
    const Timetable harm = leg.end == Leg::End::Hurt
                               ? Timetable()
                               : Timetable(*now.cast, journey.venue(), now.state, hero.gait.speed, budget.progress);
    budget.spent += kStatesForALeg + static_cast<std::int64_t>(area.pieceCount() / 2 + now.state.bodies.size()) +
                    static_cast<std::int64_t>(journey.venue().space().shape().cellCount()) / kCellsForAState;

    const LegCourse course(leg, journey, body, chart);
    Route route = findRoute({journey.venue().walls(), journey.venue().stepper(), hero, leg.target, guide, harm,
                             harm.cycleOn(area, chart.core().size), &course, now.state.bodies[body].facing,
                             chart.isOffTheGrid(), leg.needsEscape && harm.moves()},
                            budget);
    return route.end == SearchEnd::Found ? std::optional(std::move(route.keys)) : std::nullopt;
}

} // namespace wallsnap
