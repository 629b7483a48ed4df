#include "suite.h"

#include "game_file.h"
#include "layer_edits.h"
#include "tmx_reader.h"

#include <QDirIterator>

namespace wallsnap::test {

void isolateFromUser(const QString& home) {
    for (const char* variable : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home.toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "default.warning=false"); // That platform warns of each thing that it cannot do.
}

QString dataPath(const QString& name) {
    return WALLSNAP_TEST_DATA "/" + name;
}

QStringList corpusMaps() {
    QStringList maps;
    if (const QString root = qEnvironmentVariable("WALLSNAP_CORPUS"); !root.isEmpty())
        for (QDirIterator each(root, {"*.tmx"}, QDir::Files, QDirIterator::Subdirectories); each.hasNext();)
            maps.append(each.next());
    maps.sort();
    return maps;
}

QString corpusMap(const QString& name) {
    return corpusMaps().filter("/" + name).value(0);
}

std::string bytesOf(const QString& path) {
    return DiskFiles().read(path.toStdString());
}

Level parse(const std::string& text) {
    return readTmx(text, "test.tmx", realFolderOf(dataPath("awkward/test.tmx")), DiskFiles());
}

std::string mapText(int cols, int rows, const std::string& body, const std::string& attributes) {
    return R"(<map orientation="orthogonal" width=")" + std::to_string(cols) + "\" height=\"" + std::to_string(rows) +
           R"(" tilewidth="16" tileheight="16")" + attributes + ">\n" + body + "\n</map>\n";
}

std::string textOf(const Level& level) {
    return tmxToString(level, {level.folder});
}

QString refusalOf(const std::function<void()>& read) try {
    read();
    return {};
} catch (const std::runtime_error& error) {
    return error.what();
}

sim::Space terrainFrom(const QStringList& rows, PixelSize cell) {
    const CellRect area{0, 0, static_cast<int>(rows.first().size()), static_cast<int>(rows.size())};
    sim::Space terrain({area.cols, area.rows, cell.width, cell.height});
    forEachCell(area, [&](CellPos at) {
        terrain.set(at, static_cast<sim::Cell>(QString(".#*").indexOf(rows[at.row][at.col])));
    });
    return terrain;
}

Level levelFrom(const QStringList& rows, PixelSize cell) {
    const sim::Space terrain = terrainFrom(rows, cell);
    Level level = emptyLevel(terrain.shape().cols, terrain.shape().rows, cell, QDir::tempPath().toStdString());
    const CollisionLayer layer = ensureCollisionLayer(level);
    CellWriter writer;
    forEachCell(level.extent, [&](CellPos at) {
        writer.set(at, terrain.at(at) == sim::Cell::Walkable ? 0 : layer.gidFor(kindOf(terrain.at(at))));
    });
    setCells(level, layer.key, writer.result());
    return level;
}

QStringList rowsOf(const sim::Space& terrain) {
    const sim::GridShape& shape = terrain.shape();
    QStringList rows(shape.rows);
    forEachCell(extentOf(shape),
                [&](CellPos at) { rows[at.row - shape.origin.row] += ".#*"[static_cast<int>(terrain.at(at))]; });
    return rows;
}

QStringList randomRows(Dice& dice, int cols, int rows, int wallOdds) {
    QStringList all(rows);
    forEachCell({0, 0, cols, rows}, [&](CellPos at) { all[at.row] += dice.oneIn(wallOdds) ? '#' : '.'; });
    return all;
}

Level parseInGame(const std::string& text, const std::string& game) {
    Level level = parse(text);
    level.game =
        share(readGame(QByteArray::fromStdString(game).replace('\'', '"').toStdString(), "/game/wallsnap.json"));
    return level;
}

} // namespace wallsnap::test
