#include "brush.h"

#include "collision_layer.h"
#include "disk.h"
#include "painted_surfaces.h"
#include "terrain_commands.h"
#include "tileset_edits.h"
#include "wang.h"

namespace wallsnap {

namespace {

void editArt(const Ground& ground, const std::function<void(CellWriter&)>& edit) {
    Level& level = ground.level;
    if (level.layer(ground.artLayer) == nullptr)
        ground.artLayer = addLayer(level, LayerKind::Tiles, freeLayerName(level, "Tiles"), placeForArt(level));
    CellWriter writer(level.layer(ground.artLayer)->cells);
    edit(writer);
    setCells(level, ground.artLayer, writer.result());
}

} // namespace

BrushTraits SurfaceBrush::traits() const {
    const QString title =
        kind != nullptr ? qs(kind->title.empty() ? kind->tile()->verdict : kind->title).remove('&') : QString();
    return {kind != nullptr ? QObject::tr("Paint %1").arg(title) : QObject::tr("Erase"), layer, false};
}

void SurfaceBrush::paint(const Ground& ground, const Region& region) const {
    Level& level = ground.level;
    const CollisionLayer own =
        kind != nullptr ? ensureCollisionLayer(level) : CollisionLayer{findCollisionLayer(level)};
    if (own.key == Key::None)
        return;
    CellWriter writer(level.layer(own.key)->cells);
    fillRegion(writer, region, kind != nullptr ? own.gidFor(*kind) : 0);
    setCells(level, own.key, writer.result());
    cutSlopes(level, *standardRules(), region);
}

BrushTraits MaterialBrush::traits() const {
    const QString name = material && hasDirection(*material) ? QObject::tr("ledge") : qs(kind->name);
    return {.undoText =
                (clears ? QObject::tr("Clear %1") : QObject::tr("Paint %1")).arg(name.left(1).toUpper() + name.mid(1)),
            .surfaceLayer = material ? material->layer : Key::None,
            .onArtLayer = false,
            .lack = material || clears
                        ? QString()
                        : QObject::tr("This map has no %1 to paint with. Say which tile or object is one, in "
                                      "Map > Set Up This Game. Tile objects are placed with Shift+T.")
                              .arg(name)};
}

void MaterialBrush::paint(const Ground& ground, const Region& region) {
    ground.level = start ? *start : start.emplace(ground.level);
    std::ranges::copy(pattern.empty() ? region : wallsOfStamp(pattern, ground.anchor, region),
                      std::back_inserter(stroke));
    if (clears)
        clearSurface(ground.level, *rules, kind->surface(), stroke, ground.seed,
                     material && !material->isBuiltIn() ? std::optional(material->amongGuessedLayers) : std::nullopt);
    else if (material)
        paintSurface(ground.level, *rules, *material, stroke, ground.seed);
}

BrushTraits StampBrush::traits() const {
    return {QObject::tr("Paint Tiles"), wallLayer, !stamp.isWalls, false,
            stamp.empty() ? QObject::tr("Choose a tile in the Tilesets panel, or right-click one on the map.")
                          : QString()};
}

void StampBrush::paint(const Ground& ground, const Region& region) {
    if (stamp.isWalls)
        ground.artLayer = wallLayer != Key::None ? wallLayer : ensureCollisionLayer(ground.level).key;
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
            .lack = terrain ? QString() : QObject::tr("This map has no terrain yet. Make one in the Terrains panel.")};
}

void TerrainBrush::paint(const Ground& ground, const Region& region) const {
    if (!terrain)
        return;
    const TilesetUse use = adoptTileset(ground.level, terrain->tileset);
    editArt(ground, [&](CellWriter& writer) {
        WangPainter(use, terrain->wangSet(), writer, paintableArea(ground.level), ground.seed)
            .brush(region, terrain->colour);
    });
}

BrushTraits TileEraser::traits() {
    return {.undoText = QObject::tr("Erase"), .keepsArtOffWalls = false};
}

void TileEraser::paint(const Ground& ground, const Region& region) {
    if (ground.level.layer(ground.artLayer) != nullptr)
        editArt(ground, [&](CellWriter& writer) { fillRegion(writer, region, 0); });
}

Brush brushOf(const Workbench& bench, bool opposite) {
    const Kit& kit = bench.kit();
    const Shared<Rules>& rules = bench.meaning().rules();
    const bool erases = kit.tool == ToolId::Eraser;
    if (kit.tool == ToolId::Terrain) {
        TerrainBrush brush{chosenTerrain(bench)};
        if (brush.terrain && opposite)
            brush.terrain->colour = 0;
        return brush;
    }
    if (kit.ink == kArt && (erases || !kit.stamp.isWalls))
        return erases ? Brush(TileEraser{}) : StampBrush{kit.stamp, kit.random};

    const std::optional<Material> material =
        kit.ink != kArt ? bench.materialFor(*kit.ink) : bench.materialFor(kit.stamp);
    const Kind& ink = kit.ink != kArt ? *kit.ink : kindNamed(material ? "wall" : "breakable");
    if (kit.ink == kArt && material && takesStampAsItIs(*material, bench.level(), kit.stamp))
        return StampBrush{kit.stamp, kit.random, material->layer};
    if (!material || !material->isBuiltIn())
        return MaterialBrush{&ink, material, erases || opposite, rules, kit.ink == kArt ? kit.stamp : Stamp{}};
    const Kind* kind = opposite ? &kindNamed("walkable") : kit.ink;
    return SurfaceBrush{erases ? nullptr : kind, findCollisionLayer(bench.level())};
}

} // namespace wallsnap
