#include "rules.h"

#include "tileset_edits.h"
#include "worn_tiles.h"

namespace wallsnap {

void findUnknownTiles(const Evidence& evidence, Problems& problems) {
    const Level& level = evidence.level;
    const Fix erase{"Erase the unknown tiles", [](Level& edited) {
                        const std::vector<TilesetUse> tilesets = edited.tilesets;
                        renumberCells(edited, [&](Gid gid) { return lookUp(tilesets, gid).exists() ? gid : 0; });
                    }};
    for (const PlacedLayer& placed : flatten(level.layers)) {
        report(evidence.budget.progress, 1);
        // One problem a layer: a tileset that shrank would otherwise give thousands.
        std::optional<std::pair<CellPos, Gid>> first;
        std::size_t count = 0;
        Gid known = 0;
        forEachTile(placed.layer->cells, [&](CellPos cell, Gid gid) {
            if (gid == known || withoutFlags(gid) == 0 || level.tile(gid).exists())
                known = gid;
            else if (count++ == 0)
                first = {cell, withoutFlags(gid)};
        });
        if (first)
            problems.push_back(
                {Code::UnknownTile,
                 "Tile " + std::to_string(first->second) + " at " + placeName(first->first) + " of the layer " +
                     inQuotes(placed.layer->name) + " is in no tileset" +
                     (count > 1 ? ", nor are those of " + std::to_string(count - 1) + " more cells there" : "") +
                     ". Restore the tileset, or erase it.",
                 first->first,
                 Key::None,
                 {erase}});
        for (const Shared<Object>& object : placed.layer->objects)
            if (withoutFlags(object->gid) != 0 && !level.tileOf(*object).exists())
                problems.push_back(
                    {Code::UnknownTile,
                     "Tile " + std::to_string(withoutFlags(object->gid)) + " of " + describe(*object) +
                         " is in no tileset. Restore the tileset, or take the tile off.",
                     cellAt(object->position + placed.offset, level.tileSize),
                     object->key,
                     {{"Take its tile off", [key = object->key](Level& edited) { takeTileOff(edited, key); }}}});
    }
}

} // namespace wallsnap
