#include "solver.h"

#include "cordon.h"
#include "route.h"
#include "trial.h"

namespace wallsnap {
namespace {

/// What all the heroes of a level share.
struct Field {
    const sim::Scene& scene;
    const sim::Space& terrain;
    sim::Space walls; ///< The lasting ones.
    Timetable harm;
    Floor floor = Floor(walls);
    std::optional<InputLog> quickest = std::nullopt; ///< Of the routes that have won.

    [[nodiscard]] bool bricksMayBreak() const { return walls.breakableCount() != terrain.breakableCount(); }
};

/// Says whether one hero gets to a goal.
class Judge {
public:
    Judge(Field& field, std::size_t hero)
        : field_(field), index_(hero), hero_(field.scene.characters[hero]), grid_(field.walls.grid()),
          size_(leastSizeOf(hero_)), spots_(spotsReached(field.floor, hero_)), bottlenecks_(field.floor, hero_, spots_),
          guide_(spots_, size_, hero_.start),
          cordon_(Cordon::around(hero_, field.scene.stepper, field.floor, spots_, field.harm.posts())),
          cycle_(field.harm.cycleOn(spots_, size_)) {}

    /// What floods prove, and what a search finds whose cost follows the length of the way.
    [[nodiscard]] GoalResult glance(std::size_t goal, bool isOneOfMany, Budget budget) {
        constexpr std::int64_t kLeastStates = 4000;
        constexpr std::int64_t kStatesForACell = 100;
        GoalResult result = byWalls(goal);
        // The flood fill is a proof only for a hero that keeps to it. Classic can jump walls, and a hero in a wall can
        // walk out through it. One that grows is shifted, which may take it through a gap, but under swept never
        // through rock.
        const bool swept = field_.scene.stepper == sim::Stepper::Swept;
        const bool keepsToReach =
            hasOneSize(hero_) ? swept || isInSafeRange(grid_.shape(), hero_) : swept && !result.bottleneck;
        if (!fits(goal) && keepsToReach && field_.floor.walls().isClear(hero_.start))
            return result;
        if (isOneOfMany)
            guide_.aimAlongOneWayAt(boxOf(goal));
        else
            guide_.aimAt(boxOf(goal));
        if (cordon_ && fits(goal) && !cordon_->admits(boxOf(goal)))
            if (const auto locked = lockedOut(goal, [this](const sim::Box& post) { return cordon_->borders(post); }))
                return *locked;
        budget.total = std::min(budget.total, kLeastStates + kStatesForACell * guide_.distanceFromStart() /
                                                                 std::min(grid_.cellWidth(), grid_.cellHeight()));
        return {goal, index_, dodges(goal, budget) ? Verdict::Reached : Verdict::Undecided};
    }

    /// Searches among the walls alone, then past the guards' posts, then past all that moves.
    [[nodiscard]] GoalResult study(std::size_t goal, Budget& budget) {
        const Route free = routeTo(goal, Timetable(), visitedAmongWalls_, budget);
        if (free.end == SearchEnd::OutOfBudget)
            return {goal, index_, Verdict::Undecided};
        // A brick that still stands may be just what the hero lines up on.
        if (free.end == SearchEnd::Exhausted && !(fits(goal) && field_.bricksMayBreak()))
            return withoutRoute(goal, budget);
        if (wins(goal, free))
            return {goal, index_, Verdict::Reached};
        if (!field_.harm.posts().empty() && !field_.bricksMayBreak()) {
            const Route past = routeTo(goal, Timetable(field_.harm.posts(), grid_), visitedPastPosts_, budget);
            const auto isNear = [this](const sim::Box& post) {
                return visitedPastPosts_->overlaps(grownBy(post, hero_.gait.speed + 1));
            };
            if (past.end == SearchEnd::Exhausted)
                return lockedOut(goal, isNear)
                    .value_or(GoalResult{goal, index_, Verdict::LockedOut, false, std::nullopt,
                                         field_.harm.posts()[0].character});
            if (wins(goal, past))
                return {goal, index_, Verdict::Reached};
        }
        guide_.aimAt(boxOf(goal));
        return {goal, index_, dodges(goal, budget) ? Verdict::Reached : Verdict::Undecided, true};
    }

private:
    [[nodiscard]] const sim::Box& boxOf(std::size_t goal) const { return field_.scene.characters[goal].start; }

    [[nodiscard]] bool fits(std::size_t goal) const { return spots_.overlaps(spotsOver(boxOf(goal), size_)); }

    /// For a goal that the hero does not fit through to.
    [[nodiscard]] GoalResult byWalls(std::size_t goal) {
        const std::optional<Bottleneck> narrow = fits(goal) ? std::nullopt : bottlenecks_.before(boxOf(goal));
        return {goal, index_, narrow ? Verdict::TooNarrow : Verdict::Unreachable, false, narrow};
    }

    /// For a goal to which no keys lead, even with nothing harmful about.
    [[nodiscard]] GoalResult withoutRoute(std::size_t goal, Budget& budget) {
        if (!fits(goal))
            return byWalls(goal);
        const std::optional<Bottleneck> narrow = hasOneSize(hero_) ? std::nullopt : gapForWrongFacing(goal, budget);
        return {goal, index_, narrow ? Verdict::TooNarrow : Verdict::CannotLineUp, false, narrow};
    }

    /// Nothing if the hero comes near no post.
    [[nodiscard]] std::optional<GoalResult> lockedOut(std::size_t goal,
                                                      const std::function<bool(const sim::Box&)>& comesNear) const {
        const Post* last = nullptr;
        for (const Post& post : field_.harm.posts())
            if ((last == nullptr || guide_.distanceFromOver(post.box) < guide_.distanceFromOver(last->box)) &&
                comesNear(post.box))
                last = &post;
        if (last == nullptr)
            return std::nullopt;
        return GoalResult{.goal = goal, .hero = index_, .verdict = Verdict::LockedOut, .guard = last->character};
    }

    /// A search that has tried everything answers for the other goals too, through `visited`.
    [[nodiscard]] Route routeTo(std::size_t goal, const Timetable& still, std::optional<Area>& visited,
                                Budget& budget) {
        if (visited && !visited->overlaps(boxOf(goal)))
            return {SearchEnd::Exhausted};
        if (budget.spent >= budget.total)
            return {SearchEnd::OutOfBudget};
        guide_.aimAt(boxOf(goal));
        Route route =
            findRoute({field_.floor.walls(), field_.scene.stepper, hero_, boxOf(goal), guide_, still}, budget);
        if (route.end == SearchEnd::Exhausted)
            visited = std::move(route.visited);
        return route;
    }

    /// Where a hero that fits in one facing is too large in the facing that it needs, so that no speed would help.
    [[nodiscard]] std::optional<Bottleneck> gapForWrongFacing(std::size_t goal, Budget& budget) {
        sim::Character hero = hero_;
        hero.gait.speed = sim::kPixel;
        hero.gait.diagonal = sim::Diagonal::Full;
        guide_.aimAt(boxOf(goal));
        if (findRoute({field_.floor.walls(), field_.scene.stepper, hero, boxOf(goal), guide_, Timetable()}, budget)
                .end != SearchEnd::Exhausted)
            return std::nullopt;
        sim::Size largest;
        for (const sim::Size size : hero.gait.sizes)
            largest = {std::max(largest.width, size.width), std::max(largest.height, size.height)};
        hero.gait.sizes.fill(largest);
        const Area fewer = spotsReached(field_.floor, hero);
        if (fewer.overlaps(spotsOver(boxOf(goal), largest)))
            return std::nullopt;
        return Bottlenecks(field_.floor, hero, fewer).before(boxOf(goal));
    }

    [[nodiscard]] bool dodges(std::size_t goal, Budget& budget) {
        return wins(goal, findRoute({field_.terrain.walls(), field_.scene.stepper, hero_, boxOf(goal), guide_,
                                     field_.harm, cycle_},
                                    budget));
    }

    [[nodiscard]] bool wins(std::size_t goal, Route route) {
        const std::optional<Win> win = route.end == SearchEnd::Found
                                           ? winWith(goal, route.keys, field_.scene, field_.terrain, field_.harm)
                                           : std::nullopt;
        if (win && (!field_.quickest || win->tick < field_.quickest->ticks())) {
            route.keys.truncate(win->tick);
            field_.quickest = std::move(route.keys);
        }
        return win && win->isAtGoal;
    }

    Field& field_;
    std::size_t index_;
    const sim::Character& hero_;
    sim::Grid grid_;
    sim::Size size_; ///< Its least.
    Area spots_;
    Bottlenecks bottlenecks_;
    Guide guide_;
    std::optional<Cordon> cordon_;
    Cycle cycle_;
    std::optional<Area> visitedAmongWalls_;
    std::optional<Area> visitedPastPosts_;
};

std::vector<std::size_t> indexesOf(const sim::Scene& scene, sim::Role role) {
    std::vector<std::size_t> indexes;
    for (std::size_t i = 0; i < scene.characters.size(); ++i)
        if (scene.characters[i].role == role)
            indexes.push_back(i);
    return indexes;
}

} // namespace

Solution solve(const Cast& cast, const sim::Space& terrain, Budget budget) {
    constexpr std::size_t kFewGoals = 4;
    const std::vector<std::size_t> heroes = indexesOf(cast.scene, sim::Role::Hero);
    const std::vector<std::size_t> goals = indexesOf(cast.scene, sim::Role::Goal);
    if (heroes.empty() || goals.empty())
        return {};
    Field field{cast.scene, terrain, lastingWalls(cast, terrain), Timetable(cast.scene, terrain, budget.progress)};
    Solution solution;
    for (const std::size_t goal : goals)
        solution.goals.push_back({goal, heroes[0]});

    const std::int64_t total = budget.total;
    for (std::size_t turn = 0; turn < heroes.size(); ++turn) {
        if (std::ranges::count(solution.goals, Verdict::Reached, &GoalResult::verdict) == std::ssize(goals))
            break;
        Judge judge(field, heroes[turn]);
        std::vector<GoalResult> results = solution.goals;
        for (GoalResult& result : results) {
            report(budget.progress, 0);
            if (result.verdict != Verdict::Reached)
                result = judge.glance(result.goal, goals.size() > kFewGoals, {total, 0, budget.progress});
        }
        // Each hero has its share of the budget. Its goals first get equal shares of half of that, so that a hard one
        // cannot starve an easy one.
        const std::int64_t own = (total - budget.spent) / static_cast<std::int64_t>(heroes.size() - turn);
        const std::int64_t limit = budget.spent + own;
        const std::int64_t open = std::ranges::count(results, Verdict::Undecided, &GoalResult::verdict);
        for (const std::int64_t share : open > 1 ? std::vector{own / 2 / open, own} : std::vector{own}) {
            for (GoalResult& result : results) {
                if (result.verdict != Verdict::Undecided)
                    continue;
                budget.total = std::min(limit, budget.spent + share);
                const bool wallsAllowIt = result.wallsAllowIt;
                result = judge.study(result.goal, budget);
                result.wallsAllowIt = result.wallsAllowIt || wallsAllowIt;
            }
        }
        for (std::size_t i = 0; i < results.size(); ++i)
            if (rankOf(results[i].verdict) <= rankOf(solution.goals[i].verdict))
                solution.goals[i] = results[i];
    }
    if (field.quickest)
        solution.route = winningReplay(*field.quickest, cast, terrain);
    return solution;
}

std::ptrdiff_t rankOf(Verdict verdict) {
    constexpr std::array kBestFirst{Verdict::Reached,      Verdict::Undecided, Verdict::LockedOut,  Verdict::CannotJump,
                                    Verdict::CannotLineUp, Verdict::TooNarrow, Verdict::Unreachable};
    return std::ranges::find(kBestFirst, verdict) - kBestFirst.begin();
}

bool hasOneSize(const sim::Character& character) {
    return std::ranges::count(character.gait.sizes, character.start.size()) == std::ssize(character.gait.sizes);
}

sim::Space lastingWalls(const Cast& cast, sim::Space terrain) {
    if (cast.first(sim::Role::Ball) && terrain.breakableCount() > 0)
        forEachRun(terrain, sim::Cell::Breakable, [&terrain](const CellRect& run) {
            forEachCell(run, [&terrain](CellPos cell) { terrain.set(cell, sim::Cell::Walkable); });
        });
    return terrain;
}

} // namespace wallsnap
