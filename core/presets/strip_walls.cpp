#include "strip_walls.h"

#include "collision_layer.h"
#include "mark_edits.h"
#include "object_edits.h"
#include "text.h"
#include "tileset_edits.h"

#include <set>

namespace wallsnap {
namespace {

/// A wall object goes, unless it has a picture or is a point. What stays no longer says that it is one.
void stripObjects(Level& level, const Interpretation& meaning, const PlacedLayer& placed, const std::set<Key>& wallKeys,
                  const std::set<Key>& characters, std::vector<std::string>& notes) {
    const Rules& rules = *meaning.rules();
    std::vector<Key> walls;
    std::vector<Key> kept;
    std::size_t lines = 0;
    for (const Shared<Object>& object : placed.layer->objects) {
        if (characters.contains(object->key) || object->isPoint())
            continue;
        const bool goes = wallKeys.contains(object->key) && object->gid == 0 && object->shape != Shape::Text;
        (goes ? walls : kept).push_back(object->key);
        lines += goes && !hasArea(*object) ? 1U : 0U;
    }
    removeObjects(level, walls);
    editObjects(level, kept, [&rules](const PlacedObject&, Node& xml) {
        setMark(xml, Mark::None, rules);
        for (const char* attribute : {"name", "type", "class"})
            if (isAmong(xml.get(attribute), rules.wallObjects))
                xml.set(attribute, xml.get(attribute) + " art");
    });
    if (!walls.empty())
        notes.push_back(std::to_string(walls.size()) + " wall objects of the layer " + inQuotes(placed.layer->name) +
                        " became whole cells, without their names, ids and properties, so nothing can refer to them" +
                        (lines > 0 ? "; " + std::to_string(lines) + " of them are lines, which block nothing." : "."));
}

} // namespace

bool stripWalls(Level& level, const Interpretation& meaning, std::vector<std::string>& notes) {
    const Level& before = meaning.level();
    const Rules& rules = *meaning.rules();
    const std::optional<PlacedLayer> painted = before.placed(findCollisionLayer(before));
    const std::set<Key> characters(meaning.cast().keys.begin(), meaning.cast().keys.end());
    std::set<Key> wallKeys;
    for (const WallObject& wall : meaning.wallObjects())
        wallKeys.insert(wall.object->key);
    bool hadBuiltIn = false;
    for (const TilesetUse& use : before.tilesets) {
        std::vector<int> ids;
        for (const auto& entry : use.tileset->tiles)
            ids.push_back(entry.first);
        if (std::ranges::any_of(use.tileset->tiles, [](const auto& entry) { return !entry.second.shapes.empty(); }))
            notes.push_back("The collision shapes of the tileset " + inQuotes(use.tileset->name) +
                            " became whole cells.");
        editTiles(level, use.key, ids, [&rules](Node& tile) {
            setMark(tile, Mark::None, rules);
            removeProperty(tile, "breakable");
            tile.removeAll("objectgroup");
        });
        if (isCollisionTileset(*use.tileset)) {
            hadBuiltIn = true;
            removeTileset(level, use.key);
        }
    }
    for (const PlacedLayer& placed : flatten(before.layers)) {
        const Key key = placed.layer->key;
        stripObjects(level, meaning, placed, wallKeys, characters, notes);
        editLayer(level, key, [&rules](Node& xml) {
            setMark(xml, Mark::None, rules);
            removeProperty(xml, "wallsnap.collision");
        });
        const Layer* now = level.layer(key);
        if (now == nullptr || !isAmong(now->name, rules.collisionLayers))
            continue;
        bool hasArt = now->kind == LayerKind::Group || now->kind == LayerKind::Image || !now->objects.empty();
        forEachTile(now->cells, [&](CellPos, Gid) { hasArt = hasArt || placed.visible || !meaning.isSolid(key); });
        if (hasArt) {
            const std::string name = freeLayerName(level, now->name + " art");
            notes.push_back("The layer " + inQuotes(now->name) + " is now called " + inQuotes(name) +
                            ", so that only the walls have that name.");
            editLayer(level, key, [&](Node& xml) { xml.set("name", name); });
        } else {
            if (!propertiesOf(*now->xml).empty())
                notes.push_back("The walls take the place of the layer " + inQuotes(now->name) +
                                ", without its custom properties.");
            removeLayer(level, key);
        }
    }
    return hadBuiltIn && painted && painted->visible;
}

} // namespace wallsnap
