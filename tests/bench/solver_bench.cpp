#include "bench.h"

#include "dungeons.h"
#include "solver.h"

namespace wallsnap::bench {
namespace {

/// A dungeon is winnable if the solver wins it, or else the witness does.
void dungeons(benchmark::UserCounters& out) {
    constexpr std::array<CellPos, 4> kSizes{{{40, 30}, {80, 60}, {120, 120}, {200, 200}}};
    constexpr std::uint32_t kDungeons = 1200;
    std::vector<double> times;
    double undecided = 0;
    double unwitnessed = 0;
    double slowestOther = 0;
    for (std::uint32_t seed = 0; seed < kDungeons; ++seed) {
        const CellPos size = kSizes[seed % kSizes.size()];
        const test::Dungeon dungeon = test::generatedDungeon(size.col, size.row, static_cast<int>(seed % 21), seed);
        Solution solution;
        const double time = millisecondsOf([&] { solution = solve(dungeon.cast, dungeon.terrain); });
        if (!solution.route && !test::witnessFor(dungeon)) {
            unwitnessed += solution.goals[0].verdict == Verdict::Undecided ? 1 : 0;
            slowestOther = std::max(slowestOther, time);
            continue;
        }
        if (!solution.route && solution.goals[0].verdict != Verdict::Undecided)
            qFatal("Dungeon %u can be won, but is called impossible", seed);
        times.push_back(time);
        undecided += solution.route ? 0 : 1;
    }
    out = {{"winnable", static_cast<double>(times.size())},
           {"undecided", undecided},
           {"median_ms", quantile(times, 0.5)},
           {"slowest_ms", quantile(times, 1)},
           {"undecided_with_no_witness", unwitnessed},
           {"slowest_with_no_witness_ms", slowestOther}};
}

double millisecondsFor(const test::Dungeon& dungeon, Verdict expected) {
    return medianMilliseconds(3, [&] {
        for (const GoalResult& result : solve(dungeon.cast, dungeon.terrain).goals)
            if (result.verdict != expected)
                qFatal("A goal has the verdict %d", static_cast<int>(result.verdict));
    });
}

void crowds(benchmark::UserCounters& out) {
    const double oneGoal = millisecondsFor(test::fieldOfPens(1000, 0), Verdict::Reached);
    const double goals = millisecondsFor(test::fieldOfGoals(1000, 200), Verdict::Reached);
    const double pens = millisecondsFor(test::fieldOfPens(1000, 500), Verdict::Reached);
    test::Dungeon plugged = test::fieldOfPens(1000, 0);
    for (int row = 0; row < 1000; ++row)
        plugged.terrain.set({500, row}, row == 500 ? sim::Cell::Walkable : sim::Cell::Blocked);
    test::join(plugged.cast, "patrol", plugged.terrain.grid().boxOf({500, 500}));
    out = {{"one_goal_ms", oneGoal},
           {"200_goals_times", goals / oneGoal},
           {"500_pens_times", pens / oneGoal},
           {"guard_times", millisecondsFor(plugged, Verdict::LockedOut) / oneGoal}};
}

const bool kSolverBenchmarks = add("solver/dungeons", dungeons) && add("solver/crowds", crowds);

} // namespace
} // namespace wallsnap::bench
