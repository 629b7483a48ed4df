#include "bench.h"

#include "exporting.h"
#include "quests.h"

#include <QTemporaryDir>

namespace wallsnap::bench {
namespace {

Report checked(const Level& level) {
    return check(interpret(level));
}

void lockedDungeons(benchmark::UserCounters& out) {
    std::vector<double> times;
    std::vector<double> plain;
    for (std::uint32_t seed = 0; seed < 20; ++seed) {
        const Level level = test::lockedDungeon(101, seed);
        times.push_back(millisecondsOf([&] {
            if (!checked(level).route)
                qFatal("Dungeon %u was not won", seed);
        }));
        const Level small = test::lockedDungeon(51, seed);
        plain.push_back(millisecondsOf([&] { (void)checked(small); }));
    }
    out = {{"median_ms", quantile(times, 0.5)},
           {"slowest_ms", quantile(times, 1)},
           {"times_a_quarter_of_the_cells", quantile(times, 0.5) / quantile(plain, 0.5)}};
}

/// Rooms of 40 by 30 cells in a row, each with a key, its gate, coins and a patrol. The first has the hero, and the
/// last the goal.
double millisecondsForFolderOf(int maps) {
    QStringList rows(30, "#" + QString(18, '.') + "#" + QString(19, '.') + "#");
    rows.first() = rows.last() = QString(40, '#');
    rows[3][5] = 'k';
    rows[15][19] = 'K';
    rows[20][25] = '-';
    rows[25].replace(4, 8, "c.c.xx.c");
    rows[5][2] = '1';
    rows[25][37] = '2';
    const QTemporaryDir folder;
    for (int i = 0; i < maps; ++i) {
        QStringList own = rows;
        own[10][3] = i == 0 ? 'H' : '.';
        own[10][30] = i + 1 == maps ? 'G' : '.';
        Level level = test::drawnLevel(own);
        for (const auto& [nth, next, name] : {std::tuple{0, i - 1, "2"}, {1, i + 1, "1"}})
            if (next >= 0 && next < maps)
                test::give(level, test::objectOfType(level, "warp", nth),
                           {{"map", "string", "m" + std::to_string(next) + ".tmx"}, {"to", "string", name}});
        (void)exportLevel(level, {folder.filePath(QString("m%1.tmx").arg(i))});
    }
    return costOf({WALLSNAP_PROGRAM, "check", "--strict", folder.path()}, 1).milliseconds;
}

void folders(benchmark::UserCounters& out) {
    const double large = millisecondsForFolderOf(200);
    out = {{"200_maps_ms", large}, {"times_20_maps", large / millisecondsForFolderOf(20)}};
}

const bool kQuestBenchmarks = add("quests/dungeons", lockedDungeons) && add("quests/folders", folders);

} // namespace

} // namespace wallsnap::bench
