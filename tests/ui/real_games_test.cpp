#include "driver.h"

#include <QDirIterator>

namespace wallsnap::test {
namespace {

QStringList filesBelow(const QString& folder) {
    QStringList names;
    for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
        names.append(QDir(folder).relativeFilePath(files.next()));
    names.sort();
    return names;
}

/// The first cell of a row of three that are all `blocked`, or all clear, and lie off the map's edge.
CellPos rowOfThree(const sim::Space& walls, bool blocked) {
    std::optional<CellPos> found;
    forEachCell(extentOf(walls.shape()).grown(-3), [&](CellPos cell) {
        const auto fits = [&](int by) {
            return blocked ? !walls.grid().walkable({cell.col + by, cell.row})
                           : walls.walls().isClear(walls.grid().boxOf({cell.col + by, cell.row}));
        };
        if (!found && fits(0) && fits(1) && fits(2))
            found = cell;
    });
    return found.value_or(CellPos{});
}

} // namespace

class RealGamesTest : public QObject {
    Q_OBJECT

private slots:
    void aWallAndADoorAreWhatTheAuthorWouldHaveMade_data() {
        QTest::addColumn<QString>("map");
        QTest::addColumn<QString>("layer");
        QTest::addColumn<QString>("kind");
        QTest::newRow("kidscancode") << "tilemap/part 23/maps/level1.tmx"
                                     << "Obstacles"
                                     << "wall/";
        QTest::newRow("tuxemon") << "mods/tuxemon/maps/rubberduck_cave_01.tmx"
                                 << "Collision"
                                 << "/collision";
        QTest::newRow("themanaworld") << "maps/009-1.tmx"
                                      << "Collision"
                                      << "2";
        QTest::newRow("phaser-tutorial") << "examples/post-2/assets/tilemaps/platformer.tmx"
                                         << "Ground"
                                         << "54";
    }
    void aWallAndADoorAreWhatTheAuthorWouldHaveMade() {
        WALLSNAP_NEEDS_CORPUS();
        QFETCH(QString, map);
        QFETCH(QString, layer);
        const QString game = QTest::currentDataTag();
        Driver ui;
        const QString source = qEnvironmentVariable("WALLSNAP_CORPUS") + '/' + game;
        for (const QString& name : filesBelow(source)) {
            restoreFolderOf(ui.file(name));
            writeFile(ui.file(name), bytesOf(source + '/' + name));
        }
        writeFile(ui.file("wallsnap.json"), bytesOf(dataPath("games/" + game + ".json")));
        const QStringList files = filesBelow(ui.file("."));
        ui.window().start({ui.file(map)});
        Driver::settle();
        const Level before = ui.level(); // NOLINT(performance-unnecessary-copy-initialization): it outlives the edits

        const CellPos wall = rowOfThree(ui.document().terrain(), false);
        const CellPos door = rowOfThree(ui.document().terrain(), true);
        QStringList expected = rowsOf(ui.document().meaning().rounded());
        expected[wall.row].replace(wall.col, 3, "###");
        expected[door.row][door.col + 1] = '.';
        ui.paint(wall, {wall.col + 2, wall.row});
        const Level& walled = ui.level();
        const Layer& own = **std::ranges::find(walled.layers, layer.toStdString(), &Layer::name);
        QTEST(own.objects.empty() ? QString::number(own.cells.at(wall))
                                  : qs(own.objects.back()->name + '/' + own.objects.back()->type),
              "kind");
        ui.paint({door.col + 1, door.row}, {door.col + 1, door.row}, Qt::RightButton);
        for (std::size_t i = 0; i < before.layers.size(); ++i)
            QCOMPARE(ui.level().layers.at(i) != before.layers[i], qs(before.layers[i]->name) == layer);
        ui.key("Ctrl+S");

        const Level saved = loadLevel(ui.file(map));
        QCOMPARE(rowsOf(interpret(saved).rounded()), expected);
        QVERIFY(saved.layers.size() == before.layers.size() && saved.tilesets.size() == before.tilesets.size() &&
                *saved.properties == *before.properties);
        QCOMPARE(filesBelow(ui.file(".")), files);
    }
};

WALLSNAP_SUITE(RealGamesTest)

} // namespace wallsnap::test

#include "real_games_test.moc"
