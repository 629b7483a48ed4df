#include "suite.h"

#include "layer_edits.h"
#include "mark_edits.h"
#include "object_edits.h"
#include "scenes.h"
#include "tileset_edits.h"

namespace wallsnap::test {

namespace {

std::size_t cellsIn(const std::vector<CellRect>& areas) {
    std::size_t count = 0;
    for (const CellRect& area : areas)
        count += area.count();
    return count;
}

} // namespace

class InterpretationTest : public QObject {
    Q_OBJECT

private slots:
    void oneTilesetMeansDifferentThingsUnderDifferentRules() {
        const Level level =
            parse(mapText(4, 1,
                          "<tileset firstgid='1' tilewidth='16' tileheight='16'><image source='tiles.png'/>"
                          "<tile id='0'><properties><property name='solid' value='true'/></properties></tile>"
                          "<tile id='1'><properties><property name='deep' value='true'/></properties></tile></tileset>"
                          "<layer name='Art'><data encoding='csv'>1,2,0,0</data></layer>"
                          "<objectgroup name='Rocks'><object x='48' width='16' height='16'/></objectgroup>"));
        const Interpretation other =
            interpret(level, share(Rules{.blockedProperties = {"deep"}, .collisionLayers = {"rocks"}}));
        QCOMPARE(rowsOf(other.terrain()), QStringList{".#.#"});
        QCOMPARE(rowsOf(interpret(level).terrain()), QStringList{"#..."});
    }

    void aCopyKeepsItsWallsWhileTheOriginalIsEdited() {
        Level level = levelFrom({"#.......", "........"});
        Interpretation meaning = interpret(level);
        const Interpretation copy = meaning;
        CellWriter writer(level.layers[0]->cells);
        writer.set({2, 0}, writer.at({0, 0}));
        setCells(level, level.layers[0]->key, writer.result());
        QCOMPARE(cellsIn(reinterpret(meaning, level).walls), 1U);
        QCOMPARE(rowsOf(meaning.terrain()).first(), "#.#.....");
        QCOMPARE(rowsOf(copy.terrain()).first(), "#.......");
    }

    void aTilesetEditWorksOutOnlyTheWallsOfItsTiles() {
        Level level = generatedLevel(128);
        CellWriter writer(level.layers[0]->cells);
        writer.set({1, 100}, 13);
        setCells(level, level.layers[0]->key, writer.result());
        Interpretation meaning = interpret(level);
        const Key tileset = level.tilesets[0].key;
        editTiles(level, tileset, {0, 4}, [](Node& tile) { tile.set("probability", "0.5"); });
        moveObjects(level, meaning.cast().keys, {1, 0});
        const Change looks = reinterpret(meaning, level);
        QVERIFY(looks.everything && looks.walls.empty());
        markTiles(level, tileset, {12}, Mark::Blocked, *meaning.rules());
        QCOMPARE(reinterpret(meaning, level).walls, (std::vector{CellRect{1, 100, 1, 1}}));
        QVERIFY(meaning.terrain().at({1, 100}) == sim::Cell::Blocked && meaning.terrain() == terrainOf(level));
    }

    void aTilesetThatGoesTakesItsWallsAlong() {
        Level level = generatedLevel(32);
        editLayers(level, [](const PlacedLayer&, Node& xml) { xml.set("name", "Art"); }); // "Walls" would then block.
        Interpretation meaning = interpret(level);
        level.tilesets.clear();
        reinterpret(meaning, level);
        QVERIFY(!rowsOf(meaning.terrain()).join("").contains('#'));
    }

    void levelsThatLookAlikeNeedNotSaveAlike() {
        const Level level = loadLevel(dataPath("awkward/clean.tmx"));
        QVERIFY(saveAlike(level, parse(textOf(level))));
        for (const std::string& text :
             {tmxToString(level, {level.folder, Encoding::Base64}), textOf(level) + "<!-- a -->",
              qs(textOf(level)).replace("\n", "\r\n").toStdString()})
            QVERIFY(!saveAlike(level, parse(text)));
    }
};

WALLSNAP_SUITE(InterpretationTest)

} // namespace wallsnap::test

#include "interpretation_test.moc"
