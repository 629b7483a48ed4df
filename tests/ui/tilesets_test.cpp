#include "suite.h"

#include "dressing.h"
#include "driver.h"
#include "exporting.h"
#include "wang_draft.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QGraphicsView>
#include <QListWidget>

namespace wallsnap::test {
namespace {

const TileGrid& sheetIn(const QWidget& dialog) {
    return *static_cast<TileGrid*>(dialog.findChild<QAbstractScrollArea*>("sheet"));
}

void chooseLayout(const QWidget& dialog, const QString& title) {
    const auto* list = dialog.findChild<QListWidget*>("layouts");
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                      list->visualItemRect(list->findItems(title, Qt::MatchStartsWith).at(0)).center());
}

/// A saved room, with a copy of one of the examples' sheets.
void startWithSheet(Driver& ui, const QString& name) {
    ui.open(newRoom(10, 8, {16, 16}, "/"));
    writeFile(ui.file(name), bytesOf(":/examples/" + name));
    ui.answerPath(ui.file(name));
    ui.answerButton("Add");
    ui.key("Ctrl+T");
}

void makeBlobForWalls(Driver& ui) {
    ui.answer([](QWidget& dialog) {
        chooseLayout(dialog, "47 blob, 12");
        dragInGrid(sheetIn(dialog), 0, 0);
        QCOMPARE(dialog.findChild<QLabel*>("gaps")->text(), "It has a tile for every shape.");
        clickButton(dialog, "Use for Walls");
    });
    ui.choose("newTerrain");
}

int wallArtAt(const Driver& ui, CellPos cell) {
    const Gid gid = ui.level().layer(findDressingLayer(ui.level()))->cells.at(cell);
    return gid != 0 ? ui.level().tile(gid).id : -1;
}

const Tileset& lastTileset(const Driver& ui) {
    return *ui.level().tilesets.back().tileset;
}

TileRef artAt(const Driver& ui, CellPos cell) {
    return ui.level().tile(ui.level().layer(ui.workspace().bench().currentLayer())->cells.at(cell));
}

} // namespace

class TilesetsTest : public QObject {
    Q_OBJECT
private slots:
    void aGreyBoxBecomesArtAndAllLaterEditsOfItsWallsFollow() {
        Driver ui;
        startWithSheet(ui, "walls.png");
        const std::string grey = textOf(ui.level());
        makeBlobForWalls(ui);
        QCOMPARE((std::array{wallArtAt(ui, {0, 0}), wallArtAt(ui, {4, 0}), wallArtAt(ui, {9, 7})}),
                 (std::array{1, 38, 27}));
        QVERIFY(!ui.level().layer(findCollisionLayer(ui.level()))->visible);
        ui.paint({5, 5}, {5, 5});
        QVERIFY(wallArtAt(ui, {5, 5}) == 36 && !ui.workspace().map().showsWalls());
        ui.key("R");
        ui.paint({5, 5}, {5, 5});
        ui.key("Down");
        QCOMPARE((std::array{wallArtAt(ui, {5, 5}), wallArtAt(ui, {5, 6}), wallArtAt(ui, {5, 7})}),
                 (std::array{-1, 0, 26}));
        ui.key("Del");
        QCOMPARE(wallArtAt(ui, {5, 7}), 38);
        for (int step = 0; step < 4; ++step)
            ui.key("Ctrl+Z");
        QCOMPARE(textOf(ui.level()), grey);
    }

    void cornersAndEdgesArePaintedOnTheSheet() {
        Driver ui;
        startWithSheet(ui, "stone.png");
        ui.answer([](QWidget& dialog) {
            chooseLayout(dialog, "By hand");
            const TileGrid& sheet = sheetIn(dialog);
            dragInGrid(sheet, 0, 1, Qt::LeftButton, {0.5, 0.9}, {0.5, 0.9});
            dragInGrid(sheet, 1, 1, Qt::RightButton, {0.1, 0.9}, {0.1, 0.9});
            dragInGrid(sheet, 2, 2);
            dragInGrid(sheet, 3, 3, Qt::LeftButton, {0.1, 0.1}, {0.1, 0.1});
            QTest::keyClick(dialog.windowHandle(), Qt::Key_Z, Qt::ControlModifier);
            clickButton(dialog, "mirrored");
            clickButton(dialog, "Use as a Brush");
        });
        ui.key("Ctrl+Shift+T");
        const WangDraft made = WangDraft::of(lastTileset(ui), 0);
        QCOMPARE(made.tiles, (std::map<int, WangId>{{0, {0, 0, 0, 1, 1, 0, 0, 0}}, {1, {0, 0, 0, 0, 1, 0, 0, 0}}}));
        QVERIFY(made.isLoneTile(2, 1) && made.flips.horizontal && !dressingOf(ui.level()));
        QCOMPARE(ui.workspace().toolbox().kit().tool, ToolId::Terrain);
    }

    void wallsStayDressedWhenTheirTerrainOrTilesetIsRenamed() {
        Driver ui;
        startWithSheet(ui, "walls.png");
        makeBlobForWalls(ui);
        ui.answer([](QWidget& dialog) {
            dialog.findChild<QListWidget*>("colours")->item(0)->setText("Hedge");
            clickButton(dialog, "OK");
        });
        ui.choose("editTerrain");
        ui.answerKeys("Garden");
        ui.choose("tilesetSettings");
        ui.paint({5, 5}, {5, 5});
        QCOMPARE(wallArtAt(ui, {5, 5}), 36);
        QCOMPARE(terrainsOf(ui.level()).at(0).fullName(), "Garden/Hedge/Hedge");
    }

    void aTilesetIsSavedAndTheNextMapStartsDressedWithIt() {
        for (const char* name : {"sets/town.tsx", "sets/town.tsj"}) {
            Driver ui;
            startWithSheet(ui, "walls.png");
            makeBlobForWalls(ui);
            QDir().mkpath(ui.file("sets"));
            ui.answerPath(ui.file(name));
            ui.choose("saveTileset");
            QCOMPARE(qs(lastTileset(ui).path), ui.file(name));
            QCOMPARE(bytesOf(ui.file(name)).front(), QString(name).endsWith("j") ? '{' : '<');
            QVERIFY(!lastTileset(ui).image.missing && bytesOf(ui.file(name)).find("/walls.png") != std::string::npos);
            ui.key("A");
            ui.paint({2, 2}, {2, 2}); // The brush still has a tile of the embedded one.
            QCOMPARE(ui.level().tilesets.size(), 2U);

            ui.answerButton("Create");
            ui.key("Ctrl+N");
            QVERIFY(qs(lastTileset(ui).path) == ui.file(name) && wallArtAt(ui, {0, 0}) == 1);
        }
    }

    void savingATilesetNeverReplacesAFileThatAMapNeedsAndCopiesAnExamplesArt() {
        Driver ui;
        ui.answerPath(ui.file("stone.tsx"));
        ui.choose("saveTileset");
        QCOMPARE(qs(ui.level().tilesets[0].tileset->image.path), ui.file("stone.png"));
        const std::string saved = bytesOf(ui.file("stone.tsx"));
        ui.workspace().bench().chooseTileset(ui.level().tilesets[1].key);
        ui.answerPath(ui.file("stone.tsx"));
        ui.answerButton("Yes");
        ui.choose("saveTileset");
        QVERIFY(ui.dialogs().last().contains("needs this file") && bytesOf(ui.file("stone.tsx")) == saved);
    }

    void anotherCutKeepsEachTileInItsColumnAndRow() {
        Driver ui;
        startWithSheet(ui, "stone.png");
        ui.dragTiles(10, 10);
        ui.choose("tiles.solid");
        ui.paint({4, 4}, {4, 4});
        const Key first = ui.level().tilesets.back().key;
        ui.workspace().toolbox().setStamp({1, 1, {26}, loadLevel(":/examples/dungeon.tmx").tilesets});
        ui.answerButton("Add the Tileset");
        ui.paint({5, 4}, {5, 4});
        ui.workspace().bench().chooseTileset(first);
        ui.answer([](QWidget& dialog) {
            const auto* preview = dialog.findChild<QGraphicsView*>("preview");
            const double zoom = preview->transform().m11();
            clickButton(dialog, "Zoom in");
            QCOMPARE(preview->transform().m11(), 2 * zoom);
            dialog.findChild<QSpinBox*>("spacing")->setValue(2);
            QVERIFY(dialog.findChild<QLabel*>("note")->text().contains("lose their marks"));
            dialog.findChild<QSpinBox*>("tileWidth")->setValue(6);
            dialog.findChild<QSpinBox*>("tileHeight")->setValue(6);
            clickButton(dialog, "OK");
        });
        ui.choose("tilesetSettings");
        QCOMPARE(artAt(ui, {4, 4}).id, 16 + 2);
        QVERIFY(artAt(ui, {5, 4}).id == 1 && artAt(ui, {5, 4}).tileset->name == "Walls");
        QCOMPARE(ui.document().terrain().at({4, 4}), sim::Cell::Blocked);
    }

    void aCollectionGrowsAndShrinksAndKeepsTheTilesAfterIt() {
        Driver ui;
        ui.open(newRoom(10, 8, {16, 16}, "/"));
        for (const auto& [name, side] : {std::pair{"a.png", 8}, {"b.png", 40}, {"c.png", 24}})
            QVERIFY(QImage(":/examples/stone.png").copy(0, 0, side, side).save(ui.file(name)));
        ui.answerPath("\"a.png\" \"b.png\"");
        ui.choose("newCollection");
        const Key collection = ui.level().tilesets.back().key;
        ui.dragTiles(1, 1);
        ui.paint({2, 5}, {2, 5});
        ui.workspace().toolbox().setStamp({1, 1, {1}, loadLevel(":/examples/dungeon.tmx").tilesets});
        ui.answerButton("Add the Tileset");
        ui.paint({6, 5}, {6, 5});
        ui.workspace().bench().chooseTileset(collection);
        ui.answerPath("\"c.png\" \"a.png\"");
        ui.choose("addImages");
        const auto now = [&] { return ui.level().tileset(collection)->tileset; };

        QCOMPARE(now()->ids(), (std::vector{0, 1, 2}));
        QVERIFY(artAt(ui, {6, 5}).exists() && now()->tileSize == (PixelSize{40, 40}) &&
                artAt(ui, {6, 5}).tileset->name == "Stone");
        ui.dragTiles(1, 1, Qt::RightButton);
        Driver::chooseFromPopup("Remove the Chosen Images");
        QVERIFY(now()->ids() == (std::vector{0, 2}) && now()->tileSize == (PixelSize{24, 24}) &&
                artAt(ui, {2, 5}).tileset == nullptr);
        writeFile(ui.file("bad.png"), "no image");
        ui.answerPath(ui.file("bad.png"));
        ui.choose("addImages");
        QVERIFY(ui.dialogs().last().contains("bad.png") && now()->tileCount() == 2);
    }

    void anAnimationIsPreviewedAndRunsInPlay() {
        Driver ui;
        startWithSheet(ui, "stone.png");
        ui.dragTiles(16, 17);
        ui.dragTiles(17, 17, Qt::RightButton);
        ui.answer([](QWidget& dialog) {
            dragInGrid(sheetIn(dialog), 20, 20);
            dialog.findChild<QSpinBox*>("duration")->setValue(50);
            const auto* preview = dialog.findChild<QLabel*>("preview");
            std::set<QRgb> seen;
            QVERIFY(QTest::qWaitFor([&] {
                if (const QImage shown = preview->pixmap().toImage(); !shown.isNull())
                    seen.insert(shown.pixel(shown.rect().center()));
                return seen.size() == 3;
            }));
            clickButton(dialog, "OK");
        });
        Driver::chooseFromPopup("Animation…");
        ui.paint({6, 4}, {6, 4});
        ui.key("F5");
        ui.key("P");
        const QImage sheet(":/examples/stone.png");
        for (const int column : {0, 1, 4, 0}) {
            ui.workspace().play()->seek(column == 0 ? 0 : ui.workspace().play()->run().tick());
            QTRY_COMPARE(ui.canvas().grab().toImage().pixel(ui.at(CellPos{6, 4})), sheet.pixel(column * 16 + 8, 40));
            ui.steer(Qt::Key_Space, 3);
        }
    }

    void markSolidTakesTheBlockThatIsDragged() {
        Driver ui;
        startWithSheet(ui, "stone.png");
        QTest::mouseClick(&ui.find<QToolButton>("markMode"), Qt::LeftButton);
        ui.dragTiles(1, 18);
        std::vector<int> marked;
        for (const auto& entry : lastTileset(ui).tiles)
            marked.push_back(entry.first);
        QCOMPARE(marked, (std::vector{1, 2, 9, 10, 17, 18}));
    }

    void aStampIsPlacedWholeAsObjectsAndLooksAsItDoesAsTiles() {
        Driver ui;
        startWithSheet(ui, "stone.png");
        ui.dragTiles(5, 15);
        for (const char* turn : {"X", "Z", "Z", "Y", "Z", "X", "Z"}) {
            ui.key(turn);
            const Stamp& stamp = ui.workspace().toolbox().kit().stamp;
            ui.key("B");
            ui.paint({4 + stamp.cols / 2, 2 + stamp.rows / 2}, {4 + stamp.cols / 2, 2 + stamp.rows / 2});
            const QImage asTiles = pictureOf(ui.level(), nullptr);
            ui.key("Ctrl+Z");
            ui.key("Shift+T");
            const QPoint middle = ui.at(pixelsOf({4, 2, stamp.cols, stamp.rows}, {16, 16}).centre() + Point{3, -3});
            ui.drag(middle, middle);
            QCOMPARE(ui.workspace().bench().selectedObjects().size(), 6U);
            QVERIFY2(pictureOf(ui.level(), nullptr) == asTiles, turn);
            ui.key("Ctrl+Z");
        }
    }

    void stampSlotsLastBeyondTheWindow() {
        Driver ui;
        ui.dragTiles(5, 14);
        ui.key("X");
        ui.key("Ctrl+3");
        const Stamp kept = ui.workspace().toolbox().kit().stamp;
        const StampSlots later;
        QVERIFY(later.has(2) && !later.has(3));
        Level level = ui.level();
        QCOMPARE(adoptStamp(level, later.at(2)), kept);
    }

    void aRemovedImagesIdIsNeverGivenAgainInASharedCollection() {
        Driver ui;
        ui.open(newRoom(10, 8, {16, 16}, "/"));
        for (const char* name : {"a.png", "b.png", "c.png"})
            writeFile(ui.file(name), bytesOf(":/examples/stone.png"));
        ui.answerPath("\"a.png\" \"b.png\"");
        ui.choose("newCollection");
        ui.answerPath(ui.file("props.tsx"));
        ui.choose("saveTileset");
        ui.dragTiles(1, 1);
        ui.choose("removeImages");
        QCOMPARE(lastTileset(ui).idCount(), 2); // Nobody agreed.
        ui.answerButton("Remove");
        ui.choose("removeImages");
        ui.answerPath(ui.file("c.png"));
        ui.choose("addImages");
        QCOMPARE(lastTileset(ui).idCount(), 3);
    }

    void wallArtNeverBlocksAndAnUnchangedTerrainIsNoEdit() {
        Driver ui;
        startWithSheet(ui, "walls.png");
        makeBlobForWalls(ui);
        ui.workspace().bench().setCurrentLayer(findDressingLayer(ui.level()));
        ui.dragTiles(33, 33);
        ui.choose("tiles.solid");
        ui.paint({5, 5}, {5, 5});
        QCOMPARE(wallArtAt(ui, {5, 5}), 33);
        QCOMPARE(ui.document().terrain().at({5, 5}), sim::Cell::Walkable);
        const std::string before = textOf(ui.level());
        ui.answerButton("OK");
        ui.choose("editTerrain");
        QCOMPARE(textOf(ui.level()), before);
    }

    void escapeAsksBeforeItDropsAnAnimation() {
        Driver ui;
        startWithSheet(ui, "stone.png");
        ui.dragTiles(0, 1);
        ui.answer([](QWidget& dialog) {
            dragInGrid(sheetIn(dialog), 5, 5);
            QTest::keyClick(&dialog, Qt::Key_Escape);
        });
        ui.answerButton("Discard");
        ui.choose("tiles.animate");
        QCOMPARE(ui.dialogs().last().trimmed(), "Discard the changes to this animation?");
    }
};

WALLSNAP_SUITE(TilesetsTest)

} // namespace wallsnap::test

#include "tilesets_test.moc"
