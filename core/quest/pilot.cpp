#include "pilot.h"

#include <algorithm>
#include <queue>

namespace wallsnap {
namespace {

using LinkKind = Quest::Link::Kind;

std::int64_t stepsApart(Spot a, Spot b) {
    return std::abs(std::int64_t{a.x} - b.x) + std::abs(std::int64_t{a.y} - b.y);
}

Terms termsFor(const Quest& quest, std::optional<std::size_t> goal) {
    if (!goal)
        return {};
    const Item& item = quest.goals()[*goal].item;
    return {.onlyGoal = std::pair(item.map, quest.atlas().cast(item.map).keys[item.index])};
}

/// For what follows a rail: the first place on it that the hero can get at from a zone, and wait there.
sim::Box meetingPlace(const sim::Box& start, const sim::Rail& rail, const Chart& chart, Zone zone) {
    constexpr std::int64_t kMostTicks = 8192;
    for (int tick = 0; rail.moves() && tick < std::min(rail.period(), kMostTicks); ++tick) {
        const sim::Box box = sim::movedBy(start, rail.offsetAt(tick));
        bool isInReach = false;
        chart.zones().forEachIn(spotsOver(grownBy(box, -std::min(box.width, box.height) / 4), chart.core().size),
                                [&](Zone each) { isInReach = isInReach || each == zone; });
        if (isInReach)
            return box;
    }
    return start;
}

} // namespace

Pilot::Pilot(Planner& planner, Budget& budget, std::optional<std::size_t> goal)
    : planner_(planner), quest_(planner.quest()), budget_(budget), goal_(goal),
      journey_(quest_.atlas(), quest_.firstMap(), termsFor(quest_, goal)) {}

std::size_t Pilot::body() const {
    return now().map == quest_.firstMap()
               ? now().cast->indexOf(quest_.atlas().cast(now().map).keys[quest_.heroIndex()]).value_or(0)
               : 0;
}

bool Pilot::win() {
    constexpr int kMostFailures = 8;
    Licence licence{.mayDie = false};
    licence.mayDie = now().state.lives > 0 && planner_.canWin(standing(), licence, goal_) == false;
    licence = leanest(licence);
    for (int failures = 0;
         now().state.status == sim::Status::Playing && budget_.spent < budget_.total && failures < kMostFailures;) {
        licence.mayDie = licence.mayDie && now().state.lives > 0;
        const std::optional<Aim> aim = nextAim(licence);
        if (aim && achieve(*aim, licence)) {
            failedAims_.clear();
            failedLinks_.clear();
            continue;
        }
        if (!aim && licence.shunned.empty() && (licence.mayDie || now().state.lives <= 0))
            break;
        licence = {licence.mayDie || (!aim && licence.shunned.empty())};
        ++failures;
    }
    return now().state.status == sim::Status::Won;
}

/// Shuns each key, gate and coin that the goal can do without, so that the route is one that people would take.
Licence Pilot::leanest(Licence licence) {
    constexpr std::int64_t kMostWork = 300'000;
    const std::int64_t limit = planner_.work() + kMostWork;
    const Standing from = standing();
    licence.shunned.resize(quest_.lots().size());
    for (std::size_t lot = quest_.lots().size(); goal_ && lot-- > 0;) {
        const bool isCoin = quest_.lots()[lot].role == sim::ThingRole::Coin;
        licence.shunned[lot] = isCoin && std::ranges::count(quest_.goals()[*goal_].coins, lot) == 0;
    }
    for (const sim::ThingRole role : {sim::ThingRole::Gate, sim::ThingRole::Key}) {
        for (std::size_t lot = quest_.lots().size(); lot-- > 0 && planner_.work() < limit;) {
            if (quest_.lots()[lot].role != role)
                continue;
            licence.shunned[lot] = true;
            licence.shunned[lot] = planner_.canWin(from, licence, goal_) == true;
        }
    }
    return licence;
}

Pilot::Ways Pilot::waysFrom(const Standing& from, const Licence& licence) {
    constexpr std::array<std::int64_t, 4> kCosts{1, sim::pixels(64), 1, std::int64_t{1} << 40U}; // By the kind of link.
    Ways ways{{from.stop, {0, from.stop, nullptr, quest_.chartOf(now().map).spotOf(box())}}};
    using Entry = std::pair<std::int64_t, Stop>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    for (open.emplace(0, from.stop); !open.empty();) {
        const auto [cost, stop] = open.top();
        open.pop();
        const Way here = ways[stop];
        if (cost > here.cost)
            continue;
        const bool isInAZone =
            quest_[planner_.siteOf(stop)].zone && (here.link == nullptr || here.link->kind == LinkKind::Walk);
        for (const Planner::Arc& arc : planner_.arcsFrom(stop)) {
            const std::int64_t onward =
                cost + kCosts[static_cast<std::size_t>(arc.link->kind)] +
                (isInAZone && arc.link->kind != LinkKind::Death ? stepsApart(here.at, arc.link->at) : 0);
            if (!Planner::isOpen(arc, from.haul, licence) || failedLinks_.contains(arc.link) ||
                onward >= ways[arc.to].cost)
                continue;
            ways[arc.to] = {onward, stop, arc.link, arc.link->at};
            open.emplace(onward, arc.to);
        }
    }
    return ways;
}

std::optional<std::size_t> Pilot::nextThingOf(const Quest::Lot& lot, Spot from) const {
    const sim::Venue* venue = journey_.venueOf(lot.map);
    const std::vector<Thing>& things = quest_.atlas().cast(lot.map).things;
    const auto distanceOf = [&](std::size_t thing) {
        return stepsApart(from, {things[thing].box.left, things[thing].box.top});
    };
    std::optional<std::size_t> nearest;
    for (const std::size_t thing : lot.things)
        if ((venue == nullptr || !venue->isGone(thing)) && (!nearest || distanceOf(thing) < distanceOf(*nearest)))
            nearest = thing;
    return nearest;
}

/// The goal if the way to it is free, and else the nearest step after which it can still be had.
std::optional<Aim> Pilot::nextAim(const Licence& licence) {
    const Standing from = standing();
    std::vector<std::pair<std::int64_t, Aim>> aims;
    for (const auto& [stop, way] : waysFrom(from, licence)) {
        const Site site = planner_.siteOf(stop);
        for (const std::size_t goal : quest_[site].goals)
            if (goal == goal_ && planner_.counts(goal, from.haul))
                aims.push_back({way.cost - (std::int64_t{1} << 38U), {Aim::Kind::Goal, goal, stop}});
        for (const std::size_t lot : quest_[site].lots) {
            if (const std::optional<std::size_t> thing = planner_.canTake(lot, from.haul, licence)
                                                             ? nextThingOf(quest_.lots()[lot], way.at)
                                                             : std::nullopt) {
                const sim::Box& place = quest_.atlas().cast(quest_[site].map).things[*thing].box;
                aims.push_back({way.cost + stepsApart(way.at, {place.left, place.top}), {Aim::Kind::Lot, lot, stop}});
            }
        }
    }
    std::ranges::stable_sort(aims, {}, &std::pair<std::int64_t, Aim>::first);
    const std::vector<Stop> circle = planner_.circleOf(from, licence);
    std::optional<Aim> unsure;
    for (const auto& [cost, aim] : aims) {
        if (failedAims_.contains({aim.kind, aim.index, planner_.siteOf(aim.from)}))
            continue;
        if (aim.kind == Aim::Kind::Goal ||
            (quest_.lots()[aim.index].role != sim::ThingRole::Gate && std::ranges::count(circle, aim.from) > 0))
            return aim;
        Standing after{aim.from, from.haul};
        planner_.take(aim.index, after.haul);
        const std::int64_t before = planner_.work();
        const std::optional<bool> wins = planner_.canWin(after, licence, goal_);
        budget_.spent += (planner_.work() - before) / 8;
        if (wins == true)
            return aim;
        unsure = wins || unsure ? unsure : aim;
        if (budget_.spent >= budget_.total)
            break;
    }
    return unsure;
}

bool Pilot::isDone(const Aim& aim, const Standing& standing, const Licence& licence) {
    if (aim.kind == Aim::Kind::Go)
        return std::ranges::count(planner_.circleOf({aim.from, standing.haul}, licence), standing.stop) > 0;
    return aim.kind == Aim::Kind::Lot && standing.haul.gone[aim.index];
}

bool Pilot::achieve(const Aim& aim, const Licence& licence) {
    constexpr int kMostReturns = 3;
    std::map<std::pair<Stop, std::size_t>, int> visits;
    while (now().state.status == sim::Status::Playing) {
        const Standing from = standing();
        if (isDone(aim, from, licence))
            return true;
        const Ways ways = waysFrom(from, licence);
        if (!ways.contains(aim.from) || ways.at(aim.from).cost == INT64_MAX || budget_.spent >= budget_.total ||
            ++visits[{from.stop, now().featCount}] > kMostReturns)
            break;

        // The leg goes as far as the way is walked.
        std::vector<Stop> stops{aim.from};
        while (ways.at(stops.back()).link != nullptr)
            stops.push_back(ways.at(stops.back()).before);
        std::ranges::reverse(stops);
        const auto end = std::find_if(stops.begin() + 1, stops.end(),
                                      [&ways](Stop stop) { return ways.at(stop).link->kind != LinkKind::Walk; });
        const Quest::Link* link = end != stops.end() ? ways.at(*end).link : nullptr;
        const Chart& chart = quest_.chartOf(now().map);
        const Zone zone = quest_[planner_.siteOf(*(end - 1))].zone.value_or(0);
        Leg leg;
        if (link == nullptr) {
            leg = lastLegOf(aim, ways, from, licence);
        } else if (link->kind == LinkKind::Death) {
            leg = {Leg::End::Hurt, chart.dangerIn(zone).value_or(box())};
        } else {
            const Thing& thing = now().cast->things[link->thing];
            leg = {link->kind == LinkKind::Warp ? Leg::End::Warp : Leg::End::Touch,
                   meetingPlace(thing.box, thing.rail, chart, zone), link->thing};
            leg.end = thing.rail.moves() && thing.isAuto ? Leg::End::Touch : leg.end;
        }
        for (auto stop = stops.begin(); stop != end; ++stop)
            if (const std::optional<Zone> each = quest_[planner_.siteOf(*stop)].zone)
                leg.way.push_back(*each);
        leg.keepsOffCheckpoints = licence.mayDie && chart.hasDanger();
        const bool moves = leg.thing ? now().cast->things[*leg.thing].rail.moves() : leg.endsAtGoal;
        if (walk(std::move(leg), moves || (link != nullptr && link->kind == LinkKind::Death)))
            continue;
        if (link == nullptr || link->kind == LinkKind::Death)
            break;
        failedLinks_.insert(link);
    }
    failedAims_.emplace(aim.kind, aim.index, planner_.siteOf(aim.from));
    return now().state.status == sim::Status::Won && goal_;
}

Leg Pilot::lastLegOf(const Aim& aim, const Ways& ways, const Standing& standing, const Licence& licence) {
    const Chart& chart = quest_.chartOf(now().map);
    const Zone zone = quest_[planner_.siteOf(aim.from)].zone.value_or(0);
    const Spot at = ways.at(aim.from).at;
    if (aim.kind == Aim::Kind::Goal) {
        const Cast& cast = quest_.atlas().cast(now().map);
        const std::size_t goal = quest_.goals()[aim.index].item.index;
        return {.target = meetingPlace(cast.scene.characters[goal].start, cast.partOf(goal).rail, chart, zone),
                .endsAtGoal = true};
    }
    Leg leg{.end = Leg::End::Within,
            .target = {at.x + chart.core().size.width / 2, at.y + chart.core().size.height / 2, 1, 1},
            .ends = std::vector<bool>(chart.zones().count()),
            .needsEscape = true};
    for (const Stop stop : planner_.circleOf({aim.from, standing.haul}, licence))
        if (const Quest::SiteInfo& site = quest_[planner_.siteOf(stop)]; site.map == now().map && site.zone)
            leg.ends[*site.zone] = true;
    if (aim.kind == Aim::Kind::Go)
        return leg;
    leg.thing = nextThingOf(quest_.lots()[aim.index], at).value_or(0);
    const Thing& thing = now().cast->things[*leg.thing];
    leg.end = thing.role == sim::ThingRole::Gate ? Leg::End::Gate : Leg::End::Touch;
    leg.target = meetingPlace(journey_.venue().startOf(*leg.thing), thing.rail, chart, zone);
    return leg;
}

bool Pilot::walk(Leg leg, bool mayHaveToWait) {
    constexpr int kLongestWait = 16'384;
    constexpr std::int64_t kLeastStates = 20'000;
    if (now().state.upIsSpent && leg.end == Leg::End::Warp && !now().cast->things[leg.thing.value_or(0)].isAuto &&
        !press({}))
        return true;
    std::optional<InputLog> keys;
    for (bool isStrict = true; !keys && isStrict;) {
        // One leg that cannot be walked must leave enough for another plan.
        isStrict = leg.needsEscape || leg.keepsOffCheckpoints;
        const std::int64_t left = budget_.total - budget_.spent;
        Budget share{std::min(left, std::max(kLeastStates, left / (isStrict ? 8 : 3))), 0, budget_.progress};
        keys = keysFor(leg, journey_, body(), quest_.chartOf(now().map), share);
        budget_.spent += share.spent;
        (leg.keepsOffCheckpoints ? leg.keepsOffCheckpoints : leg.needsEscape) = false;
    }
    if (!keys)
        return false;
    const std::size_t feats = now().featCount;
    for (int tick = 1; tick <= keys->ticks(); ++tick)
        if (!press(keys->at(tick)))
            return true;
    const auto hasHappened = [&] {
        return leg.thing &&
               (now().featCount != feats || std::ranges::count(trace_.deeds, *leg.thing, &sim::Deed::thing) > 0);
    };
    for (int tick = 0; mayHaveToWait && tick < kLongestWait && !hasHappened(); ++tick)
        if (!press({}))
            break;
    return true;
}

bool Pilot::press(const sim::Input& input) {
    if (now().state.status != sim::Status::Playing || keys_.ticks() >= limits::kReplayTicks)
        return false;
    const std::int32_t lives = now().state.lives;
    journey_.step(input, trace_);
    keys_.add(input);
    budget_.spent += keys_.ticks() % 64 == 0 ? 1 + std::ssize(now().state.bodies) : 0;
    isAtGoal_ = std::ranges::count(trace_.events, sim::EventKind::Goal, &sim::Event::kind) > 0;
    return now().state.status == sim::Status::Playing && now().state.lives == lives && !hasWarped(trace_);
}

} // namespace wallsnap
