#include "dressing.h"

#include "collision_layer.h"
#include "materials.h"
#include "properties.h"
#include "tileset_edits.h"
#include "wang.h"

#include <unordered_map>

namespace wallsnap {

namespace {

constexpr const char* kWallProperty = "wallsnap.dressing";
constexpr const char* kFloorProperty = "wallsnap.dressingFloor";

/// Without a seed, so that a wall which is painted again looks as it did.
void dressRegion(Level& level, const Dressing& dressing, const Region& region) {
    const Key art = findDressingLayer(level);
    const Cells walls = level.layer(findCollisionLayer(level))->cells;
    std::unordered_map<Gid, bool> known{{0, false}};
    const auto isWall = [&](CellPos cell) {
        const auto [entry, isNew] = known.try_emplace(walls.at(cell));
        if (isNew) {
            const Kind* kind = standardRules()->kindOf(level.tile(entry->first).tile());
            entry->second = kind == nullptr || kind == &kindNamed("wall");
        }
        return entry->second;
    };
    const TilesetUse use = adoptTileset(level, dressing.wall.tileset);
    CellWriter writer(level.layer(art)->cells);
    WangPainter(use, dressing.wall.wangSet(), writer, paintableArea(level), 0)
        .dress(region, isWall, dressing.wall.colour, dressing.floor);
    setCells(level, art, writer.result());
}

/// The cells of `areas` that pass `test`, as rows.
Region runsWhere(const Region& areas, const std::function<bool(CellPos)>& test) {
    Region runs;
    for (const CellRect& area : areas)
        forEachCell(area, [&](CellPos cell) {
            if (!test(cell))
                return;
            if (!runs.empty() && runs.back().row == cell.row && runs.back().right() == cell.col)
                ++runs.back().cols;
            else
                runs.push_back({cell.col, cell.row, 1, 1});
        });
    return runs;
}

/// All else on the layer was put there by the user.
void eraseTerrains(Level& level, Key layer) {
    std::set<Gid> gids;
    for (const TilesetUse& use : level.tilesets) {
        for (const WangSet& set : use.tileset->wangSets) {
            for (const WangSet::Entry& entry : set.tiles)
                gids.insert(use.firstGid + static_cast<Gid>(entry.tileId));
            for (const WangSet::Colour& colour : set.colours)
                if (colour.tileId >= 0)
                    gids.insert(use.firstGid + static_cast<Gid>(colour.tileId));
        }
    }
    CellWriter writer(level.layer(layer)->cells);
    forEachTile(level.layer(layer)->cells, [&](CellPos cell, Gid gid) {
        if (gids.contains(withoutFlags(gid)))
            writer.set(cell, 0);
    });
    setCells(level, layer, writer.result());
}

} // namespace

bool canBeDressed(const Level& level) {
    return findCollisionLayer(level) != Key::None && keepsToBuiltInTiles(level, *standardRules());
}

Key findDressingLayer(const Level& level) {
    for (const PlacedLayer& placed : flatten(level.layers))
        if (placed.layer->kind == LayerKind::Tiles &&
            findProperty(placed.layer->properties, kWallProperty) != nullptr &&
            placed.layer->key != findCollisionLayer(level))
            return placed.layer->key;
    return Key::None;
}

std::optional<Dressing> dressingOf(const Level& level) {
    const Layer* layer = level.layer(findDressingLayer(level));
    if (layer == nullptr || findCollisionLayer(level) == Key::None)
        return std::nullopt;
    const std::vector<Terrain> terrains = terrainsOf(level);
    const auto wall =
        std::ranges::find(terrains, findProperty(layer->properties, kWallProperty)->value, &Terrain::fullName);
    if (wall == terrains.end())
        return std::nullopt;
    Dressing dressing{*wall};
    if (const Property* floor = findProperty(layer->properties, kFloorProperty))
        for (const Terrain& each : terrains)
            if (each.isInTheSetOf(*wall) && each.name() == floor->value)
                dressing.floor = each.colour;
    return dressing;
}

void setDressing(Level& level, const std::optional<Dressing>& dressing) {
    editLayer(level, findDressingLayer(level), [&dressing](Node& xml) {
        setProperty(xml, {kWallProperty, "string", dressing ? dressing->wall.fullName() : ""});
        if (dressing && dressing->floor != 0)
            setProperty(xml, {kFloorProperty, "string",
                              Terrain{dressing->wall.tileset, dressing->wall.set, dressing->floor}.name()});
        else
            removeProperty(xml, kFloorProperty);
    });
}

void dressWalls(Level& level, const Dressing& dressing) {
    const Key collision = findCollisionLayer(level);
    if (findDressingLayer(level) == Key::None)
        editLayer(level,
                  addLayer(level, LayerKind::Tiles, freeLayerName(level, "Wall art"), placeOfLayer(level, collision)),
                  [](Node& xml) {
                      setProperty(xml, {kWallProperty, "string", ""});
                  });
    const Key art = findDressingLayer(level);
    setDressing(level, dressing);
    setLayerVisible(level, collision, false);
    setLayerVisible(level, art, true);
    eraseTerrains(level, art);

    const Cells walls = level.layer(collision)->cells;
    std::vector<Cells> beneath;
    for (const PlacedLayer& placed : flatten(level.layers)) {
        if (placed.layer->key == art)
            break;
        if (placed.visible)
            beneath.push_back(placed.layer->cells);
    }
    const auto needsFloor = [&](CellPos cell) {
        return dressing.floor != 0 &&
               std::ranges::all_of(beneath, [cell](const Cells& each) { return each.at(cell) == 0; });
    };
    dressRegion(level, dressing,
                runsWhere(level.infinite || dressing.floor == 0 ? walls.chunks() : Region{level.extent},
                          [&](CellPos cell) { return walls.at(cell) != 0 || needsFloor(cell); }));
}

void followWalls(const Level& before, Level& after) {
    const std::optional<PlacedLayer> art = after.placed(findDressingLayer(after));
    if (!art || art->locked)
        return;
    const Layer* walls = after.layer(findCollisionLayer(after));
    const Layer* oldWalls = walls != nullptr ? before.layer(walls->key) : nullptr;
    const Layer* oldArt = before.layer(art->layer->key);
    if (oldWalls == nullptr || oldArt == nullptr || oldArt->cells != art->layer->cells)
        return;
    const Region changed = runsWhere(oldWalls->cells.differences(walls->cells), [&](CellPos cell) {
        const Gid was = oldWalls->cells.at(cell);
        const Gid now = walls->cells.at(cell);
        return was != now &&
               (was == 0 || now == 0 || before.tile(was).id != after.tile(now).id); // Tilesets may have moved.
    });
    if (const std::optional<Dressing> dressing = changed.empty() ? std::nullopt : dressingOf(after))
        dressRegion(after, *dressing, changed);
}

LayerPlace placeForArt(const Level& level) {
    const std::optional<Dressing> dressing = dressingOf(level);
    const Key walls = canBeDressed(level) ? findCollisionLayer(level) : Key::None;
    const Key wallArt =
        dressing && dressing->floor != 0 ? Key::None : findDressingLayer(level); // A floor would hide it.
    std::size_t index = level.layers.size();
    for (; index > 0; --index)
        if (const Layer& below = *level.layers[index - 1];
            below.kind != LayerKind::Objects && below.key != walls && below.key != wallArt)
            break;
    return {Key::None, index};
}

} // namespace wallsnap
