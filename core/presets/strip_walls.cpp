#include "strip_walls.h"

#include "collision_layer.h"
#include "mark_edits.h"
#include "object_edits.h"
#include "text.h"
#include "tileset_edits.h"
#include "unique_names.h"
#include <utility>

namespace wallsnap {
namespace {

/// A wall object goes, unless it has a picture or is a point. What stays no longer says that it is one.
void stripObjects(Level& level, const Interpretation& meaning, Notes& notes) {
    const Rules& rules = *meaning.rules();
    std::set<Key> characters(meaning.cast().keys.begin(), meaning.cast().keys.end());
    for (const Thing& thing : meaning.cast().things)
        if (thing.kind == &kindNamed("gate")) // The game opens it, so it is no part of the walls, and keeps its marks.
            characters.insert(thing.key);
    for (const Mover& mover : meaning.cast().movers) // So does a wall that the game moves.
        characters.insert(mover.key);
    const bool isExact = meaning.edition() != Edition::One;
    const bool rounds = meaning.roundsWalls();
    std::set<Key> wallKeys;
    for (const WallObject& wall : meaning.wallObjects())
        wallKeys.insert(wall.object->key);
    std::vector<Key> walls;
    std::vector<Key> kept;
    for (const PlacedLayer& placed : flatten(meaning.level().layers)) {
        const std::size_t before = walls.size();
        std::size_t lines = 0;
        for (const Shared<Object>& object : placed.layer->objects) {
            if (characters.contains(object->key) || object->isPoint() ||
                (isExact && rules.isSensor(object->properties)))
                continue;
            const bool goes = wallKeys.contains(object->key) && object->gid == 0 && object->shape != Shape::Text;
            (goes ? walls : kept).push_back(object->key);
            lines += goes && rounds && !hasArea(*object) ? 1U : 0U;
        }
        if (walls.size() > before)
            notes.push_back(
                "The wall objects of the layer " + inQuotes(placed.layer->name) + ", " +
                std::to_string(walls.size() - before) + " in all," +
                (rounds ? " became whole cells" : " joined the other walls") +
                ", without their names, ids and properties, so nothing can refer to them" +
                (lines > 0 ? "; " + std::to_string(lines) + " of them are lines, which block nothing." : "."));
    }
    removeObjects(level, walls);
    editObjects(level, kept, [&rules](const PlacedObject&, Node& xml) {
        setMark(xml, Mark::None, rules);
        for (const char* attribute : {"name", "type", "class"})
            if (isAmong(xml.get(attribute), rules.wallObjects))
                xml.set(attribute, xml.get(attribute) + " art");
    });
}

/// The built-in walls that can be seen are art like any other. The dot that marks a walkable cell is not.
void keepOnlyAsArt(Level& level, const TilesetUse& builtIn) {
    const Gid dot = builtIn.firstGid + static_cast<Gid>(kindNamed("walkable").tile()->builtInId);
    renumberCells(level, [dot](Gid gid) { return gid == dot ? 0 : gid; });
    const TilesetUse* const own = level.tileset(builtIn.key);
    bool isSeen = false;
    const auto look = [&](Gid gid) { isSeen = isSeen || useOf(level.tilesets, gid) == own; };
    for (const PlacedLayer& placed : flatten(level.layers)) {
        if (placed.visible)
            forEachTile(placed.layer->cells, [&look](CellPos, Gid gid) { look(gid); });
        for (const Shared<Object>& object : placed.layer->objects)
            look(object->gid);
    }
    if (isSeen)
        editTileset(level, builtIn.key, [](Node& xml) { xml.set("name", xml.get("name") + " art"); });
    else
        removeTileset(level, builtIn.key);
}

/// Takes away all of a tile's shapes but those that are no walls.
void stripShapes(Node& tile, const Rules& rules) {
    Node* group = tile.child("objectgroup");
    const bool isAnother = rules.surfaceOf(propertiesOf(tile), typeOf(tile)) > Surface::Breakable;
    if (group == nullptr || isAnother || rules.isSensor(propertiesOf(tile)))
        return;
    std::erase_if(group->children,
                  [&rules](const Node& shape) { return shape.is("object") && rules.blocks(objectFrom(shape)); });
    if (group->child("object") == nullptr)
        tile.removeAll("objectgroup");
}

void stripTilesets(Level& level, const Interpretation& meaning, Notes& notes) {
    const Rules& rules = *meaning.rules();
    const bool isExact = meaning.edition() != Edition::One;
    for (const TilesetUse& use : std::vector(level.tilesets)) {
        std::vector<int> ids;
        for (const auto& entry : use.tileset->tiles)
            ids.push_back(entry.first);
        if (meaning.roundsWalls() &&
            std::ranges::any_of(use.tileset->tiles, [](const auto& entry) { return !entry.second.shapes.empty(); }))
            notes.push_back("The collision shapes of the tileset " + inQuotes(use.tileset->name) +
                            " became whole cells.");
        editTiles(level, use.key, ids, [&](Node& tile) {
            setMark(tile, Mark::None, rules);
            removeProperty(tile, "breakable");
            isExact ? stripShapes(tile, rules) : tile.removeAll("objectgroup");
            for (const char* attribute : {"type", "class"})
                if (isExact && (isAmong(tile.get(attribute), rules.wallObjects) ||
                                isAmong(tile.get(attribute), Rules::Words{"breakable"})))
                    tile.set(attribute, tile.get(attribute) + " art");
        });
        if (isCollisionTileset(*use.tileset))
            keepOnlyAsArt(level, use);
    }
}

bool holdsOtherSurfaces(const Interpretation& meaning, Key layer) {
    std::set<Gid> gids;
    if (const Layer* own = meaning.level().layer(layer))
        forEachTile(own->cells, [&gids](CellPos, Gid gid) { gids.insert(withoutFlags(gid)); });
    return std::ranges::any_of(gids, [&](Gid gid) { return meaning.surfaceOn(layer, gid) > Surface::Breakable; });
}

void stripLayers(Level& level, const Interpretation& meaning, Key shown, Notes& notes) {
    UniqueNames names;
    for (const PlacedLayer& placed : flatten(level.layers))
        names.reserve(placed.layer->name);
    std::vector<Key> gone;
    editLayers(level, [&](const PlacedLayer& placed, Node& xml) {
        const Layer& layer = *placed.layer;
        setMark(xml, Mark::None, *meaning.rules());
        removeProperty(xml, "wallsnap.collision");
        if (layer.key == shown)
            xml.set("name", "Collision");
        if (layer.key == shown || !(isAmong(layer.name, meaning.rules()->collisionLayers) ||
                                    (layer.name == "CollisionShapes" && meaning.edition() != Edition::One)))
            return;
        bool hasArt = layer.kind == LayerKind::Group || layer.kind == LayerKind::Image || !layer.objects.empty();
        if (placed.visible || !meaning.isSolid(layer.key))
            forEachTile(layer.cells, [&hasArt](CellPos, Gid) { hasArt = true; });
        if (hasArt || (layer.kind == LayerKind::Tiles && holdsOtherSurfaces(meaning, layer.key))) {
            xml.set("name", names.take(layer.name + " art"));
            notes.push_back("The layer " + inQuotes(layer.name) + " is now called " + inQuotes(xml.get("name")) +
                            ", so that only the walls have that name.");
            return;
        }
        if (!propertiesOf(xml).empty())
            notes.push_back("The walls take the place of the layer " + inQuotes(layer.name) +
                            ", without its custom properties.");
        gone.push_back(layer.key);
    });
    removeLayers(level, gone);
}

} // namespace

Key layerThatShowsTheWalls(const Interpretation& meaning) {
    const Level& level = meaning.level();
    const std::optional<PlacedLayer> painted = level.placed(findCollisionLayer(level));
    if (!painted || !painted->visible || painted->parent != Key::None || painted->offset != Point{} ||
        painted->parallax != Point{1, 1})
        return Key::None;
    const auto own =
        std::ranges::find_if(level.tilesets, [](const TilesetUse& use) { return isCollisionTileset(*use.tileset); });
    bool agrees = own != level.tilesets.end();
    std::int64_t walls = 0;
    forEachTile(painted->layer->cells, [&](CellPos cell, Gid gid) {
        const sim::Cell found = meaning.terrain().at(cell);
        agrees = agrees && gid == CollisionLayer{Key::None, own->firstGid}.gidFor(kindOf(found));
        walls += found != sim::Cell::Walkable ? 1 : 0;
    });
    return agrees && std::cmp_equal(walls, meaning.terrain().wallCount()) ? painted->layer->key : Key::None;
}

void stripWalls(Level& level, const Interpretation& meaning, Key shown, Notes& notes) {
    stateBoxes(level, meaning.cast().keys);
    setCells(level, shown, {});
    stripObjects(level, meaning, notes);
    stripTilesets(level, meaning, notes);
    stripLayers(level, meaning, shown, notes);
}

} // namespace wallsnap
