#include "brush.h"

#include "collision_layer.h"
#include "disk.h"
#include "tileset_edits.h"
#include "wang.h"

namespace wallsnap {

namespace {

void editArt(const Ground& ground, const std::function<void(CellWriter&)>& edit) {
    Level& level = ground.level;
    if (level.layer(ground.artLayer) == nullptr) {
        std::size_t index = level.layers.size();
        while (index > 0 && level.layers[index - 1]->kind == LayerKind::Objects) // Art goes under the characters.
            --index;
        ground.artLayer = addLayer(level, LayerKind::Tiles, freeLayerName(level, "Tiles"), {Key::None, index});
    }
    CellWriter writer(level.layer(ground.artLayer)->cells);
    edit(writer);
    setCells(level, ground.artLayer, writer.result());
}

/// With the choice's Wang set as the level has it, which may be a newer version.
void editTerrain(const Ground& ground, const TerrainChoice& choice, const std::function<void(WangPainter&)>& edit) {
    const TilesetUse use = adoptTileset(ground.level, choice.tileset);
    const std::vector<WangSet>& sets = use.tileset->wangSets;
    if (choice.set < sets.size())
        editArt(ground, [&](CellWriter& writer) {
            WangPainter painter(use, sets[choice.set], writer, paintableArea(ground.level), ground.seed);
            edit(painter);
        });
}

} // namespace

BrushTraits SurfaceBrush::traits() const {
    const QString title =
        kind != nullptr ? qs(kind->title.empty() ? kind->tile()->verdict : kind->title).remove('&') : QString();
    return {kind != nullptr ? QObject::tr("Paint %1").arg(title) : QObject::tr("Erase"), true, dressing.has_value()};
}

void SurfaceBrush::paint(const Ground& ground, const Region& region) const {
    Level& level = ground.level;
    const CollisionLayer layer =
        kind != nullptr ? ensureCollisionLayer(level) : CollisionLayer{findCollisionLayer(level)};
    if (layer.key == Key::None)
        return;
    CellWriter writer(level.layer(layer.key)->cells);
    fillRegion(writer, region, kind != nullptr ? layer.gidFor(*kind) : 0);
    setCells(level, layer.key, writer.result());
    if (!dressing)
        return;
    // Only painted walls are dressed. Art that blocks by itself would otherwise grow with every stroke.
    const auto isWall = [&](CellPos cell) {
        const Kind* own = rules->kindOf(level.tile(writer.at(cell)).tile());
        return writer.at(cell) != 0 && (own == nullptr || own == &kindNamed("wall"));
    };
    editTerrain(ground, *dressing,
                [&](WangPainter& painter) { painter.dress(region, isWall, dressing->colour, dressing->floor); });
}

BrushTraits StampBrush::traits() const {
    return {QObject::tr("Paint Tiles"), stamp.isWalls, !stamp.isWalls, false,
            stamp.empty() ? QObject::tr("Choose a tile in the Tilesets panel, or right-click one on the map.")
                          : QString()};
}

void StampBrush::paint(const Ground& ground, const Region& region) {
    if (stamp.isWalls)
        ground.artLayer = ensureCollisionLayer(ground.level).key;
    stamp = adoptStamp(ground.level, std::move(stamp));
    Lottery lottery;
    for (const Gid gid : random ? stamp.gids : std::vector<Gid>()) {
        const Tile* tile = lookUp(stamp.tilesets, gid).tile();
        if (gid != 0)
            lottery.add(gid, tile != nullptr ? tile->probability : 1);
    }
    editArt(ground, [&](CellWriter& writer) {
        if (stamp.gids.size() == 1) {
            fillRegion(writer, region, stamp.gids.front());
            return;
        }
        for (const CellRect& area : region)
            forEachCell(area, [&](CellPos cell) {
                const Gid gid = lottery.empty() ? stamp.at(cell.col - ground.anchor.col, cell.row - ground.anchor.row)
                                                : lottery.draw(chanceAt(cell, ground.seed));
                if (gid != 0)
                    writer.set(cell, gid);
            });
    });
}

BrushTraits TerrainBrush::traits() const {
    return {.undoText = QObject::tr("Paint Terrain"),
            .lack = terrain
                        ? QString()
                        : QObject::tr(
                              "Choose a terrain in the Terrains panel. It lists the Wang sets of the map's tilesets.")};
}

void TerrainBrush::paint(const Ground& ground, const Region& region) const {
    if (terrain)
        editTerrain(ground, *terrain, [&](WangPainter& painter) { painter.paint(region, terrain->colour); });
}

BrushTraits TileEraser::traits() {
    return {.undoText = QObject::tr("Erase"), .keepsArtOffWalls = false};
}

void TileEraser::paint(const Ground& ground, const Region& region) {
    if (ground.level.layer(ground.artLayer) != nullptr)
        editArt(ground, [&](CellWriter& writer) { fillRegion(writer, region, 0); });
}

Brush brushOf(const Kit& kit, bool opposite, Shared<Rules> rules) {
    const bool erases = kit.tool == ToolId::Eraser;
    if (kit.tool == ToolId::Terrain) {
        TerrainBrush brush{kit.terrain};
        if (brush.terrain && opposite)
            brush.terrain->colour = 0;
        return brush;
    }
    if (kit.ink == kArt)
        return erases ? Brush(TileEraser{}) : StampBrush{kit.stamp, kit.random};
    const Kind* kind = opposite ? &kindNamed("walkable") : kit.ink;
    return SurfaceBrush{erases ? nullptr : kind, kit.dressing, std::move(rules)};
}

} // namespace wallsnap
