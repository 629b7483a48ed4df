#include "judgement.h"

#include "forms.h"
#include "paths.h"
#include "pilot.h"

#include <algorithm>

namespace wallsnap {
namespace {

bool isItem(const Thing& thing) {
    return thing.role == sim::ThingRole::Coin || thing.role == sim::ThingRole::Key;
}

/// Whether nothing puts the hero elsewhere, or stops it as a wall does, and the goals stand still.
bool hasOnlyHarm(Atlas& atlas, MapId map) {
    const Cast& cast = atlas.cast(map);
    for (std::size_t i = 0; i < cast.keys.size(); ++i)
        if (cast.followsRail(i) && cast.scene.characters[i].role == sim::Role::Goal)
            return false;
    return !cast.hasWarps() && std::ranges::all_of(atlas.fixtures(map)->ledges, &sim::Shapes::empty) &&
           std::ranges::none_of(cast.things,
                                [](const Thing& each) {
                                    return each.role == sim::ThingRole::Gate || each.role == sim::ThingRole::Checkpoint;
                                }) &&
           std::ranges::none_of(cast.movers, [](const Mover& each) {
               return each.role == sim::MoverRole::Wall || each.role == sim::MoverRole::Ledge;
           });
}

GoalVerdict verdictFrom(const GoalResult& result, MapId map, const Cast& cast) {
    GoalVerdict verdict{{map, result.goal}, result.hero, result.verdict, result.wallsAllowIt, std::nullopt,
                        result.bottleneck,  map};
    if (result.verdict == Verdict::LockedOut)
        verdict.obstacle = {Obstacle::Kind::Guard, {map, result.guard}, cast.scene.characters[result.guard].start};
    return verdict;
}

/// Says what one hero can do.
class Assessor {
public:
    Assessor(Charts& charts, MapId first, std::size_t hero, Budget& budget)
        : quest_(charts, first, hero), planner_(quest_, budget.progress), budget_(budget) {
        constexpr std::int64_t kMostWork = 2'000'000;
        const Licence licence{quest_.atlas().cast(first).scene.lives > 0};
        outlook_ = planner_.hopes(planner_.start(), licence);
        // The search may stop once it has come to all that matters and can be hoped for.
        std::vector<Item> items;
        forEachItem([&](const Item& item) {
            if (canGetAt(quest_, outlook_, item))
                items.push_back(item);
        });
        const auto isEnough = [&](const Outlook& found) {
            while (!items.empty() && canGetAt(quest_, found, items.back()))
                items.pop_back();
            return items.empty() && found.goals == outlook_.goals &&
                   (found.sites == outlook_.sites || std::ranges::count(found.goals, false) == 0);
        };
        outlook_ = planner_.explore(planner_.start(), licence, isEnough, kMostWork).value_or(outlook_);
    }

    [[nodiscard]] const Quest& quest() const { return quest_; }
    [[nodiscard]] bool proves() const { return quest_.isSound() && quest_.isAlone(); }

    [[nodiscard]] std::vector<Item> lostItems() const {
        std::vector<Item> lost;
        forEachItem([&](const Item& item) {
            if (proves() && !canGetAt(quest_, outlook_, item))
                lost.push_back(item);
        });
        return lost;
    }

    /// `Undecided` unless that is disproven.
    [[nodiscard]] GoalVerdict proofFor(std::size_t goal) const {
        GoalVerdict verdict{quest_.goals()[goal].item, quest_.heroIndex(), Verdict::Undecided, true};
        if (outlook_.goals[goal] || !quest_.isSound())
            return verdict;
        if ((verdict.obstacle = obstacleBefore(quest_, outlook_, goal))) {
            verdict.verdict = quest_.isAlone() ? Verdict::LockedOut : Verdict::Undecided;
        } else if (const auto narrow = bottleneckBefore(quest_, goal)) {
            verdict.verdict = Verdict::TooNarrow;
            std::tie(verdict.mapOfBottleneck, verdict.bottleneck) = *narrow;
        } else {
            verdict.verdict = Verdict::Unreachable;
        }
        return verdict;
    }

    /// Returns whether it got to the goal. Any win that is quicker replaces `quickest`.
    [[nodiscard]] bool search(std::size_t goal, std::int64_t states, std::optional<InputLog>& quickest) {
        Budget share{states, 0, budget_.progress};
        Pilot pilot(planner_, share, goal);
        const bool wins = pilot.win();
        budget_.spent += share.spent;
        if (wins && (!quickest || pilot.keys().ticks() < quickest->ticks()))
            quickest = pilot.keys();
        return wins && pilot.isAtGoal();
    }

    [[nodiscard]] std::optional<DeadEnd> deadEnd() {
        const auto mayWinOtherwise = [this](MapId map) {
            return quest_.atlas().cast(map).first(sim::Role::Ball) &&
                   quest_.atlas().meaning(map).terrain().breakableCount() > 0;
        };
        return proves() && std::ranges::none_of(quest_.maps(), mayWinOtherwise)
                   ? findDeadEnd(planner_, {budget_.total / 8, 0, budget_.progress})
                   : std::nullopt;
    }

private:
    template <typename Visit>
    void forEachItem(const Visit& visit) const {
        for (const MapId map : quest_.maps())
            for (std::size_t i = 0; i < quest_.atlas().cast(map).things.size(); ++i)
                if (isItem(quest_.atlas().cast(map).things[i]))
                    visit(Item{map, i});
    }

    Quest quest_;
    Planner planner_;
    Budget& budget_;
    Outlook outlook_;
};

/// The solver for walls alone can prove more: that no keys line the hero up with a door.
void addProofsAmongWalls(Judgement& judgement, Atlas& atlas, Budget budget) {
    const MapId map = judgement.maps.front();
    Cast harmless = atlas.cast(map);
    harmless.things.clear();
    for (sim::Character& each : harmless.scene.characters)
        each.harmful = false;
    for (const GoalResult& result : solve(harmless, atlas.meaning(map).terrain(), budget).goals)
        for (GoalVerdict& own : judgement.goals)
            if (own.goal.index == result.goal && own.verdict == Verdict::Undecided &&
                rankOf(result.verdict) > rankOf(Verdict::LockedOut))
                own = verdictFrom(result, map, harmless);
}

void judgeGoals(Judgement& judgement, Assessor& assessor, Budget& budget, std::int64_t states, Effort effort,
                std::optional<InputLog>& quickest) {
    const Quest& quest = assessor.quest();
    const std::int64_t limit = budget.spent + states;
    std::vector<GoalVerdict> verdicts;
    for (std::size_t i = 0; i < quest.goals().size(); ++i)
        verdicts.push_back(i < judgement.goals.size() && judgement.goals[i].verdict == Verdict::Reached
                               ? judgement.goals[i]
                               : assessor.proofFor(i));
    std::int64_t open = std::ranges::count(verdicts, Verdict::Undecided, &GoalVerdict::verdict);
    for (std::size_t i = 0; i < verdicts.size(); ++i) {
        GoalVerdict& verdict = verdicts[i];
        if (verdict.verdict != Verdict::Undecided)
            continue;
        verdict.wasSearched = effort == Effort::EveryGoal || verdict.goal.map == quest.firstMap() || !quickest;
        // Most goals need little, so each may have half of what is left.
        const std::int64_t share = (limit - budget.spent) / std::min<std::int64_t>(open--, 2);
        if (verdict.wasSearched && share > 0 && assessor.search(i, share, quickest))
            verdict.verdict = Verdict::Reached;
    }
    for (std::size_t i = 0; i < judgement.goals.size(); ++i)
        if (rankOf(judgement.goals[i].verdict) < rankOf(verdicts[i].verdict))
            verdicts[i] = judgement.goals[i];
    judgement.goals = std::move(verdicts);
}

} // namespace

bool confirm(Judgement& judgement, const InputLog& keys, Atlas& atlas, MapId first) {
    Replay replay{keys, {}, std::nullopt, std::nullopt, Edition::Two};
    const Outcome end = play(atlas, first, replay);
    if (end.state.status != sim::Status::Won)
        return false;
    replay.inputs.truncate(end.state.tick);
    replay.expectations = {{Expectation::Kind::Status, end.state.tick, 0, sim::Status::Won}};
    judgement.route = std::move(replay);
    judgement.livesLost = atlas.cast(first).scene.lives - end.state.lives;
    return true;
}

std::string faultOfWarp(Charts& charts, const Item& thing, sim::Size hero) {
    Atlas& atlas = charts.atlas();
    if (const Thing& own = atlas.cast(thing.map).things[thing.index]; own.role != sim::ThingRole::Warp || !own.leadsOn)
        return {};
    const Lead& lead = atlas.leadOf(thing.map, thing.index);
    if (!lead.fault.empty())
        return lead.fault;
    const Landings landings = charts.landfall().landingsOf(thing.map, thing.index, hero);
    if (!landings.places.empty() || !landings.isComplete)
        return {};
    const CellPos cell = cellAt(toPoint(lead.centre), atlas.meaning(landings.map).level().tileSize);
    return "leads to column " + std::to_string(cell.col) + ", row " + std::to_string(cell.row) +
           (landings.map != thing.map ? " of " + fileNameOf(atlas[landings.map].file) : "") +
           ", and the hero has no room within two tiles of there";
}

Budget budgetFor(const std::vector<MapId>& maps, Budget budget) {
    constexpr std::int64_t kMapsOnOneBudget = 10;
    budget.total *= 1 + (std::ssize(maps) - 1) / kMapsOnOneBudget;
    return budget;
}

bool isPlain(Atlas& atlas, MapId map) {
    const Cast& cast = atlas.cast(map);
    const bool hasCoins = std::ranges::count(cast.things, sim::ThingRole::Coin, &Thing::role) > 0;
    return hasOnlyHarm(atlas, map) && atlas.fixtures(map)->hazards.shape().cols == 0 &&
           std::ranges::count(cast.movers, sim::MoverRole::Hazard, &Mover::role) == 0 &&
           std::ranges::none_of(cast.parts, [hasCoins](const sim::Part& part) {
               return part.rail.moves() || (part.needsCoins && hasCoins);
           });
}

Judgement judge(Charts& charts, MapId first, Budget budget, Effort effort) {
    Atlas& atlas = charts.atlas();
    const Cast& cast = atlas.cast(first);
    std::int64_t heroes = cast.count(sim::Role::Hero);
    Judgement judgement{heroes > 0 ? atlas.mapsAfter(first) : std::vector{first}};
    budget = budgetFor(judgement.maps, budget);
    const auto anyMapHas = [&](const auto& test) {
        return std::ranges::any_of(judgement.maps, [&](MapId map) { return test(atlas.cast(map)); });
    };
    const bool hasItems = anyMapHas([](const Cast& each) { return std::ranges::any_of(each.things, isItem); });
    if (heroes == 0 ||
        (!hasItems && !anyMapHas([](const Cast& each) { return each.first(sim::Role::Goal).has_value(); })))
        return judgement;

    const bool needsNoPlan = isPlain(atlas, first);
    if (needsNoPlan) {
        Cast alone = cast;
        alone.things.clear();
        const Solution solution = solve(alone, atlas.meaning(first).terrain(), budget);
        for (const GoalResult& result : solution.goals)
            judgement.goals.push_back(verdictFrom(result, first, cast));
        judgement.route = solution.route;
        if (!hasItems || heroes > 1)
            return judgement;
    }
    std::optional<InputLog> quickest;
    for (std::size_t hero = 0; hero < cast.keys.size(); ++hero) {
        if (cast.scene.characters[hero].role != sim::Role::Hero)
            continue;
        Assessor assessor(charts, first, hero, budget);
        judgement.lostItems = assessor.lostItems();
        if (needsNoPlan)
            break;
        judgeGoals(judgement, assessor, budget, (budget.total - budget.spent) / heroes--, effort, quickest);
        if (heroes == 0 && quickest && confirm(judgement, *quickest, atlas, first))
            judgement.deadEnd = assessor.deadEnd();
    }
    if (!needsNoPlan && std::ranges::count(judgement.goals, Verdict::Undecided, &GoalVerdict::verdict) > 0 &&
        hasOnlyHarm(atlas, first))
        addProofsAmongWalls(judgement, atlas, {budget.total / 4, 0, budget.progress});
    return judgement;
}

} // namespace wallsnap
