#include "inker.h"

#include "collision_layer.h"
#include "tileset_edits.h"
#include "wang.h"

namespace wallsnap {
namespace {

bool paintsWholeStamp(const Kit& kit) {
    return kit.ink == kArt && kit.tool != ToolId::Eraser && kit.tool != ToolId::Terrain && !kit.random &&
           kit.stamp.gids.size() > 1;
}

/// The choice's Wang set as `level` has it, which may be a newer version.
const WangSet* adoptWangSet(Level& level, const TerrainChoice& choice, TilesetUse& use) {
    use = adoptTileset(level, choice.tileset);
    return choice.set < use.tileset->wangSets.size() ? &use.tileset->wangSets[choice.set] : nullptr;
}

} // namespace

CellRect footprint(const Kit& kit, CellPos cell) {
    const int cols = paintsWholeStamp(kit) ? kit.stamp.cols : kit.brushSize;
    const int rows = paintsWholeStamp(kit) ? kit.stamp.rows : kit.brushSize;
    return {cell.col - cols / 2, cell.row - rows / 2, cols, rows};
}

bool Inker::captures(const Kit& kit, const Pointer& pointer) {
    return pointer.button == Button::Right && kit.ink == kArt && kit.tool != ToolId::Terrain &&
           kit.tool != ToolId::Eraser;
}

Hint::Tone Inker::toneOf(const Kit& kit, const Pointer& pointer) {
    if (kit.ink == kArt || kit.tool == ToolId::Eraser || kit.tool == ToolId::Terrain)
        return Hint::Tone::Neutral;
    return pointer.button == Button::Right ? Hint::Tone::Walkable : Hint::Tone::Blocked;
}

std::optional<Inker> Inker::start(Workbench& bench, const Pointer& pointer) {
    Inker inker;
    const Kit& kit = inker.kit_ = bench.kit();
    inker.selection_ = bench.selectedCells();
    inker.rules_ = bench.meaning().rules();
    inker.seed_ = bench.nextSeed();
    inker.artLayer_ = bench.currentLayer();
    const bool erases = kit.tool == ToolId::Eraser;
    if (kit.tool == ToolId::Terrain) {
        inker.touch_ = Touch::Terrain;
        if (inker.kit_.terrain && pointer.button == Button::Right)
            inker.kit_.terrain->colour = 0;
    } else if (kit.ink == kArt) {
        inker.touch_ = erases ? Touch::EraseTiles : Touch::Tiles;
    } else {
        inker.touch_ = erases ? Touch::EraseCell : Touch::Cell;
        inker.cell_ = kit.ink;
        if (pointer.button == Button::Right)
            inker.cell_ = &kindNamed("walkable");
    }

    const bool onCollision = (inker.touch_ == Touch::Tiles && kit.stamp.isWalls) || inker.touch_ == Touch::Cell ||
                             inker.touch_ == Touch::EraseCell;
    const Key collision = findCollisionLayer(bench.level());
    // Hidden layers still block, and the overlay shows them, so walls can be painted on one.
    QString refusal = onCollision ? bench.whyNotEditable(collision, true) : QString();
    if (inker.artLayer_ == collision && inker.touch_ != Touch::Tiles && inker.touch_ != Touch::EraseTiles)
        inker.artLayer_ = Key::None;
    if (refusal.isEmpty() && (!onCollision || kit.dressing)) {
        const Layer* layer = bench.level().layer(inker.artLayer_);
        refusal = layer != nullptr && layer->kind != LayerKind::Tiles
                      ? QObject::tr("\"%1\" is not a tile layer. Choose one in the Layers panel.").arg(qs(layer->name))
                      : bench.whyNotEditable(inker.artLayer_);
    }
    if (inker.touch_ == Touch::Tiles && kit.stamp.empty())
        refusal = QObject::tr("Choose a tile in the Tilesets panel, or right-click one on the map.");
    if (inker.touch_ == Touch::Terrain && !kit.terrain)
        refusal = QObject::tr("Choose a terrain in the Terrains panel. It lists the Wang sets of the map's tilesets.");
    if (!refusal.isEmpty()) {
        emit bench.told(refusal);
        return std::nullopt;
    }
    if (const std::optional<PlacedLayer> target = bench.level().placed(inker.artLayer_);
        inker.touch_ == Touch::Tiles && !onCollision && target && bench.meaning().isSolid(inker.artLayer_))
        emit bench.told(QObject::tr("Everything on \"%1\" is a wall. For plain art, choose or add another layer.")
                            .arg(qs(target->layer->name)));
    if (!inker.selection_.empty() && !inker.selection_.contains(cellUnder(bench, pointer)))
        emit bench.told(QObject::tr("Painting stays inside the selection. Escape clears it."));
    return inker;
}

Region Inker::allowed(const Level& level, const Region& region) const {
    const CellRect paintable = paintableArea(level);
    Region inside;
    for (const CellRect& whole : region) {
        const CellRect area = whole.intersected(paintable);
        if (!selection_.empty())
            std::ranges::copy(selection_.within(area), std::back_inserter(inside));
        else if (!area.empty())
            inside.push_back(area);
    }
    return inside;
}

void Inker::editArt(Level& level, const std::function<void(CellWriter&)>& edit) {
    if (level.layer(artLayer_) == nullptr) {
        std::size_t index = level.layers.size();
        while (index > 0 && level.layers[index - 1]->kind == LayerKind::Objects) // Art goes under the characters.
            --index;
        artLayer_ = addLayer(level, LayerKind::Tiles, freeLayerName(level, "Tiles"), {Key::None, index});
    }
    CellWriter writer(level.layer(artLayer_)->cells);
    edit(writer);
    setCells(level, artLayer_, writer.result());
}

void Inker::paint(Level& level, const Region& region, CellPos anchor) {
    const Region inside = allowed(level, region);
    if (inside.empty())
        return;
    if (touch_ == Touch::Tiles) {
        if (kit_.stamp.isWalls)
            artLayer_ = ensureCollisionLayer(level).key;
        kit_.stamp = adoptStamp(level, std::move(kit_.stamp));
        editArt(level, [&](CellWriter& writer) { paintTiles(writer, kit_.stamp, inside, anchor); });
    } else if (touch_ == Touch::EraseTiles) {
        if (level.layer(artLayer_) != nullptr)
            editArt(level, [&](CellWriter& writer) { fillRegion(writer, inside, 0); });
    } else if (touch_ == Touch::Terrain && kit_.terrain) {
        TilesetUse use;
        if (const WangSet* set = adoptWangSet(level, *kit_.terrain, use))
            editArt(level, [&](CellWriter& writer) {
                WangPainter(use, *set, writer, paintableArea(level), seed_).paint(inside, kit_.terrain->colour);
            });
    } else {
        paintCollision(level, inside);
    }
}

void Inker::paintTiles(CellWriter& writer, const Stamp& stamp, const Region& region, CellPos anchor) const {
    if (stamp.gids.size() == 1) {
        fillRegion(writer, region, stamp.gids.front());
        return;
    }
    Lottery lottery;
    for (const Gid gid : kit_.random ? stamp.gids : std::vector<Gid>()) {
        const Tile* tile = lookUp(stamp.tilesets, gid).tile();
        if (gid != 0)
            lottery.add(gid, tile != nullptr ? tile->probability : 1);
    }
    for (const CellRect& area : region)
        forEachCell(area, [&](CellPos cell) {
            const Gid gid = lottery.empty() ? stamp.at(cell.col - anchor.col, cell.row - anchor.row)
                                            : lottery.draw(chanceAt(cell, seed_));
            if (gid != 0)
                writer.set(cell, gid);
        });
}

void Inker::paintCollision(Level& level, const Region& region) {
    const bool erases = touch_ == Touch::EraseCell;
    const CollisionLayer layer = erases ? CollisionLayer{findCollisionLayer(level)} : ensureCollisionLayer(level);
    if (layer.key == Key::None)
        return;
    CellWriter writer(level.layer(layer.key)->cells);
    fillRegion(writer, region, erases ? 0 : layer.gidFor(*cell_));
    setCells(level, layer.key, writer.result());
    dress(level, region);
}

void Inker::dress(Level& level, const Region& region) {
    TilesetUse use;
    const WangSet* set = kit_.dressing ? adoptWangSet(level, *kit_.dressing, use) : nullptr;
    if (set == nullptr)
        return;
    // Only painted walls are dressed. Art that blocks by itself would otherwise grow with every stroke.
    const Cells walls = level.layer(findCollisionLayer(level))->cells;
    const auto isWall = [&](CellPos cell) {
        const Kind* kind = rules_->kindOf(level.tile(walls.at(cell)).tile());
        return walls.at(cell) != 0 && (kind == nullptr || kind == &kindNamed("wall"));
    };
    editArt(level, [&](CellWriter& writer) {
        WangPainter(use, *set, writer, paintableArea(level), seed_)
            .dress(region, isWall, kit_.dressing->colour, kit_.dressing->floor);
    });
}

void Inker::dab(Level& level, std::span<const CellPos> cells) {
    Region region;
    for (const CellPos cell : cells) {
        const CellRect area = footprint(kit_, cell);
        if (paintsWholeStamp(kit_))
            paint(level, {area}, {area.col, area.row});
        else
            region.push_back(area);
    }
    paint(level, region);
}

void Inker::finish(Workbench& bench) const {
    if (bench.level().layer(artLayer_) != nullptr && artLayer_ != findCollisionLayer(bench.level()))
        bench.setCurrentLayer(artLayer_);
}

QString Inker::undoText() const {
    if (touch_ == Touch::EraseCell || touch_ == Touch::EraseTiles)
        return QObject::tr("Erase");
    if (touch_ != Touch::Cell)
        return touch_ == Touch::Tiles ? QObject::tr("Paint Tiles") : QObject::tr("Paint Terrain");
    if (cell_->title.empty())
        return QObject::tr("Paint Walkable");
    return QObject::tr("Paint %1").arg(qs(cell_->title).remove('&'));
}

} // namespace wallsnap
