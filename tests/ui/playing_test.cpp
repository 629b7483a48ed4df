#include "suite.h"

#include "driver.h"

#include <QComboBox>
#include <QListView>

namespace wallsnap::test {
class PlayingTest : public QObject {
    Q_OBJECT
private slots:
    void failRewindRepaintAndTryAgain() {
        Driver ui;
        ui.open(newRoom(10, 8, {16, 16}, "/"));
        ui.paint({5, 3}, {5, 3});
        ui.key("F5");
        ui.key("P");
        const PlaySession& play = *ui.workspace().play();
        const auto heroX = [&] { return toRect(play.run().frame().state.bodies[0].box).centre().x; };
        ui.steer(Qt::Key_Right, 15);
        QCOMPARE(heroX(), 74);
        auto& log = ui.find<QListView>("log");
        QTest::mouseClick(log.viewport(), Qt::LeftButton, {}, log.visualRect(log.model()->index(0, 0)).center());
        QCOMPARE(play.run().tick(), play.run().lastTick() - 5);
        ui.key(",");
        ui.paint({5, 3}, {5, 3}, Qt::RightButton);
        ui.type("speed", "4");
        ui.steer(Qt::Key_Right, 5);
        QCOMPARE(heroX(), 94);
        QVERIFY(play.log().entries().empty());
        QTest::mouseClick(&ui.find<QWidget>("timeline"), Qt::LeftButton, {}, {1, 10});
        QCOMPARE(play.run().tick(), 0);
        QCOMPARE(ui.document().history().count(), 3);
    }

    void playOwnsTheKeysAndLosingFocusReleasesThem() {
        Driver ui;
        ui.key("F5");
        ui.key("F");
        ui.key("P");
        ui.key("W");
        QCOMPARE(ui.workspace().toolbox().kit().tool, ToolId::Brush);
        ui.key("F");
        QCOMPARE(ui.workspace().toolbox().kit().tool, ToolId::Fill);
        QTest::keyPress(&ui.canvas(), Qt::Key_Down);
        ui.key(".");
        ui.find<QWidget>("inspector").setFocus();
        ui.key(".");
        const Run& run = ui.workspace().play()->run();
        QVERIFY(run.inputs().at(run.tick() - 1).down && run.inputs().at(run.tick()) == sim::Input{});
    }

    void aRepeatThatLooksLikeAReleaseDropsNoTick() {
        using namespace std::chrono_literals;
        const Keys::Time start;
        Keys keys;
        keys.press(Qt::Key_Right, start);
        QVERIFY(keys.take(start + 490ms).right);
        keys.releaseSoon(Qt::Key_Right, start + 500ms);
        QVERIFY(keys.take(start + 505ms).right);
        keys.press(Qt::Key_Right, start + 506ms);
        QVERIFY(keys.take(start + 522ms).right && keys.take(start + 539ms).right);
        keys.releaseSoon(Qt::Key_Right, start + 540ms);
        QVERIFY(!keys.take(start + 556ms).right);
        keys.press(Qt::Key_Up, start + 600ms);
        QVERIFY(keys.take(start + 605ms).up);
        keys.releaseSoon(Qt::Key_Up, start + 620ms);
        QVERIFY(!keys.take(start + 621ms).up);
    }

    void theMouseSteersThePaddleAndPaintsOnlyWhilePaused() {
        Driver ui;
        ui.choose("example.bricks");
        ui.key("F5");
        const Run& run = ui.workspace().play()->run();
        ui.hover(ui.at(Point{100, 200}));
        QTRY_COMPARE(run.frame().state.bodies[1].box.centreX(), sim::pixels(100));
        ui.paint({6, 12}, {6, 12});
        QTRY_VERIFY(run.frame().featCount > 0);
        QVERIFY(!ui.document().isModified());
        ui.key("P");
        ui.paint({6, 12}, {6, 12});
        QVERIFY(ui.document().isModified() && run.terrain().at({6, 12}) == sim::Cell::Blocked);
        QCOMPARE(ui.document().terrain().at({run.feats().front().cells.col, run.feats().front().cells.row}),
                 sim::Cell::Breakable);
    }

    void theGhostSaysWhyTheSteppersPart() {
        Driver ui;
        ui.choose("example.classic-faults");
        ui.choose("ghost");
        ui.key("F5");
        ui.key("P");
        ui.steer(Qt::Key_Right, 90);
        QVERIFY(ui.find<QLabel>("parting").text().contains("a wall between the corners"));
        QTest::keyClick(&ui.find<QComboBox>("stepper"), Qt::Key_Up);
        QVERIFY(ui.workspace().play()->run().cast().scene.stepper == sim::Stepper::Swept &&
                !ui.document().isModified());
    }

    void aSavedReplayGivesTheSameRunAndTheLastRunFollowsEdits() {
        Driver ui;
        ui.open(newRoom(10, 8, {16, 16}, "/"));
        ui.key("Shift+G");
        ui.paint({7, 5}, {7, 5});
        ui.hover(ui.at(CellPos{2, 5}));
        ui.key("Shift+F5");
        ui.key("P");
        ui.steer(Qt::Key_Right, 50);
        const sim::State end = ui.workspace().play()->run().frame().state;
        QCOMPARE(end.status, sim::Status::Won);
        ui.answerPath(ui.file("win"));
        ui.choose("saveReplay");
        QVERIFY(bytesOf(ui.file("win.replay")).ends_with("expect won\n"));
        ui.key("Esc");
        const LastRun& last = ui.workspace().map().lastRun();
        QTRY_COMPARE(last.path().value_or(RunPath{}).status, sim::Status::Won);
        ui.answerPath(ui.file("win.replay"));
        ui.choose("watchReplay");
        QTRY_COMPARE(ui.workspace().play()->run().frame().state, end);
        ui.key("Esc");
        ui.key("B");
        ui.paint({5, 5}, {5, 5});
        QTRY_COMPARE(last.path().value_or(RunPath{}).status, sim::Status::Playing);
    }

    void tuxemonTownStartsAtItsSpawnPointAndItsHousesStopTheHero() {
        WALLSNAP_NEEDS_CORPUS();
        Driver ui;
        ui.window().start({corpusMap("tuxemon-town.tmx")});
        QVERIFY(!ui.canvas().art().image(ui.level().tilesets.at(0).tileset->image).isNull());
        ui.key("F5");
        ui.key("P");
        const Run& run = ui.workspace().play()->run();
        QCOMPARE(toRect(run.frame().state.bodies.at(0).box).centre(), (Point{352, 1216}));
        ui.steer(Qt::Key_Up, 60);
        QCOMPARE(run.frame().state.bodies[0].box.top, sim::pixels(35 * 32));
    }

    void charactersPassBehindWhatLiesOverThem_data() {
        QTest::addColumn<QString>("layers");
        QTest::addColumn<QString>("seen"); // With its feet above the brick's foot, and below it.
        const QString hero = "<object id='1' type='hero' x='34' y='26' width='12' height='12'/>";
        const QString brick = "<object id='2' gid='17' x='32' y='46' width='16' height='32'/>";
        const QString crown = "<layer name='%1' width='5' height='5'><data "
                              "encoding='csv'>0,0,0,0,0,0,0,0,0,0,0,0,17,0,0,0,0,0,0,0,0,0,0,0,0</data></layer>";
        const auto group = [](const QString& objects, const QString& order = "topdown") {
            return "<objectgroup draworder='" + order + "'>" + objects + "</objectgroup>";
        };
        QTest::newRow("sorted by y") << group(hero + brick) << "no yes";
        QTest::newRow("before it by index") << group(hero + brick, "index") << "no no";
        QTest::newRow("after it by index") << group(brick + hero, "index") << "yes yes";
        QTest::newRow("under a layer") << group(hero) + crown.arg("Crowns") << "no no";
        QTest::newRow("over a layer") << crown.arg("Crowns") + group(hero) << "yes yes";
        QTest::newRow("a spawn point") << crown.arg("Above Player") + group("<object name='start' x='40' y='32'/>")
                                       << "no no";
    }
    void charactersPassBehindWhatLiesOverThem() {
        QFETCH(QString, layers);
        Driver ui;
        writeFile(ui.file("stone.png"), bytesOf(":/examples/stone.png"));
        writeFile(ui.file("m.tmx"),
                  mapText(5, 5,
                          "<tileset firstgid='1' tilewidth='16' tileheight='16'><image source='stone.png'/></tileset>" +
                              layers.toStdString()));
        ui.window().start({ui.file("m.tmx")});
        ui.choose("probes");
        ui.choose("trail");
        ui.key("F5");
        ui.key("P");
        QStringList seen;
        for (const int ticks : {3, 3}) {
            ui.steer(Qt::Key_Down, ticks);
            const Rect box = toRect(ui.workspace().play()->run().frame().state.bodies[0].box);
            const QColor colour = ui.canvas().grab().toImage().pixelColor(ui.at(box.topLeft() + Point{6, 2.5}));
            seen.append(colour.blue() > colour.red() ? "yes" : "no");
        }
        QTEST(seen.join(' '), "seen");
    }

    void theGhostFollowsTheChosenHero() {
        Driver ui;
        ui.choose("example.classic-faults");
        ui.choose("ghost");
        ui.key("F5");
        ui.key("P");
        ui.steer(Qt::Key_Right, 200);
        const Frame& frame = ui.workspace().play()->run().frame();
        for (std::size_t hero = 0;
             const char* reason : {"between the corners", "jump over a wall", "backwards snap", "sunk pixel"}) {
            const QPoint at = ui.at(toRect(frame.state.bodies[hero++].box).centre());
            ui.drag(at, at);
            QVERIFY2(ui.find<QLabel>("parting").text().contains(reason), reason);
        }
    }

    void theLogHasTheCutOfEveryTickAndShowsAllOfIt() {
        Driver ui;
        ui.open(newRoom(10, 8, {16, 16}, "/"));
        ui.type("speed", "2.83");
        QTest::keyClick(&ui.find<QComboBox>("diagonal"), Qt::Key_Down);
        ui.key("F5");
        ui.key("P");
        ui.steer(Qt::Key_Left, 16);
        QTest::keyPress(&ui.canvas(), Qt::Key_Down);
        ui.steer(Qt::Key_Left, 3);
        const PlaySession& play = *ui.workspace().play();
        auto& log = ui.find<QListView>("log");
        QCOMPARE(log.model()->rowCount(), 2);
        for (int row = 0; row < 2; ++row) {
            const EventLog::Entry& entry = play.log().entries()[static_cast<std::size_t>(row)];
            const QModelIndex index = log.model()->index(row, 0);
            const QStringList cuts = index.data().toString().section(": ", -1).remove(" px cut").split(", then ");
            for (int tick = entry.firstTick; tick <= entry.lastTick; ++tick)
                QCOMPARE(tick == entry.firstTick ? cuts.first() : cuts.last(),
                         QString::number(toPixels(play.run().frameAt(tick).trace.moves.back().move.cut), 'g', 4));
            const QSize text = log.fontMetrics().size(0, index.data().toString());
            QVERIFY(text.width() < log.viewport()->width() - 8 && text.height() <= log.visualRect(index).height());
        }
    }
};

WALLSNAP_SUITE(PlayingTest)

} // namespace wallsnap::test

#include "playing_test.moc"
