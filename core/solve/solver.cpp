#include "solver.h"

namespace wallsnap {
namespace {

/// Of several heroes, the one with the lowest rank speaks for a goal.
std::ptrdiff_t rankOf(Verdict verdict) {
    constexpr std::array kBestFirst{Verdict::Reached, Verdict::Undecided, Verdict::CannotLineUp, Verdict::TooNarrow,
                                    Verdict::Unreachable};
    return std::ranges::find(kBestFirst, verdict) - kBestFirst.begin();
}

bool hasOneSize(const sim::Character& character) {
    return std::ranges::count(character.gait.sizes, character.start.size()) == std::ssize(character.gait.sizes);
}

/// The walls that will still stand whatever a ball breaks.
sim::Terrain lastingWalls(const Cast& cast, sim::Terrain terrain) {
    if (cast.first(sim::Role::Ball) && terrain.breakableCount() > 0)
        forEachCell(extentOf(terrain.shape()), [&](CellPos cell) {
            if (terrain.at(cell) == sim::Cell::Breakable)
                terrain.set(cell, sim::Cell::Walkable);
        });
    return terrain;
}

class Solver {
public:
    Solver(const Cast& cast, const sim::Terrain& terrain, Budget budget)
        : cast_(cast), terrain_(terrain), walls_(lastingWalls(cast, terrain)), budget_(budget) {}

    Solution run() {
        const std::vector<sim::Character>& characters = cast_.scene.characters;
        for (std::size_t goal = 0; goal < characters.size() && cast_.first(sim::Role::Hero); ++goal)
            if (characters[goal].role == sim::Role::Goal)
                solution_.goals.push_back({goal});
        // First an equal share of half the budget, so that one hard goal cannot starve an easy one.
        const std::int64_t total = budget_.total;
        const std::int64_t pairs = cast_.count(sim::Role::Hero) * cast_.count(sim::Role::Goal);
        judgeAll(total, pairs > 1 ? std::max<std::int64_t>(1, total / 2 / pairs) : total, true);
        if (pairs > 1)
            judgeAll(total, total, false);
        return std::move(solution_);
    }

private:
    /// Each search may visit `share` states. After the first round, only undecided goals are tried.
    void judgeAll(std::int64_t total, std::int64_t share, bool firstRound) {
        const std::vector<sim::Character>& characters = cast_.scene.characters;
        for (std::size_t hero = 0; hero < characters.size(); ++hero) {
            if (characters[hero].role != sim::Role::Hero)
                continue;
            std::optional<Reach> reach;
            for (GoalResult& best : solution_.goals) {
                if (best.verdict == Verdict::Reached ||
                    (!firstRound && (best.verdict != Verdict::Undecided || budget_.spent >= total)))
                    continue;
                if (!reach)
                    reach = reachOf(walls_, characters[hero]);
                budget_.total = std::min(total, budget_.spent + share);
                const GoalResult result = judge(hero, best.goal, *reach);
                if (rankOf(result.verdict) <= rankOf(best.verdict) || cast_.count(sim::Role::Hero) == 1)
                    best = result;
            }
        }
    }

    GoalResult judge(std::size_t heroIndex, std::size_t goalIndex, const Reach& reach) {
        report(budget_.progress, 0);
        const sim::Character& hero = cast_.scene.characters[heroIndex];
        const sim::Box& goal = cast_.scene.characters[goalIndex].start;
        const sim::Grid grid = walls_.grid();
        GoalResult result{goalIndex, heroIndex};
        const bool fits = reach.covered.firstIn(toCellRect(grid.cellsUnder(goal))).has_value();
        if (!fits)
            result.bottleneck = bottleneckOf(walls_, reach, hero, goal);
        result.verdict = result.bottleneck ? Verdict::TooNarrow : Verdict::Unreachable;
        // The flood fill is a proof only for a hero that keeps to it. Classic can jump walls, and a hero in a wall can
        // walk out through it. One that grows is shifted, which may take it through a gap, but under swept never
        // through rock.
        const bool swept = cast_.scene.stepper == sim::Stepper::Swept;
        const bool keepsToReach =
            hasOneSize(hero) ? swept || isInSafeRange(grid.shape(), hero) : swept && !result.bottleneck;
        if (!fits && keepsToReach && grid.isClear(hero.start))
            return result;

        const SearchResult found = searchRoute(grid, cast_.scene.stepper, hero, goal, reach, nullptr, budget_);
        // A brick that still stands may be just what the hero lines up on.
        const bool bricksMayHelp =
            found.end == SearchResult::End::Exhausted && fits && walls_.breakableCount() != terrain_.breakableCount();
        if (found.end != SearchResult::End::Exhausted || bricksMayHelp) {
            const bool wallsAllowIt = found.end != SearchResult::End::OutOfBudget;
            const bool won = wallsAllowIt && ((!bricksMayHelp && wins(found.keys)) || dodges(hero, goal, reach));
            return {goalIndex, heroIndex, won ? Verdict::Reached : Verdict::Undecided, wallsAllowIt};
        }
        if (fits) {
            result.bottleneck = hasOneSize(hero) ? std::nullopt : gapForWrongFacing(hero, goal, reach);
            result.verdict = result.bottleneck ? Verdict::TooNarrow : Verdict::CannotLineUp;
        }
        return result;
    }

    /// Where a hero that fits in one facing is too large in the facing that it needs, so that no speed would help.
    std::optional<Bottleneck> gapForWrongFacing(sim::Character hero, const sim::Box& goal, const Reach& reach) {
        hero.gait.speed = sim::kPixel;
        hero.gait.diagonal = sim::Diagonal::Full;
        if (searchRoute(walls_.grid(), cast_.scene.stepper, hero, goal, reach, nullptr, budget_).end !=
            SearchResult::End::Exhausted)
            return std::nullopt;
        sim::Size largest;
        for (const sim::Size size : hero.gait.sizes)
            largest = {std::max(largest.width, size.width), std::max(largest.height, size.height)};
        hero.gait.sizes.fill(largest);
        const Reach narrower = reachOf(walls_, hero);
        if (narrower.covered.firstIn(toCellRect(walls_.grid().cellsUnder(goal))))
            return std::nullopt;
        return bottleneckOf(walls_, narrower, hero, goal);
    }

    bool dodges(const sim::Character& hero, const sim::Box& goal, const Reach& reach) {
        Hazards hazards(cast_.scene, terrain_);
        const SearchResult found =
            searchRoute(terrain_.grid(), cast_.scene.stepper, hero, goal, reach, &hazards, budget_);
        return found.end == SearchResult::End::Found && wins(found.keys);
    }

    bool wins(const InputLog& keys) {
        Replay replay{keys, {}, std::nullopt, std::nullopt};
        const sim::State end = play(cast_, terrain_, replay).state;
        if (end.status != sim::Status::Won)
            return false;
        replay.inputs.truncate(end.tick);
        replay.expectations = {{Expectation::Kind::Status, end.tick, 0, sim::Status::Won}};
        if (!solution_.route || end.tick < solution_.route->inputs.ticks())
            solution_.route = std::move(replay);
        return true;
    }

    const Cast& cast_;
    const sim::Terrain& terrain_;
    sim::Terrain walls_;
    Budget budget_;
    Solution solution_;
};

} // namespace

bool isInSafeRange(const sim::GridShape& shape, const sim::Character& character) {
    const sim::Gait& gait = character.gait;
    return std::ranges::all_of(
               gait.sizes,
               [&](sim::Size size) {
                   return sim::isClassicSafe(
                       shape, sim::Box::around(character.start.centreX(), character.start.centreY(), size), gait.speed);
               }) &&
           (gait.diagonal == sim::Diagonal::Full || gait.speed == 0);
}

Solution solve(const Cast& cast, const sim::Terrain& terrain, Budget budget) {
    return Solver(cast, terrain, budget).run();
}

} // namespace wallsnap
