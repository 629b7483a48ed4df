#include "json_text.h"
#include "suite.h"

#include "mark_edits.h"
#include "node_files.h"
#include "object_copies.h"
#include "object_edits.h"
#include "owner_edits.h"
#include "tmx_reader.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace wallsnap::test {
namespace {

std::string jsonSample(const QString& name) {
    return bytesOf(dataPath("json/" + name));
}

Level fromJson(const std::string& text) {
    return readTmx(text, "m.tmj", dataPath("json").toStdString(), DiskFiles());
}

QString jsonTextOf(const Level& level) {
    std::string text;
    writeTmj(level, {level.folder}, [&text](std::string_view piece) { text += piece; });
    return qs(text);
}

QJsonObject jsonOf(const Level& level) {
    return QJsonDocument::fromJson(jsonTextOf(level).toUtf8()).object();
}

QString roomWith(const QString& before, const QString& after) {
    return qs(jsonSample("room.tmj")).replace(before, after);
}

} // namespace

class JsonTest : public QObject {
    Q_OBJECT

private slots:
    void aLineBreakBeforeAColonIsNoIndentationForWhatIsAdded() {
        JsonFile file = readJsonText("{\"a\"\n  : {}\n}");
        JsonValue& inner = *file.root.find("a");
        inner.tail.reset();
        inner.add("b", JsonValue::number(1));
        QCOMPARE(readJsonText(jsonToString(file.root, file.style)).root.find("a")->find("b")->text, "1");
    }

    void aFileThatIsNotEditedIsWrittenAsItWas() {
        for (const char* name : {"room.tmj", "old.tmj", "endless.tmj"})
            for (const QString& text : {qs(jsonSample(name)), qs(jsonSample(name)).replace("\n", "\r\n"),
                                        qs(QJsonDocument::fromJson(jsonSample(name).c_str()).toJson().toStdString())})
                QCOMPARE(jsonTextOf(fromJson(text.toStdString())), text);
        const XmlDocument tileset = readNodes(jsonSample("tiles.tsj"));
        QCOMPARE(qs(nodesToString(tileset.root, tileset.style)), qs(jsonSample("tiles.tsj")));
    }

    void oddButValidFormsAreKeptToo() {
        const QString old = qs(jsonSample("old.tmj"));
        for (const QString& text : {QString(old).remove(",\"tilepropertytypes\":{\"1\":{\"solid\":\"bool\"}}"),
                                    QString(old).replace("\"lives\":5", "\"lives\":\"007\""),
                                    QString(old).replace("{\"0\":{\"terrain\":[0,-1,0,0]}}", "[]"),
                                    QString(old).replace("\"data\"", "\"chunks\":[],\"data\"")}) {
            QVERIFY(text != old);
            QCOMPARE(jsonTextOf(fromJson(text.toStdString())), text);
            QCOMPARE(rowsOf(terrainOf(fromJson(text.toStdString()))), QStringList{".#"});
        }
    }

    void aMapMeansTheSameAsItsTmx() {
        const Level level = fromJson(jsonSample("room.tmj"));
        QCOMPARE(rowsOf(terrainOf(level)), (QStringList{".#.", ".#."}));
        QVERIFY(!terrainOf(level).walls().isClear({sim::pixels(35), 0, sim::pixels(2), 1}));
        QCOMPARE(rowsOf(terrainOf(fromJson(jsonSample("old.tmj")))), QStringList{".#"});
        QCOMPARE(interpret(fromJson(jsonSample("old.tmj"))).cast().scene.lives, 5);
        QVERIFY(
            qs(textOf(level))
                .contains("<object id=\"1\" name=\"a/b\" type=\"chest\" x=\"1.5\" y=\"2\" width=\"8\" height=\"8\">"));
        QCOMPARE(qs(lossesIn(level, MapSyntax::Tmx)),
                 "TMX has no place for \"mine\", \"tag\", which the file leaves out.");
        QCOMPARE(lossesIn(level, MapSyntax::Json), "");
    }

    void anEditChangesOnlyItsOwnLine() {
        const auto edited = [](const std::function<void(Level&, Key)>& edit) {
            Level level = fromJson(jsonSample("room.tmj"));
            edit(level, allObjects(level).front().object->key);
            return jsonTextOf(level);
        };
        QCOMPARE(edited([](Level& level, Key) {
                     CellWriter cells(level.layers[0]->cells);
                     cells.set({2, 0}, 2);
                     setCells(level, level.layers[0]->key, cells.result());
                 }),
                 roomWith("[1, 2, 0,", "[1, 2, 2,"));
        QCOMPARE(edited([](Level& level, Key key) { moveObjects(level, {key}, {0, 1}); }), roomWith("2e0", "3"));
        QCOMPARE(edited([](Level& level, Key key) { setTrait(level, {.objects = {key}}, Trait::Type, ""); }),
                 roomWith("\"chest\"", "\"\""));
        QCOMPARE(edited([](Level& level, Key key) {
                     setPropertyAt(level, {.objects = {key}}, {"loot", "lock", "rusty"}, "bool", "false");
                 }),
                 roomWith("\"rusty\":true", "\"rusty\":false"));
        QCOMPARE(edited([](Level& level, Key) { setLayerLocked(level, level.layers[0]->key, true); }),
                 roomWith("\"mine\"", "\"locked\":true,\n         \"mine\""));
    }

    void whatIsAddedHasTheKeysThatGamesRead() {
        Level level = fromJson(jsonSample("room.tmj"));
        duplicateObjects(level, {allObjects(level).front().object->key}, {});
        addObject(level, level.layers[1]->key, {1, 2, 3, 4}, "say \"hi\"");
        addLayer(level, LayerKind::Tiles, "New");
        const QJsonArray layers = jsonOf(level)["layers"].toArray();
        QCOMPARE(layers[1]["objects"][1]["tag"].toInt() + layers[1]["objects"][2]["tag"].toInt(), 7);
        QCOMPARE(layers[1]["objects"][3].toObject(), (QJsonObject{{"id", 4},
                                                                  {"name", ""},
                                                                  {"type", "say \"hi\""},
                                                                  {"x", 1},
                                                                  {"y", 2},
                                                                  {"width", 3},
                                                                  {"height", 4},
                                                                  {"rotation", 0},
                                                                  {"visible", true}}));
        QCOMPARE(layers[2].toObject(), (QJsonObject{{"id", 3},
                                                    {"name", "New"},
                                                    {"type", "tilelayer"},
                                                    {"x", 0},
                                                    {"y", 0},
                                                    {"width", 3},
                                                    {"height", 2},
                                                    {"opacity", 1},
                                                    {"visible", true},
                                                    {"data", QJsonArray{0, 0, 0, 0, 0, 0}}}));
    }

    void olderFilesGetEditsInTheirOwnSpelling() {
        Level old = fromJson(jsonSample("old.tmj"));
        markTiles(old, old.tilesets[0].key, {0}, Mark::Blocked, *standardRules());
        QCOMPARE(jsonTextOf(old),
                 qs(jsonSample("old.tmj"))
                     .replace("\"tileproperties\":{", "\"tileproperties\":{\"0\":{\"solid\":true},")
                     .replace("\"tilepropertytypes\":{", "\"tilepropertytypes\":{\"0\":{\"solid\":\"bool\"},"));

        Level endless = fromJson(jsonSample("endless.tmj"));
        addObject(endless, endless.layers[1]->key, {1, 2, 3, 4}, "wall");
        const Layer& layer = *endless.layers[0]->layers[0];
        CellWriter cells(layer.cells);
        cells.set({20, -20}, 1);
        setCells(endless, layer.key, cells.result());
        const QJsonArray layers = jsonOf(endless)["layers"].toArray();
        QCOMPARE(layers[1]["objects"][1]["class"].toString(), "wall");
        QCOMPARE(layers[0]["layers"][0]["starty"].toInt(), -32);
        QCOMPARE(fromJson(jsonTextOf(endless).toStdString()).layers[0]->layers[0]->cells.at({20, -20}), 1U);
    }

    void aTmxThatIsWrittenAsJsonNamesWhatItLoses() {
        const Level level = parse(mapText(1, 1, "<!-- note --><lamp/><objectgroup glow='1'/>"));
        QCOMPARE(qs(lossesIn(level, MapSyntax::Json)),
                 "JSON has no place for \"<lamp>\", \"comments\", \"glow\", which the file leaves out.");
    }

    void damageIsRefusedWithItsLineAndCause_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const QString& text, const char* message) {
            QTest::newRow(message) << text << QString(message);
        };
        row(qs(jsonSample("room.tmj")).left(200), "the file ends before the JSON is complete");
        row(roomWith("\"height\":2,\n \"inf", "\"height\":2,,\n \"inf"), ":2: the JSON is malformed at \",\"");
        row(roomWith(" \"infinite\"", "<<<<<<< HEAD\n \"infinite\""),
            ":3: the file has the markers of a merge conflict");
        row(roomWith("[1, 2, 0,", "[1, 2,"), ":6: there are 5 cells, but 3 by 2 needs 6");
        row(roomWith("2147483650", "-1"), ":7: the csv data has \"-1\"");
        row(roomWith("\"width\":3\n}", "\"width\":16385}"), "not a whole number from 1 to 16384");
        row(roomWith("\"width\":3\n}", "\"width\":[]}"), "\"width\" is an object or a list");
        row(roomWith("\"tilelayer\"", "\"tiles\""), ":5: a layer has the type \"tiles\"");
        row(roomWith("\"tag\":7", "\"tag\":" + QString("[").repeated(100'000) + QString("]").repeated(100'000)),
            "nested more than 64 deep");
        row(qs(jsonSample("tiles.tsj")), "this is not a map but a tileset");
        row("{\"name\": \"my-game\"}", "this JSON is no map");
    }
    void damageIsRefusedWithItsLineAndCause() {
        QFETCH(QString, text);
        QFETCH(QString, message);
        const QString refusal = refusalOf([&] { (void)fromJson(text.toStdString()); });
        QVERIFY2(refusal.startsWith("m.tmj") && refusal.contains(message), qPrintable(refusal));
    }
};

WALLSNAP_SUITE(JsonTest)

} // namespace wallsnap::test

#include "json_test.moc"
