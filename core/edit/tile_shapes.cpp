#include "tile_shapes.h"

#include "mark_edits.h"
#include "shape_objects.h"
#include "tileset_edits.h"

#include <set>

namespace wallsnap {

void setShapes(Node& tile, const std::vector<Object>& shapes) {
    if (tile.child("objectgroup") == nullptr) {
        const auto later = std::ranges::find_if(tile.children, [](const Node& each) { return each.is("animation"); });
        tile.insert(static_cast<std::size_t>(later - tile.children.begin()),
                    Node::element("objectgroup", {{"draworder", "index"}, {"id", "2"}}));
    }
    Node& group = *tile.child("objectgroup");
    // A shape with no position is not among a tile's, and stays.
    std::erase_if(group.children, [](const Node& each) {
        return each.is("object") && !isNotFinite(each, "x") && !isNotFinite(each, "y");
    });
    std::set<std::int64_t> taken{0};
    std::int64_t highest = 0;
    for (const Object& shape : shapes)
        highest = std::max<std::int64_t>(highest, shape.id);
    for (const Object& shape : shapes) {
        Node& xml = group.append(shape.xml);
        if (!taken.insert(shape.id).second)
            xml.set("id", std::to_string(++highest));
    }
    if (group.children.empty())
        tile.removeAll("objectgroup");
}

std::vector<Object> editableShapesOf(const Level& level, const TileRef& tile, const Rules& rules) {
    if (tile.tile() == nullptr)
        return {};
    std::vector<Object> shapes = tile.tile()->shapes;
    if (rules.markOf(tile.tile()->properties) == Mark::Blocked &&
        std::ranges::none_of(shapes, [&rules](const Object& shape) { return isWallShape(shape, rules); }))
        shapes.push_back(shapeObject(Shape::Rectangle, pixelsOf({0, 0, 1, 1}, sizeOf(level, tile))));
    return shapes;
}

void reshapeTiles(Level& level, Key tileset, const std::map<int, std::vector<Object>>& shapes, const Rules& rules) {
    std::vector<int> ids;
    ids.reserve(shapes.size());
    for (const auto& entry : shapes)
        ids.push_back(entry.first);
    editTiles(level, tileset, ids, [&](Node& tile) {
        const std::vector<Object>& own = shapes.at(tile.whole("id", 0, 0, std::numeric_limits<int>::max()));
        setShapes(tile, own);
        const bool blocks =
            std::ranges::any_of(own, [&rules](const Object& shape) { return isWallShape(shape, rules); });
        if (rules.markOf(propertiesOf(tile)) == (blocks ? Mark::Walkable : Mark::Blocked))
            setMark(tile, Mark::None, rules);
    });
}

} // namespace wallsnap
