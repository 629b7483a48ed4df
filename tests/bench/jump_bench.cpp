#include "bench.h"

#include "exporting.h"
#include "jump_levels.h"
#include "side_reach.h"

namespace wallsnap::bench {
namespace {

/// Until there is one.
Level courseFrom(std::uint32_t seed, const test::RealFeel& feel, int jumps, int cols, int rows) {
    test::Dice dice(seed);
    std::optional<Level> level;
    while (!level)
        level = test::jumpCourse(dice, feel, jumps, cols, rows);
    return *level;
}

void jumpCourses(benchmark::UserCounters& out) {
    std::vector<double> verdicts;
    std::vector<double> reaches;
    std::vector<double> shorter;
    for (std::uint32_t seed = 0; seed < 21; ++seed) {
        const test::RealFeel& feel = test::realFeels()[seed % test::realFeels().size()];
        const Interpretation meaning = interpret(courseFrom(seed, feel, 30, 200, 30));
        verdicts.push_back(millisecondsOf([&] { (void)check(meaning); }));
        reaches.push_back(millisecondsOf([&] {
            Atlas atlas;
            const MapId map = atlas.add({}, meaning);
            (void)sideReachOf(atlas, map, 0, map, nullptr);
        }));
        const Interpretation half = interpret(courseFrom(seed, feel, 15, 100, 30));
        shorter.push_back(millisecondsOf([&] { (void)check(half); }));
    }
    out = {{"verdict_ms", quantile(verdicts, 0.5)},
           {"slowest_ms", quantile(verdicts, 1)},
           {"times_half_as_long", quantile(verdicts, 0.5) / quantile(shorter, 0.5)},
           {"reach_ms", quantile(reaches, 0.5)},
           {"slowest_reach_ms", quantile(reaches, 1)}};
}

void undecidedCourses(benchmark::UserCounters& out) {
    constexpr std::uint32_t kLevels = 350;
    int undecided = 0;
    for (std::uint32_t seed = 0; seed < kLevels; ++seed)
        undecided +=
            check(interpret(courseFrom(seed, test::realFeels()[seed % test::realFeels().size()], 10, 100, 24))).route
                ? 0
                : 1;
    out = {{"levels", kLevels}, {"undecided", undecided}};
}

void largeCourse(benchmark::UserCounters& out) {
    const QTemporaryDir folder;
    Cost worst;
    for (std::uint32_t seed = 0; seed < test::realFeels().size(); ++seed) {
        (void)exportLevel(courseFrom(seed, test::realFeels()[seed], 60, 500, 100), {folder.filePath("level.tmx")});

        const Cost cost = costOf({WALLSNAP_PROGRAM, "solve", folder.filePath("level.tmx")}, 1);
        worst = {std::max(worst.milliseconds, cost.milliseconds), std::max(worst.peakMib, cost.peakMib)};
    }
    out = {{"slowest_ms", worst.milliseconds}, {"peak_mib", worst.peakMib}};
}

const bool kJumpsAdded =
    add("jumps/200x30", jumpCourses) && add("jumps/undecided", undecidedCourses) && add("jumps/500x100", largeCourse);

} // namespace

} // namespace wallsnap::bench
