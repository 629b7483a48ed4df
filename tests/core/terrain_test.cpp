#include "suite.h"

#include "collision_layer.h"
#include "dressing.h"
#include "materials.h"
#include "tileset_edits.h"
#include "tmx_writer.h"
#include "wang.h"
#include "wang_draft.h"

namespace wallsnap::test {
namespace {

const WangLayout& layoutCalled(const std::string& id) {
    return *std::ranges::find(wangLayouts(), id, &WangLayout::id);
}

/// A room whose second tileset is a sheet of 12 by 7 tiles, with the layout at its corner.
Level roomWith(const WangLayout& layout, int cols, int rows, const std::function<void(WangDraft&)>& change = {}) {
    Level level = newRoom(cols, rows, {16, 16}, "/");
    const TilesetUse use =
        addTileset(level, share(sheetTileset("Sheet", "/sheet.png", {192, 112}, {16, 16}, 0, 0, "/")));
    WangDraft draft = WangDraft::startedIn(*use.tileset);
    draft.drop(
        layout, [](CellPos place) { return place.row * 12 + place.col; }, 1);
    if (change)
        change(draft);
    draft.store(level, use.key, 0);
    return level;
}

/// Whether a placed tile of that sheet shows its terrain one step from its middle. Tiled flips the diagonal first, so
/// finding a point in the picture undoes that last.
bool showsAt(const Level& level, const WangLayout& layout, Gid gid, CellPos step) {
    const TileRef tile = level.tile(gid);
    step = {(gid & kFlipHorizontal) != 0 ? -step.col : step.col, (gid & kFlipVertical) != 0 ? -step.row : step.row};
    step = (gid & kFlipDiagonal) != 0 ? CellPos{step.row, step.col} : step;
    const QStringList bits{"701", "6.2", "543"};
    return gid != 0 &&
           (layout.maskAt({tile.id % 12, tile.id / 12}) >> bits[step.row + 1][step.col + 1].digitValue() & 1) != 0;
}

void editWalls(Level& level, const CellRect& area, const char* kind) {
    const Level before = level;
    paintSurface(level, *standardRules(), {&kindNamed(kind)}, {area.intersected(level.extent)});
    followWalls(before, level);
}

const Cells& artOf(const Level& level) {
    return level.layer(findDressingLayer(level))->cells;
}

/// Keeps one tile of each kind that turning and mirroring cannot make from another.
void keepOnlyOriginals(WangDraft& draft) {
    draft.flips = {true, true, true};
    std::set<WangId> covered;
    std::erase_if(draft.tiles, [&covered](const auto& entry) {
        const bool isCopy = covered.contains(entry.second);
        for (Gid flags = 0; flags < 8; ++flags)
            covered.insert(flipped(entry.second, flags << 29U));
        return isCopy;
    });
}

} // namespace

class TerrainTest : public QObject {
    Q_OBJECT
private slots:
    void inEachLayoutNeighboursAgreeAndNoTileIsThereTwice() {
        const std::map<std::string, std::size_t> counts{{"box", 9},     {"hole", 4},  {"ring", 9},       {"edge", 16},
                                                        {"corner", 15}, {"blob", 47}, {"squareBlob", 47}};
        for (const WangLayout& layout : wangLayouts()) {
            std::multiset<int> masks(layout.masks.begin(), layout.masks.end());
            masks.erase(WangLayout::kUnused);
            QCOMPARE(masks.size(), counts.at(layout.id));
            QCOMPARE(std::set(masks.begin(), masks.end()).size(), layout.id == "ring" ? 7 : masks.size());
            if (layout.id == "blob") // Godot's arrangement has seams.
                continue;
            forEachCell({0, 0, layout.cols, layout.rows()}, [&](CellPos place) {
                const auto at = [&](int col, int row) {
                    return coloursOfMask(layout.maskAt({place.col + col, place.row + row}), 1);
                };
                if (place.col + 1 < layout.cols)
                    QCOMPARE(std::tuple(at(0, 0)[1], at(0, 0)[2], at(0, 0)[3]),
                             std::tuple(at(1, 0)[7], at(1, 0)[6], at(1, 0)[5]));
                if (place.row + 1 < layout.rows())
                    QCOMPARE(std::tuple(at(0, 0)[5], at(0, 0)[4], at(0, 0)[3]),
                             std::tuple(at(0, 1)[7], at(0, 1)[0], at(0, 1)[1]));
            });
        }
    }

    void artShowsTheWallsAfterAnyEdits_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<bool>("flips");
        for (const char* id : {"edge", "corner", "blob", "squareBlob"})
            for (const bool flips : {false, true})
                QTest::addRow("%s%s", id, flips ? " from flips" : "") << id << flips;
    }
    void artShowsTheWallsAfterAnyEdits() {
        QFETCH(QString, id);
        QFETCH(bool, flips);
        const WangLayout& layout = layoutCalled(id.toStdString());
        Level level = roomWith(layout, 40, 12, flips ? keepOnlyOriginals : nullptr);
        dressWalls(level, {terrainsOf(level).at(0)});
        Dice dice(3);
        for (int edit = 0; edit < 60; ++edit) {
            editWalls(level, {dice.roll(0, 39), dice.roll(0, 11), dice.roll(1, 6), dice.roll(1, 3)},
                      dice.pick(std::array{"wall", "wall", "walkable", "breakable"}));
            const QStringList rows = rowsOf(terrainOf(level));
            const auto wall = [&](int col, int row) {
                return level.extent.contains({col, row}) && rows[row][col] == '#';
            };
            const auto door = [&](int col, int row) {
                QString across;
                QString down;
                for (const auto& [on, off] : std::vector<std::pair<int, int>>{{-2, 0},
                                                                              {-1, 0},
                                                                              {1, 0},
                                                                              {2, 0},
                                                                              {0, 0},
                                                                              {-1, -1},
                                                                              {0, -1},
                                                                              {1, -1},
                                                                              {-1, 1},
                                                                              {0, 1},
                                                                              {1, 1}}) {
                    across += wall(col + on, row + off) ? '#' : '.';
                    down += wall(col + off, row + on) ? '#' : '.';
                }
                return across == "####......." || down == "####.......";
            };
            forEachCell(level.extent, [&](CellPos at) {
                const Gid gid = artOf(level).at(at);
                if (layout.type != WangType::Corner)
                    QCOMPARE(gid != 0, wall(at.col, at.row));
                for (const auto& [x, y] : kWangSteps) {
                    const auto count = [&, x = x, y = y](const auto& test) {
                        return test(at.col, at.row) + test(at.col + x, at.row) + test(at.col, at.row + y) +
                               test(at.col + x, at.row + y);
                    };
                    const bool isCorner = x != 0 && y != 0;
                    const bool expected = layout.type == WangType::Corner
                                              ? isCorner && count(wall) > 0 && count(door) == 0
                                              : count(wall) == 4 && (!isCorner || layout.type == WangType::Mixed);
                    QVERIFY2(showsAt(level, layout, gid, {x, y}) == expected,
                             qPrintable(QString("edit %1 at %2,%3").arg(edit).arg(at.col).arg(at.row)));
                }
            });
            if (QTest::currentTestFailed())
                return;
        }
    }

    void tilesAreFlippedOnlyWhereTheSetAllowsAndHasAGap() {
        Level whole = roomWith(layoutCalled("blob"), 9, 9, [](WangDraft& draft) { draft.flips = {true, true, true}; });
        Level forbidden = roomWith(layoutCalled("blob"), 9, 9, [](WangDraft& draft) {
            keepOnlyOriginals(draft);
            draft.flips = {};
        });
        for (Level* level : {&whole, &forbidden}) {
            dressWalls(*level, {terrainsOf(*level).at(0)});
            forEachCell({0, 0, 1, 9}, [&](CellPos at) {
                QVERIFY(artOf(*level).at(at) != 0 && (artOf(*level).at(at) & kGidFlags) == 0);
            });
        }
    }

    void aBoxOfNineFramesAThickWallAndFacesAThinOneInwards() {
        Level level = roomWith(layoutCalled("box"), 9, 9);
        dressWalls(level, {terrainsOf(level).at(0)});
        editWalls(level, {3, 3, 3, 3}, "wall");
        const auto idAt = [&level](CellPos at) { return level.tile(artOf(level).at(at)).id; };
        forEachCell({0, 0, 3, 3}, [&](CellPos place) {
            QCOMPARE(idAt({place.col + 3, place.row + 3}), place.row * 12 + place.col);
        });
        QCOMPARE((std::array{idAt({4, 0}), idAt({4, 8}), idAt({0, 4}), idAt({8, 4})}), (std::array{25, 1, 14, 12}));
    }

    void aBrushOfNineTilesDrawsItsBordersRoundTheStroke() {
        const Level level = roomWith(layoutCalled("box"), 9, 9);
        CellWriter cells;
        WangPainter(level.tilesets[1], level.tilesets[1].tileset->wangSets[0], cells, level.extent, 0)
            .brush({{4, 4, 1, 1}}, 1);
        forEachCell({0, 0, 3, 3}, [&](CellPos place) {
            QCOMPARE(level.tile(cells.at({place.col + 3, place.row + 3})).id, place.row * 12 + place.col);
        });
    }

    void theUsersOwnTilesOnTheWallArtStayUnlessTheirWallChanges() {
        Level level = roomWith(layoutCalled("blob"), 9, 9);
        dressWalls(level, {terrainsOf(level).at(0)});
        const Gid banner = level.tilesets[1].firstGid + 80;
        CellWriter writer(artOf(level));
        writer.set({4, 0}, banner);
        setCells(level, findDressingLayer(level), writer.result());
        editWalls(level, {4, 1, 1, 1}, "wall");
        QCOMPARE(artOf(level).at({4, 0}), banner);
        setDressing(level, std::nullopt);
        editWalls(level, {6, 6, 1, 1}, "wall");
        QCOMPARE(artOf(level).at({6, 6}), 0U);
    }

    void aSetAndItsDressingAreReadBackFromTmxAndJson() {
        Level level = roomWith(layoutCalled("edge"), 5, 5, [](WangDraft& draft) {
            draft.colours[0].name = "a/b <c>";
            draft.flips.rotation = true;
        });
        dressWalls(level, {terrainsOf(level).at(0)});
        std::string json;
        writeTmj(level, {level.folder}, [&json](std::string_view text) { json += text; });
        for (const Level& again : {parse(textOf(level)), parse(json)}) {
            const WangDraft draft = WangDraft::of(*again.tilesets[1].tileset, 0);
            QVERIFY(draft.tiles == WangDraft::of(*level.tilesets[1].tileset, 0).tiles && draft.type == WangType::Edge &&
                    draft.flips.rotation);
            QVERIFY(draft.isLoneTile(36, 1) && dressingOf(again).has_value());
        }
    }

    void editingASetKeepsWhatElseItHoldsAndAnOldOneBecomesAWangSet() {
        Level level = parse(mapText(
            1, 1,
            "<tileset firstgid='1' name='t' tilewidth='16' tileheight='16'><image source='tiles.png'/>"
            "<terraintypes><terrain name='Sand' tile='1'/></terraintypes><tile id='1' terrain='0,0,,0'/>"
            "<wangsets><wangset name='Road' type='edge' own='1'><properties><property name='a' value='b'/></properties>"
            "<wangcolor name='Tar' color='#000000'><properties><property name='c' value='d'/></properties></wangcolor>"
            "<wangcolor name='Mud' color='#111111'/><wangtile tileid='0' "
            "wangid='1,0,2,0,0,0,0,0'/></wangset></wangsets></tileset>"));
        const Key key = level.tilesets[0].key;
        for (const std::size_t set : {1U, 0U})
            QCOMPARE(WangDraft::of(*level.tilesets[0].tileset, set).store(level, key, set), set);
        const QString text = qs(textOf(level));
        QVERIFY(!text.contains("terraintypes") && !text.contains("terrain=") && text.contains("own=") &&
                text.count("<property ") == 2);
        QCOMPARE(level.tilesets[0].tileset->wangSets.at(0).tiles.at(0).colours, (WangId{0, 1, 0, 1, 0, 0, 0, 1}));
        removeTerrain(level, terrainsOf(level).at(1));
        QCOMPARE(level.tilesets[0].tileset->wangSets.at(1).tiles.at(0).colours, (WangId{0, 0, 1, 0, 0, 0, 0, 0}));
        removeTerrain(level, terrainsOf(level).at(0));
        QCOMPARE(terrainsOf(level).at(0).fullName(), "t/Road/Mud");
    }
};

WALLSNAP_SUITE(TerrainTest)

} // namespace wallsnap::test

#include "terrain_test.moc"
