#include "stored_files.h"

#include <wallsnap/sim/levels.h>

#include <QLineEdit>

#include <fstream>

namespace wallsnap::test {

class ReleaseTwoTest : public QObject {
    Q_OBJECT

private slots:
    void levelsOpenAndSaveByteForByte() {
        Driver ui;
        copyFolder(dataPath("format-2/levels"), ui);
        for (const char* map : {"cliffs.tmx", "orchard.tmx", "adventure/yard.tmx", "adventure/cellar.tmx",
                                "adventure/vault.tmx", "own-game/cave.tmj"}) {
            ui.window().start({ui.file(map)});
            QVERIFY(QFile::remove(ui.file(map)));
            ui.key("Ctrl+S");
            QCOMPARE(bytesOf(ui.file(map)), bytesOf(dataPath("format-2/levels/") + map));
        }
        QCOMPARE(ui.dialogs(), QStringList());
    }

    void unsavedWallsInAJsonMapAreRecoveredUnderItsGameFile() {
        Driver ui;
        copyFolder(dataPath("format-2/levels"), ui);
        recover(ui, "format-2/cave.recovery");
        QCOMPARE(rowsOf(ui.document().terrain()).at(0), "..##............");
        QVERIFY(ui.document().livesAt(ui.file("own-game/cave.tmj")) && ui.document().cast().isPlatformer());
        ui.key("Ctrl+S");
        QVERIFY(qs(bytesOf(ui.file("own-game/cave.tmj"))).contains("\"data\": [0, 0, 1, 1, 0,"));
    }

    void anUnsavedMarkInASharedTilesetIsRecovered() {
        Driver ui;
        copyFolder(dataPath("format-2/levels"), ui);
        const sim::Space saved = terrainOf(loadLevel(ui.file("adventure/yard.tmx")));
        recover(ui, "format-2/yard.recovery");
        QVERIFY(ui.document().isModified() && ui.document().terrain().wallCount() > saved.wallCount());
        ui.key("Ctrl+S");
        QVERIFY(terrainOf(loadLevel(ui.file("adventure/yard.tmx"))) == ui.document().terrain());
    }

    void settingsComeBack() {
        Driver ui([] { adoptSettings("format-2/settings.conf"); });
        QVERIFY(ui.workspace().options().reach);
        ui.answerButton("Create");
        ui.key("Ctrl+N");
        QVERIFY(ui.document().cast().isPlatformer());
        ui.key("1");
        QCOMPARE(ui.workspace().toolbox().kit().stamp.gids.size(), 2U);
        QString offered;
        ui.answer([&](QWidget& dialog) {
            offered = dialog.findChild<QLineEdit*>("path")->text();
            clickButton(dialog, "Cancel");
        });
        ui.key("Ctrl+E");
        QVERIFY2(offered.endsWith(".sim"), qPrintable(offered));
    }

    void aMapThatIsReadEarlyOpensAsAnyOtherAndSoDoesItsRefusal() {
        Driver ui;
        copyFolder(dataPath("format-2/levels"), ui);
        const QString map = ui.file("adventure/yard.tmx");
        ui.window().start({map}, std::make_unique<EarlyRead>(map));
        QCOMPARE(textOf(ui.level()), textOf(loadLevel(map)));
        QCOMPARE(ui.document().store().picture(ui.level().tilesets.back().tileset->image).isNull(), false);
        writeFile(ui.file("cut.tmx"), "<map");
        ui.window().start({ui.file("cut.tmx")}, std::make_unique<EarlyRead>(ui.file("cut.tmx")));
        QVERIFY(ui.dialogs().size() == 1 && ui.dialogs()[0].contains("cut.tmx:1: a tag is malformed"));
    }

    void theWindowExportsEachLinkedMapWithItsUnsavedEdits() {
        Driver ui;
        copyFolder(dataPath("format-2/levels"), ui);
        ui.window().start({ui.file("adventure/yard.tmx"), ui.file("adventure/cellar.tmx")});
        const std::int64_t before = ui.document().terrain().wallCount();
        ui.paint({0, 3}, {0, 3}, Qt::RightButton);
        ui.key("Ctrl+PgUp");
        ui.answerPath(ui.file("game.sim"));
        ui.key("Ctrl+E");
        std::ifstream file(ui.file("game.sim").toStdString());
        const std::vector<sim::Level> levels = sim::readLevels(file, "game.sim");
        QCOMPARE(levels.size(), 3U);
        QCOMPARE(levels[0].name, "yard.tmx");
        const auto cellar = std::ranges::find(levels, "cellar.tmx", &sim::Level::name);
        QVERIFY(cellar != levels.end() && cellar->walls.wallCount() == before - 1);
    }
};

WALLSNAP_SUITE(ReleaseTwoTest)

} // namespace wallsnap::test

#include "release_two_test.moc"
