#include "golden_run.h"
#include "plain_shapes.h"
#include "replay.h"
#include "side_levels.h"
#include "text.h"

#include <QTest>

namespace wallsnap::test {
namespace {

constexpr sim::JumpKeys kRunRight{{1, 0}};
constexpr sim::JumpKeys kRunLeft{{-1, 0}};
constexpr sim::JumpKeys kHoldJump{{}, true};

sim::Pace paceOf(double px) {
    return static_cast<sim::Pace>(std::lround(px * sim::kPixelATick));
}

/// 12 by 14 px, with its feet at that point.
sim::Jumper standingAt(double x, double feet) {
    return {{toSubpixels(x - 6), toSubpixels(feet - 14), sim::pixels(12), sim::pixels(14)}};
}

sim::Jumper afterTicks(int ticks, const SideLevel& level, const sim::Feel& feel, sim::Jumper hero, sim::JumpKeys keys) {
    while (ticks-- > 0)
        hero = sim::advance(level.view(), feel, hero, keys);
    return hero;
}

sim::Feel feelAmong(const std::vector<Property>& properties) {
    const auto number = [&](const char* name) {
        const Property* property = findProperty(properties, name);
        return property != nullptr ? parseNumber(property->value) : std::nullopt;
    };
    const auto pace = [&](const char* name) {
        const std::optional<double> px = number(name);
        return px ? std::optional(paceOf(*px)) : std::nullopt;
    };
    const auto count = [&](const char* name) { return static_cast<int>(number(name).value_or(0)); };
    const sim::Feel usual;
    return {pace("speed").value_or(usual.speed),
            pace("jumpSpeed").value_or(usual.jumpSpeed),
            pace("maxFall").value_or(usual.maxFall),
            pace("gravity").value_or(usual.gravity),
            pace("acceleration").value_or(0),
            pace("airAcceleration"),
            pace("shortJumpSpeed"),
            count("coyoteTicks"),
            count("jumpBufferTicks"),
            count("airJumps")};
}

QString eventsOf(const sim::Leap& leap) {
    QStringList events;
    if (leap.takeOff != sim::TakeOff::None)
        events.append(leap.takeOff == sim::TakeOff::Drop ? "drop" : "jump");
    for (const std::optional<sim::Move>& move : {leap.alongY, leap.alongX})
        if (move && move->snapped)
            events.append(QString("snap ") +
                          std::array{"up", "down", "left", "right"}.at(static_cast<std::size_t>(move->side)));
    return events.join('+');
}

sim::Feel randomFeel(Dice& dice, int fastestPx) {
    const auto pace = [&](int mostPx) { return dice.roll(sim::kPixelATick / 8, mostPx * sim::kPixelATick); };
    const auto maybe = [&](int mostPx) { return dice.oneIn(2) ? std::optional(pace(mostPx)) : std::nullopt; };
    return {pace(fastestPx),  pace(fastestPx), pace(fastestPx),  pace(1),         maybe(1).value_or(0),
            maybe(1),         maybe(2),        dice.roll(0, 6),  dice.roll(0, 6), dice.roll(0, 2),
            maybe(fastestPx), dice.oneIn(2),   dice.roll(0, 12), maybe(1)};
}

sim::JumpKeys nextKeys(Dice& dice, sim::JumpKeys keys) {
    if (dice.oneIn(9))
        keys.heading = {dice.roll(-1, 1), dice.oneIn(2) ? 0 : dice.roll(-1, 1)};
    keys.action = keys.action != dice.oneIn(7);
    return keys;
}

/// The top two rows are empty.
QStringList randomSideRows(Dice& dice, const QString& signs) {
    QStringList rows(10, QString(12, '.'));
    for (int row = 2; row < rows.size(); ++row)
        for (QChar& sign : rows[row])
            sign = row == rows.size() - 1 && !dice.oneIn(12) ? '#' : dice.pick(signs);
    return rows;
}

} // namespace

class PlatformerTest : public QObject {
    Q_OBJECT

private slots:
    void everyTickIsAsRecorded_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"defaults", "forgiving", "large-and-fast"})
            QTest::newRow(name) << dataPath("jumps/") + name;
    }
    void everyTickIsAsRecorded() {
        QFETCH(QString, name);
        const Level map = loadLevel(name + ".tmx");
        QStringList rows(map.extent.rows, QString(map.extent.cols, '.'));
        forEachCell(map.extent, [&](CellPos cell) {
            rows[cell.row][cell.col] = QString(".#-H").at(map.layers[0]->cells.at(cell));
        });
        const SideLevel level(rows);
        const sim::Feel feel = feelAmong(allObjects(map).at(0).object->properties);
        sim::Jumper hero{interpret(map).cast().scene.characters.at(0).start};
        const InputLog inputs = parseReplay(bytesOf(name + ".replay"), "replay").inputs;
        const QStringList lines = qs(bytesOf(name + ".csv")).trimmed().split('\n');
        QCOMPARE(lines.size(), inputs.ticks() + 1);
        for (int tick = 1; tick <= inputs.ticks(); ++tick) {
            const sim::Input input = inputs.at(tick);
            const sim::Leap leap =
                sim::leap(level.view(), feel, hero,
                          {{int{input.right} - int{input.left}, int{input.down} - int{input.up}}, input.action});
            hero = leap.after;
            const QStringList right = lines[tick].trimmed().split(',');
            QVERIFY2(toPixels(hero.box.centreX()) == right[1].toDouble() &&
                         toPixels(hero.box.centreY()) == right[2].toDouble() && eventsOf(leap) == right[3],
                     qPrintable(lines[tick]));
        }
    }

    void itAgreesWithThePlainRules() {
        std::set<sim::TakeOff> takeOffs;
        int climbs = 0;
        for (std::uint32_t seed = 0; seed < 150; ++seed) {
            Dice dice(seed);
            const QStringList rows = randomSideRows(dice, "......##-HH");
            const SideLevel level(rows);
            const sim::Feel feel = randomFeel(dice, seed % 10 == 0 ? 40 : 6);
            sim::Jumper hero{{dice.roll(0, 40'000), 0, dice.roll(300, 6000), dice.roll(300, 8000)}};
            PlainJumper plain(rows, feel, hero.box);
            sim::JumpKeys keys;
            for (int tick = 0; tick < 400 && !sim::hasFallenOut(level.view(), hero.box); ++tick) {
                keys = nextKeys(dice, keys);
                const sim::Leap leap = sim::leap(level.view(), feel, hero, keys);
                QVERIFY(leap.after == sim::advance(level.view(), feel, hero, keys));
                hero = leap.after;
                plain.step(keys);
                QVERIFY2(hero.box == plain.box && hero.vx == plain.vx && hero.vy == plain.vy,
                         qPrintable(QString("seed %1, tick %2").arg(seed).arg(tick)));
                takeOffs.insert(leap.takeOff);
                climbs += hero.isClimbing ? 1 : 0;
            }
        }
        QVERIFY(takeOffs.size() == 5 && climbs > 1000);
    }

    void amongAnyShapesItIsNeverInAWallAndNeverThroughOne() {
        for (std::uint32_t seed = 0; seed < 150; ++seed) {
            Dice dice(seed);
            // A fence with no thickness goes all round.
            const sim::Box pen{sim::pixels(4), sim::pixels(2), sim::pixels(180), sim::pixels(140)};
            sim::Path fence = sim::rectangleIn(pen);
            fence.push_back(fence.front());
            std::vector<sim::Form> forms{sim::Form::lines(fence)};
            for (int i = 0; i < 5; ++i) {
                const sim::Shape shape = randomShape(dice, {dice.roll(0, 36'000), dice.roll(9000, 30'000), 9000, 9000},
                                                     dice.pick(std::array{1, 256}));
                std::vector<sim::Path> paths = shape.form->paths();
                for (sim::Path& path : paths)
                    for (sim::Vertex& corner : path)
                        corner = corner + shape.at;
                forms.push_back(shape.form->isFilled() ? sim::Form::area(paths) : sim::Form::lines(paths));
            }
            const SideLevel level(randomSideRows(dice, "............#-H/\\<>"), forms);
            sim::Feel feel = randomFeel(dice, seed % 5 == 0 ? 300 : 6);
            feel.stepHeight = dice.roll(0, 1500);
            feel.cornerAssist = dice.roll(0, 1500);
            sim::Jumper hero{{dice.roll(2000, 40'000), 600, dice.roll(300, 4000), dice.roll(300, 5000)}};
            sim::JumpKeys keys;
            for (int tick = 0; tick < 300; ++tick) {
                hero = sim::advance(level.view(), feel, hero, keys = nextKeys(dice, keys));
                QVERIFY2(hero.box.overlaps(pen) && isPlainlyClear(level.view().venue().space(), hero.box),
                         qPrintable(QString("seed %1, tick %2").arg(seed).arg(tick)));
            }
        }
    }

    void overHillsItStaysGroundedAtFullSpeedAndNeverSlides() {
        for (const QStringList& rows :
             {QStringList{"...............", "..../\\...../\\..", ".../##\\/#\\/##\\.", "###############"},
              {"...............", "....<>.....<>..", "...<..><-><..>.", "###############"}}) {
            const SideLevel level(rows);
            for (const auto& [px, step] : {std::pair{0.3, 2}, {2.0, 2}, {2.0, 0}, {7.77, 0}, {23.0, 2}}) {
                const sim::Feel feel{
                    .speed = paceOf(px), .maxSlope = sim::kPixelATick, .stepHeight = sim::pixels(step)};
                for (const int way : {1, -1}) {
                    sim::Jumper hero = standingAt(way > 0 ? 6 : 234, 48);
                    sim::Subpixels highest = hero.box.bottom();
                    for (int tick = 0; tick < static_cast<int>(228 / px); ++tick) {
                        const sim::Jumper before =
                            std::exchange(hero, sim::advance(level.view(), feel, hero, {{way, 0}}));
                        QVERIFY2(sim::isGrounded(level.view(), hero) &&
                                     hero.box.left - before.box.left == way * (feel.speed / 256),
                                 qPrintable(QString("%1 %2 px, step %3, way %4, at %5")
                                                .arg(rows[1])
                                                .arg(px)
                                                .arg(step)
                                                .arg(way)
                                                .arg(toPixels(hero.box.centreX()))));
                        QCOMPARE(afterTicks(2, level, feel, hero, {}).box, hero.box);
                        highest = std::min(highest, hero.box.bottom());
                    }
                    QVERIFY(highest < sim::pixels(px < 20 ? 17 : 32));
                }
            }
        }
    }

    void aSteepSlopeAndAHighStepAreWalls() {
        const QStringList rows{"......", "......", "......", "######"};
        const auto endOn = [&](const std::vector<Point>& corners, double px) {
            return afterTicks(static_cast<int>(90 / px), SideLevel(rows, {sim::Form::area(pathOf(corners))}),
                              {.speed = paceOf(px)}, standingAt(6, 48), kRunRight)
                .box;
        };
        for (const double px : {0.25, 2.0, 15.0}) {
            QCOMPARE(endOn({{40, 48}, {60, 22}, {96, 22}, {96, 48}}, px), standingAt(34, 48).box); // 52°
            QCOMPARE(endOn({{40, 48}, {60, 25}, {96, 25}, {96, 48}}, px), standingAt(90, 25).box); // 49°
            QCOMPARE(endOn({{40, 48}, {40, 46}, {96, 46}, {96, 48}}, px), standingAt(90, 46).box);
            QCOMPARE(endOn({{40, 48}, {40, 45.99}, {96, 45.99}, {96, 48}}, px), standingAt(34, 48).box);
        }
        for (const auto& [top, follows] : {std::pair{46.0, true}, {45.99, false}}) {
            const SideLevel level(rows, {sim::Form::area(pathOf({{40, 48}, {40, top}, {96, top}, {96, 48}}))});
            QCOMPARE(sim::isGrounded(level.view(), afterTicks(1, level, {}, standingAt(35, top), kRunLeft)), follows);
        }
    }

    void aJumpThatPeaksInsideAOneWayTileFallsBack() {
        const SideLevel level({"...", "---", "...", "...", "...", "###"});
        QCOMPARE(afterTicks(60, level, {}, standingAt(24, 80), kHoldJump).box.bottom(),
                 sim::pixels(80)); // It rises by 52.5 px.
        QCOMPARE(afterTicks(60, level, {.jumpSpeed = paceOf(6)}, standingAt(24, 80), kHoldJump).box.bottom(),
                 sim::pixels(16));
    }

    void theVeryEdgeOfAOneWayTileHolds() {
        const SideLevel level({"...", "-..", "...", "###"});
        QCOMPARE(afterTicks(40, level, {}, standingAt(22 - 1.0 / 256, 14), {}).box.bottom(), sim::pixels(16));
        QCOMPARE(afterTicks(40, level, {}, standingAt(22, 14), {}).box.bottom(), sim::pixels(48));
    }

    void aJumpAlongAWallLandsOnNoSeam() {
        std::vector<sim::Form> bricks;
        for (int top = 0; top < 80; top += 5)
            bricks.push_back(
                sim::Form::area(sim::rectangleIn({sim::pixels(30), sim::pixels(top), 999, sim::pixels(5)})));
        const SideLevel level({"...", "...", "...", "...", "...", "###"}, bricks);
        QCOMPARE(afterTicks(60, level, {}, standingAt(24, 80), {{1, 0}, true}).box, standingAt(24, 80).box);
    }

    void climbingStopsOnALaddersTopAndDownTakesHoldAgain() {
        const SideLevel level({"...", ".H.", ".H.", "###"});
        const sim::Feel feel{.climbSpeed = paceOf(3.3)};
        const sim::Jumper top = afterTicks(30, level, feel, standingAt(24, 48), {{0, -1}});
        QCOMPARE(afterTicks(30, level, feel, top, {}).box.bottom(), sim::pixels(16));
        const sim::Jumper lower = afterTicks(2, level, feel, top, {{0, 1}});
        QVERIFY(lower.isClimbing && lower.box.top > top.box.top &&
                afterTicks(30, level, feel, lower, {}).box == lower.box);
    }

    void cornerAssistSlidesARisingHeroRoundACeiling() {
        const SideLevel level({"...", "...", "#..", "...", "###"});
        const auto topWith = [&](int assistPx) {
            return afterTicks(10, level, {.cornerAssist = sim::pixels(assistPx)}, standingAt(19, 64), kHoldJump).box;
        };
        QCOMPARE(topWith(3), afterTicks(10, level, {}, standingAt(22, 64), kHoldJump).box);
        QCOMPARE(topWith(2).bottom(), sim::pixels(64));
    }

    void lettingGoDoesNotCutASpringWhichEndsCoyoteTime() {
        const SideLevel level({"...", "###"});
        const sim::Feel feel{.shortJumpSpeed = paceOf(1), .coyoteTicks = 9};
        const sim::Jumper thrown = sim::sprung(afterTicks(1, level, feel, standingAt(24, 16), {}), paceOf(8));
        QCOMPARE(afterTicks(1, level, feel, thrown, {}).vy, paceOf(-7.75));
        QCOMPARE(afterTicks(1, level, feel, thrown, kHoldJump).vy, paceOf(-7.75));
    }

    void theHashIsGolden() { QCOMPARE(goldenSideHash(), kGoldenSide); }
};

WALLSNAP_SUITE(PlatformerTest)

} // namespace wallsnap::test

#include "platformer_test.moc"
