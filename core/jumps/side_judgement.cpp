#include "side_judgement.h"

#include "area.h"
#include "exhaustion.h"
#include "shortfall.h"
#include "side_dead_end.h"
#include "tour.h"

#include <algorithm>

namespace wallsnap {
namespace {

/// Says what one hero can do.
class SideAssessor {
public:
    SideAssessor(Charts& charts, const std::vector<MapId>& maps, std::size_t hero, Progress* progress)
        : charts_(charts), atlas_(charts.atlas()), maps_(maps), first_(maps.front()), hero_(hero),
          isAlone_(atlas_.cast(first_).count(sim::Role::Hero) == 1),
          jumpCharts_(atlas_, athleteOf(atlas_.cast(first_), hero), progress),
          prospect_(jumpCharts_, first_, {.hasGates = isAlone_}) {}

    [[nodiscard]] std::vector<Item> lostItems() const {
        std::vector<Item> lost;
        for (const Item& item : thingsThat([](const Thing& thing) {
                 return thing.role == sim::ThingRole::Coin || thing.role == sim::ThingRole::Key;
             }))
            if (isAlone_ && prospect_.web().isSound() && !prospect_.has(Use::Thing, item))
                lost.push_back(item);
        return lost;
    }

    /// `Undecided` unless that is disproven.
    [[nodiscard]] GoalVerdict proofFor(const Item& goal) {
        GoalVerdict verdict{goal, hero_, Verdict::Undecided, true};
        if (!prospect_.web().isSound())
            return verdict;
        if (prospect_.has(Use::Goal, goal)) {
            verdict.obstacle = lostCoinBefore(goal);
        } else if (const Prospect open(jumpCharts_, first_, {.hasGates = false}); open.has(Use::Goal, goal)) {
            verdict.obstacle = gateBefore(open, goal);
        } else if (!Prospect(jumpCharts_, first_, {.hasGates = false, .hasHarm = false, .boost = {.flies = true}})
                        .has(Use::Goal, goal)) {
            explainByWalls(verdict);
        } else if (const Prospect flying(jumpCharts_, first_, {.hasGates = false, .boost = {.flies = true}});
                   !flying.has(Use::Goal, goal)) {
            verdict.obstacle = harmBefore(flying, goal);
        } else {
            verdict.verdict = Verdict::CannotJump;
            verdict.shortfall = shortfallBefore(jumpCharts_, first_, prospect_, Use::Goal, goal);
            if (!verdict.shortfall) // Gates are in the way too.
                verdict.shortfall = shortfallBefore(jumpCharts_, first_, open, Use::Goal, goal);
        }
        if (const std::optional<Obstacle>& own = verdict.obstacle;
            own && (own->key || own->kind == Obstacle::Kind::Coin))
            verdict.shortfall =
                shortfallBefore(jumpCharts_, first_, prospect_, Use::Thing, own->key.value_or(own->item));
        verdict.verdict = verdict.obstacle ? Verdict::LockedOut : verdict.verdict;
        return verdict;
    }

    /// May also prove that there is none.
    [[nodiscard]] std::optional<Trip> search(GoalVerdict& verdict, Budget& budget) {
        Budget share{(budget.total - budget.spent) * 3 / 4, 0, budget.progress};
        Excursion excursion(jumpCharts_, first_, hero_, verdict.goal);
        const bool wins = playToWin(excursion, verdict.goal, share);
        budget.spent += share.spent;
        if (wins || !isAlone_ || verdict.goal.map != first_)
            return wins ? std::optional(excursion.trip()) : std::nullopt;
        const Exhaustion all = tryAllKeys(atlas_, first_, hero_, verdict.goal.index, budget);
        if (all.isComplete && !all.keys) {
            verdict.verdict = Verdict::CannotJump;
            verdict.nearest = all.nearest;
        }
        if (!all.keys)
            return std::nullopt;
        Excursion again(jumpCharts_, first_, hero_, verdict.goal);
        return again.follow(verdict.goal, *all.keys) ? std::optional(again.trip()) : std::nullopt;
    }

    [[nodiscard]] std::optional<DeadEnd> deadEnd(const Budget& budget) {
        return isAlone_ ? findDeadEndFromTheSide(jumpCharts_, maps_, hero_, budget) : std::nullopt;
    }

private:
    template <typename Test>
    [[nodiscard]] std::vector<Item> thingsThat(const Test& test) const {
        std::vector<Item> items;
        for (const MapId map : maps_)
            for (std::size_t i = 0; i < atlas_.cast(map).things.size(); ++i)
                if (test(atlas_.cast(map).things[i]))
                    items.push_back({map, i});
        return items;
    }

    [[nodiscard]] const Thing& thingAt(const Item& item) const { return atlas_.cast(item.map).things[item.index]; }

    [[nodiscard]] std::optional<Obstacle> lostCoinBefore(const Item& goal) const {
        for (const Item& item : atlas_.cast(goal.map).partOf(goal.index).needsCoins ? lostItems() : std::vector<Item>())
            if (item.map == goal.map && thingAt(item).role == sim::ThingRole::Coin)
                return Obstacle{Obstacle::Kind::Coin, item, thingAt(item).box};
        return std::nullopt;
    }

    /// Of the shut gates that the hero can come up to, the nearest to the goal.
    [[nodiscard]] std::optional<Obstacle> gateBefore(const Prospect& open, const Item& goal) const {
        const Web::Distances toGoal = open.web().distancesTo({open.web().nodeOf(Use::Goal, goal).value_or(0)});
        std::optional<std::pair<float, Item>> nearest;
        for (const Item& gate : thingsThat([](const Thing& thing) { return thing.role == sim::ThingRole::Gate; })) {
            const std::optional<Web::Node> node = open.web().nodeOf(Use::Thing, gate);
            if (!node || !prospect_.isShut(gate) || !prospect_.has(Use::Thing, gate))
                continue;
            std::pair own(Web::Distances::kNever, gate);
            for (const Web::Node next : open.web().nextAfter(*node))
                own.first = toGoal.has(next) ? std::min(own.first, toGoal.ticks[next]) : own.first;
            nearest = std::min(own, nearest.value_or(own));
        }
        if (!nearest)
            return std::nullopt;
        const Thing& gate = thingAt(nearest->second);
        const std::vector<Item> keys = thingsThat(
            [&gate](const Thing& thing) { return thing.role == sim::ThingRole::Key && thing.keyKind == gate.keyKind; });
        return Obstacle{keys.empty() ? Obstacle::Kind::NoKey : Obstacle::Kind::KeyOutOfReach, nearest->second, gate.box,
                        keys.empty() ? std::nullopt : std::optional(keys.front())};
    }

    /// Of what hurts and a hero that flies can come up to, the nearest to the goal.
    [[nodiscard]] Obstacle harmBefore(const Prospect& flying, const Item& goal) const {
        const sim::Box& own = atlas_.cast(goal.map).scene.characters[goal.index].start;
        const sim::Size size = jumpCharts_.hero().size();
        std::optional<std::pair<std::int64_t, Obstacle>> nearest;
        for (const MapId map : maps_) {
            const Area within = Area::of(flying.web().chartOf(map).possibleSpots());
            for (const Piece& piece : piecesOf(atlas_, map, jumpCharts_.hero(), {})) {
                const sim::Box place{piece.spots.centreX() + size.width / 2, piece.spots.centreY() + size.height / 2, 1,
                                     1};
                const std::int64_t distance = map != goal.map ? INT64_MAX
                                                              : std::abs(std::int64_t{place.left} - own.left) +
                                                                    std::abs(std::int64_t{place.top} - own.top);
                if (piece.use == Use::Harm && (!nearest || distance < nearest->first) &&
                    within.overlaps(grownBy(piece.spots, 1)))
                    nearest = {distance, {Obstacle::Kind::Hazard, {map, 0}, place}};
            }
        }
        Obstacle found = nearest ? nearest->second : Obstacle{Obstacle::Kind::Hazard, goal, own};
        const std::vector<sim::Character>& characters = atlas_.cast(found.item.map).scene.characters;
        for (std::size_t i = 0; i < characters.size(); ++i)
            if (characters[i].harmful && characters[i].gait.speed == 0 && characters[i].start.overlaps(found.place))
                found = {Obstacle::Kind::Guard, {found.item.map, i}, characters[i].start};
        return found;
    }

    void explainByWalls(GoalVerdict& verdict) const {
        const Quest quest(charts_, first_, hero_);
        const auto goal = std::ranges::find(quest.goals(), verdict.goal, &Quest::Goal::item) - quest.goals().begin();
        const auto narrow = bottleneckBefore(quest, static_cast<std::size_t>(goal));
        verdict.verdict = narrow ? Verdict::TooNarrow : Verdict::Unreachable;
        if (narrow)
            std::tie(verdict.mapOfBottleneck, verdict.bottleneck) = *narrow;
    }

    Charts& charts_;
    Atlas& atlas_;
    const std::vector<MapId>& maps_;
    MapId first_;
    std::size_t hero_;
    bool isAlone_;
    JumpCharts jumpCharts_;
    Prospect prospect_;
};

std::vector<Item> goalsIn(const Atlas& atlas, const std::vector<MapId>& maps) {
    std::vector<Item> goals;
    for (const MapId map : maps)
        for (std::size_t i = 0; i < atlas.cast(map).keys.size(); ++i)
            if (atlas.cast(map).scene.characters[i].role == sim::Role::Goal)
                goals.push_back({map, i});
    return goals;
}

} // namespace

bool hasPlatformers(Atlas& atlas, MapId first) {
    return std::ranges::any_of(atlas.cast(first).first(sim::Role::Hero) ? atlas.mapsAfter(first) : std::vector<MapId>(),
                               [&atlas](MapId map) { return atlas.cast(map).isPlatformer(); });
}

Judgement judgeFromTheSide(Charts& charts, MapId first, Budget budget, Effort effort) {
    Atlas& atlas = charts.atlas();
    const Cast& cast = atlas.cast(first);
    Judgement judgement{atlas.mapsAfter(first)};
    const std::vector<Item> goals = goalsIn(atlas, judgement.maps);
    budget = budgetFor(judgement.maps, budget);
    std::optional<Trip> quickest;
    std::int64_t searchesLeft = cast.count(sim::Role::Hero) * std::ssize(goals);
    for (std::size_t hero = 0; hero < cast.keys.size(); ++hero) {
        if (cast.scene.characters[hero].role != sim::Role::Hero)
            continue;
        SideAssessor assessor(charts, judgement.maps, hero, budget.progress);
        judgement.lostItems = assessor.lostItems();
        for (std::size_t i = 0; i < goals.size(); ++i) {
            Budget share{(budget.total - budget.spent) / std::min<std::int64_t>(searchesLeft--, 2), 0, budget.progress};
            GoalVerdict verdict = assessor.proofFor(goals[i]);
            verdict.wasSearched = effort == Effort::EveryGoal || goals[i].map == first || !quickest;
            std::optional<Trip> trip = verdict.verdict == Verdict::Undecided && verdict.wasSearched
                                           ? assessor.search(verdict, share)
                                           : std::nullopt;
            budget.spent += share.spent;
            if (trip)
                verdict.verdict = Verdict::Reached;
            if (trip && (!quickest || trip->keys.ticks() < quickest->keys.ticks()))
                quickest = std::move(trip);
            if (i == judgement.goals.size())
                judgement.goals.push_back(verdict);
            else if (rankOf(verdict.verdict) < rankOf(judgement.goals[i].verdict))
                judgement.goals[i] = verdict;
        }
        if (searchesLeft > 0 || !quickest || !confirm(judgement, quickest->keys, atlas, first))
            continue;
        judgement.jumps = quickest->jumps;
        std::erase_if(judgement.jumps, [ticks = judgement.route.value_or(Replay{}).inputs.ticks()](
                                           const RouteJump& jump) { return jump.tick > ticks; });
        judgement.deadEnd = assessor.deadEnd({budget.total / 8, 0, budget.progress});
    }
    return judgement;
}

bool findsAWayTo(Atlas& atlas, MapId first, const Item& goal, Budget budget) {
    const std::size_t hero = atlas.cast(first).first(sim::Role::Hero).value_or(0);
    JumpCharts charts(atlas, athleteOf(atlas.cast(first), hero), budget.progress);
    Excursion excursion(charts, first, hero, goal);
    return playToWin(excursion, goal, budget);
}

} // namespace wallsnap
