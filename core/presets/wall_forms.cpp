#include "wall_forms.h"

#include "collision_layer.h"
#include "mark_edits.h"
#include "object_copies.h"
#include "regions.h"
#include "shape_forms.h"
#include "text.h"
#include "tileset_edits.h"

namespace wallsnap {
namespace {

void addWallTiles(Level& level, const sim::Space& walls, const Preset& preset, Key shown) {
    const CollisionLayer layer = ensureCollisionLayer(level);
    CellWriter writer;
    for (const sim::Cell kind : {sim::Cell::Blocked, sim::Cell::Breakable})
        fillRegion(writer, mergedRectangles(walls, kind), layer.gidFor(kindOf(kind)));
    setCells(level, layer.key, writer.result());
    if (layer.key != shown)
        hideWalls(level, layer.key, preset);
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

void addShapeLayer(Level& level, const std::vector<Shared<Object>>& shapes, const Preset& preset) {
    const Key layer = addLayer(level, LayerKind::Objects, "CollisionShapes");
    addObjects(level, layer, shapes);
    editLayer(level, layer, [&](Node& xml) {
        setProperty(xml, {preset.wallProperty.empty() ? "solid" : preset.wallProperty, "bool", "true"});
    });
    hideWalls(level, layer, preset);
}

void addWallRectangles(Level& level, const sim::Space& walls, const std::vector<Shared<Object>>& shapes) {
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
    objects.insert(objects.end(), shapes.begin(), shapes.end());
    addObjects(level, addLayer(level, LayerKind::Objects, "collision"), objects);
}

} // namespace

void hideWalls(Level& level, Key layer, const Preset& preset) {
    const bool staysVisible = preset.needs.contains(Need::VisibleWalls);
    setLayerVisible(level, layer, staysVisible);
    if (staysVisible) {
        editLayer(level, layer, [](Node& xml) { setProperty(xml, {"unity:ignore", "string", "Visual"}); });
        moveLayer(level, layer, {Key::None, 0});
    }
}

void addWalls(Level& level, const sim::Space& walls, const Preset& preset, Key shown, Notes& notes) {
    const std::vector<Shared<Object>> shapes = objectsFor(walls, preset.shapes, notes);
    if (preset.walls == Preset::Walls::Rectangles) {
        addWallRectangles(level, walls, shapes);
        return;
    }
    addWallTiles(level, walls, preset, shown);
    if (!shapes.empty())
        addShapeLayer(level, shapes, preset);
}

std::vector<CellRect> mergedRectangles(const sim::Space& terrain, sim::Cell kind) {
    RunMerger merger;
    forEachRun(terrain, kind, [&merger](const CellRect& run) { merger.add(run); });
    return merger.rectangles();
}

} // namespace wallsnap
