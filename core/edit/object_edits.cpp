#include "object_edits.h"

#include "cast.h"
#include "names.h"
#include "object_copies.h"
#include "outline.h"
#include "self_contained.h"
#include "shape_objects.h"

#include <set>

namespace wallsnap {
namespace {

void writePosition(Node& xml, Point position) {
    xml.setNumber("x", tidy(position.x));
    xml.setNumber("y", tidy(position.y));
}

void writeSizeProperties(Node& xml, const char* widthName, const char* heightName, const Rect& box) {
    setProperty(xml, {widthName, "float", formatNumber(tidy(box.width))});
    setProperty(xml, {heightName, "float", formatNumber(tidy(box.height))});
}

void scalePoints(const Object& object, const Rect& from, const Rect& to, Node& xml) {
    const Point scale{from.width > 0 ? to.width / from.width : 1, from.height > 0 ? to.height / from.height : 1};
    Polygon points = object.points;
    for (Point& point : points)
        point = {point.x * scale.x, point.y * scale.y};
    writePoints(xml, object.shape, points);
}

/// A box in map pixels, as the four properties of a character have it.
void writeBox(Node& xml, const Level& level, const PlacedObject& placed, const Rect& box) {
    const Rect own = boxInSprite(level, placed, box);
    const std::array values{own.x, own.y, own.width, own.height};
    for (std::size_t i = 0; i < values.size(); ++i)
        setProperty(xml, {kBoxProperties[i], "float", formatNumber(tidy(values[i]))});
}

} // namespace

void editObjects(Level& level, const std::vector<Key>& keys,
                 const std::function<void(const PlacedObject&, Node&)>& edit) {
    const std::set<Key> wanted(keys.begin(), keys.end());
    changeObjects(level, [&](const PlacedLayer& placed, const Shared<Object>& object) {
        if (!wanted.contains(object->key))
            return object;
        Node xml = object->xml;
        edit(PlacedObject::on(placed, *object), xml);
        if (xml == object->xml)
            return object;
        Object edited = withReadableOverrides(level, *object, objectFrom(std::move(xml), object->key, object->pattern));
        requireReadableSize(edited);
        return share(std::move(edited));
    });
}

void editObject(Level& level, Key key, const NodeEdit& edit) {
    editObjects(level, {key}, [&](const PlacedObject&, Node& xml) { edit(xml); });
}

void moveObjects(Level& level, const std::vector<Key>& keys, Point by) {
    editObjects(level, keys, [by](const PlacedObject& placed, Node& xml) {
        if (by.x != 0)
            xml.setNumber("x", tidy(placed.object->position.x + by.x));
        if (by.y != 0)
            xml.setNumber("y", tidy(placed.object->position.y + by.y));
    });
}

void setFrame(Level& level, Key key, const Rect& frame) {
    const Level before = level;
    editObjects(level, {key}, [&](const PlacedObject& placed, Node& xml) {
        const Object& object = *placed.object;
        const Rect old = frameOf(before, object);
        const auto within = [](double at, double low, double size, double newSize) {
            return size > 0 ? (at - low) / size * newSize : at - low;
        };
        // The position keeps its place within the frame, and the frame is given before rotation about the old one.
        const Point anchor{frame.x + within(object.position.x, old.x, old.width, frame.width),
                           frame.y + within(object.position.y, old.y, old.height, frame.height)};
        writePosition(xml, rotated(anchor, object.position, object.rotationDegrees));
        if ((old.width == frame.width && old.height == frame.height) || object.shape == Shape::Point)
            return;
        if (object.gid == 0 && !object.points.empty()) {
            scalePoints(object, old, frame, xml);
        } else {
            xml.setNumber("width", tidy(frame.width));
            xml.setNumber("height", tidy(frame.height));
        }
    });
}

void stateBoxes(Level& level, const std::vector<Key>& characters) {
    const Level before = level;
    editObjects(level, characters, [&before](const PlacedObject& placed, Node& xml) {
        const Object& object = *placed.object;
        const Tile* tile = object.gid != 0 ? before.tileOf(object).tile() : nullptr;
        if (tile == nullptr || tile->shapes.empty() || editionOf(before) == Edition::One ||
            hasBoxProperties(before, placed))
            return;
        writeBox(xml, before, placed, toRect(boxOf(before, placed)));
    });
}

Rect boxInSprite(const Level& level, const PlacedObject& placed, const Rect& box) {
    const Object& object = *placed.object;
    const Rect frame = frameOf(level, object);
    const Point middle =
        rotated(box.centre() - placed.offset, object.position, -object.rotationDegrees) - frame.topLeft();
    return {((object.gid & kFlipHorizontal) != 0 ? frame.width - middle.x : middle.x) - box.width / 2,
            ((object.gid & kFlipVertical) != 0 ? frame.height - middle.y : middle.y) - box.height / 2, box.width,
            box.height};
}

void setBoxInSprite(Level& level, Key key, const Rect& box) {
    const Level before = level;
    editObjects(level, {key}, [&](const PlacedObject& placed, Node& xml) { writeBox(xml, before, placed, box); });
    claimFormat(level);
}

void setPoints(Level& level, Key key, const Polygon& points) {
    editObjects(level, {key},
                [&points](const PlacedObject& placed, Node& xml) { writePoints(xml, placed.object->shape, points); });
}

void setRotation(Level& level, Key key, double degrees) {
    const Level before = level;
    editObjects(level, {key}, [&](const PlacedObject& placed, Node& xml) {
        const Object& object = *placed.object;
        if (std::remainder(degrees - object.rotationDegrees, 360) == 0)
            return;
        const Point middle = rotated(frameOf(before, object).centre(), object.position, object.rotationDegrees);
        writePosition(xml, roundedTo(rotated(object.position, middle, degrees - object.rotationDegrees), 1000));
        xml.setUnless("rotation", formatNumber(tidy(degrees)), xml.has("template") ? "" : "0");
    });
}

void setBox(Level& level, Key key, const Rect& box) {
    const std::optional<PlacedObject> placed = findObject(level, key);
    if (!placed)
        return;
    const Rect old = toRect(boxOf(level, *placed));
    const bool isPoint = placed->object->isPoint();
    const bool hasOwnBox = hasBoxProperties(level, *placed);
    if (old.width == box.width && old.height == box.height) {
        moveObjects(level, {key}, box.topLeft() - old.topLeft());
    } else if (isPoint || placed->object->gid != 0 || hasOwnBox) {
        const bool isPlainPoint = isPoint && !hasOwnBox;
        stateBoxes(level, {key});
        editObject(level, key, [&](Node& xml) {
            writeSizeProperties(xml, isPlainPoint ? "width" : "boxWidth", isPlainPoint ? "height" : "boxHeight", box);
        });
        claimFormat(level);
        if (const std::optional<PlacedObject> sized = findObject(level, key))
            moveObjects(level, {key}, box.centre() - toRect(boxOf(level, *sized)).centre());
    } else {
        const Rect frame = box.moved(Point{} - placed->offset);
        if (placed->object->rotationDegrees != 0)
            editObject(level, key, [](Node& xml) { xml.setUnless("rotation", "0", xml.has("template") ? "" : "0"); });
        setFrame(level, key, frame);
    }
}

Key addObject(Level& level, Key layer, const Rect& frame, const std::string& type, Gid gid) {
    const std::optional<PlacedLayer> placed = level.placed(layer);
    if (!placed)
        return Key::None;
    const Rect local = frame.moved(Point{} - placed->offset);
    Node xml = Node::element("object", {{"id", "0"}});
    xml.setUnless("type", type, "");
    xml.setUnless("gid", std::to_string(gid), "0");
    writePosition(xml, local.topLeft());
    if (frame.width == 0 && frame.height == 0) {
        xml.append(Node::element("point"));
    } else {
        xml.setNumber("width", tidy(frame.width));
        xml.setNumber("height", tidy(frame.height));
    }
    const Key key = addObjects(level, layer, {share(objectFrom(std::move(xml)))}).front();
    setFrame(level, key, local); // A tile object's position is its anchor, not its top-left corner.
    return key;
}

void removeObjects(Level& level, const std::vector<Key>& keys) {
    const std::set<Key> doomed(keys.begin(), keys.end());
    changeObjects(level, [&doomed](const PlacedLayer&, const Shared<Object>& object) {
        return doomed.contains(object->key) ? nullptr : object;
    });
}

Rect newCharacterBox(const Level& level, const Kind& kind, Point centre) {
    const Point tiles = kind.sizeInTiles();
    const double width = std::max(1.0, std::round(tiles.x * level.tileSize.width));
    const double height = std::max(1.0, std::round(tiles.y * level.tileSize.height));
    return {std::round(centre.x - width / 2), std::round(centre.y - height / 2), width, height};
}

Key addCharacter(Level& level, const Kind& kind, const Rect& box) {
    claimFormat(level);
    Key layer = Key::None;
    for (const PlacedLayer& placed : flatten(level.layers))
        if (placed.layer->kind == LayerKind::Objects && equalsIgnoringCase(placed.layer->name, "Characters"))
            layer = placed.layer->key;
    if (layer == Key::None)
        layer = addLayer(level, LayerKind::Objects, "Characters");
    return addObject(level, layer, box, kind.name);
}

} // namespace wallsnap
