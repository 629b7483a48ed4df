#include "layer_edits.h"
#include "object_edits.h"
#include "quests.h"
#include "run.h"

#include <QTest>

namespace wallsnap::test {
namespace {

/// The first expectation that fails.
QString faultIn(const DrawnGame& game, const std::string& replay) {
    const Outcome outcome = game.played(replay);
    return outcome.unmet.empty() ? QString()
                                 : QString("line %1: %2").arg(outcome.unmet[0].line).arg(qs(outcome.unmet[0].message));
}

/// One step of a subpixel after another, by the words of the manual.
sim::Box stepAmongLedges(sim::Box box, sim::Axis axis, sim::Subpixels distance,
                         const std::vector<std::pair<sim::Box, sim::Direction>>& ledges, const sim::Walls& walls) {
    const sim::Direction against = axis == sim::Axis::X ? (distance > 0 ? sim::Direction::Left : sim::Direction::Right)
                                                        : (distance > 0 ? sim::Direction::Up : sim::Direction::Down);
    for (int step = 0; step < std::abs(distance); ++step) {
        const sim::Box next = box.moved(axis, distance > 0 ? 1 : -1);
        if (!walls.isClear(next) || std::ranges::any_of(ledges, [&](const auto& ledge) {
                return ledge.second == against && next.overlaps(ledge.first) && !box.overlaps(ledge.first);
            }))
            break;
        box = next;
    }
    return box;
}

} // namespace

class ThingsTest : public QObject {
    Q_OBJECT

private slots:
    void aHazardCostsALifeAndWhatWasTakenStaysTaken() {
        QCOMPARE(faultIn(DrawnGame({{"Hckx"}}), "17 right\nexpect lives 3\nexpect coins 1\n1 right\nexpect lives "
                                                "2\nexpect hero 8 8\n17 right\nexpect coins 1"),
                 "");
        QCOMPARE(DrawnGame({{"Hckx"}}).played("36 right").state.keys.size(), 1U);
    }

    void harmComesFirst() {
        DrawnGame game({{"Hx."}});
        for (const char* type : {"coin", "goal"})
            addCharacter(game.first(), kindNamed(type), {16, 0, 16, 16});
        QCOMPARE(faultIn(game, "2 right\nexpect lives 2\nexpect coins 0\nexpect playing"), "");
    }

    void aCheckpointMovesTheStartToItsCentreOrTheNearestFreePlace() {
        DrawnGame game({QStringList{"Hp.x", "####"}});
        QCOMPARE(faultIn(game, "18 right\nexpect lives 2\nexpect hero 24 8"), "");
        moveObjects(game.first(), {objectOfType(game.first(), "checkpoint")}, {0, 6});
        QCOMPARE(faultIn(game, "18 right\nexpect lives 2\nexpect hero 24 10"), "");
    }

    void aGoalThatNeedsCoinsCountsOnlyThoseOfItsOwnMap() {
        QCOMPARE(
            faultIn(DrawnGame({{"cHC"}}), "12 right\nexpect playing\n20 left\nexpect coins 1\n20 right\nexpect won"),
            "");
        QCOMPARE(faultIn(DrawnGame({{"cH1"}, {"1cC"}}), "30 right\nexpect won\nexpect coins 1\nexpect map b"), "");
    }

    void aGateOpensForItsKindOfKeyAndSpendsIt() {
        QCOMPARE(faultIn(DrawnGame({{"HrK."}}), "40 right\nexpect hero 26 8"), "");
        QCOMPARE(faultIn(DrawnGame({{"HrRR."}}), "40 right\nexpect hero 42 8"), "");
        QCOMPARE(faultIn(DrawnGame({{"HkNKK"}}), "60 right\nexpect hero 58 8"), "");
        // It is a wall for the tick in which it snaps the hero.
        QCOMPARE(faultIn(DrawnGame({{"HkK."}}), "10 right\nexpect hero 26 8\n1 right\nexpect hero 28 8"), "");
    }

    void aGateOffTheGridIsExactForSweptAndRoundedForClassic() {
        DrawnGame game({{"H.K.k"}});
        moveObjects(game.first(), {objectOfType(game.first(), "gate")}, {3, 0});
        QCOMPARE(faultIn(game, "30 right\nexpect hero 29 8"), "");
        QCOMPARE(faultIn(game, "stepper classic\n30 right\nexpect hero 26 8"), "");
        moveObjects(game.first(), {objectOfType(game.first(), "key")}, {-48, 0});
        for (const std::string stepper : {"swept", "classic"})
            QCOMPARE(faultIn(game, "stepper " + stepper + "\n60 right\nexpect hero 74 8"), "");
    }

    void aPatrolTurnsAtAShutGateAndAtALedge() {
        QCOMPARE(faultIn(DrawnGame({QStringList{"-.K.", "H###"}}), "20 none\nexpect patrol 25 8"), "");
        QCOMPARE(faultIn(DrawnGame({QStringList{"-.<.", "H###"}}), "20 none\nexpect patrol 25 8"), "");
    }

    void ledgesStopWhatAPlainReferenceSays() {
        for (std::uint32_t seed = 1; seed <= 40; ++seed) {
            Dice dice(seed);
            const sim::Space walls = terrainFrom(randomRows(dice, 6, 6, 9));
            std::vector<std::pair<sim::Box, sim::Direction>> ledges;
            std::array<std::vector<sim::Shape>, 4> shapes;
            for (int i = 0; i < 8; ++i) {
                const auto& [box, way] = ledges.emplace_back(
                    sim::Box{dice.roll(0, 22'000), dice.roll(0, 22'000), dice.roll(0, 1) * 5000, dice.roll(1, 6000)},
                    dice.pick(kDirections));
                shapes[static_cast<std::size_t>(way)].push_back({share(sim::Form::area(sim::rectangleIn(box)))});
            }
            sim::Fixtures fixtures;
            std::ranges::transform(shapes, fixtures.ledges.begin(), [&walls](const std::vector<sim::Shape>& own) {
                return sim::Shapes(walls.shape(), own);
            });
            const sim::Venue venue(walls, sim::Stepper::Swept, share(std::move(fixtures)));
            sim::Walker walker{sim::nearestFreePlace(walls.walls(), {10'000, 10'000, 2000, 2600}).value_or(sim::Box{})};
            for (int tick = 0; tick < 60; ++tick) {
                const sim::Subpixels speed = dice.roll(1, 2500);
                const sim::Heading heading{dice.roll(-1, 1), dice.roll(-1, 1)};
                const sim::Box expected = stepAmongLedges(
                    stepAmongLedges(walker.box, sim::Axis::Y, heading.dy * speed, ledges, walls.walls()), sim::Axis::X,
                    heading.dx * speed, ledges, walls.walls());
                walker = sim::walk(venue, tick, {speed}, walker, heading).after;
                QVERIFY2(walker.box == expected, qPrintable(QString("seed %1, tick %2").arg(seed).arg(tick)));
            }
        }
    }

    void aHeroCannotGrowThroughALedge() {
        DrawnGame game({{".>.H"}});
        give(game.first(), objectOfType(game.first(), "hero"),
             {{"downWidth", "float", "8"}, {"leftWidth", "float", "8"}, {"upWidth", "float", "14"}});
        QCOMPARE(faultIn(game, "20 left\n1 up\n20 left\nexpect hero 36 6"), "");
    }

    void aLedgeTakesItsDirectionFromItsTileAsThatIsFlippedOrFromItsLayer() {
        const auto wayOf = [](const std::string& gid, const std::string& ofLayer) {
            const Level level = parse(
                mapText(1, 1,
                        "<tileset firstgid='1' name='t' tilewidth='16' tileheight='16'><tile id='0' "
                        "type='one-way'><properties><property name='direction' value='Right'/></properties></tile>"
                        "<tile id='1' type='one-way'/></tileset><layer width='1' height='1'>" +
                            ofLayer + "<data encoding='csv'>" + gid + "</data></layer>"));
            const std::array<sim::Shapes, 4> ledges = interpret(level).fixtures().ledges;
            const auto* found = std::ranges::find_if_not(ledges, &sim::Shapes::empty);
            return found != ledges.end() ? nameOf(static_cast<sim::Direction>(found - ledges.begin())) : "none";
        };
        const std::string up = "<properties><property name='direction' value='up'/></properties>";
        QCOMPARE(wayOf("1", up), "right");
        QCOMPARE(wayOf(std::to_string(1 | kFlipHorizontal), ""), "left");
        QCOMPARE(wayOf(std::to_string(1 | kFlipDiagonal | kFlipHorizontal), ""), "down");
        QCOMPARE(wayOf("2", up), "up");
        QCOMPARE(wayOf("2", ""), "none");
    }

    void aPathIsFollowedToAndFroRoundOrToAPointAndThroughWalls() {
        const auto faultWith = [](const Polygon& points, bool isLine, const std::string& replay) {
            DrawnGame game({{"-#...", ".....", ".....", "....H"}});
            givePath(game.first(), objectOfType(game.first(), "patrol"), points, isLine);
            return faultIn(game, replay);
        };
        QCOMPARE(faultWith({{100, 100}, {130, 100}, {130, 110}}, true,
                           "30 none\nexpect patrol 38 8\n15 none\nexpect patrol 38 13\n35 none\nexpect patrol 8 8"),
                 "");
        QCOMPARE(faultWith({{0, 0}, {30, 0}, {30, 40}}, false,
                           "70 none\nexpect patrol 38 48\n25 none\nexpect patrol 23 28\n26 none\nexpect patrol 9 8"),
                 "");

        DrawnGame game({QStringList{"-#...", "....H"}});
        Level& level = game.first();
        editObject(level, addCharacter(level, kindNamed("ladder"), {48, 8, 0, 0}),
                   [](Node& xml) { xml.set("name", "Post"); });
        give(level, objectOfType(level, "patrol"), {{"path", "string", "post"}, {"speed", "float", "4"}});
        QCOMPARE(faultIn(game, "10 none\nexpect patrol 48 8\n5 none\nexpect patrol 28 8"), "");
    }

    void aPathThatNamesNothingIsABadValueButAFileIsNoPath() {
        for (const auto& [path, count] : {std::pair{"nowhere", 1U}, {"sounds/coin.wav", 0U}}) {
            Level level = drawnLevel({"Hc"});
            give(level, objectOfType(level, "coin"), {{"path", "string", path}});
            QCOMPARE(interpret(level).cast().badValues.size(), count);
        }
    }

    void aMovingWallPushesTheHeroAndSqueezesIt() {
        DrawnGame game({{".H..#"}});
        givePath(game.first(), addCharacter(game.first(), kindNamed("wall"), {0, 0, 16, 16}), {{0, 0}, {60, 0}});
        QVERIFY(interpret(game.first()).terrain().at({0, 0}) == sim::Cell::Walkable);
        QCOMPARE(faultIn(game, "10 none\nexpect hero 32 8\n1 left\nexpect hero 33 8\n25 none\nexpect hero 58 8\nexpect "
                               "lives 3\n1 none\nexpect lives 2\n3 none\nexpect hero 25 8"),
                 "");
    }

    void aMovingHazardHurtsWhereItIsNow() {
        DrawnGame game({{"x..H"}});
        givePath(game.first(), objectOfType(game.first(), "hazard"), {{0, 0}, {60, 0}});
        QCOMPARE(faultIn(game, "34 none\nexpect lives 3\n1 none\nexpect lives 2\n34 none\nexpect lives 2"), "");
    }

    void aWarpTakesAllThatTheHeroHoldsAndEachMapKeepsWhatWasDoneToIt() {
        const DrawnGame game({{"Hck1"}, {"1K.x", "-..."}});
        QCOMPARE(faultIn(game,
                         "18 right\nexpect map B.tmx\nexpect hero 8 8\nexpect patrol 8 24\n"
                         "19 right\nexpect lives 2\nexpect hero 8 8\nexpect map b\n" // Arriving set its start, and is
                                                                                     // not entering.
                         "7 right\nexpect hero 22 8\n1 left\nexpect map a\nexpect hero 56 8\n24 left\nexpect coins 1\n"
                         "18 right\nexpect patrol 8 24\n7 right\nexpect hero 22 8"),
                 "");
    }

    void aWarpThatIsNotAutoNeedsANewPressOfUp() {
        DrawnGame game({{"H1"}, {"1."}});
        for (auto& [name, level] : game.maps)
            give(level, objectOfType(level, "warp"), {{"auto", "bool", "false"}});
        QCOMPARE(faultIn(game, "8 right\nexpect map a\n9 up\nexpect map b\n1 none\n1 up\nexpect map a"), "");
    }

    void aWarpFindsItsTargetInEachWayThatItCanBeNamed() {
        const auto arrivalWith = [](const std::vector<Property>& properties) {
            DrawnGame game({{"H1.."}, {"...H", "#...", "..#.", "...."}});
            Level& there = game.maps["b.tmx"];
            for (const auto& [type, x] : {std::pair{"coin", 16.0}, {"warp", 32.0}, {"warp", 48.0}})
                editObject(there, addCharacter(there, kindNamed(type), {x, 48, 16, 16}),
                           [](Node& xml) { xml.set("name", "Door"); });
            give(game.first(), objectOfType(game.first(), "warp"), properties);
            const Outcome end = game.played("2 right");
            return QString("%1 %2 %3")
                .arg(qs(end.mapName))
                .arg(toPixels(end.state.bodies[0].box.centreX()))
                .arg(toPixels(end.state.bodies[0].box.centreY()));
        };
        const auto text = [](const char* name, const char* value) { return Property{name, "string", value}; };
        QCOMPARE(arrivalWith({text("map", "b")}), "b.tmx 56 8");
        QCOMPARE(arrivalWith({text("MAP", "b.tmx"), text("to", "door")}), "b.tmx 40 56");
        QCOMPARE(arrivalWith({text("dest_map", "b"), text("dest_name", "Door")}), "b.tmx 40 56");
        QCOMPARE(arrivalWith({text("dest_map", "b"), text("dest_x", "1"), text("dest_y", "2")}), "b.tmx 24 40");
        QCOMPARE(arrivalWith({text("map", "b"), text("toX", "14"), text("toY", "24")}), "b.tmx 22 24");
        QCOMPARE(arrivalWith({text("toX", "50"), text("toY", "8")}), "a.tmx 50 8");
        for (const std::vector<Property>& nowhere : {std::vector<Property>{},
                                                     {text("map", "c")},
                                                     {text("map", "b"), text("to", "attic")},
                                                     {text("toX", "900"), text("toY", "8")},
                                                     {text("toX", "near")}})
            QCOMPARE(arrivalWith(nowhere), "a.tmx 12 8");
    }

    void aRunKeepsItsFirstMapsRulesAndItsHero() {
        DrawnGame game({{"H1"}, {"1cH"}});
        editMap(game.maps["b.tmx"], [](Node& xml) {
            wallsnap::setProperty(xml, {"wallsnap.format", "int", "1"});
            wallsnap::setProperty(xml, {"lives", "int", "9"});
        });
        give(game.first(), objectOfType(game.first(), "hero"), {{"speed", "float", "3"}});
        QCOMPARE(faultIn(game, "1 right\nexpect map b\n3 right\nexpect hero 17 8\nexpect coins 1\nexpect lives 3"), "");
        QCOMPARE(game.played("1 right").cast->count(sim::Role::Hero), 1);
    }

    void rewindingAndEditingWorkAcrossMaps() {
        DrawnGame game({{"Hk1"}, {"1cK.G"}});
        Run run("a.tmx", interpret(game.first()), {}, game.source());
        while (run.frame().state.keys.size() + run.frame().featCount < 3 || !run.frame().state.keys.empty())
            QVERIFY(run.advance({.right = true}));
        const int opened = run.tick();
        const MapId second = run.frame().map;
        QVERIFY(second != run.firstMap() && run.terrain().at({2, 0}) == sim::Cell::Walkable);

        run.seek(opened - 1);
        QVERIFY(run.terrain().at({2, 0}) != sim::Cell::Walkable);
        run.seek(1);
        QVERIFY(run.frame().map == run.firstMap() && !run.venue().isGone(0));
        run.seek(opened);

        // The other things move up in their list, and a wall comes behind the gate.
        Interpretation edited = run.meaning();
        Level level = edited.level();
        removeObjects(level, {objectOfType(level, "warp")});
        addCharacter(level, kindNamed("wall"), {48, 0, 16, 16});
        const Change change = reinterpret(edited, level);
        run.follow(second, edited, change);
        for (int tick = 0; tick < 30; ++tick)
            run.advance({.right = true});
        QCOMPARE(toPixels(run.frame().state.bodies[0].box.right()), 48);
        QVERIFY(run.frame().state.coins == 1 && run.venue().coinsLeft() == 0);
    }

    void whatARunExpectsOfItsEndIsReadBack() {
        const DrawnGame game({{"Hc1"}, {"1."}});
        Replay replay = parseReplay("12 right", "r");
        replay.expectations = expectationsFor(game.played("12 right"));
        QCOMPARE(formatReplay(replay), "wallsnap-replay 2\n12 right\nexpect map b.tmx\nexpect hero 12 8\nexpect coins "
                                       "1\nexpect lives 3\nexpect playing\n");
        QCOMPARE(faultIn(game, formatReplay(replay)), "");
        QCOMPARE(parseReplay(" Expect MAP  Old  Mine.tmx # far", "r").expectations.at(0).map, "Old  Mine.tmx");
        QCOMPARE(game.played("1 none\nexpect coins 1\nexpect map b").unmet.size(), 2U);
    }
};

WALLSNAP_SUITE(ThingsTest)

} // namespace wallsnap::test

#include "things_test.moc"
