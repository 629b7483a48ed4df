#include "suite.h"

#include "golden_run.h"
#include "names.h"
#include "replay.h"

namespace wallsnap::test {
namespace {

sim::Character characterAt(sim::Role role, int left, int top, int side) {
    sim::Character character;
    character.role = role;
    character.start = {sim::pixels(left), sim::pixels(top), sim::pixels(side), sim::pixels(side)};
    character.harmful = role == sim::Role::Patrol;
    return character;
}

/// The lines of a trace's csv, as the simulation gives them.
QStringList traceOf(const QString& name, sim::Stepper stepper) {
    const Level level = loadLevel(dataPath("traces/" + name + ".tmx"));
    const sim::Space terrain = terrainOf(level);
    Cast cast = Cast(interpret(level).cast());
    cast.scene.stepper = stepper;
    QStringList lines;
    const Outcome outcome =
        play(cast, terrain, parseReplay(bytesOf(dataPath("traces/" + name + ".replay")), "trace"),
             [&](const Moment& now, const sim::Trace& trace) {
                 const sim::State& state = now.state;
                 const Point centre = toRect(state.bodies.back().box).centre();
                 QStringList events;
                 for (const sim::Event& event : trace.events)
                     events.append(qs(name == "paddle" ? nameOf(event.kind) : nameOf(event.side)));
                 for (qsizetype i = events.size(); name != "paddle" && i-- > 0;)
                     if (trace.events[static_cast<std::size_t>(i)].kind != sim::EventKind::Snap)
                         events.removeAt(i);
                 const std::string standing =
                     name == "paddle" ? std::to_string(state.lives) + "," + nameOf(state.status) + "," : "";
                 lines.append(qs(std::to_string(state.tick) + "," + formatNumber(centre.x) + "," +
                                 formatNumber(centre.y) + "," + standing) +
                              events.join('+'));
             });
    return outcome.unmet.empty() ? lines : QStringList();
}

QStringList expectedTrace(const QString& file) {
    return qs(bytesOf(dataPath("traces/" + file)))
        .remove('\r')
        .replace(".0,", ",")
        .replace(' ', '+')
        .split('\n', Qt::SkipEmptyParts)
        .mid(1);
}

} // namespace

class WorldTest : public QObject {
    Q_OBJECT
private slots:
    void heroesFollowTheirTraces() {
        for (const QString name : {"small-hero", "fast-hero", "fractional-speed", "tall-hero-and-pillar", "wide-hero"})
            for (const sim::Stepper stepper : {sim::Stepper::Swept, sim::Stepper::Classic})
                QCOMPARE(traceOf(name, stepper), expectedTrace(name + "." + qs(nameOf(stepper)) + ".csv"));
    }

    void ballFollowsItsTrace() { QCOMPARE(traceOf("paddle", sim::Stepper::Swept), expectedTrace("paddle.csv")); }

    void longRunsGiveTheGoldenHashes() {
        QCOMPARE(goldenHash(sim::Stepper::Swept), kGoldenSwept);
        QCOMPARE(goldenHash(sim::Stepper::Classic), kGoldenClassic);
        QCOMPARE(goldenHash<sim::Space>(sim::Stepper::Swept), kGoldenAmongShapes);
    }

    void ballAtAnySpeedStaysInItsArenaAndNeverCatchesOnASeam() {
        for (std::uint32_t seed = 0; seed < 300; ++seed) {
            Dice dice(seed);
            sim::Space terrain = terrainFrom(
                {".........", ".#######.", ".#.....#.", ".#.....#.", ".#.....#.", ".#######.", "........."});
            sim::Scene scene{sim::Stepper::Classic, 0, {characterAt(sim::Role::Ball, 32, 32, dice.roll(1, 30))}};
            const int top = dice.oneIn(2) ? 3000 : sim::pixels(4096);
            scene.characters[0].launch = {dice.roll(1, top), dice.oneIn(3) ? 0 : dice.roll(-top, top)};
            sim::State state = sim::start(scene);
            sim::Trace trace;
            for (int tick = 0; tick < 300; ++tick) {
                sim::step(scene, terrain, state, {}, trace);
                const Rect box = toRect(state.bodies[0].box);
                QVERIFY(box.x >= 32 && box.right() <= 112 && box.y >= 32 && box.bottom() <= 80);
                for (const sim::Event& event : trace.events)
                    QVERIFY(event.side < sim::Direction::Left ? box.y == 32 || box.bottom() == 80
                                                              : box.x == 32 || box.right() == 112);
            }
        }
    }

    void ballOnASeamBreaksBothBricksAndTheLastOneWins() {
        sim::Space terrain = terrainFrom({"**", ".."});
        sim::Scene scene{sim::Stepper::Swept, 0, {characterAt(sim::Role::Ball, 12, 18, 8)}};
        scene.characters[0].launch = {0, sim::pixels(-5)};
        sim::State state = sim::start(scene);
        sim::Trace trace;
        sim::step(scene, terrain, state, {}, trace);
        QCOMPARE(rowsOf(terrain), (QStringList{"..", ".."}));
        QCOMPARE(trace.events.size(), 3U);
        QCOMPARE(state.status, sim::Status::Won);
    }

    void patrolTurnsRoundAndCostsLivesUntilTheRunIsLost() {
        sim::Space terrain = terrainFrom({"...."});
        const sim::Scene scene{
            sim::Stepper::Swept, 1, {characterAt(sim::Role::Hero, 0, 0, 8), characterAt(sim::Role::Patrol, 52, 0, 8)}};
        sim::State state = sim::start(scene);
        sim::Trace trace;
        std::vector<int> losses;
        while (state.status == sim::Status::Playing && state.tick < 100) {
            sim::step(scene, terrain, state, {}, trace);
            if (!trace.events.empty() && trace.events.back().kind == sim::EventKind::LifeLost)
                losses.push_back(state.tick);
        }
        // Two ticks to the wall, one against it, and 25 to come from 56 to below 8.
        QCOMPARE(losses, (std::vector{28, 56}));
        QCOMPARE(state.lives, -1);
        QCOMPARE(state.bodies, sim::start(scene).bodies);
    }

    void touchingAGoalIsNotYetWinning() {
        sim::Space terrain = terrainFrom({"...."});
        const sim::Scene scene{
            sim::Stepper::Swept, 0, {characterAt(sim::Role::Goal, 10, 0, 8), characterAt(sim::Role::Hero, 0, 0, 8)}};
        sim::State state = sim::start(scene);
        sim::Trace trace;
        for (const sim::Status expected : {sim::Status::Playing, sim::Status::Won}) {
            sim::step(scene, terrain, state, {.right = true}, trace);
            QCOMPARE(state.status, expected);
        }
    }
};

WALLSNAP_SUITE(WorldTest)

} // namespace wallsnap::test

#include "world_test.moc"
