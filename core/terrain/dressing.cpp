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

/// Those of some terrains, or with none of all. All else on the layer was put there by the user.
void eraseTerrains(Level& level, Key layer, const std::vector<Terrain>& terrains) {
    std::set<Gid> gids;
    for (const TilesetUse& use : level.tilesets) {
        for (const WangSet& set : use.tileset->wangSets) {
            if (!terrains.empty() &&
                std::ranges::none_of(terrains, [&set](const Terrain& each) { return &each.wangSet() == &set; }))
                continue;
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

/// Of `terrains`, the first that the art on a wall shows.
std::optional<Terrain> terrainOnWalls(const Level& level, const Layer& art, const std::vector<Terrain>& terrains) {
    constexpr std::size_t kMostChunks = 16;
    const Cells& walls = level.layer(findCollisionLayer(level))->cells;
    const std::vector<CellRect> chunks = art.cells.chunks();
    std::optional<Terrain> found;
    for (const CellRect& chunk : std::span(chunks).first(std::min(chunks.size(), kMostChunks))) {
        forEachTileOfChunk(art.cells, chunk, [&](CellPos cell, Gid gid) {
            const TileRef tile =
                found || standardRules()->kindOf(level.tile(walls.at(cell)).tile()) != &kindNamed("wall")
                    ? TileRef{}
                    : level.tile(gid);
            std::ptrdiff_t most = 0;
            for (const Terrain& each : terrains)
                for (const WangSet::Entry& entry : each.tileset.get() == tile.tileset
                                                       ? std::span(each.wangSet().tiles)
                                                       : std::span<const WangSet::Entry>())
                    if (const std::ptrdiff_t marks = std::ranges::count(entry.colours, each.colour);
                        entry.tileId == tile.id && marks > most) {
                        most = marks;
                        found = each;
                    }
        });
    }
    return found;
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
    const std::string& name = findProperty(layer->properties, kWallProperty)->value;
    std::vector<Terrain> named;
    std::ranges::copy_if(terrains, std::back_inserter(named),
                         [&name](const Terrain& each) { return each.fullName() == name; });
    // Another map may have renamed it, and two tilesets may have one name.
    std::optional<Terrain> wall = name.empty() || named.size() == 1
                                      ? std::nullopt
                                      : terrainOnWalls(level, *layer, named.empty() ? terrains : named);
    wall = wall || named.empty() ? wall : named.front();
    if (!wall)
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
                      setProperty(xml, {"wallsnap.collision", "string",
                                        "none"}); // Art may be marked solid, and reach beyond the walls.
                  });
    const Key art = findDressingLayer(level);
    const std::optional<Dressing> before = dressingOf(level);
    setDressing(level, dressing);
    setLayerVisible(level, collision, false);
    setLayerVisible(level, art, true);
    eraseTerrains(level, art, before ? std::vector{before->wall, dressing.wall} : std::vector<Terrain>());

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
