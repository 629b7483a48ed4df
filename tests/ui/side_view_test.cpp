#include "arcs.h"
#include "driver.h"
#include "gamepad.h"
#include "quests.h"
#include "side_room.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QTest>

#ifdef WALLSNAP_HAS_SDL
#define SDL_MAIN_HANDLED
#include <SDL.h>
#endif

namespace wallsnap::test {
namespace {

void openSideView(Driver& ui) {
    ui.open(newSideView(24, 14, {16, 16}, "/"));
}

JumpShape jumpIn(const Cast& cast) {
    return jumpOf(cast.heroFeel()).value();
}

const sim::Jumper& heroIn(const Driver& ui) {
    return ui.workspace().play()->run().frame().state.jumpers.at(0);
}

} // namespace

class SideViewTest : public QObject {
    Q_OBJECT

private slots:
    void newMapOffersASideViewWithAFloorAndAHero() {
        Driver ui;
        ui.answer([](QWidget& dialog) {
            QTest::keyClick(dialog.findChild<QWidget*>("view"), Qt::Key_Down);
            clickButton(dialog, "Create");
        });
        ui.choose("new");
        QVERIFY(ui.document().cast().isPlatformer());
        ui.key("F5");
        ui.steer(Qt::Key_Right, 5);
        QVERIFY(ui.workspace().play()->run().frame().grounded.at(0));
    }

    void platformerSettingsShowOnlyOnAPlatformer() {
        Driver ui;
        const auto shown = [&ui] {
            Driver::settle();
            QStringList names;
            for (const char* id : {"ink.ladder", "tool.slope", "tool.spring", "jumpPreview", "pasteFigures", "ghost"})
                if (ui.window().commands()[id]->isVisible())
                    names.append(id);
            for (const char* field : {"jumpHeight", "diagonal"})
                if (ui.window().findChild<QWidget*>(field) != nullptr)
                    names.append(field);
            return names.join(' ');
        };
        ui.open(newRoom(9, 9, {16, 16}, "/"), "room.tmx");
        QCOMPARE(shown(), "ghost diagonal");
        openSideView(ui);
        QCOMPARE(shown(), "ink.ladder tool.slope tool.spring jumpPreview pasteFigures jumpHeight");
    }

    void heightAndTimeAndTheRawFiguresChangeEachOtherEvenInPlay() {
        Driver ui;
        openSideView(ui);
        ui.key("F5");
        ui.steer(Qt::Key_Right, 1);
        ui.type("jumpHeight", "5");
        ui.type("jumpTime", "0.5");
        QCOMPARE(std::floor(jumpIn(ui.document().cast()).heightPx), 80);
        QCOMPARE(jumpIn(ui.document().cast()).ticksToTop, 30);
        Driver::settle();
        QCOMPARE(qRound(1000 * ui.find<QDoubleSpinBox>("gravity").value()), qRound(1000 * 2 * 80.0 / (30 * 30)));
        ui.steer(Qt::Key_Space, 30);
        QCOMPARE(std::floor(12 * 16 - toPixels(heroIn(ui).box.bottom())), 80);
        ui.type("gravity", "0.5");
        ui.type("jumpSpeed", "4");
        Driver::settle();
        QCOMPARE(ui.find<QDoubleSpinBox>("jumpHeight").value(), 1.13);
    }

    void aNamedFeelIsOneStep() {
        Driver ui;
        openSideView(ui);
        Driver::settle();
        QCOMPARE(ui.find<QComboBox>("feel").currentText(), "tight");
        QTest::keyClick(&ui.find<QComboBox>("feel"), Qt::Key_Down);
        QCOMPARE(jumpIn(ui.document().cast()).ticksToTop, 18);
        ui.document().history().undo();
        QCOMPARE(jumpIn(ui.document().cast()).ticksToTop, 21);
    }

    void draggingTheTopOfTheArcSetsTheJump_data() {
        QTest::addColumn<bool>("plays");
        QTest::newRow("editing") << false;
        QTest::newRow("playing") << true;
    }
    void draggingTheTopOfTheArcSetsTheJump() {
        QFETCH(bool, plays);
        Driver ui;
        openSideView(ui);
        ui.key(plays ? "F5" : "V");
        const Point feet = feetOf(ui.document().cast().scene.characters.at(0).start);
        const JumpShape before = jumpIn(ui.document().cast());
        ui.drag(ui.at(freeArcOf(ui.document().cast().heroFeel(), feet).value().top), ui.at(feet + Point{60, -96}));
        QVERIFY(std::abs(jumpIn(ui.document().cast()).heightPx - 96) < 1.1);
        QCOMPARE(jumpIn(ui.document().cast()).ticksToTop, 30);
        ui.key("Ctrl+Z");
        QCOMPARE(jumpIn(ui.document().cast()), before);
    }

    void figuresArePastedFromTheClipboard() {
        Driver ui;
        openSideView(ui);
        QApplication::clipboard()->setText("GRAVITY = 1\nPLAYER_JUMP_SPEED = 20");
        ui.answerButton("Use Them");
        ui.choose("pasteFigures");
        QCOMPARE(jumpIn(ui.document().cast()), (JumpShape{190, 19}));
        ui.key("Ctrl+Z");
        QCOMPARE(jumpIn(ui.document().cast()).ticksToTop, 21);
    }

    void holdingJShowsTheJumpsFromThePointer() {
        Driver ui;
        openSideView(ui);
        ui.hover(ui.at(CellPos{12, 11}));
        const auto overhead = [&ui] {
            return ui.canvas().grab(QRect(ui.at(CellPos{9, 7}), ui.at(CellPos{15, 10}))).toImage();
        };
        const QImage plain = overhead();
        QTest::keyPress(&ui.canvas(), Qt::Key_J);
        QVERIFY(overhead() != plain);
        QTest::keyRelease(&ui.canvas(), Qt::Key_J);
        QCOMPARE(overhead(), plain);
    }

    void spaceUpAndZJumpButUpClimbsALadder() {
        Driver ui;
        openSideView(ui);
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Up, Qt::Key_Z}) {
            ui.key("F5");
            ui.steer(key, 3);
            QVERIFY(heroIn(ui).isInAJump);
            ui.key("Esc");
        }
        ui.choose("ink.ladder");
        ui.paint({3, 6}, {3, 11});
        ui.key("F5");
        ui.steer(Qt::Key_Up, 70);
        QCOMPARE(heroIn(ui).box.bottom(), sim::pixels(6 * 16));
    }

    void brushesPaintPlatformsAndSlopesAndTakeThemAway() {
        Driver ui;
        openSideView(ui);
        const std::string before = textOf(ui.level());
        ui.choose("ink.one-way");
        ui.paint({4, 9}, {7, 9});
        ui.paint({4, 8}, {7, 8});
        const std::vector<WallObject> platforms = ui.document().meaning().meanings().otherSurfaces;
        QCOMPARE(platforms.size(), 2U);
        QCOMPARE(platforms[0].bounds, (Rect{64, 144, 64, 4}));
        ui.choose("tool.slope");
        ui.paint({10, 11}, {12, 9});
        ui.choose("tool.half-slope");
        ui.paint({13, 9}, {18, 11});
        QCOMPARE(ui.document().terrain().shapes().size(), 6U);
        QCOMPARE(ui.document().terrain().at({12, 10}), sim::Cell::Blocked);
        ui.paint({10, 11}, {10, 11}, Qt::RightButton);
        ui.choose("ink.wall");
        ui.choose("tool.eraser");
        ui.paint({11, 10}, {11, 10});
        QCOMPARE(ui.document().terrain().shapes().size(), 4U);
        for (int step = 0; step < 6; ++step)
            ui.key("Ctrl+Z");
        QCOMPARE(textOf(ui.level()), before);
    }

    void settingUpAGameAsksForTheViewAndTheJump() {
        Driver ui;
        ui.open(drawnLevel({"H.", "##"}));
        ui.answer([&ui](QWidget& dialog) {
            auto* height = dialog.findChild<QDoubleSpinBox*>("jumpHeight");
            QVERIFY(!height->isVisible());
            QTest::keyClick(dialog.findChild<QWidget*>("view"), Qt::Key_Down);
            QVERIFY(height->isVisible());
            auto* folder = dialog.findChild<QComboBox*>("folder");
            folder->setCurrentIndex(folder->findData(qs(ui.level().folder)));
            height->selectAll();
            QTest::keyClicks(height, "2");
            QTest::keyClick(height, Qt::Key_Return);
        });
        ui.choose("setUpGame");
        const Cast cast = interpret(loadLevel(ui.file("level.tmx"))).cast();
        QVERIFY(cast.isPlatformer());
        QCOMPARE(std::floor(jumpIn(cast).heightPx), 32);
    }

    void aGamepadRunsAndJumps() {
#ifdef WALLSNAP_HAS_SDL
        QCOMPARE(readGamepads(), sim::Input{});
        const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                    SDL_CONTROLLER_BUTTON_MAX, 0);
        SDL_Joystick* pad = SDL_JoystickOpen(index);
        QVERIFY(pad != nullptr);
        Driver ui;
        openSideView(ui);
        ui.key("F5");
        ui.steer(Qt::Key_Down, 1);
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MAX);
        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 1);
        ui.key(".");
        QVERIFY(heroIn(ui).isInAJump && heroIn(ui).vx > 0);
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, 0);
        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT, 1);
        ui.key(".");
        QVERIFY(heroIn(ui).vx < 0);
        SDL_JoystickClose(pad);
        SDL_JoystickDetachVirtual(index);
        QCOMPARE(readGamepads(), sim::Input{});
#else
        QSKIP("SDL2 was not found");
#endif
    }

    void raisingALedgeOfTheExampleOutOfReachIsReportedAndMended() {
        Driver ui;
        ui.choose("example.cliffs");
        QVERIFY(ui.checked());
        const Inspection& inspection = ui.workspace().map().inspection();
        QVERIFY(inspection.route() != nullptr && inspection.problems().empty());
        ui.choose("ink.wall");
        ui.paint({31, 10}, {32, 10});
        QVERIFY(ui.checked());
        QCOMPARE(qs(inspection.problems().at(0).message).left(49), "The ledge at column 31, row 10 is 12 px too high ");
        Driver::settle();
        clickButton(ui.window(), "Add a step");
        QTRY_VERIFY(inspection.route() != nullptr);
    }

    void theRoutesJumpsAreDrawnWhileEditingAndShowMePlaysIt() {
        Driver ui;
        ui.choose("example.cliffs");
        QVERIFY(ui.checked());
        const QImage drawn = ui.canvas().grab().toImage();
        ui.choose("routeJumps");
        QVERIFY(ui.canvas().grab().toImage() != drawn);
        ui.key("F6");
        PlaySession& play = *ui.workspace().play();
        while (play.isWatching() && !play.isOver())
            play.stepForward();
        QCOMPARE(play.run().frame().state.status, sim::Status::Won);
    }

    void partOfARouteThatWasOnlyWatchedIsNoLastRun() {
        Driver ui;
        ui.choose("example.cliffs");
        QVERIFY(ui.checked());
        ui.key("F6");
        for (int tick = 0; tick < 5; ++tick)
            ui.workspace().play()->stepForward();
        ui.key("Esc");
        QVERIFY(!ui.workspace().map().lastRun().replay());
    }

    void aGapIsNarrowedDownToItsFootAndWithRoomToSpare() {
        Driver ui;
        ui.open(
            drawnSideView({"..................", "..................", "..................", "..................",
                           "..................", ".H..............G.", "####..........####", "####..........####"}));
        QVERIFY(ui.checked());
        const Inspection& inspection = ui.workspace().map().inspection();
        Driver::settle();
        clickButton(ui.window(), qs(inspection.problems().at(0).fixes.at(0).label));
        QTRY_VERIFY(inspection.route() != nullptr);
        QCOMPARE(rowsOf(ui.document().terrain()).at(7), rowsOf(ui.document().terrain()).at(6));
        QVERIFY(inspection.report().jumps.at(0).window >= 8);
    }

    void reachFollowsAStroke() {
        Driver ui;
        openSideView(ui);
        ui.choose("reach");
        const Inspection& inspection = ui.workspace().map().inspection();
        const Spot beyond{sim::pixels(300), sim::pixels(185)};
        QTRY_VERIFY(inspection.reach() && inspection.reach()->certain.value().holds(beyond));
        ui.paint({10, 7}, {10, 11});
        QTRY_VERIFY(!inspection.reach()->covered.holds(beyond));
    }
};

WALLSNAP_SUITE(SideViewTest)

} // namespace wallsnap::test

#include "side_view_test.moc"
