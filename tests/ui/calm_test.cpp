#include "suite.h"

#include "driver.h"
#include "muting.h"
#include "object_edits.h"

#include <QListWidget>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QSettings>

namespace wallsnap::test {

class CalmTest : public QObject {
    Q_OBJECT
private slots:
    void problemsOfAKindAreOneRowAndAWarningCanBeMuted() {
        Driver ui;
        Level level = newRoom(9, 9, {16, 16}, "/");
        for (int i = 0; i < 3; ++i)
            addCharacter(level, kindNamed("patrol"), {2.0 + 16 * i, 2, 12, 12});
        ui.open(level);
        ui.paint({8, 4}, {8, 4}, Qt::RightButton);
        QVERIFY(ui.checked());
        auto& panel = ui.find<QWidget>("problems");
        auto* list = panel.findChild<QListWidget*>();
        const auto click = [list](int row) {
            QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(row)).center());
        };
        const auto heightOf = [list](int row) { return list->visualItemRect(list->item(row)).height(); };
        QVERIFY(list->count() == 2 && list->item(0)->text().startsWith("Starting in a wall (3)"));
        const int oneLine = heightOf(1);
        click(1);
        QVERIFY(heightOf(1) > oneLine);
        clickButton(panel, "Mute This Kind");
        Driver::settle();
        QVERIFY(ui.checked() && mutedIn(ui.level()) == std::set{Code::OpenEdge} &&
                list->item(1)->text().startsWith("Open edges (1)"));
        click(1);
        clickButton(panel, "Unmute");
        Driver::settle();
        QVERIFY(ui.checked() && findProperty(*ui.level().properties, "wallsnap.muted") == nullptr);
        click(0);
        QCOMPARE(list->count(), 5);
    }

    void theCanvasHasOverHalfOfTheWindowAndTabGivesItAll() {
        Driver ui;
        const QSize usual = ui.canvas().size();
        QVERIFY(ui.window().size() == QSize(1280, 720) && usual.width() * usual.height() > 1280 * 720 / 2);
        ui.key("Tab");
        QVERIFY(ui.canvas().width() > 1200 && ui.canvas().hasFocus());
        ui.key("Tab");
        QCOMPARE(ui.canvas().size(), usual);
        ui.find<QWidget>("width").setFocus();
        QTest::keyClick(ui.window().windowHandle(), Qt::Key_Tab);
        QVERIFY(ui.find<QWidget>("height").hasFocus());
        ui.key("Tab");
        ui.window().close();
        MainWindow next;
        QVERIFY(!next.findChild<QWidget*>("inspectorDock")->isHidden());
    }

    void theInspectorFitsAHeroWithItsFacingSizesFolded() {
        Driver ui;
        auto& inspector = ui.find<QWidget>("inspector");
        QCOMPARE(inspector.findChild<QScrollArea*>()->verticalScrollBar()->maximum(), 0);
        QVERIFY(!ui.find<QWidget>("leftWidth").isVisible());
        clickButton(inspector, "Size by facing");
        QVERIFY(ui.find<QWidget>("leftWidth").isVisible());
    }

    void theBannerLeavesTheTabsWhereTheyAre() {
        Driver ui;
        const QPoint before = ui.workspace().mapTo(&ui.window(), QPoint());
        ui.open(parse(mapText(4, 4, "<layer/>")));
        QVERIFY(ui.checked());
        Driver::settle();
        QVERIFY(ui.find<QWidget>("banner").isVisible());
        QCOMPARE(ui.workspace().mapTo(&ui.window(), QPoint()), before);
    }

    void theMinimapShowsWallsAndCharacters() {
        Driver ui;
        Level level = newRoom(60, 60, {16, 16}, "/");
        setLayerVisible(level, findCollisionLayer(level), false);
        ui.open(level);
        ui.key("Alt+8");
        const QImage picture = ui.find<QWidget>("minimap").grab().toImage();
        int wall = 0;
        int hero = 0;
        forEachCell({0, 0, picture.width(), picture.height()}, [&](CellPos at) {
            const QRgb pixel = picture.pixel(at.col, at.row);
            wall += qRed(pixel) > qBlue(pixel) + 60 ? 1 : 0;
            hero += pixel == kindNamed("hero").argb && at.col > 4 && at.row > 4 && at.row < picture.height() - 5 &&
                            at.col < picture.width() - 5
                        ? 1
                        : 0;
        });
        QVERIFY(wall > 400 && hero > 8);
    }

    void theGamesOutputAndFailureAreShown() {
        Driver ui;
        ui.open(newRoom(5, 5, {16, 16}, "/"), "a b;c.tmx");
        const auto& status = ui.find<QLabel>("gameStatus");
        QVERIFY(!status.isVisible());
        QSettings().setValue("game/command", "sh -c \"echo out $1; echo err >&2; exit 3\" -");
        ui.key("Ctrl+F5");
        QTRY_COMPARE(status.text(), "sh failed, with exit code 3.");
        QCOMPARE(ui.find<QPlainTextEdit>("gameOutput").toPlainText(), "out " + ui.file("a b;c.tmx") + "\nerr\n");
        QVERIFY(status.isVisible());
        QSettings().setValue("game/command", "./no-such-game");
        ui.key("Ctrl+F5");
        QTRY_VERIFY(status.text().startsWith("./no-such-game could not be started"));
        QSettings().setValue("game/command", "tail -f");
        ui.key("Ctrl+F5");
        QTRY_COMPARE(status.text(), "tail is running.");
        clickButton(ui.find<QWidget>("output"), "Stop");
        QTRY_COMPARE(status.text(), "tail has ended.");
    }
};

WALLSNAP_SUITE(CalmTest)

} // namespace wallsnap::test

#include "calm_test.moc"
