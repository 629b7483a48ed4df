#include "presets.h"

#include "collision_layer.h"
#include "map_edits.h"
#include "mark_edits.h"
#include "names.h"
#include "object_copies.h"
#include "object_edits.h"
#include "self_contained.h"
#include "strip_walls.h"
#include "text.h"
#include "tileset_edits.h"

namespace wallsnap {
namespace {

void makeFinite(Level& level, std::vector<std::string>& notes) {
    const CellRect extent = level.extent;
    offsetMap(level, -extent.col, -extent.row, false);
    editMap(level, [&](Node& map) {
        map.set("infinite", "0");
        map.setNumber("width", extent.cols);
        map.setNumber("height", extent.rows);
    });
    const Level before = level;
    for (const PlacedLayer& placed : flatten(before.layers))
        if (placed.layer->kind == LayerKind::Tiles)
            replaceCells(level, placed.layer->key, placed.layer->cells);
    notes.push_back("The engine has no infinite maps: cell " + std::to_string(extent.col) + ", " +
                    std::to_string(extent.row) + " became 0, 0.");
}

/// Tiled reads a layer with no data as empty. Engines count its cells.
void fillEmptyLayers(Level& level) {
    const Level before = level;
    for (const PlacedLayer& placed : flatten(before.layers))
        if (!level.infinite && placed.layer->data && placed.layer->data->blocks.empty())
            replaceCells(level, placed.layer->key, {});
}

void addWallTiles(Level& level, const sim::Space& walls, const Preset& preset, bool visible) {
    const CollisionLayer layer = ensureCollisionLayer(level);
    CellWriter writer;
    for (const sim::Cell kind : {sim::Cell::Blocked, sim::Cell::Breakable})
        fillRegion(writer, mergedRectangles(walls, kind), layer.gidFor(kindOf(kind)));
    setCells(level, layer.key, writer.result());
    setLayerVisible(level, layer.key, visible);
    if (preset.walls == Preset::Walls::LayerProperty)
        editLayer(level, layer.key, [&](Node& xml) { setProperty(xml, {preset.wallProperty, "bool", "true"}); });
    const PixelSize tile = level.tile(layer.firstGid).tileset->tileSize;
    const Key tileset = useOf(level.tilesets, layer.firstGid)->key;
    editTiles(level, tileset, {0, 1, 2}, [](Node& xml) { setMark(xml, Mark::None, *standardRules()); });
    editTiles(level, tileset, {1, 2}, [&](Node& xml) {
        if (preset.walls == Preset::Walls::TileProperty)
            setProperty(xml, {preset.wallProperty, "bool", "true"});
        else if (preset.walls == Preset::Walls::TileShape)
            xml.append(Node::element("objectgroup", {{"draworder", "index"}, {"id", "1"}}))
                .append(Node::element("object", {{"id", "1"},
                                                 {"x", "0"},
                                                 {"y", "0"},
                                                 {"width", std::to_string(tile.width)},
                                                 {"height", std::to_string(tile.height)}}));
    });
}

void addWallRectangles(Level& level, const sim::Space& walls) {
    std::vector<Shared<Object>> objects;
    for (const sim::Cell kind : {sim::Cell::Blocked, sim::Cell::Breakable}) {
        for (const CellRect& area : mergedRectangles(walls, kind)) {
            const Rect px = pixelsOf(area, level.tileSize);
            Node xml = Node::element("object", {{"id", "0"},
                                                {"x", formatNumber(px.x)},
                                                {"y", formatNumber(px.y)},
                                                {"width", formatNumber(px.width)},
                                                {"height", formatNumber(px.height)}});
            if (kind == sim::Cell::Breakable)
                setProperty(xml, {"breakable", "bool", "true"});
            objects.push_back(share(objectFrom(std::move(xml))));
        }
    }
    addObjects(level, addLayer(level, LayerKind::Objects, "collision"), objects);
}

void turnCharactersIntoPoints(Level& level, const Cast& cast, std::vector<std::string>& notes) {
    const Level before = level;
    editObjects(level, cast.keys, [&](const PlacedObject& placed, Node& xml) {
        // A guessed hero goes out where it was played from, which may not be where its object lies.
        const bool wasMoved = cast.heroWasMoved && placed.object->key == cast.guessedHero;
        const Rect box = toRect(wasMoved ? cast.scene.characters.front().start : boxOf(before, placed))
                             .moved(Point{} - placed.offset);
        if (placed.object->gid != 0)
            notes.push_back("The tile that " + describe(*placed.object) +
                            " wears is left out, since it goes out as a point.");
        if (const Kind* kind = kindOf(before, *placed.object); kind != nullptr && placed.object->type.empty())
            xml.set("type", kind->name);
        for (const Property& property : propertiesWithTile(before, *placed.object))
            if (findProperty(placed.object->properties, property.name) == nullptr)
                setProperty(xml, property);
        for (const char* attribute : {"width", "height", "gid", "rotation"})
            xml.remove(attribute);
        if (const Node* shape = placed.object->shapeElement())
            xml.removeAll(shape->name);
        xml.setNumber("x", box.centre().x);
        xml.setNumber("y", box.centre().y);
        setProperty(xml, {"width", "float", formatNumber(box.width)});
        setProperty(xml, {"height", "float", formatNumber(box.height)});
        xml.append(Node::element("point"));
    });
    const auto shapes = std::ranges::count_if(allObjects(level), [](const PlacedObject& placed) {
        return placed.object->gid == 0 && placed.object->shape != Shape::Text && !placed.object->isPoint();
    });
    if (shapes > 0)
        notes.push_back(
            std::to_string(shapes) +
            " other objects have shapes. The importer makes colliders of them, though they are no walls here.");
}

void noteUnreadableArt(const Level& level, const Preset& preset, std::vector<std::string>& notes) {
    for (const TilesetUse& use : level.tilesets) {
        const std::string tileset = "The tileset " + inQuotes(use.tileset->name);
        if (use.tileset->image.base64)
            notes.push_back(tileset + " has its image inside it, which " + preset.title + " does not read.");
        else if (!use.tileset->image.isSet() && preset.needsSheets)
            notes.push_back(tileset + " is a collection of images, each of which Phaser needs loaded by itself.");
    }
}

} // namespace

std::vector<CellRect> mergedRectangles(const sim::Space& terrain, sim::Cell kind) {
    std::vector<CellRect> merged;
    std::map<std::pair<int, int>, std::size_t> latest; // by column and width
    forEachRun(terrain, kind, [&](const CellRect& run) {
        const auto [above, isNew] = latest.try_emplace({run.col, run.cols}, merged.size());
        if (!isNew && merged[above->second].bottom() == run.row) {
            ++merged[above->second].rows;
        } else {
            above->second = merged.size();
            merged.push_back(run);
        }
    });
    return merged;
}

Level baked(Level level, const Shared<Rules>& rules, const Preset& preset, std::vector<std::string>& notes,
            Progress* progress) {
    detachTemplates(level);
    for (const TilesetUse& use : std::vector(level.tilesets)) {
        if (isAutomapTileset(use.tileset->path)) {
            removeTileset(level, use.key);
            notes.emplace_back("Tiled's automapping tiles are left out.");
        }
    }
    fillEmptyLayers(level);
    embedTilesets(level); // Their marks must change, and their files must not.
    if (level.infinite && preset.needsFiniteMap)
        makeFinite(level, notes);
    const Interpretation meaning = interpret(level, rules, progress);
    const sim::Space& walls = meaning.terrain();
    const bool wallsWereSeen = stripWalls(level, meaning, notes);
    for (const TilesetUse& use : std::vector(level.tilesets)) // Phaser fails on one with neither an image nor tiles.
        if (preset.needsSheets && !use.tileset->image.isSet() && use.tileset->tiles.empty())
            removeTileset(level, use.key);
    if (preset.walls == Preset::Walls::Rectangles) {
        addWallRectangles(level, walls);
        if (wallsWereSeen)
            notes.emplace_back("The built-in wall tiles are left out, so the walls have no picture.");
    } else {
        addWallTiles(level, walls, preset, wallsWereSeen);
    }
    if (preset.needsPointCharacters)
        turnCharactersIntoPoints(level, meaning.cast(), notes);
    noteUnreadableArt(level, preset, notes);
    if (walls.breakableCount() > 0)
        notes.emplace_back("Breakable cells go out as walls with breakable = true. Breaking them is up to the game.");
    return level;
}

} // namespace wallsnap
