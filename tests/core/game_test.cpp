#include "suite.h"

#include "census.h"
#include "check.h"
#include "game_file.h"
#include "layer_edits.h"

#include <QRegularExpression>

namespace wallsnap::test {
namespace {

/// Tile 1 is marked solid, 2 has the class Rock, and 3 is `deep`.
const std::string kGameTiles =
    "<tileset firstgid='1' name='Land' tilewidth='16' tileheight='16'><tile id='0'/><tile id='1'><properties><property "
    "name='solid' value='true'/></properties></tile><tile id='2' type='Rock'/><tile id='3'><properties><property "
    "name='deep' value='very'/></properties></tile></tileset>";

std::string gameLayer(const std::string& name, const std::string& cells, const std::string& inside = {}) {
    return "<layer name='" + name + "'>" + inside + "<data encoding='csv'>" + cells + "</data></layer>";
}

/// The first letter of what each cell of the top row is, in capitals for a wall.
QString meaningsIn(const Interpretation& meaning) {
    QString row;
    for (int col = 0; col < meaning.level().extent.cols; ++col) {
        const sim::Box box = meaning.exact().grid().boxOf({col, 0});
        QChar sign = meaning.exact().walls().isClear(box) ? '.' : 'W';
        for (const Surface surface : {Surface::Hazard, Surface::OneWay, Surface::Ladder})
            if (const auto area = meaning.areaOf(surface, meaning.level().extent);
                sign == '.' && area && !area->walls().isClear(box))
                sign = kindOf(surface)->name[0];
        row += sign;
    }
    return row;
}

QStringList codesOfGame(const Level& level) {
    QStringList codes;
    for (const Problem& problem : check(interpret(level)).problems)
        if (problem.code != Code::OpenEdge && problem.code != Code::NoWalls)
            codes.append(qs(nameOf(problem.code)));
    return codes;
}

} // namespace

/// A rule, and the plain way to ask whether it fits.
struct PlainRule {
    QString layer;
    QString tile;
    QString property;
    int id = -1;
    QString is;

    [[nodiscard]] bool fits(const QString& layerName, int tileId) const {
        const auto like = [](const QString& pattern, const QString& text) {
            return pattern.isEmpty() ||
                   QRegularExpression::fromWildcard(pattern, Qt::CaseInsensitive).match(text).hasMatch();
        };
        return (like(layer, layerName) || like(layer, layerName == "Back" ? "Far" : layerName)) &&
               (tile.isEmpty() || (tileId == 2 && like(tile, "Rock"))) &&
               (property.isEmpty() || (tileId == 3 && like(property, "deep")) ||
                (layerName == "Front" && like(property, "wet")) || (tileId == 1 && like(property, "solid"))) &&
               (id < 0 || tileId == id || tileId == id + 1);
    }
    [[nodiscard]] QString json() const {
        QString text = "{'is': '" + is + "'";
        for (const auto& [key, value] : {std::pair{"layer", layer},
                                         {"tile", tile},
                                         {"property", property},
                                         {"ids", id < 0 ? QString() : QString("%1-%2").arg(id).arg(id + 1)}})
            text += value.isEmpty() ? "" : QString(", '%1': '%2'").arg(key, value);
        return text + "}";
    }
};

class GameTest : public QObject {
    Q_OBJECT

private slots:
    void theFirstRuleThatFitsDecidesAndEditsKeepItSo() {
        for (std::uint32_t seed = 0; seed < 300; ++seed) {
            Dice dice(seed);
            std::vector<PlainRule> rules;
            QStringList json;
            for (int count = dice.roll(0, 4); count > 0; --count)
                json.append(rules
                                .emplace_back(PlainRule{dice.pick(QStringList{"", "", "back", "F*", "*ON*t", "far"}),
                                                        dice.pick(QStringList{"", "", "", "r*k"}),
                                                        dice.pick(QStringList{"", "", "", "DEEP", "wet", "*e*"}),
                                                        dice.roll(-4, 3),
                                                        dice.pick(QStringList{"wall", "hazard", "Nothing", "coin"})})
                                .json());
            const bool conventions = !dice.oneIn(3);
            Level level =
                parseInGame(mapText(6, 1,
                                    kGameTiles + "<group name='Far'>" + gameLayer("Back", "0,0,0,0,0,0") + "</group>" +
                                        gameLayer("Front", "0,0,0,0,0,0",
                                                  "<properties><property name='wet' value='true'/></properties>")),
                            QString("{'conventions': %1, 'rules': [%2]}")
                                .arg(conventions ? "true" : "false", json.join(','))
                                .toStdString());
            Interpretation meaning = interpret(level);
            for (int edit = 0; edit < 8; ++edit) {
                const Layer& layer = dice.oneIn(2) ? *level.layers[1] : *level.layers[0]->layers[0];
                CellWriter cells(layer.cells);
                cells.set({dice.roll(0, 5), 0}, static_cast<Gid>(dice.roll(0, 4)));
                setCells(level, layer.key, cells.result());
                reinterpret(meaning, level);
            }
            QString expected(6, '.');
            std::size_t coins = 0;
            for (const PlacedLayer& placed : flatten(level.layers))
                forEachTile(placed.layer->cells, [&](CellPos cell, Gid gid) {
                    const auto rule = std::ranges::find_if(rules, [&](const PlainRule& each) {
                        return each.fits(qs(placed.layer->name), static_cast<int>(gid) - 1);
                    });
                    const QString is = rule != rules.end() ? rule->is : (conventions && gid == 2 ? "wall" : "");
                    coins += is == "coin" ? 1U : 0U;
                    if (is == "wall" || (is == "hazard" && expected[cell.col] == '.'))
                        expected[cell.col] = is == "wall" ? 'W' : 'h';
                });
            QVERIFY2(meaningsIn(meaning) == expected && meaning.cast().things.size() == coins,
                     qPrintable(QString::number(seed)));
        }
    }

    void eachCellMeansWhatItShould_data() {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("row");
        const auto row = [](const char* name, const std::string& body, const char* game, const char* meanings) {
            QTest::newRow(name) << qs(body) << QString(game) << QString(meanings);
        };
        const auto objects = [](const std::string& layer, const std::vector<std::string>& each) {
            std::string text = "<objectgroup name='" + layer + "'>";
            for (std::size_t i = 0; i < each.size(); ++i)
                text += "<object x='" + std::to_string(i * 16) + "' width='16' height='16' " + each[i] + "/>";
            return text + "</objectgroup>";
        };
        const std::string all = gameLayer("A", "1,2,3,4");
        row("a value", all,
            "{'rules': [{'property': 'deep', 'value': 'VERY', 'is': 'ladder'}, {'property': 'solid', 'value': 'no', "
            "'is': 'nothing'}]}",
            ".W.l");
        row("a tileset and a list of ids", all,
            "{'rules': [{'tileset': 'Sea', 'is': 'hazard'}, {'tileset': 'land', 'ids': [0, 3], 'is': 'one-way'}]}",
            "oW.o");
        row("a rule that only sets", all,
            "{'rules': [{'note': 'decides nothing'}, {'tile': 'Rock', 'set': {'ladder': true}}, {'is': 'hazard'}]}",
            "hhlh");
        row("wallsnap.collision beats a rule",
            gameLayer("A", "1,0,0,0", "<properties><property name='wallsnap.collision' value='solid'/></properties>"),
            "{'conventions': false, 'rules': [{'is': 'nothing'}]}", "W...");
        row("objects by name or type",
            objects("B", {"name='lava_1'", "type='LAVA_x' name='wall'", "name='lava'", "name='wall'"}),
            "{'rules': [{'object': 'lava_*', 'is': 'hazard'}]}", "hh.W");
        row("a rule about objects fits no tile", all, "{'rules': [{'object': '*', 'is': 'hazard'}]}", ".W..");
        row("a name as the last resort", gameLayer("Walls", "1,0,3,0") + objects("my_colliders2", {"", ""}), "",
            "WWW.");
        row("a denied name",
            gameLayer("noCollision", "1,0,0,0") + gameLayer("Non-colliders", "0,1,0,0") +
                gameLayer("Walls and floor", "0,0,1,0") + gameLayer("UICollisionMap", "0,0,0,1"),
            "", "...W");
        row("no last resort beside a solid tile", gameLayer("Walls", "1,0,0,0") + gameLayer("A", "0,2,0,0"), "",
            ".W..");
        row("but beside a wall object", gameLayer("Walls", "0,1,0,0") + objects("Things", {"type='wall'"}), "", "WW..");
        row("not where walls are named among others",
            gameLayer("Walls", "0,0,0,1") + objects("Obstacles", {"name='wall'", "name='zombie'"}), "", "W...");
    }
    void eachCellMeansWhatItShould() {
        QFETCH(QString, body);
        QFETCH(QString, game);
        const std::string text = mapText(4, 1, kGameTiles + body.toStdString());
        QTEST(meaningsIn(interpret(game.isEmpty() ? parse(text) : parseInGame(text, game.toStdString()))), "row");
    }

    void theGuessedLayersFollowEachEditAsAFreshLookWould() {
        Dice dice(1);
        Level level = parse(mapText(3, 1, kGameTiles + gameLayer("Floor", "1,1,1") + gameLayer("Walls", "1,0,0")));
        Interpretation meaning = interpret(level);
        int tips = 0;
        for (int edit = 0; edit < 300; ++edit) {
            const Layer& layer = *dice.pick(level.layers);
            CellWriter cells(layer.cells);
            cells.set({dice.roll(0, 2), 0}, dice.pick(std::array<Gid, 6>{0, 0, 1, 1, 3, 2}));
            setCells(level, layer.key, cells.result());
            const bool before = meaning.meanings().guessesLayers;
            reinterpret(meaning, level);
            tips += before != meaning.meanings().guessesLayers ? 1 : 0;
            QCOMPARE(meaningsIn(meaning), meaningsIn(interpret(level)));
        }
        QVERIFY(tips > 20);
    }

    void theBuiltInTilesBeatARuleAndAGameFileBeatsFormatOne() {
        Level level = levelFrom({"#."});
        editMap(level, [](Node& map) { wallsnap::setProperty(map, {"wallsnap.format", "int", "1"}); });
        level.game = share(readGame("{\"conventions\": false, \"rules\": [{\"is\": \"nothing\"}]}", "g"));
        QCOMPARE(meaningsIn(interpret(level)), "W.");
        QVERIFY(interpret(level).edition() == Edition::Two);
    }

    void aRulesShapeIsFlippedWithItsTile() {
        const Interpretation meaning = interpret(
            parseInGame(mapText(3, 1,
                                kGameTiles + gameLayer("A", "1,2147483649,0") +
                                    "<objectgroup><object gid='1' x='32' y='16'/></objectgroup>"),
                        "{'rules': [{'ids': '0', 'is': 'wall', 'shape': [[0, 0], [4, 0], [4, 16], [0, 16]]}]}"));
        QString line;
        for (int x = 2; x < 48; x += 4)
            line += meaning.exact().walls().isClear({sim::pixels(x), sim::pixels(8), 1, 1}) ? '.' : '#';
        QCOMPARE(line, "#......##...");
    }

    void theGameGivesWhatAMapAndItsHeroLeaveOut() {
        const std::string game = "{'map': {'lives': 7, 'wallsnap.stepper': 'classic'}, 'hero': {'boxWidth': 6, "
                                 "'boxHeight': 8, 'speed': 3}, 'rules': [{'object': 'guard', 'is': 'patrol', 'set': "
                                 "{'speed': 4}, 'from': {'direction': 'facing'}}, {'tile': 'rock', 'is': 'goal'}]}";
        const std::string rest = kGameTiles + gameLayer("A", "0,3,0,3") +
                                 "<objectgroup><object name='guard' x='30' width='4' height='4'><properties><property "
                                 "name='facing' value='up'/></properties></object>";
        const Interpretation meaning =
            interpret(parseInGame(mapText(4, 1,
                                          "<properties><property name='lives' value='1'/></properties>" + rest +
                                              "<object name='player' x='8' y='8'><properties><property name='speed' "
                                              "value='5'/></properties></object></objectgroup>"),
                                  game));
        const sim::Scene& scene = meaning.cast().scene;
        QVERIFY(scene.lives == 1 && scene.stepper == sim::Stepper::Classic && scene.characters.size() == 4);
        QVERIFY(toRect(scene.characters[0].start) == (Rect{5, 4, 6, 8}) &&
                scene.characters[0].gait.speed == sim::pixels(5));
        QVERIFY(scene.characters[1].direction == sim::Direction::Up &&
                scene.characters[1].gait.speed == sim::pixels(4));
        QCOMPARE(toRect(scene.characters[3].start), (Rect{48, 0, 16, 16}));

        const Interpretation empty = interpret(parseInGame(mapText(4, 1, ""), game));
        const sim::Character standIn =
            startingAt(empty.cast(), empty.terrain().walls(), {20, 8}).scene.characters.at(0);
        QVERIFY(toRect(standIn.start) == (Rect{17, 4, 6, 8}) && standIn.gait.speed == sim::pixels(3));
    }

    void anEventIsNotTakenForTheHero() {
        const auto guesses = [](const std::string& layer, const std::string& object, const std::string& head = {}) {
            return interpret(parse(mapText(4, 4,
                                           head + "<objectgroup name='" + layer + "'><object x='9' y='9' " + object +
                                               "/></objectgroup>")))
                       .cast()
                       .guessedHero != Key::None;
        };
        for (const char* object :
             {"name='move player'", "name='greet player' type='event'", "name='killPlayer'", "name=\"Player's bed\""})
            QVERIFY2(!guesses("A", object), object);
        QVERIFY(!guesses("Above Player", "") && !guesses("Events", "name='scare player'"));
        for (const char* object :
             {"name='PlayerSpawn'", "name='player-start' type='Location'", "name='red player'", "type='player2'"})
            QVERIFY2(guesses("A", object), object);
        QVERIFY(guesses("Player", "") && guesses("Events", "name='Player Spawn' type='event'"));
        QVERIFY(guesses("A", "name='move player'",
                        "<properties><property name='wallsnap.format' value='1'/></properties>"));
    }

    void aRouteThroughWhatIsNotPlayedIsNoWin() {
        const auto codesWith = [](const std::string& object, const char* game = "{}") {
            return codesOfGame(parseInGame(
                mapText(5, 1,
                        "<objectgroup><object type='hero' x='2' y='2' width='12' height='12'/><object name='goal' "
                        "x='64' width='16' height='16'/><object x='32' width='16' height='16' type='" +
                            object + "'/></objectgroup>"),
                game));
        };
        for (const char* type : {"hazard", "gate"})
            QCOMPARE(codesWith(type), QStringList{"locked-out"});
        for (const char* type : {"coin", "ladder", "oneway", "warp"})
            QCOMPARE(codesWith(type), QStringList());
        QCOMPARE(codesWith("ledge", "{'rules': [{'object': 'ledge', 'is': 'one-way', 'set': {'direction': 'left'}}]}"),
                 QStringList{"locked-out"});
        QCOMPARE(codesWith("coin", "{'rules': [{'object': 'goal', 'set': {'needsCoins': true}}]}"), QStringList());
        QCOMPARE(codesWith("", "{'map': {'wallsnap.movement': 'platformer'}}"), QStringList{"cannot-jump"});
    }

    void rulesCanGiveWarpsAndPathsThatOpenAWay() {
        const auto codesWith = [](const std::string& objects, const char* game = "{}") {
            return codesOfGame(parseInGame(
                mapText(
                    5, 1,
                    "<objectgroup><object type='hero' x='2' y='2' width='12' height='12'/><object name='goal' x='64' "
                    "width='16' height='16'/><object name='bar' type='wall' x='32' width='16' height='16'/>" +
                        objects + "</objectgroup>"),
                game));
        };
        const std::string warp = "<object type='warp' x='16' width='8' height='8'/>";
        QCOMPARE(codesWith(warp), QStringList{"unreachable"});
        for (const char* game : {"{'rules': [{'object': 'warp', 'set': {'to': 'goal'}}]}",
                                 "{'rules': [{'object': 'bar', 'set': {'path': 'top'}}]}"})
            QCOMPARE(codesWith(warp + "<object name='top' x='40' y='-80'/>", game)
                         .filter(QRegularExpression("^(?!no-walls)")),
                     QStringList());
        QCOMPARE(codesWith(warp, "{'map': {'wallsnap.movement': 'platformer'}}"), QStringList{"cannot-jump"});
        QCOMPARE(codesOfGame(parseInGame(mapText(4, 1, kGameTiles + gameLayer("A", "1,3,2,4")),
                                         "{'rules': [{'ids': '0', 'is': 'hero'}, {'ids': '2', 'is': 'goal', 'set': "
                                         "{'needsCoins': true}}, {'ids': '3', 'is': 'coin'}]}")),
                 (QStringList{"locked-out", "unreachable-item"}));
    }

    void aMisspeltSelectorIsABadValue() {
        const auto warnings = [](const std::string& rule) {
            return interpret(parseInGame(mapText(1, 1, ""), "{'rules': [{'is': 'wall', " + rule + "}]}"))
                .cast()
                .badValues.size();
        };
        QCOMPARE(warnings("'layr': 'a'") + warnings("'layer': 'a', 'id': '3'") + warnings("'ids': '1', 'Layers': 'a'"),
                 3U);
        QCOMPARE(warnings("'layer': 'a', 'why': 'so'") + warnings("'comment': 'all else'"), 0U);
    }

    void aDamagedGameFileIsRefusedWithItsLine() {
        for (const auto& [text, cause] : std::vector<std::pair<std::string, QString>>{
                 {"[]", "1: a game file is an object"},
                 {"{'rules': [\n{'is': 'lava'}]}", "2: \"lava\" is no meaning"},
                 {"{'rules': [{'is': 'walkable'}]}", "no meaning"},
                 {"{'rules': {}}", "is not a list"},
                 {"{'rules': [{'ids': '7-3', 'is': 'wall'}]}", "the ids \"7-3\""},
                 {"{'rules': [{'shape': [[0, 0], [1]]}]}", "a corner of a shape"},
                 {"{'hero': {'speed': [1]}}", "\"speed\" is an object or a list"},
                 {"{'rules': [{'value': 'x', 'is': 'wall'}]}", "no property"},
                 {"{'conventions': 'maybe'}", "neither true nor false"}}) {
            QString refusal;
            try {
                (void)parseInGame(mapText(1, 1, ""), text);
            } catch (const ContentError& error) {
                refusal = FileError("g", error).what();
            }
            QVERIFY2(refusal.contains(cause), qPrintable(cause + " / " + refusal));
        }
    }

    void rewritingAGameFileKeepsAllElse() {
        const auto json = [](QString text) { return text.replace('\'', '"').toStdString(); };
        const std::string before = json("{'mine': [1.0],\r\n 'Rules': [\r\n   {'LAYER': 'a', 'is': 'wall', 'why': "
                                        "'so'},\r\n   {'layer': 'b', 'is': 'wall'}]}");
        QCOMPARE(qs(withMeaning(withMeaning(before, {.layer = "A"}, "hazard"), {.object = "say \"x\""}, "coin")),
                 qs(json("{'mine': [1.0],\r\n 'Rules': [\r\n   {'object': 'say \\'x\\'', 'is': 'coin'},\r\n   "
                         "{'LAYER': 'a', 'is': 'hazard', 'why': 'so'},\r\n   {'layer': 'b', 'is': 'wall'}]}")));
        QCOMPARE(qs(withMeaning(withMeaning(before, {.layer = "a"}, ""), {.layer = "b"}, "")),
                 qs(json("{'mine': [1.0],\r\n 'Rules': [\r\n   {'LAYER': 'a', 'why': 'so'}]}")));
    }

    void onlyAPlacedPropertyThatNothingReadsIsCalledIgnored() {
        const auto ignored = [](const char* property, const char* cells, const char* game = "{}") {
            return ignoredRuleOfMovement(interpret(parseInGame(
                mapText(2, 1,
                        "<tileset firstgid='1' tilewidth='16' tileheight='16'><tile id='0'><properties><property " +
                            std::string(property) + "/></properties></tile></tileset>" + gameLayer("A", cells)),
                game)));
        };
        QCOMPARE(ignored("name='isSpike' value='true'", "0,1"), "isSpike");
        QCOMPARE(ignored("name='enter_from' value=''", "0,1"), "enter_from");
        QCOMPARE(ignored("name='isSpike' value='true'", "0,0") + ignored("name='isSpike' value='false'", "0,1") +
                     ignored("name='collides' value='true'", "0,1") + ignored("name='wallpaper' value='red'", "0,1") +
                     ignored("name='isSpike' value='true'", "0,1", "{'ignored': ['isspike']}") +
                     ignored("name='isSpike' value='true'", "0,1", "{'rules': [{'property': 'is*', 'is': 'hazard'}]}"),
                 "");
    }
};

WALLSNAP_SUITE(GameTest)

} // namespace wallsnap::test

#include "game_test.moc"
