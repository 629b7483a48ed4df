#include "suite.h"

#include "check.h"
#include "library.h"
#include "mark_edits.h"
#include "materials.h"
#include "scenes.h"
#include "tileset_edits.h"

#include <QTemporaryDir>

namespace wallsnap::test {
namespace {

void paintWall(Level& level, const Region& cells) {
    paintSurface(level, *standardRules(), materialsOf(level, *standardRules()).front(), cells);
}

void openDoor(Level& level, const Region& cells) {
    clearSurface(level, *standardRules(), Surface::Wall, cells);
}

/// "7 wall/ 0,0 16x16; ..."
QString wallObjectsOf(const Level& level) {
    QStringList all;
    for (const PlacedObject& placed : allObjects(level)) {
        const Rect frame = frameOf(level, *placed.object);
        all.append(QString("%1 %2/%3 %4,%5 %6x%7")
                       .arg(placed.object->id)
                       .arg(qs(placed.object->name), qs(placed.object->type))
                       .arg(frame.x)
                       .arg(frame.y)
                       .arg(frame.width)
                       .arg(frame.height));
    }
    return all.join("; ");
}

QString gidsOf(const Layer& layer, const CellRect& area) {
    QString text;
    forEachCell(area, [&](CellPos cell) {
        text += (cell.col == area.col && !text.isEmpty() ? " " : "") + QString::number(layer.cells.at(cell));
    });
    return text;
}

const std::string kSolidThird =
    "<tileset firstgid='1' name='T' tilewidth='16' tileheight='16'><tile id='0'/><tile id='1'/><tile id='2' "
    "type='wall'/><tile id='3' type='wall'/><tile id='4' type='hazard'/></tileset>";

} // namespace

class MaterialsTest : public QObject {
    Q_OBJECT

private slots:
    void strokesLeaveJustTheirCellsBlockedAndAddNothingOfOurs_data() {
        QTest::addColumn<QString>("body");
        const std::string zeros = ",0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0</data></layer>";
        QTest::newRow("objects")
            << "<objectgroup name='Things'><object name='wall' width='16' height='16'/></objectgroup>";
        QTest::newRow("offset objects")
            << "<objectgroup name='Collision' offsetx='3.5'><object x='-3.5' width='16' height='16'/></objectgroup>";
        QTest::newRow("collision layer") << qs(kSolidThird +
                                               "<layer name='Collision' visible='0'><data encoding='csv'>2" + zeros);
        QTest::newRow("art") << qs(kSolidThird + "<layer name='Art'><data encoding='csv'>3" +
                                   QString::fromStdString(zeros).replace('0', '1').toStdString());
    }
    void strokesLeaveJustTheirCellsBlockedAndAddNothingOfOurs() {
        QFETCH(QString, body);
        for (std::uint32_t seed = 0; seed < 40; ++seed) {
            Dice dice(seed);
            Level level = parse(mapText(6, 5, body.toStdString()));
            const Level start = level;
            const Material material = materialsOf(level, *standardRules()).front();
            QStringList expected = rowsOf(terrainOf(level));
            for (int stroke = 0; stroke < 12; ++stroke) {
                const auto anywhere = [&dice] {
                    return CellRect{dice.roll(0, 5), dice.roll(0, 4), dice.roll(1, 3), dice.roll(1, 3)}.intersected(
                        {0, 0, 6, 5});
                };
                const Region cells{anywhere(), anywhere()};
                const bool adds = dice.oneIn(2);
                adds ? paintSurface(level, *standardRules(), material, cells) : openDoor(level, cells);
                for (const CellRect& area : cells)
                    forEachCell(area, [&](CellPos cell) { expected[cell.row][cell.col] = adds ? '#' : '.'; });
                QCOMPARE(rowsOf(terrainOf(level)), expected);
                QVERIFY(terrainOf(level).shapes().empty());
            }
            QVERIFY(level.layers.size() == 1 && level.tilesets == start.tilesets && level.properties->empty());
        }
    }

    void aWallGrowsADoorCutsItAndClosingThatGivesItBack() {
        Level level = parse(mapText(8, 4,
                                    "<objectgroup><object id='1' name='wall' x='0' y='16' width='48' "
                                    "height='16'/><object id='2' name='zombie' width='4' height='4'/></objectgroup>",
                                    "nextobjectid='3'"));
        paintWall(level, {{2, 1, 3, 1}, {7, 0, 1, 3}});
        QCOMPARE(wallObjectsOf(level), "1 wall/ 0,16 80x16; 2 zombie/ 0,0 4x4; 3 wall/ 112,0 16x48");
        openDoor(level, {{2, 1, 1, 1}});
        QCOMPARE(wallObjectsOf(level),
                 "1 wall/ 0,16 32x16; 2 zombie/ 0,0 4x4; 3 wall/ 112,0 16x48; 4 wall/ 48,16 32x16");
        paintWall(level, {{2, 1, 1, 1}});
        QCOMPARE(wallObjectsOf(level), "1 wall/ 0,16 80x16; 2 zombie/ 0,0 4x4; 3 wall/ 112,0 16x48");
    }

    void aWallWithPropertiesIsCutWithThemAndNeverMerged() {
        Level level = parse(
            mapText(8, 4,
                    "<objectgroup name='Collisions'><object id='1' name='a' type='collision' width='16' "
                    "height='16'/><object id='2' name='b' type='collision' y='48' width='16' height='16'/><object "
                    "id='3' type='collision' x='32' y='18' width='48' height='16'><properties><property name='key' "
                    "value='k'/></properties></object></objectgroup>"));
        openDoor(level, {{3, 1, 1, 1}});
        paintWall(level, {{5, 1, 1, 1}});
        QCOMPARE(wallObjectsOf(level), "1 a/collision 0,0 16x16; 2 b/collision 0,48 16x16; 3 /collision 32,18 16x16; 4 "
                                       "/collision 64,18 16x16; 5 /collision 80,16 16x16");
        QVERIFY(allObjects(level)[3].object->properties.size() == 1 && allObjects(level)[4].object->properties.empty());
    }

    void wallsThatDifferInAnyWayAreNeverMerged() {
        const auto wall = [](int x, const std::string& more) {
            return "<object id='" + std::to_string(x) + "' type='wall' x='" + std::to_string(x) +
                   "' width='16' height='16'" + more + "</object>";
        };
        const auto member = [](const char* value) {
            return "><properties><property name='c' type='class'><properties><property name='m' value='" +
                   std::string(value) + "'/></properties></property></properties>";
        };
        for (const auto& [first, second] : {std::pair{member("1"), member("2")}, {">", " mine='1'>"}}) {
            Level level = parse(mapText(5, 1, "<objectgroup>" + wall(16, first) + wall(48, second) + "</objectgroup>"));
            paintWall(level, {{2, 0, 1, 1}});
            QCOMPARE(wallObjectsOf(level), "16 /wall 16,0 32x16; 48 /wall 48,0 16x16");
        }
    }

    void aDoorCopiesNoCoinAndLeavesTheSkyEmpty() {
        Level coins = parseInGame(mapText(3, 1, kSolidThird + "<layer><data encoding='csv'>1,3,1</data></layer>"),
                                  "{'rules': [{'ids': '0', 'is': 'coin'}]}");
        openDoor(coins, {{1, 0, 1, 1}});
        QCOMPARE(gidsOf(*coins.layers[0], coins.extent), "101");
        Level sky =
            parse(mapText(4, 3, kSolidThird + "<layer><data encoding='csv'>0,0,0,0,1,0,0,0,3,3,3,3</data></layer>"));
        openDoor(sky, {{1, 2, 1, 1}});
        QCOMPARE(gidsOf(*sky.layers[0], sky.extent), "0000 1000 3033");
    }

    void aDoorGoesThroughPolygonsLinesAndCrates() {
        Level level = parse(mapText(
            5, 5,
            kSolidThird + "<objectgroup><object type='wall'><polygon points='0,0 80,0 80,40 40,80 "
                          "0,40'/></object><object type='wall' y='32'><polyline points='0,0 80,0'/></object><object "
                          "gid='3' x='32' y='48' width='16' height='16'/></objectgroup>"));
        const sim::Space before = terrainOf(level);
        openDoor(level, {{2, 2, 1, 1}});
        const sim::Space after = terrainOf(level);
        forEachCell({0, 0, 20, 20}, [&](CellPos at) {
            const sim::Box probe{sim::pixels(at.col * 4 + 1), sim::pixels(at.row * 4 - 1), sim::pixels(2),
                                 sim::pixels(2)};
            if (!probe.overlaps(before.grid().boxOf({2, 2})))
                QCOMPARE(after.walls().isClear(probe), before.walls().isClear(probe));
        });
        QVERIFY(after.walls().isClear(after.grid().boxOf({2, 2})));
    }

    void artGetsItsMostUsedWallAndTheFloorBesideIt() {
        Level level = parse(
            mapText(3, 3, kSolidThird + "<layer name='Art'><data encoding='csv'>0,0,0,4,4,3,2,2,5</data></layer>"));
        const std::vector<Material> materials = materialsOf(level, *standardRules());
        QVERIFY(materials.size() == 3 && materials[1].isBuiltIn() && materials[2].kind == &kindNamed("hazard"));
        openDoor(level, {{1, 1, 1, 1}, {2, 2, 1, 1}});
        paintSurface(level, *standardRules(), materials[0], {{0, 0, 1, 2}, {2, 1, 1, 1}});
        paintSurface(level, *standardRules(), materials[2], {{2, 0, 1, 1}});
        QCOMPARE(gidsOf(*level.layers[0], level.extent), "405 423 225");
    }

    void artWithATerrainGetsItsEdges() {
        const QTemporaryDir folder;
        Level level = emptyLevel(7, 7, {16, 16}, folder.path().toStdString());
        const TilesetUse use =
            addTileset(level, Library(DiskFiles()).tileset(writeWangTileset(folder.path()).toStdString()));
        const auto plain = [&use](std::uint8_t colour) {
            return std::ranges::find_if(
                       use.tileset->wangSets[0].tiles,
                       [colour](const WangSet::Entry& each) { return std::ranges::count(each.colours, colour) == 4; })
                ->tileId;
        };
        const Gid grass = use.firstGid + static_cast<Gid>(plain(1));
        const Gid rock = use.firstGid + static_cast<Gid>(plain(2));
        markTiles(level, use.key, {plain(2)}, Mark::Blocked, *standardRules());
        const Key layer = addLayer(level, LayerKind::Tiles, "Land");
        CellWriter cells;
        fillRegion(cells, {level.extent}, grass);
        cells.set({0, 0}, rock);
        setCells(level, layer, cells.result());
        paintWall(level, {{4, 4, 1, 1}});
        const auto at = [&](CellPos cell) { return level.layer(layer)->cells.at(cell); };
        QVERIFY(at({4, 4}) == rock && at({4, 3}) != rock && at({4, 3}) != grass && at({4, 2}) == grass);
        openDoor(level, {{4, 4, 1, 1}});
        QVERIFY(at({4, 4}) == grass && at({4, 3}) == grass);
    }

    void aMapWithNoWallYetGetsThoseOfItsGame() {
        Level level =
            parseInGame(mapText(2, 2, "<objectgroup name='Things'/>"), "{'rules': [{'object': 'rock', 'is': 'wall'}]}");
        paintWall(level, {{0, 0, 2, 1}});
        QCOMPARE(wallObjectsOf(level), "1 rock/rock 0,0 32x16");
    }

    void aQuickFixPaintsTheGamesOwnKindToo() {
        Level level = parse(mapText(3, 3,
                                    "<objectgroup><object id='1' name='wall' width='48' height='16'/><object id='2' "
                                    "type='hero' x='18' y='18' width='12' height='12'/></objectgroup>"));
        const Report report = check(interpret(level));
        std::ranges::find(report.problems, Code::OpenEdge, &Problem::code)->fixes.at(0).apply(level);
        QCOMPARE(rowsOf(terrainOf(level)), (QStringList{"###", "#.#", "###"}));
        QVERIFY(level.tilesets.empty() && level.layers.size() == 1);
    }
};

WALLSNAP_SUITE(MaterialsTest)

} // namespace wallsnap::test

#include "materials_test.moc"
