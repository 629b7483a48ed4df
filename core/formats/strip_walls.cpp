#include "strip_walls.h"

#include "cast.h"
#include "collision.h"
#include "collision_layer.h"
#include "object_edits.h"
#include "text.h"
#include "tileset_edits.h"

namespace wallsnap {
namespace {

/// `placed` is a layer of `before`.
void stripObjects(Level& level, const Level& before, const PlacedLayer& placed, Key guessedHero,
                  std::vector<std::string>& notes) {
    std::vector<Key> walls;
    std::vector<Key> kept;
    std::size_t lines = 0;
    for (const Shared<Object>& object : placed.layer->objects) {
        if (object->key == guessedHero || kindOf(before, *object) != nullptr || object->isPoint())
            continue;
        const bool isWall = !placed.isExempt && isMeantToBlock(before, *object, placed.isCollision, guessedHero) &&
                            object->gid == 0 && object->shape != Shape::Text;
        (isWall ? walls : kept).push_back(object->key);
        lines += isWall && !hasArea(*object) ? 1U : 0U;
    }
    removeObjects(level, walls);
    editObjects(level, kept, [](const PlacedObject&, Node& xml) {
        setMark(xml, Mark::None);
        for (const char* attribute : {"name", "type", "class"})
            if (isWallWord(xml.get(attribute)))
                xml.set(attribute, xml.get(attribute) + " art");
    });
    if (!walls.empty())
        notes.push_back(std::to_string(walls.size()) + " wall objects of the layer " + inQuotes(placed.layer->name) +
                        " became whole cells, without their names, ids and properties, so nothing can refer to them" +
                        (lines > 0 ? "; " + std::to_string(lines) + " of them are lines, which block nothing." : "."));
}

} // namespace

bool stripWalls(Level& level, std::vector<std::string>& notes) {
    const Level before = level;
    const std::optional<PlacedLayer> painted = before.placed(findCollisionLayer(before));
    const Key guessedHero = guessedHeroOf(before);
    bool hadBuiltIn = false;
    for (const TilesetUse& use : before.tilesets) {
        std::vector<int> ids;
        for (const auto& entry : use.tileset->tiles)
            ids.push_back(entry.first);
        if (std::ranges::any_of(use.tileset->tiles, [](const auto& entry) { return !entry.second.shapes.empty(); }))
            notes.push_back("The collision shapes of the tileset " + inQuotes(use.tileset->name) +
                            " became whole cells.");
        editTiles(level, use.key, ids, [](Node& tile) {
            setMark(tile, Mark::None);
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
        stripObjects(level, before, placed, guessedHero, notes);
        editLayer(level, key, [](Node& xml) {
            setMark(xml, Mark::None);
            removeProperty(xml, "wallsnap.collision");
        });
        const Layer* now = level.layer(key);
        if (now == nullptr || !hasCollisionName(*now))
            continue;
        bool hasArt = now->kind == LayerKind::Group || now->kind == LayerKind::Image || !now->objects.empty();
        forEachTile(now->cells, [&](CellPos, Gid) { hasArt = hasArt || placed.visible || !placed.isCollision; });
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
