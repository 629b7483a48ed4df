#include "arcs.h"
#include "engine_figures.h"
#include "jump_history.h"
#include "object_edits.h"
#include "owner_edits.h"
#include "quests.h"
#include "side_room.h"
#include "slopes.h"

#include <QTest>

namespace wallsnap::test {
namespace {

/// The hero's box after each tick.
std::vector<sim::Box> heroThrough(const Level& level, const std::string& keys, int* lives = nullptr) {
    Atlas atlas;
    std::vector<sim::Box> boxes;
    const Outcome end = play(atlas, atlas.add({}, interpret(level)), parseReplay(keys, "keys"),
                             [&boxes](const Moment& now, const sim::GameTrace&) {
                                 boxes.push_back(now.state.bodies[now.cast->first(sim::Role::Hero).value()].box);
                             });
    if (lives != nullptr)
        *lives = end.state.lives;
    return boxes;
}

Key addSurface(Level& level, const char* type, const Rect& box, const Polygon& path, double speed) {
    const Key key = addObject(level, findObject(level, objectOfType(level, "hero")).value().layer->key, box, type);
    givePath(level, key, path);
    give(level, key, {{"speed", "float", formatNumber(speed)}});
    return key;
}

/// The hero, 12 px a side, begins with its feet at y = 78.
Level hangingHero() {
    return drawnSideView({"..........", "..........", "..........", "..........", "....H.....", "..........",
                          "..........", ".........."});
}

double highestIn(const sim::Feel& feel) {
    return jumpOf(feel).value().heightPx;
}

JumpHistory historyAfter(const Level& level, const std::string& keys) {
    Run run({}, interpret(level));
    const InputLog inputs = parseReplay(keys, "keys").inputs;
    while (run.tick() < inputs.ticks())
        run.advance(inputs.at(run.tick() + 1));
    return historyOf(run, objectOfType(level, "hero"), 600);
}

} // namespace

class SideGameTest : public QObject {
    Q_OBJECT

private slots:
    void aHeroRidesAnyPlatformWithoutSlidingSinkingOrFloating() {
        Dice dice(1);
        for (int round = 0; round < 60; ++round) {
            Level level = hangingHero();
            const Point to{1.0 * dice.roll(-40, 40), 1.0 * dice.roll(-50, 30)};
            // Two of them side by side, and the hero on the seam.
            const char* type = dice.oneIn(2) ? "wall" : "one-way";
            const double speed = dice.roll(1, 90) / 10.0;
            addSurface(level, type, {52, 78, 20, 6}, {{0, 0}, to}, speed);
            addSurface(level, type, {72, 78, 20, 6}, {{0, 0}, to}, speed);
            const sim::Rail rail = interpret(level).cast().movers.at(0).rail;
            const sim::Box start = interpret(level).cast().scene.characters.at(0).start;
            for (int tick = 1; const sim::Box& box : heroThrough(level, "200 none"))
                QCOMPARE(box, sim::movedBy(start, rail.offsetAt(tick++)));
        }
    }

    void aFallingHeroNeverPassesARisingOneWayPlatform() {
        for (int tenths = 1; tenths < 120; tenths += 3) {
            Level level = hangingHero();
            addSurface(level, "one-way", {60, 120, 30, 2}, {{0, 0}, {0, -100}}, tenths / 10.0);
            const sim::Rail rail = interpret(level).cast().movers.at(0).rail;
            for (int tick = 1; const sim::Box& box : heroThrough(level, "120 none"))
                QVERIFY(box.bottom() <= sim::pixels(120) + rail.offsetAt(tick++).y);
        }
    }

    void theVeryEdgeOfARisingPlatformHolds() {
        Level level = hangingHero();
        addSurface(level, "one-way", {78 - 1.0 / 256, 78, 30, 4}, {{0, 0}, {0, -60}}, 1);
        QCOMPARE(heroThrough(level, "40 none").back().bottom(), sim::pixels(38));
    }

    void aLiftThatIsAWallSqueezesAndOneThatIsOneWayPasses() {
        for (const auto& [type, lives] : {std::pair{"wall", 2}, {"one-way", 3}}) {
            Level level = drawnSideView({"#####", ".....", "..H..", ".....", "#####"});
            addSurface(level, type, {30, 46, 20, 4}, {{0, 0}, {0, -40}}, 1);
            int left = 0;
            (void)heroThrough(level, "25 none", &left);
            QCOMPARE(left, lives);
        }
    }

    void aPlatformThatSlidesByDoesNotDragAHeroOffTheGround() {
        Level level = drawnSideView({".....", "..H..", "###..", "#####"});
        addSurface(level, "one-way", {40, 32, 20, 4}, {{0, 0}, {20, 0}}, 0.1);
        QCOMPARE(heroThrough(level, "40 none").back().left, sim::pixels(34));
    }

    void aMovingWallPushesAHeroAboveTheMap() {
        Level level = drawnSideView({"..H..", "#####"});
        addSurface(level, "wall", {30, 14, 20, 2}, {{0, 0}, {0, -60}}, 1);
        int lives = 0;
        QCOMPARE(heroThrough(level, "40 none", &lives).back().bottom(), sim::pixels(-26));
        QCOMPARE(lives, 3);
    }

    void fallingOutCostsALifeAndStopsTheHero() {
        int lives = 0;
        const std::vector<sim::Box> boxes = heroThrough(drawnSideView({"H.", ".."}), "16 none", &lives);
        QCOMPARE(lives, 2);
        QCOMPARE(boxes[13].top, toSubpixels(2 + 0.25 * 14 * 15 / 2));
        QCOMPARE(boxes[14].top, sim::pixels(2));
        QCOMPARE(boxes[15].top, toSubpixels(2.25));
    }

    void aSpringThrowsAtItsSpeedAndOnlyInAPlatformer() {
        Level level = drawnSideView({"H", "s", "#"});
        give(level, objectOfType(level, "spring"), {{"speedPerSecond", "int", "360"}});
        const std::vector<sim::Box> boxes = heroThrough(level, "40 none");
        const auto turn = std::ranges::adjacent_find(boxes, std::greater(), &sim::Box::top);
        QCOMPARE(turn[0].top - turn[1].top, toSubpixels(6 - 0.25));
        addProperty(level, {.map = true}, {"wallsnap.movement", "string", "top-down"});
        QCOMPARE(heroThrough(level, "20 down").back().bottom(), sim::pixels(32));
    }

    void aPatrolFallsAndKeepsToItsFloorUnlessToldOtherwise() {
        const auto rangeWith = [](const std::vector<Property>& properties) {
            Level level =
                drawnSideView({"...-.....H", ".........#", "../###\\...", ".#######..", "..........", ".........."});
            give(level, objectOfType(level, "patrol"), properties);
            Atlas atlas;
            const MapId map = atlas.add({}, interpret(level));
            const std::size_t patrol = atlas.cast(map).first(sim::Role::Patrol).value();
            Rect range = toRect(atlas.cast(map).scene.characters[patrol].start);
            (void)play(atlas, map, parseReplay("900 none", "keys"), [&](const Moment& now, const sim::GameTrace&) {
                const Rect box = toRect(now.state.bodies[patrol].box);
                range = Rect::spanning({std::min(range.x, box.x), range.y},
                                       {std::max(range.right(), box.right()), std::max(range.bottom(), box.bottom())});
            });
            return range;
        };
        const Rect usual = rangeWith({});
        QCOMPARE(std::tuple(usual.x, usual.right(), usual.bottom()), std::tuple(16.0, 128.0, 48.0));
        QVERIFY(rangeWith({{"turnsAtLedges", "bool", "false"}}).bottom() > 96);
        QVERIFY(rangeWith({{"flies", "bool", "true"}}).bottom() <= 16);
    }

    void aWarpKeepsTheHerosFeelAndStopsIt() {
        DrawnGame game({{"H1.", "###"}, {"1..", "...", "...", "###"}});
        for (auto& entry : game.maps)
            turnToTheSide(entry.second);
        give(game.first(), objectOfType(game.first(), "hero"), {{"gravity", "float", "1"}});
        int ticks = 1;
        while (game.played(std::to_string(ticks) + " right").mapName != "b.tmx")
            ++ticks;
        const Outcome after = game.played(std::to_string(ticks) + " right\n2 none");
        QCOMPARE(after.state.jumpers.at(0).vy, 2 * sim::kPixelATick);
    }

    void aTrackTakesItsBoxFromEndToEnd() {
        Level level = hangingHero();
        const Key key = addObject(level, findObject(level, objectOfType(level, "hero")).value().layer->key,
                                  {10, 100, 100, 10}, "one-way");
        give(level, key,
             {{"track", "bool", "true"},
              {"boxWidth", "int", "40"},
              {"boxHeight", "int", "20"},
              {"speedPerSecond", "int", "120"}});
        const Mover mover = interpret(level).cast().movers.at(0);
        QCOMPARE(toRect(mover.box), (Rect{10, 95, 40, 20}));
        QCOMPARE(mover.rail.offsetAt(30), (sim::Vertex{sim::pixels(60), 0}));
        QCOMPARE(mover.rail.period(), 60);
    }

    void aJumpHasTheHeightAndTheTimeThatWereAskedFor() {
        Dice dice(2);
        for (int round = 0; round < 300; ++round) {
            const JumpShape wanted{dice.roll(8, 2400) / 4.0, dice.roll(2, 90)};
            Level level = drawnSideView({"H", "#"});
            give(level, objectOfType(level, "hero"), propertiesFor(wanted, {}));
            const std::vector<sim::Box> boxes = heroThrough(level, "60 none\n100 jump");
            const auto top = std::min_element(boxes.begin() + 59, boxes.end(),
                                              [](const sim::Box& a, const sim::Box& b) { return a.top < b.top; });
            if (boxes[59].bottom() != sim::pixels(16))
                continue; // It has not landed yet.
            const double height = toPixels(boxes[59].top - top->top);
            QVERIFY2(height >= wanted.heightPx && height < wanted.heightPx + 0.1,
                     qPrintable(QString("%1 for %2").arg(height).arg(wanted.heightPx)));
            QVERIFY(std::abs(top - boxes.begin() - 59 - wanted.ticksToTop) <=
                    (wanted.heightPx < 0.01 * wanted.ticksToTop * wanted.ticksToTop ? 4 : 0));
        }
    }

    void pastedCodeGivesTheEnginesOwnJump_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<double>("height");
        QTest::addColumn<double>("speed");
        QTest::newRow("Godot") << "const SPEED = 300.0\nconst JUMP_VELOCITY = -400.0 # up\nvar gravity: float = 980\n"
                               << 85.0 << 5.0;
        QTest::newRow("Phaser")
            << "arcade: { gravity: { x: 0, y: 300 } }\r\nhero.setVelocityX(-160);\r\nhero.setVelocityY(-330);" << 178.7
            << 2.66667;
        QTest::newRow("Arcade")
            << "TILE_SCALING = 0.5\nJUMP_HEIGHT = 64\nPLAYER_MOVEMENT_SPEED = 5\nGRAVITY = 1e0\nPLAYER_JUMP_SPEED = 2_0"
            << 190.0 << 5.0;
    }
    void pastedCodeGivesTheEnginesOwnJump() {
        QFETCH(QString, code);
        QFETCH(double, height);
        QFETCH(double, speed);
        const sim::Feel feel =
            feelFrom(propertiesFor(figuresIn(code.toStdString()), kEngines.at(engineOf(code.toStdString()).value())));
        QVERIFY2(std::abs(highestIn(feel) - height) < 0.15, qPrintable(QString::number(highestIn(feel))));
        QCOMPARE(feel.speed, toPace(speed));
        QVERIFY(feel.maxFall > 2 * feel.jumpSpeed);
    }

    void theNamedFeelsSuitAnyTile() {
        for (const int side : {8, 16, 64}) {
            const std::vector<NamedFeel> feels = namedFeels({side, side});
            QCOMPARE(std::floor(4 * highestIn(feelFrom(feels.at(0).properties)) / side), 17);
            QVERIFY(hasFeel(interpret(newSideView(20, 12, {side, side}, "/")).cast().heroFeel(), feels.at(1)));
            QVERIFY(!hasFeel(feelFrom(feels.at(2).properties), feels.at(1)));
        }
    }

    void theArcFromThePointerIsWhatPlayDoes() {
        const Level level = drawnSideView({"..........", ".....#....", "..........", ".H........", "###...####"});
        const Interpretation meaning = interpret(level);
        const sim::Venue venue(meaning.exact(), sim::Stepper::Swept, share(meaning.fixtures()));
        const sim::Box from = takeOffPlace(venue, meaning.cast().heroSize(), {24, 55});
        const Arc arc = arcAmong(venue, meaning.cast().heroFeel(), from, 1, RunUp::None);
        const std::vector<sim::Box> played =
            heroThrough(level, "10 none\n" + std::to_string(arc.boxes.size() - 1) + " right+jump");
        QCOMPARE(arc.boxes, std::vector(played.begin() + 9, played.end()));
    }

    void aMissedJumpIsExplained() {
        Level level = drawnSideView({"........", "....####", "....####", "....####", "H...####", "##..####", "##..####",
                                     "##..####", "########"});
        const auto missAfter = [&level](const std::string& keys) {
            const Miss miss = historyAfter(level, keys).misses.at(0);
            return std::tuple(miss.cause, miss.ticks, toPixels(miss.distance));
        };
        // The fifteenth step leaves the floor.
        QVERIFY(historyAfter(level, "10 none\n14 right\n1 jump\n50 none").misses.empty());
        QCOMPARE(missAfter("10 none\n15 right\n1 jump\n1 none"), std::tuple(Miss::Cause::Late, 1, 0.0));
        QCOMPARE(missAfter("1 none\n1 jump\n9 none"), std::tuple(Miss::Cause::Early, 3, 0.0));
        QCOMPARE(missAfter("10 none\n10 right\n70 right+jump"), std::tuple(Miss::Cause::TooLow, 0, 64 - 52.5));
        give(level, objectOfType(level, "hero"),
             {{"coyoteTicks", "int", "2"}, {"jumpBufferTicks", "int", "2"}, {"shortJumpSpeed", "float", "1"}});
        QCOMPARE(missAfter("10 none\n15 right\n2 none\n1 jump\n9 none"), std::tuple(Miss::Cause::Late, 1, 0.0));
        QCOMPARE(missAfter("1 none\n1 jump\n9 none"), std::tuple(Miss::Cause::Early, 1, 0.0));
        QCOMPARE(std::get<0>(missAfter("10 none\n12 right\n14 right+jump\n60 right")), Miss::Cause::LetGo);
    }

    void paintedSlopesJoinUpIntoAFloor() {
        Dice dice(3);
        for (int round = 0; round < 20; ++round) {
            Level level = newSideView(40, 20, {16, 16}, "/");
            const int up = dice.roll(1, 2);
            const int down = dice.roll(1, 2);
            const int steps = dice.roll(1, 5);
            const Material walls{&kindNamed("wall")};
            QVERIFY(paintSlope(level, *standardRules(), walls, {{6, 17}, 1, steps, up, false}));
            const int summit = 6 + steps * up;
            // Either way round, it is the same slope.
            QVERIFY(paintSlope(level, *standardRules(), walls,
                               dice.oneIn(2) ? Slope{{summit, 18 - steps}, 1, steps, down, true}
                                             : Slope{{summit + steps * down - 1, 17}, -1, steps, down, false}));
            const std::vector<sim::Box> boxes = heroThrough(level, "260 right");
            QCOMPARE(boxes.back().left, sim::pixels(50 + 520));
            QCOMPARE(std::ranges::min(boxes, {}, &sim::Box::top).bottom(), sim::pixels(16 * (18 - steps)));
        }
    }

    void aGamesOwnSlopeTilesArePaintedOrNothingIs() {
        Level level = loadLevel(":/examples/cliffs.tmx");
        const Material walls = materialsOf(level, *standardRules()).front();
        const std::size_t objects = allObjects(level).size();
        QVERIFY(paintSlope(level, *standardRules(), walls, {{1, 13}, 1, 2, 2, false}));
        const Cells& cells = level.layer(walls.layer)->cells;
        QCOMPARE(
            (std::array{cells.at({1, 13}), cells.at({2, 13}), cells.at({3, 12}), cells.at({4, 12}), cells.at({3, 13})}),
            (std::array<Gid, 5>{5, 6, 5, 6, 2}));
        QCOMPARE(allObjects(level).size(), objects);
        Level plain = loadLevel(dataPath("jumps/defaults.tmx"));
        const std::string before = textOf(plain);
        QVERIFY(!paintSlope(plain, *standardRules(), materialsOf(plain, *standardRules()).front(), {{1, 3}}));
        QCOMPARE(textOf(plain), before);
    }

    void aFeelThatMakesNoSenseIsNamedOnlyInAPlatformer() {
        Level level = drawnSideView({"H", "#"});
        give(level, objectOfType(level, "hero"), {{"gravity", "string", "yes"}});
        QCOMPARE(interpret(level).cast().badValues.at(0).property, "gravity");
        addProperty(level, {.map = true}, {"wallsnap.movement", "string", "top-down"});
        QVERIFY(interpret(level).cast().badValues.empty());
    }

    void aHeroDropsThroughAPlatformThatSinksAtAnySpeed() {
        for (const double speed : {0.5, 0.75, 1.0, 3.0}) {
            Level level = hangingHero();
            addSurface(level, "one-way", {60, 78, 30, 4}, {{0, 0}, {0, 400}}, speed);
            QVERIFY(toPixels(heroThrough(level, "1 none\n1 down+jump\n8 none").back().bottom()) > 78 + 10 * speed);
        }
    }

    void aSlopeNeitherSqueezesAHeroNorStopsOneAtALaddersFoot() {
        Level level = drawnSideView({"......", ".H./##", "######"});
        const Key wall = addSurface(level, "wall", {0, 0, 8, 32}, {{0, 0}, {60, 0}}, 1);
        int lives = 0;
        QCOMPARE(heroThrough(level, "60 none", &lives).back(), toBox(Rect{68, 4, 12, 12}));
        QCOMPARE(lives, 3);
        removeObjects(level, {wall});
        addCharacter(level, kindNamed("ladder"), {16, 0, 32, 32});
        QCOMPARE(heroThrough(level, "5 none\n1 down\n30 right").back().bottom(), sim::pixels(16));
    }

    void anAirJumpDoesNotLetAHeroTakeHoldWhileItRises() {
        Level level = drawnSideView({"L", "L", "L", "L", "L", "L", "H", "#"});
        give(level, objectOfType(level, "hero"), {{"airJumps", "int", "1"}});
        const std::vector<sim::Box> boxes = heroThrough(level, "5 up\n2 up+jump\n1 up\n1 up+jump\n1 up");
        QCOMPARE(boxes[8].top - boxes[9].top, toSubpixels(4.75));
    }
};

WALLSNAP_SUITE(SideGameTest)

} // namespace wallsnap::test

#include "side_game_test.moc"
