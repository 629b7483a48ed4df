#include "suite.h"

#include "dressing.h"
#include "driver.h"
#include "object_edits.h"

#include <QListWidget>
#include <QToolBar>

namespace wallsnap::test {
namespace {

QColor colourAt(const Driver& ui, CellPos cell) {
    return ui.canvas().grab().toImage().pixelColor(ui.at(cell));
}

} // namespace

class FirstMinuteTest : public QObject {
    Q_OBJECT
private slots:
    void theFirstStrokeLaysStoneThatJoinsUpAndADoorIsFloor() {
        Driver ui;
        const Level start = ui.level();
        const auto stone = [&ui](CellPos cell) { return ui.level().layers[1]->cells.at(cell); };
        const QColor floor = colourAt(ui, {4, 5});
        ui.paint({4, 5}, {4, 4});
        // The foot of a T, a piece from north to south and an end, as the example has them elsewhere.
        QCOMPARE((std::array{stone({4, 6}), stone({4, 5}), stone({4, 4})}),
                 (std::array{stone({8, 12}), stone({8, 10}), stone({8, 4})}));
        QCOMPARE(ui.document().terrain().at({4, 4}), sim::Cell::Blocked);
        QVERIFY(ui.level().layers.size() == start.layers.size() && ui.level().tilesets == start.tilesets &&
                !ui.workspace().map().showsWalls());
        ui.paint({4, 5}, {4, 4}, Qt::RightButton);
        QVERIFY(ui.level().layers[1]->cells == start.layers[1]->cells && colourAt(ui, {4, 5}) == floor);
        ui.paint({5, 6}, {5, 6}, Qt::RightButton);
        QCOMPARE((std::array{stone({4, 6}), stone({5, 6}), stone({6, 6})}),
                 (std::array{stone({3, 12}), Gid{0}, stone({6, 12})}));
    }

    void deleteRemovesTheHeroOnlyWhileItIsMarked() {
        Driver ui;
        for (const char* key : {"Del", "Ctrl+X"})
            ui.key(key);
        QCOMPARE(ui.document().history().count(), 0);
        ui.key("V");
        ui.key("Del");
        QVERIFY(!ui.document().cast().first(sim::Role::Hero));
    }

    void aNewMapsFloorGoesUnderItsWalls() {
        for (const bool addsLayer : {false, true}) {
            Driver ui;
            ui.open(newRoom(9, 7, {16, 16}, "/"));
            const QColor wall = colourAt(ui, {0, 3});
            const QColor bare = colourAt(ui, {6, 3});
            if (addsLayer)
                ui.key("Ctrl+Shift+N");
            ui.workspace().toolbox().setStamp({1, 1, {9}, loadLevel(":/examples/dungeon.tmx").tilesets});
            ui.key("F");
            ui.paint({2, 2}, {2, 2});
            ui.key("V");
            QVERIFY(colourAt(ui, {0, 3}) == wall && colourAt(ui, {6, 3}) != bare && !ui.workspace().map().showsWalls());
        }
    }

    void aClickAfterLosingThePaddleGamePaintsNothing() {
        Driver ui;
        ui.choose("example.bricks");
        ui.key("F5");
        PlaySession& play = *ui.workspace().play();
        ui.hover(ui.at(Point{20, 200}));
        for (int tick = 0; tick < 20'000 && !play.isOver(); ++tick) {
            play.click();
            play.stepForward();
        }
        QCOMPARE(play.run().frame().state.status, sim::Status::Lost);
        ui.paint({6, 12}, {6, 12});
        QVERIFY(!ui.document().isModified());
    }

    void aClickAnywhereInACellPlacesIntoThatCell() {
        Driver ui;
        ui.open(newRoom(9, 7, {16, 16}, "/"));
        const auto place = [&ui](const char* key, Point at, Qt::KeyboardModifiers held = {}) {
            ui.key(key);
            ui.drag(ui.at(at), ui.at(at), Qt::LeftButton, held);
            return frameOf(ui.level(), *allObjects(ui.level()).back().object);
        };
        QCOMPARE(place("Shift+P", {17, 17}), (Rect{18, 18, 12, 12}));
        QCOMPARE(place("Shift+G", {127, 95}), (Rect{112, 80, 16, 16}));
        QVERIFY(ui.checked() && ui.workspace().map().inspection().problems().empty());
        QCOMPARE(place("I", {33, 47}), (Rect{40, 40, 0, 0}));
        QCOMPARE(place("Shift+P", {70, 70}, Qt::ControlModifier), (Rect{64, 64, 12, 12}));
    }

    void theWelcomeViewOffersExamplesAndRecentMapsAndF5Plays() {
        Driver ui;
        auto& welcome = ui.find<QWidget>("welcome");
        const QSize canvas = ui.canvas().size();
        ui.window().start({});
        Driver::settle();
        QVERIFY(welcome.isVisible() && !ui.canvas().isVisible() && !ui.find<QWidget>("inspector").isVisible() &&
                !ui.find<QToolBar>("mainBar").isVisible());
        QVERIFY(!ui.window().commands()["deleteLayer"]->isEnabled() && !ui.find<QWidget>("recent").isVisible());
        for (const QToolButton* example : welcome.findChildren<QToolButton*>())
            QCOMPARE(example->icon().availableSizes().value(0), example->iconSize());
        ui.key("F5");
        QVERIFY(ui.workspace().play() != nullptr && !welcome.isVisible() && ui.canvas().hasFocus());
        ui.key("Esc");
        QCOMPARE(ui.canvas().size(), canvas);

        ui.open(newRoom(5, 5, {16, 16}, "/"), "mine.tmx");
        ui.key("Ctrl+W");
        auto& recent = ui.find<QListWidget>("recent");
        QVERIFY(recent.isVisible());
        QTest::mouseClick(recent.viewport(), Qt::LeftButton, {}, recent.visualItemRect(recent.item(0)).center());
        QVERIFY(ui.document().name() == "mine.tmx" && ui.canvas().isVisible() && ui.workspace().count() == 1);
        ui.key("Ctrl+W");
        clickButton(welcome, "Orchard");
        QVERIFY(ui.document().name() == "Orchard" && ui.canvas().isVisible());
    }
};

WALLSNAP_SUITE(FirstMinuteTest)

} // namespace wallsnap::test

#include "first_minute_test.moc"
