#include "bench.h"

#include "exporting.h"
#include "object_edits.h"

namespace wallsnap::bench {
namespace {

QString writeGenerated(const QTemporaryDir& folder, int side, Encoding encoding, const QString& ending = "tmx") {
    QString path = folder.filePath(QString("%1-%2.%3").arg(side).arg(static_cast<int>(encoding)).arg(ending));
    (void)exportLevel(test::generatedLevel(side), {path, encoding});
    return path;
}

void besideTiled(benchmark::UserCounters& out, Encoding from, Encoding to, const QString& ending = "tmx") {
    const QTemporaryDir folder;
    const QString map = writeGenerated(folder, 1024, from, ending);
    const QString ours = folder.filePath("ours." + ending);
    const QString theirs = folder.filePath("theirs." + ending);
    const Cost own =
        costOf({WALLSNAP_PROGRAM, "export", map, ours, "--encoding", to == Encoding::Csv ? "csv" : "zlib"}, 5);
    // Tiled's command line cannot change the encoding, so for csv to zlib it does the same writing from zlib.
    const Cost peer = costOf({"tiled", "--export-map", ending, writeGenerated(folder, 1024, to, ending), theirs}, 5);
    out = {{"ms", own.milliseconds},
           {"tiled_ms", peer.milliseconds},
           {"times_as_fast", peer.milliseconds / own.milliseconds},
           {"MiB", own.peakMib},
           {"memory_ratio", own.peakMib / peer.peakMib},
           {"size_ratio", static_cast<double>(QFileInfo(ours).size()) / static_cast<double>(QFileInfo(theirs).size())}};
}

void scaling(benchmark::UserCounters& out, Encoding encoding) {
    const QTemporaryDir folder;
    const auto costAt = [&](int side) {
        return costOf({WALLSNAP_PROGRAM, "export", writeGenerated(folder, side, encoding), folder.filePath("out.tmx")},
                      3);
    };
    const Cost small = costAt(1024);
    const Cost large = costAt(4096);
    out = {{"ms", large.milliseconds}, {"MiB", large.peakMib}, {"times_1024", large.milliseconds / small.milliseconds}};
}

void picture(benchmark::UserCounters& out) {
    const QTemporaryDir folder;
    const QString map = writeGenerated(folder, 256, Encoding::Csv);
    const Cost own = costOf({WALLSNAP_PROGRAM, "export", map, folder.filePath("ours.png")}, 3);
    const Cost peer = costOf({"tmxrasterizer", "--no-smoothing", map, folder.filePath("theirs.png")}, 3);
    out = {{"ms", own.milliseconds},
           {"tmxrasterizer_ms", peer.milliseconds},
           {"times_as_fast", peer.milliseconds / own.milliseconds},
           {"size_ratio", static_cast<double>(QFileInfo(folder.filePath("ours.png")).size()) /
                              static_cast<double>(QFileInfo(folder.filePath("theirs.png")).size())}};
}

void maze(benchmark::UserCounters& out) {
    const QTemporaryDir folder;
    Level level = test::levelFrom(test::mazeRows(128, 1));
    addCharacter(level, kindNamed("hero"), {18, 18, 12, 12});
    addCharacter(level, kindNamed("goal"), pixelsOf({125, 125, 1, 1}, level.tileSize));
    (void)exportLevel(level, {folder.filePath("maze.tmx")});
    const Cost cost = costOf({WALLSNAP_PROGRAM, "solve", folder.filePath("maze.tmx")}, 1);
    out = {{"ms", cost.milliseconds}, {"MiB", cost.peakMib}};
}

const bool kFileBenchmarks =
    add("save/csv", [](auto& out) { besideTiled(out, Encoding::Csv, Encoding::Csv); }) &&
    add("save/zlib", [](auto& out) { besideTiled(out, Encoding::Zlib, Encoding::Zlib); }) &&
    add("save/csv_to_zlib", [](auto& out) { besideTiled(out, Encoding::Csv, Encoding::Zlib); }) &&
    add("save/json", [](auto& out) { besideTiled(out, Encoding::Csv, Encoding::Csv, "json"); }) &&
    add("save/json_zlib", [](auto& out) { besideTiled(out, Encoding::Zlib, Encoding::Zlib, "json"); }) &&
    add("save/json_to_zlib", [](auto& out) { besideTiled(out, Encoding::Csv, Encoding::Zlib, "json"); }) &&
    add("save4096/csv", [](auto& out) { scaling(out, Encoding::Csv); }) &&
    add("save4096/zlib", [](auto& out) { scaling(out, Encoding::Zlib); }) && add("png", picture) && add("maze", maze);

} // namespace
} // namespace wallsnap::bench
