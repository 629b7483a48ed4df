#include "one_way_forms.h"

#include "forms.h"
#include "object_copies.h"
#include "object_edits.h"
#include "shape_forms.h"
#include "tileset_edits.h"
#include "wall_forms.h"

#include <algorithm>

namespace wallsnap {
namespace {

const Rules::SurfaceWords& oneWayWords(const Rules& rules) {
    return *std::ranges::find(rules.surfaces, Surface::OneWay, &Rules::SurfaceWords::surface);
}

bool holdsFromAbove(const std::vector<Property>& properties) {
    return directionAmong(properties).value_or(sim::Direction::Up) == sim::Direction::Up;
}

void unmark(Node& xml, const Rules& rules) {
    for (const std::string& name : oneWayWords(rules).properties)
        removeProperty(xml, name);
    for (const char* attribute : {"type", "class"})
        if (isAmong(xml.get(attribute), oneWayWords(rules).types) || equalsIgnoringCase(xml.get(attribute), "platform"))
            xml.set(attribute, xml.get(attribute) + " art");
}

sim::Space joinedInRows(const sim::Shapes& ledges, const sim::GridShape& grid) {
    std::vector<sim::Shape> shapes;
    std::vector<sim::Box> boxes;
    for (const sim::Shape* shape : ledges.all()) {
        if (const std::optional<sim::Box> box = rectangleOf(*shape->form))
            boxes.push_back(sim::movedBy(*box, shape->at));
        else
            shapes.push_back(*shape);
    }
    std::ranges::sort(boxes, {}, [](const sim::Box& box) { return std::tuple(box.top, box.height, box.left); });
    for (auto next = boxes.begin(); next != boxes.end();) {
        sim::Box row = *next;
        for (; next != boxes.end() && next->top == row.top && next->height == row.height && next->left <= row.right();
             ++next)
            row.width = std::max(row.width, next->right() - row.left);
        shapes.push_back({share(sim::Form::area(sim::rectangleIn(row)))});
    }
    sim::Space space(grid);
    space.shapes() = sim::Shapes(grid, std::move(shapes));
    return space;
}

} // namespace

void stripOneWays(Level& level, const Interpretation& meaning, Notes& notes) {
    const Rules& rules = *meaning.rules();
    std::vector<Key> gone;
    std::vector<Key> worn;
    std::vector<Key> kept;
    for (const WallObject& each : meaning.meanings().otherSurfaces)
        if (each.surface == Surface::OneWay)
            (each.direction != sim::Direction::Up ? kept : (each.object->gid != 0 ? worn : gone))
                .push_back(each.object->key);
    for (const WallObject& each : meaning.meanings().movers)
        if (each.surface == Surface::OneWay)
            kept.push_back(each.object->key);
    std::set<const Tile*> onTheMove;
    for (const WallObject& each : meaning.meanings().movers)
        onTheMove.insert(each.object->gid != 0 ? level.tileOf(*each.object).tile() : nullptr);
    if (!gone.empty())
        notes.push_back(std::to_string(gone.size()) + " one-way objects joined the other platforms, without their "
                                                      "names, ids and properties, so nothing can refer to them.");
    const Level before = level;
    removeObjects(level, gone);
    editObjects(level, worn, [&rules](const PlacedObject&, Node& xml) { unmark(xml, rules); });
    editObjects(level, kept, [](const PlacedObject&, Node& xml) { setProperty(xml, {"oneway", "bool", "true"}); });
    for (const TilesetUse& use : before.tilesets) {
        std::vector<int> ids;
        for (const auto& [id, tile] : use.tileset->tiles)
            if (rules.surfaceOf(tile.properties, tile.type) == Surface::OneWay && holdsFromAbove(tile.properties) &&
                !onTheMove.contains(&tile))
                ids.push_back(id);
        editTiles(level, use.key, ids, [&rules](Node& xml) {
            unmark(xml, rules);
            xml.removeAll("objectgroup");
        });
    }
    editLayers(level, [&](const PlacedLayer& placed, Node& xml) {
        if (meaning.meanings().surfaceOf(placed.layer->key) == Surface::OneWay &&
            holdsFromAbove(placed.layer->properties))
            unmark(xml, rules);
    });
}

void addOneWays(Level& level, const Interpretation& meaning, const Preset& preset, Notes& notes) {
    const sim::Shapes ledges = meaning.ledgesIn(meaning.level().extent)[static_cast<std::size_t>(sim::Direction::Up)];
    if (ledges.empty())
        return;
    const bool joinsTheWalls = preset.walls == Preset::Walls::Rectangles;
    const Key layer = joinsTheWalls ? level.layers.back()->key : addLayer(level, LayerKind::Objects, "OneWay");
    const std::vector<Key> added =
        addObjects(level, layer, objectsFor(joinedInRows(ledges, meaning.terrain().shape()), preset.shapes, notes));
    editObjects(level, added, [&](const PlacedObject&, Node& xml) {
        if (joinsTheWalls)
            xml.set("type", "platform");
        setProperty(xml, {"oneway", "bool", "true"});
        if (!preset.oneWayProperty.empty())
            setProperty(xml, {preset.oneWayProperty, "bool", "true"});
    });
    if (!joinsTheWalls)
        hideWalls(level, layer, preset);
    notes.push_back("One-way surfaces go out as " + std::to_string(added.size()) + " objects in the layer " +
                    inQuotes(level.layer(layer)->name) + ". " + preset.oneWayAdvice);
}

} // namespace wallsnap
