#include "solver.h"

namespace wallsnap {
namespace {

bool hasOneSize(const sim::Character& character) {
    return std::ranges::count(character.gait.sizes, character.start.size()) == std::ssize(character.gait.sizes);
}

/// The walls that will still stand whatever a ball breaks.
sim::Terrain lastingWalls(const Cast& cast, sim::Terrain terrain) {
    const sim::GridShape shape = terrain.shape();
    if (cast.first(sim::Role::Ball) && terrain.breakableCount() > 0)
        forEachCell({shape.origin.col, shape.origin.row, shape.cols, shape.rows}, [&](CellPos cell) {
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
        for (std::size_t hero = 0; hero < characters.size(); ++hero) {
            if (characters[hero].role != sim::Role::Hero || !cast_.first(sim::Role::Goal))
                continue;
            const Reach reach = reachOf(walls_, characters[hero]);
            for (std::size_t goal = 0, nth = 0; goal < characters.size(); ++goal) {
                if (characters[goal].role != sim::Role::Goal)
                    continue;
                if (nth == solution_.goals.size())
                    solution_.goals.push_back(judge(hero, goal, reach));
                else if (GoalResult& best = solution_.goals[nth]; best.verdict != Verdict::Reached)
                    best = std::ranges::min(best, judge(hero, goal, reach), {}, &GoalResult::verdict);
                ++nth;
            }
        }
        return std::move(solution_);
    }

private:
    GoalResult judge(std::size_t heroIndex, std::size_t goalIndex, const Reach& reach) {
        report(budget_.progress, static_cast<double>(budget_.spent) / static_cast<double>(budget_.total));
        const sim::Character& hero = cast_.scene.characters[heroIndex];
        const sim::Box& goal = cast_.scene.characters[goalIndex].start;
        const sim::Grid grid = walls_.grid();
        GoalResult result{goalIndex, heroIndex};
        const bool fits = reach.covered.firstIn(toCellRect(grid.cellsUnder(goal))).has_value();
        // The flood fill is a proof only for a hero that keeps to it. Classic can jump walls, a hero in a wall can walk
        // out through it, and one that grows is shifted.
        const bool keepsToReach = grid.isClear(hero.start) && hasOneSize(hero) &&
                                  (cast_.scene.stepper == sim::Stepper::Swept || isInSafeRange(grid.shape(), hero));
        if (fits || !keepsToReach) {
            const SearchResult found = searchRoute(grid, cast_.scene.stepper, hero, goal, reach, nullptr, budget_);
            if (found.end != SearchResult::End::Exhausted) {
                result.wallsAllowIt = found.end == SearchResult::End::Found;
                result.verdict = result.wallsAllowIt && (wins(found.keys) || dodges(hero, goal, reach))
                                     ? Verdict::Reached
                                     : Verdict::Undecided;
                return result;
            }
        }
        result.bottleneck = fits ? std::nullopt : bottleneckOf(walls_, reach, hero, goal);
        result.verdict = result.bottleneck ? Verdict::TooNarrow : Verdict::Unreachable;
        if (fits)
            result.verdict = Verdict::CannotLineUp;
        return result;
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
