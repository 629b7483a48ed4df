#include "plain_shapes.h"

#include "forms.h"
#include "object_edits.h"
#include "replay.h"

namespace wallsnap::test {
namespace {

std::string flagText(const std::string& name, const std::string& value = "true") {
    return "<properties><property name='" + name + "' value='" + value + "'/></properties>";
}

/// Four cells in a row. Gid 1 is plain, 2 blocked, 3 walkable, 4 has a shape from 4 to 8 px, 5 is blocked and has that
/// shape, 6 has it as a sensor, 7 is of class wall, 8 is a hazard with that shape, and 20 is blocked and drawn 3 px on.
Level rowWith(const std::string& body) {
    const auto tile = [](int id, const std::string& inner) {
        return "<tile id='" + std::to_string(id) + "'>" + inner + "</tile>";
    };
    const auto bar = [](const std::string& inner = {}) {
        return "<objectgroup><object x='4' width='4' height='16'>" + inner + "</object></objectgroup>";
    };
    return parse(mapText(
        4, 1,
        "<tileset firstgid='1' name='t' tilewidth='16' tileheight='16'><tile id='0'/>" + tile(1, flagText("solid")) +
            tile(2, flagText("walkable")) + tile(3, bar()) + tile(4, flagText("solid") + bar()) +
            tile(5, bar(flagText("sensor"))) + "<tile id='6' class='Wall'/>" + tile(7, flagText("spike") + bar()) +
            "</tileset><tileset firstgid='20' tilewidth='16' tileheight='16'><tileoffset x='3' y='0'/>" +
            tile(0, flagText("solid")) + "</tileset>" + body));
}

std::string rowLayer(const std::string& cells, const std::string& attributes = "name='Art'") {
    return "<layer " + attributes + "><data encoding='csv'>" + cells + "</data></layer>";
}

/// What a thin box meets along the middle of the row, such as "4-8 20-20".
QString stretchesOf(const sim::Space& space) {
    QStringList stretches;
    std::optional<int> start;
    for (int x = 0; x <= 64; ++x) {
        const bool isWall = x < 64 && !space.walls().isClear({sim::pixels(x) + 64, sim::pixels(8), 128, 1});
        if (isWall && !start)
            start = x;
        else if (!isWall && start)
            stretches.append(QString("%1-%2").arg(*std::exchange(start, std::nullopt)).arg(x));
        else if (!isWall && x > 0 && x < 64 && !space.walls().isClear({sim::pixels(x) - 1, sim::pixels(8), 2, 1}))
            stretches.append(QString::number(x));
    }
    return stretches.join(' ');
}

} // namespace

class ExactWallsTest : public QObject {
    Q_OBJECT
private slots:
    void eachAreaIsWhereItIsDrawn_data() {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("walls");
        QTest::addColumn<QString>("hazards");
        const auto row = [](const char* name, const std::string& body, const char* walls, const char* hazards = "") {
            QTest::newRow(name) << qs(body) << QString(walls) << QString(hazards);
        };
        const auto things = [](const std::string& inner, const std::string& name = "Things") {
            return "<objectgroup name='" + name + "'>" + inner + "</objectgroup>";
        };
        row("tiles", rowLayer("4,5,6,7"), "4-8 20-24 48-64");
        row("flipped", rowLayer("2147483652,0,0,0"), "8-12");
        row("shape on a collision layer", rowLayer("4,1,0,0", "name='Collision'"), "4-8 16-32");
        row("layer offset", rowLayer("2,0,4,0", "offsetx='5'"), "5-21 41-45");
        row("whole cells of offset", rowLayer("0,0,2,0", "offsetx='-32'"), "0-16");
        row("drawing offset", rowLayer("20,0,0,0"), "3-19");
        row("hazard tile", rowLayer("8,0,0,0", "name='Collision'"), "", "4-8");
        row("hazard layer", rowLayer("4,2,0,7", "name='Spikes'"), "48-64", "4-8 16-32");
        row("thin", things("<object type='wall' x='30' width='1' height='16'/>"), "30-31");
        row("lines",
            things("<object x='9'><polyline points='0,0 0,16'/></object><object x='32' height='16'/><object x='50' "
                   "y='8'><point/></object>",
                   "collision"),
            "9 32");
        row("ellipse", things("<object type='wall' x='10' width='20' height='16'><ellipse/></object>"), "10-30");
        row("turned", things("<object type='wall' x='20' rotation='90' width='16' height='3'/>"), "17-20");
        row("tile objects",
            things("<object gid='4' y='16' width='32' height='16'/><object gid='20' x='40' y='16'/><object gid='1' "
                   "y='16'/>"),
            "8-16 43-59");
        row("sensor", things("<object type='wall' width='9' height='16'>" + flagText("unity:isTrigger") + "</object>"),
            "");
        row("a sensor that would break",
            things("<object type='breakable' width='16' height='16'>" + flagText("sensor") + "</object>"), "");
        row("a corner past all limits",
            things("<object type='wall'><polygon points='0,0 10000000,5000000 0,5000000'/></object>"), "0-16");
        row("coin", things("<object type='coin' gid='4' y='16'/>"), "");
        row("path",
            things("<object name='rail' x='9'><polyline points='0,0 0,16'/></object><object>" +
                       flagText("path", "Rail") + "</object>",
                   "collision"),
            "");
        row("a door through all",
            rowLayer("0,3,0,0", "name='Collision'") + rowLayer("0,4,0,0") +
                things("<object type='wall' x='2' width='40' height='16'/>"),
            "2-16 32-42");
        row("a door through a line on its side",
            rowLayer("0,3,0,0", "name='Collision'") + things("<object type='wall' x='32' y='-9' height='40'/>"), "");
    }
    void eachAreaIsWhereItIsDrawn() {
        QFETCH(QString, body);
        const Interpretation meaning = interpret(rowWith(body.toStdString()));
        QTEST(stretchesOf(meaning.exact()), "walls");
        QTEST(
            stretchesOf(
                meaning.areaOf(Surface::Hazard, meaning.level().extent).value_or(sim::Space(meaning.exact().shape()))),
            "hazards");
        QVERIFY(meaning.rounded().shapes().empty());
    }

    void editsGiveTheWallsThatReadingAnewGives() {
        for (std::uint32_t seed = 0; seed < 30; ++seed) {
            Dice dice(seed);
            Level level = rowWith("");
            level = parse(
                qs(textOf(level)).replace("width=\"4\" height=\"1\"", "width=\"70\" height=\"70\"").toStdString());
            QCOMPARE(level.extent.cols, 70);
            const std::array layers{addLayer(level, LayerKind::Tiles, "Collision"),
                                    addLayer(level, LayerKind::Tiles, "Art")};
            const Key things = addLayer(level, LayerKind::Objects, "collision");
            Interpretation meaning = interpret(level);
            for (int edit = 0; edit < 40; ++edit) {
                const auto near = [&dice] { return dice.roll(28, 36) * 16.0 + dice.pick(std::array{0, 0, 3}); };
                if (dice.oneIn(4)) {
                    addObject(level, things, Rect::spanning({near(), near()}, {near(), near()}));
                } else if (dice.oneIn(6) && !level.layer(things)->objects.empty()) {
                    editObject(level, dice.pick(level.layer(things)->objects)->key,
                               [&](Node& xml) { xml.setNumber("rotation", dice.roll(0, 90)); });
                } else if (dice.oneIn(12)) {
                    editLayer(level, dice.pick(layers),
                              [&](Node& xml) { xml.setNumber("offsetx", dice.roll(-40, 40)); });
                } else {
                    const Key layer = dice.pick(layers);
                    CellWriter writer(level.layer(layer)->cells);
                    const Gid gid = dice.pick(std::array<Gid, 7>{0, 0, 2, 3, 3, 4, 20});
                    forEachCell({dice.roll(28, 36), dice.roll(28, 36), dice.roll(1, 3), dice.roll(1, 3)},
                                [&](CellPos cell) { writer.set(cell, gid); });
                    setCells(level, layer, writer.result());
                }
                reinterpret(meaning, level);
                const Interpretation anew = interpret(level);
                QVERIFY2(meaning.exact() == anew.exact() && meaning.rounded() == anew.rounded(),
                         qPrintable(QString("seed %1, edit %2").arg(seed).arg(edit)));
            }
        }
    }

    void aLineOnTheSideOfACellSurvivesSeamsAndEditsNearby() {
        for (const int row : {126, 127}) {
            Level level = parse(mapText(
                4, 700,
                "<tileset firstgid='1' tilewidth='16' tileheight='16'><tile id='0'><objectgroup><object "
                "y='16'><polyline points='0,0 16,0'/></object></objectgroup></tile></tileset>"
                "<objectgroup><object type='wall' x='32' y='" +
                    std::to_string(row * 16 + 15) + ".999'><polyline points='0,0 16,0'/></object></objectgroup>"));
            const Key layer = addLayer(level, LayerKind::Tiles, "Art");
            CellWriter writer;
            writer.set({0, row}, 1);
            setCells(level, layer, writer.result());
            Interpretation meaning = interpret(level);
            for (int below = 1; below < 5; ++below) {
                QCOMPARE(meaning.exact().shapes().size(), 2U);
                writer.set({1, row + below}, 9);
                writer.set({0, row + below}, 9);
                setCells(level, layer, writer.result());
                reinterpret(meaning, level);
            }
        }
    }

    void aCutLeavesNothingBetweenClearedCells() {
        for (std::uint32_t seed = 0; seed < 300; ++seed) {
            Dice dice(seed);
            const sim::Space holes = terrainFrom(randomRows(dice, 4, 4, 2));
            const sim::Shape whole{formOf({{{14, 15}, {61, 15}, {61, 49}, {14, 49}}})};
            const sim::Shape rest = withoutCells(whole, holes);
            for (int i = 0; i < 60; ++i) {
                const sim::Box box{sim::pixels(dice.roll(1, 15) * 4) - 64, sim::pixels(dice.roll(1, 15) * 4) - 64, 128,
                                   128};
                bool isLeft = false;
                forEachCell(toCellRect(holes.grid().cellsUnder(box)),
                            [&](CellPos cell) { isLeft = isLeft || holes.at(cell) == sim::Cell::Walkable; });
                QCOMPARE(rest.overlaps(box), isLeft && whole.overlaps(box));
            }
        }
    }

    void aBoxLiesAnywhereInItsSpriteAndFlipsWithIt() {
        const auto boxWith = [](const std::string& object) {
            return toRect(
                interpret(rowWith("<objectgroup>" + object + "</objectgroup>")).cast().scene.characters.at(0).start);
        };
        const std::string feet =
            "<properties><property name='boxX' value='1'/><property name='boxY' value='10'/><property name='boxWidth' "
            "value='8'/><property name='boxHeight' value='6'/></properties></object>";
        QCOMPARE(boxWith("<object type='hero' gid='1' x='16' y='16'>" + feet), (Rect{17, 10, 8, 6}));
        QCOMPARE(boxWith("<object type='hero' gid='2147483649' x='16' y='16'>" + feet), (Rect{23, 10, 8, 6}));
        QCOMPARE(
            boxWith("<object type='hero' x='16' width='16' height='16'>" + flagText("boxWidth", "4") + "</object>"),
            (Rect{22, 0, 4, 16}));
        QCOMPARE(boxWith("<object type='hero' gid='4' x='16' y='16'/>"), (Rect{20, 0, 4, 16}));
        for (const std::string& object : {"<object type='hero' gid='2147483649' x='16' y='16'>" + feet,
                                          std::string("<object type='hero' gid='4' x='16' y='16'/>")}) {
            Level level = rowWith("<objectgroup>" + object + "</objectgroup>");
            setBox(level, allObjects(level).at(0).object->key, {30, 3, 5, 7});
            QCOMPARE(toRect(boxOf(level, allObjects(level).at(0))), (Rect{30, 3, 5, 7}));
        }
    }

    void aReplayBringsItsRulesOnlyToAMapThatStatesNone() {
        const std::string body =
            rowLayer("0,4,0,0") + "<objectgroup><object type='hero' width='10' height='10'/></objectgroup>";
        const auto endOf = [&body](const std::string& format, const std::string& header) {
            const Replay replay = parseReplay(header + "40 right", "r");
            const Interpretation meaning = meaningFor(
                replay, interpret(rowWith((format.empty() ? "" : flagText("wallsnap.format", format)) + body)));
            Atlas atlas;
            return std::pair(toPixels(play(atlas, atlas.add({}, meaning), replay).state.bodies[0].box.right()),
                             !warningAboutRules(replay, meaning).empty());
        };
        QCOMPARE(endOf("", ""), std::pair(20.0, false));
        QCOMPARE(endOf("", "wallsnap-replay 1\n"), std::pair(64.0, false));
        QCOMPARE(endOf("1", ""), std::pair(64.0, false));
        QCOMPARE(endOf("1", "wallsnap-replay 2\n"), std::pair(64.0, true));
        QCOMPARE(endOf("2", "wallsnap-replay 1\n"), std::pair(20.0, true));
        QCOMPARE(endOf("2", "stepper classic\n"), std::pair(64.0, false));
    }
};

WALLSNAP_SUITE(ExactWallsTest)

} // namespace wallsnap::test

#include "exact_walls_test.moc"
