#include "suite.h"

#include "dressing.h"
#include "driver.h"
#include "scenes.h"

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QSettings>
#include <QTreeWidget>

namespace wallsnap::test {
class EditingTest : public QObject {
    Q_OBJECT
private slots:
    void newPaintResizePlaySnapSaveReopen() {
        Driver ui;
        ui.answerKeys("12\t7\t16\t16");
        ui.key("Ctrl+N");
        ui.paint({6, 1}, {6, 5});
        ui.paint({6, 1}, {6, 1}, Qt::RightButton);
        const QStringList walls{"############", "#..........#", "#.....#....#", "#.....#....#",
                                "#.....#....#", "#.....#....#", "############"};
        QCOMPARE(rowsOf(ui.document().terrain()), walls);
        QCOMPARE(ui.document().history().count(), 2);
        QVERIFY(ui.window().isWindowModified());

        ui.key("V");
        ui.drag(ui.at(Point{62, 62}), ui.at(Point{70.2, 65.9}));
        ui.type("speed", "3");
        const sim::Character hero = ui.document().cast().scene.characters.at(0);
        QCOMPARE(toRect(hero.start), (Rect{50, 50, 20, 16}));
        QCOMPARE(hero.gait.speed, sim::pixels(3));

        const std::string before = textOf(ui.level());
        ui.key("F5");
        QTest::keyPress(&ui.canvas(), Qt::Key_D);
        const EventLog& log = ui.workspace().play()->log();
        QTRY_VERIFY(!log.entries().empty() && log.entries()[0].lastTick > log.entries()[0].firstTick + 5);
        QCOMPARE(log.entries().size(), 1U);
        QCOMPARE(log.entries()[0].event,
                 (sim::Event{0, sim::EventKind::Snap, sim::Direction::Right, {6, 3}, sim::pixels(1)}));
        QVERIFY(ui.find<QLabel>("position").text().contains("hero centred at 86, 58"));
        QVERIFY(ui.find<QLabel>("probeTable").text().contains("6,4 WALL"));
        ui.key("Esc");
        QVERIFY(ui.workspace().play() == nullptr && textOf(ui.level()) == before);

        ui.answerPath(ui.file("two rooms"));
        ui.key("Ctrl+S");
        QVERIFY(!ui.window().isWindowModified() && QFile::exists(ui.file("wallsnap-collision-16x16.png")));
        ui.key("Ctrl+W");
        ui.answerPath(ui.file("two rooms.tmx"));
        ui.key("Ctrl+O");
        QCOMPARE(rowsOf(ui.document().terrain()), walls);
        QCOMPARE(ui.document().cast().scene.characters.at(0), hero);
        QCOMPARE(FileCommands::recentFiles(), QStringList{ui.file("two rooms.tmx")});
    }

    void toolsPreviewCancelAndUndoWholeStrokes() {
        Driver ui;
        ui.open(levelFrom(QStringList(5, "......")));
        const auto cells = [&] { return rowsOf(ui.document().terrain()).join('|'); };
        const QString empty = cells();
        ui.key("P");
        sendMouse(ui.canvas(), QEvent::MouseButtonPress, ui.at(CellPos{0, 0}), Qt::LeftButton);
        sendMouse(ui.canvas(), QEvent::MouseMove, ui.at(CellPos{1, 1}), Qt::LeftButton);
        QCOMPARE(cells(), "##....|##....|......|......|......");
        ui.key("Esc");
        QCOMPARE(cells(), empty);
        ui.paint({0, 0}, {3, 3}, Qt::LeftButton, Qt::ControlModifier);
        ui.key("Shift+Q");
        ui.key("F");
        ui.paint({1, 1}, {1, 1});
        QCOMPARE(cells(), "####..|#**#..|#**#..|####..|......");
        ui.key("E");
        ui.paint({0, 3}, {0, 3});
        ui.paint({2, 3}, {2, 3}, Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(cells(), "####..|#**#..|#**#..|...#..|......");
        for (int i = 0; i < 4; ++i)
            ui.key("Ctrl+Z");
        QCOMPARE(cells(), empty);
        ui.key("Ctrl+Y");
        ui.key("Ctrl+Shift+Z");
        QCOMPARE(cells().count('*'), 4);
        ui.hover(ui.at(CellPos{3, 0}));
        QVERIFY(ui.find<QLabel>("place").text().contains("Blocked: a tile on the collision layer \"Collision\""));
    }

    void nudgedTilesLeaveWhatTheyPassAndCopiedWallsPasteAsWalls() {
        Driver ui;
        ui.open(levelFrom({"*##..", "....."}));
        ui.key("R");
        ui.paint({0, 0}, {0, 0});
        for (int i = 0; i < 3; ++i)
            ui.key("Right");
        QCOMPARE(rowsOf(ui.document().terrain()).first(), ".##*.");
        QCOMPARE(ui.document().history().count(), 1);
        ui.key("Ctrl+C");
        ui.choose("example.dungeon");
        ui.key("Ctrl+V");
        ui.paint({4, 4}, {4, 4});
        QVERIFY(ui.level().layer(findCollisionLayer(ui.level()))->cells.at({4, 4}) != 0);
        QCOMPARE(ui.document().terrain().at({4, 4}), sim::Cell::Breakable);
    }

    void aHeroInAWallTurnsRed() {
        Driver ui;
        ui.open(newRoom(9, 9, {16, 16}, "/"));
        const auto isRed = [&](Point at) {
            const QColor colour = ui.canvas().grab().toImage().pixelColor(ui.at(at));
            return colour.red() > 2 * colour.blue();
        };
        QVERIFY(!isRed({56, 52}));
        ui.key("V");
        ui.drag(ui.at(Point{56, 56}), ui.at(Point{18, 56}));
        QVERIFY(isRed({20, 52}));
    }

    void zoomKeepsThePointUnderThePointerAndPanningMovesIt() {
        Driver ui;
        const QPoint spot(150, 120);
        const Point under = ui.canvas().camera().toMap(spot);
        const double zoom = ui.canvas().camera().zoom();
        QWheelEvent wheel(spot, spot, {}, {0, 240}, Qt::NoButton, Qt::ControlModifier, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&ui.canvas(), &wheel);
        QVERIFY(ui.canvas().camera().zoom() > zoom && (ui.at(under) - spot).manhattanLength() <= 2);
        ui.drag(spot, spot + QPoint(30, 0), Qt::MiddleButton);
        QTest::keyPress(&ui.canvas(), Qt::Key_Space);
        ui.drag(spot, spot + QPoint(0, 20));
        QVERIFY((ui.at(under) - spot - QPoint(30, 20)).manhattanLength() <= 2 && !ui.document().isModified());
    }

    void aDecoratedLevelIsBuiltFromADroppedSheet() {
        Driver ui;
        ui.open(newRoom(10, 8, {16, 16}, "/"));
        QVERIFY(QFile::copy(":/examples/stone.png", ui.file("sheet.png")));
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(ui.file("sheet.png"))});
        QDragEnterEvent enter({400, 300}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QDropEvent drop({400, 300}, Qt::CopyAction, &files, Qt::LeftButton, {});
        ui.answerButton("Add");
        QApplication::sendEvent(&ui.window(), &enter);
        QApplication::sendEvent(&ui.window(), &drop);
        QTRY_COMPARE(ui.level().tilesets.size(), 2U);

        ui.dragTiles(5, 6);
        ui.key("Z");
        ui.paint({5, 5}, {5, 5});
        const auto art = [&](CellPos cell) {
            return ui.level().layer(ui.workspace().bench().currentLayer())->cells.at(cell);
        };
        const Gid first = ui.level().tilesets[1].firstGid;
        QCOMPARE(art({5, 4}), (first + 5) | kFlipDiagonal | kFlipHorizontal);
        QCOMPARE(withoutFlags(art({5, 5})), first + 6);
        ui.paint({5, 5}, {5, 5}, Qt::RightButton);
        ui.paint({7, 2}, {7, 2});
        QCOMPARE(art({7, 2}), art({5, 5}));

        QTest::mouseClick(&ui.find<QToolButton>("markMode"), Qt::LeftButton);
        ui.dragTiles(6, 7);
        QVERIFY(ui.document().terrain().at({7, 2}) == sim::Cell::Blocked &&
                ui.document().terrain().at({5, 4}) == sim::Cell::Walkable);

        ui.key("R");
        ui.paint({5, 4}, {5, 5});
        ui.paint({5, 4}, {2, 4});
        QVERIFY(art({5, 4}) == 0 && withoutFlags(art({2, 5})) == first + 6);
        ui.key("Ctrl+C");
        ui.key("B");
        ui.paint({1, 1}, {8, 1});
        QCOMPARE(art({4, 1}), 0U);
        ui.key("Ctrl+Shift+L");
        const int steps = ui.document().history().count();
        ui.paint({2, 4}, {2, 4});
        QCOMPARE(ui.document().history().count(), steps);

        ui.open(levelFrom(QStringList(8, "........")), "other.tmx");
        ui.key("Ctrl+Shift+V");
        QCOMPARE(ui.level().tilesets.back().tileset->image.path, ui.file("sheet.png").toStdString());
        QCOMPARE(ui.document().terrain().at({2, 5}), sim::Cell::Blocked);
    }

    void wallsDressThemselvesFromAWangSet() {
        Driver ui;
        ui.open(levelFrom(QStringList(6, "......")));
        ui.answerPath(writeWangTileset(QFileInfo(ui.file("x")).path()));
        ui.key("Ctrl+T");
        ui.key("Alt+3");
        for (const char* box : {"wallTerrain", "wallTerrain", "floorTerrain"})
            QTest::keyClick(&ui.find<QComboBox>(box), Qt::Key_Down);
        ui.paint({2, 2}, {3, 2});
        const auto ids = [&](int row) {
            std::vector<int> line;
            for (int col = 1; col < 5; ++col)
                line.push_back(
                    ui.level().tile(ui.level().layer(findDressingLayer(ui.level()))->cells.at({col, row})).id);
            return line;
        };
        // An id has a bit for each corner that is Rock: 1 top left, 2 top right, 4 bottom left, 8 bottom right.
        QCOMPARE(ids(1), (std::vector{8, 12, 12, 4}));
        QCOMPARE(ids(2), (std::vector{10, 15, 15, 5}));
        ui.paint({3, 2}, {3, 2}, Qt::RightButton);
        QCOMPARE(ids(2), (std::vector{10, 15, 5, 0}));
    }

    void objectsAreSelectedByBandAndEditedTogether() {
        Driver ui;
        ui.key("V");
        ui.drag(ui.at(Point{200, 12}), ui.at(Point{290, 90}));
        const std::vector<Key> patrols = ui.workspace().bench().selectedObjects();
        QCOMPARE(patrols.size(), 2U);
        ui.answerKeys("loot\ti\t7");
        QTest::mouseClick(&ui.find<QToolButton>("addProperty"), Qt::LeftButton);
        Driver::settle();
        ui.type("speed", "2.5");
        ui.key("Shift+Right");
        for (const Key key : patrols)
            QCOMPARE(*findProperty(findObject(ui.level(), key).value_or(PlacedObject{}).object->properties, "loot"),
                     (Property{"loot", "int", "7"}));
        QCOMPARE(ui.document().cast().scene.characters[2].start.left, sim::pixels(242));
        QCOMPARE(ui.document().cast().scene.characters[3].gait.speed, 640);
        ui.key("Ctrl+D");
        QCOMPARE(ui.document().cast().scene.characters.size(), 9U);
        ui.key("Del");
        QCOMPARE(ui.document().cast().scene.characters.size(), 7U);
    }

    void theBannerFindsWallsAndMissingFiles() {
        Driver ui;
        const Level clean = loadLevel(dataPath("awkward/clean.tmx"));
        ui.open(parse(qs(textOf(clean)).replace("walkable", "other").replace("tiles.png", "gone.png").toStdString()));
        QVERIFY(ui.checked());
        ui.answerPath(dataPath("awkward/tiles.png"));
        clickButton(ui.find<QWidget>("banner"), "Locate…");
        QVERIFY(ui.checked() && !dependenciesOf(ui.level()).at(0).missing);
        ui.answer([](QWidget& dialog) {
            dialog.findChild<QListWidget*>()->item(1)->setCheckState(Qt::Checked);
            clickButton(dialog, "OK");
        });
        QVERIFY(ui.find<QWidget>("banner").isVisible());
        ui.choose("solidLayers");
        QVERIFY(ui.checked() && !ui.find<QWidget>("banner").isVisible());
        QCOMPARE(ui.document().terrain().at({1, 1}), sim::Cell::Blocked);
    }

    void aProblemIsFixedFromItsPanelAndTheRouteIsShown() {
        Driver ui;
        ui.key("Ctrl+L");
        ui.type("width", "20");
        ui.type("height", "20");
        QVERIFY(!ui.workspace().map().inspection().reach()->covered.overlaps(
            ui.document().terrain().grid().boxOf({10, 3})));
        QVERIFY(ui.checked());
        clickButton(ui.find<QWidget>("problems"), "Widen the gap");
        Driver::settle();
        QVERIFY(
            ui.workspace().map().inspection().reach()->covered.overlaps(ui.document().terrain().grid().boxOf({10, 3})));
        QVERIFY(ui.checked() && ui.find<QLabel>("verdict").text().startsWith("Can be won"));
        ui.key("F6");
        ui.key("P");
        while (ui.workspace().play()->isWatching())
            ui.key(".");
        QCOMPARE(ui.workspace().play()->run().frame().state.status, sim::Status::Won);
    }

    void theKeyboardAlonePaintsAndPlaces() {
        Driver ui;
        ui.open(newRoom(9, 7, {16, 16}, "/"));
        QTest::keyPress(&ui.canvas(), Qt::Key_Return);
        ui.key("Ctrl+Right");
        ui.key("Ctrl+Right");
        QTest::keyRelease(&ui.canvas(), Qt::Key_Return);
        ui.key("Ctrl+Left");
        ui.key("Shift+Return");
        QCOMPARE(rowsOf(ui.document().terrain()).at(3), "#...#.#.#");
        ui.key("Shift+G");
        ui.key("Return");
        QCOMPARE(toRect(ui.document().cast().scene.characters.at(1).start).centre(), (Point{88, 56}));
        QCOMPARE(ui.document().history().count(), 3);
        ui.key("Alt+4");
        QVERIFY(!ui.canvas().hasFocus());
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Escape);
        QVERIFY(ui.canvas().hasFocus());
    }

    void scrollingTheInspectorEditsNothing() {
        Driver ui;
        for (const char* name : {"diagonal", "speed"}) {
            QWheelEvent wheel({5, 5}, {5, 5}, {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
            QApplication::sendEvent(&ui.find<QWidget>(name), &wheel);
        }
        QCOMPARE(ui.document().history().count(), 0);
    }

    void aHugeMapOpensPansPaintsAndUndoes() {
        Driver ui;
        ui.open(generatedLevel(4096));
        ui.key("Ctrl+0");
        ui.drag({300, 300}, {100, 100}, Qt::MiddleButton);
        const sim::Space before = ui.document().terrain();
        std::size_t repainted = 0;
        const QObject listener;
        connect(&ui.document(), &Document::changed, &listener, [&](const Change& change) {
            for (const CellRect& area : change.walls)
                repainted += area.count();
        });
        ui.drag({100, 100}, {400, 300});
        QVERIFY(!(ui.document().terrain() == before));
        ui.key("Ctrl+Z");
        QVERIFY(ui.document().terrain() == before && repainted < 2000);
    }
};

WALLSNAP_SUITE(EditingTest)

} // namespace wallsnap::test

#include "editing_test.moc"
