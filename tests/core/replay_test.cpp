#include "suite.h"

#include "object_edits.h"
#include "run.h"

namespace wallsnap::test {
namespace {

Run runOf(const QString& example, std::size_t bytes = Run::kHistoryBytes) {
    return {{}, interpret(loadLevel(":/examples/" + example + ".tmx")), {}, {}, bytes};
}

} // namespace

class ReplayTest : public QObject {
    Q_OBJECT
private slots:
    void untidyFilesReadAsTheCleanOne() {
        const std::string clean =
            "wallsnap-replay 2\n12 right\n3 up+left\nexpect hero 120 88.5\n1 action pointer=120.5\nexpect won\n";
        QCOMPARE(formatReplay(parseReplay(clean, "r")), clean);
        const QString untidy = "\r\n 5 RIGHT # go\r\n7\tright\r\n\r\n3 Left + UP\rEXPECT Hero 120.0 88.5\n1 action "
                               "pointer = 120.5\nexpect  WON";
        QCOMPARE(formatReplay(parseReplay("\xEF\xBB\xBF" + untidy.toStdString(), "r")), clean);
        const QByteArray wide = QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom).encode(untidy);
        QCOMPARE(formatReplay(parseReplay(wide.toStdString(), "r")), clean);
    }

    void aBadLineIsNamed() {
        for (const std::string line :
             {"jump", "3 hop", "3", "-1 up", "1.5 up", "10000000 up", "1 none pointer=1,5", "1 none pointer=nan",
              "expect hero 1", "expect", "wallsnap-replay 3", "stepper classic"})
            QVERIFY2(
                refusalOf([&] { (void)parseReplay("1 up\n\n" + line, "run.replay"); }).startsWith("run.replay:3: "),
                line.c_str());
    }

    void expectationsHoldAtTheirOwnPointOrAtTheEnd() {
        const Run run = runOf("dungeon");
        const Outcome outcome =
            play(run.cast(), run.terrain(),
                 parseReplay("expect hero 40 40\n2 right\nexpect hero 44 40\n1 down\nexpect hero 44 40\nexpect playing",
                             "r"));
        QCOMPARE(outcome.unmet.size(), 1U);
        QCOMPARE(outcome.unmet[0].line, 5);
        QVERIFY(qs(outcome.unmet[0].message).contains("44, 42"));
    }

    void rewindingBringsBackBricksAndGoesOnFromThere() {
        Run run = runOf("bricks");
        const sim::Space whole = run.terrain();
        while (run.frame().featCount < 2)
            QVERIFY(run.advance({.action = true, .pointerX = run.frame().state.bodies[1].box.centreX()}));
        const sim::Space dented = run.terrain();
        const int end = run.tick();
        run.seek(3);
        QVERIFY(run.terrain() == whole);
        run.seek(end);
        QVERIFY(run.terrain() == dented && !(dented == whole));
        run.seek(3);
        run.advance({.left = true});
        QCOMPARE(run.lastTick(), 4);
        QCOMPARE(play(run.cast(), whole, {run.inputs(), {}, {}, {}}).state, run.frame().state);
    }

    void paintingChangesTheFutureButNotThePast() {
        Run run = runOf("dungeon");
        for (int i = 0; i < 10; ++i)
            run.advance({.right = true});
        const sim::GameTrace seen = run.frameAt(8).trace;
        run.seek(1);
        Interpretation meaning = run.meaning();
        Level level = meaning.level();
        addCharacter(level, kindNamed("wall"), {48, 32, 16, 16});
        editObject(level, run.cast().keys[0], [](Node& xml) { wallsnap::setProperty(xml, {"speed", "float", "5"}); });
        const Change change = reinterpret(meaning, level);
        run.follow(run.firstMap(), meaning, change);
        QCOMPARE(run.frameAt(8).trace, seen);
        run.advance({.right = true});
        QCOMPARE(run.frame().trace.events.at(0).distance, sim::pixels(5));
    }

    void tenMinutesFitAndMoreIsDropped() {
        for (const std::size_t bytes : {Run::kHistoryBytes, std::size_t{100'000}}) {
            Run run = runOf("dungeon", bytes);
            for (int tick = 0; tick < 10 * 60 * sim::kTicksPerSecond; ++tick)
                QVERIFY(run.advance({.up = true, .left = true}));
            QVERIFY(run.heldBytes() <= bytes);
            QCOMPARE(run.firstTick() == 0, bytes == Run::kHistoryBytes);
        }
    }

    void eachHeroOfTheGalleryShowsItsFault() {
        Run gallery = runOf("classic-faults");
        for (int tick = 0; tick < 200; ++tick)
            gallery.advance({.right = true});
        const std::array faults{Parting::WallBetweenCorners, Parting::JumpOverWall, Parting::BackwardsSnap,
                                Parting::SunkPixel};
        for (std::size_t i = 0; i < faults.size(); ++i)
            QCOMPARE(gallery.frame().ghosts.at(i).parting, faults[i]);
    }
};

WALLSNAP_SUITE(ReplayTest)

} // namespace wallsnap::test

#include "replay_test.moc"
