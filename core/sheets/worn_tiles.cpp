#include "worn_tiles.h"

#include "cast.h"
#include "ids.h"
#include "object_edits.h"
#include "self_contained.h"
#include "tileset_edits.h"

#include <set>
#include <utility>

namespace wallsnap {

namespace {

/// Gives an object another tile, or none, and `frame` in its layer's pixels.
void changeTile(Level& level, const PlacedObject& placed, Gid gid, const Rect& frame, const NodeEdit& edit) {
    const Object object = *placed.object;
    const Kind* kind = objectKindFor(classOf(level, object));
    const std::vector<Property> properties = propertiesWithTile(level, object);
    if (object.pattern && object.pattern->object.shape != Shape::Rectangle) { // No instance can take a shape away.
        const Shared<Object> own = share(detached(level, object));
        updateLayer(level, placed.layer->key,
                    [&own](Layer& layer) { *std::ranges::find(layer.objects, own->key, &Object::key) = own; });
    }
    editObject(level, object.key, [&](Node& xml) {
        if (kind != nullptr && object.type.empty())
            xml.set("type", kind->name);
        for (const Property& property : kind != nullptr ? properties : std::vector<Property>())
            if (findProperty(object.properties, property.name) == nullptr &&
                std::ranges::count(kind->object()->settings, lowerCase(property.name),
                                   [](const Setting& each) { return lowerCase(each.name); }) > 0)
                setProperty(xml, property);
        xml.removeAll("point");
        xml.setNumber("width", tidy(frame.width));
        xml.setNumber("height", tidy(frame.height));
        xml.setUnless("gid", std::to_string(gid), xml.has("template") ? "" : "0");
    });
    editObject(level, object.key, edit);
    setFrame(level, object.key, frame);
}

/// Edits the object in a level of its own, at a cost that does not grow with the number of others.
Shared<Object> withoutTile(Level& level, const Layer& layer, const Shared<Object>& object) {
    Layer alone;
    alone.key = layer.key;
    alone.assign(Node::element("objectgroup"));
    alone.objects = {object};
    std::vector<Shared<Layer>> all = std::exchange(level.layers, {share(std::move(alone))});
    takeTileOff(level, object->key);
    return std::exchange(level.layers, std::move(all)).front()->objects.front();
}

} // namespace

void wearTile(Level& level, Key key, Gid gid) {
    const std::optional<PlacedObject> placed = findObject(level, key);
    if (!placed)
        return;
    const Rect box = toRect(boxOf(level, *placed)).moved(Point{} - placed->offset);
    const PixelSize sprite = sizeOf(level, level.tile(gid));
    const bool isExact = editionOf(level) != Edition::One;
    const Rect frame = gid == 0 ? box
                                : Rect{box.centre().x - sprite.width / 2.0, box.centre().y - sprite.height / 2.0,
                                       static_cast<double>(sprite.width), static_cast<double>(sprite.height)};
    changeTile(level, *placed, gid, frame, [&](Node& xml) {
        for (const auto& [name, px] : {std::pair{"boxWidth", box.width}, {"boxHeight", box.height}})
            gid != 0 ? setProperty(xml, {name, "float", formatNumber(tidy(px))}) : removeProperty(xml, name);
        for (const char* name : {"boxX", "boxY"})
            if (isExact)
                removeProperty(xml, name);
    });
    claimFormat(level);
}

void takeTileOff(Level& level, Key key) {
    const std::optional<PlacedObject> placed = findObject(level, key);
    if (placed && kindOf(level, *placed) != nullptr)
        wearTile(level, key, 0);
    else if (placed)
        changeTile(level, *placed, 0, frameOf(level, *placed->object), [](Node&) {});
}

void takeTilesOff(Level& level, const std::function<bool(const Object&)>& which) {
    changeObjects(level, [&](const PlacedLayer& placed, const Shared<Object>& object) {
        return which(*object) ? withoutTile(level, *placed.layer, object) : object;
    });
}

void removeTilesKeepingObjects(Level& level, const std::function<bool(Gid)>& goes) {
    const Level before = level;
    const std::set<std::int64_t> referred = idsReferredTo(before);
    const Key guessedHero = meaningsOf(before, *standardRules()).guessedHero;
    takeTilesOff(level, [&](const Object& object) {
        return object.gid != 0 && !object.gidFromTemplate && goes(object.gid) &&
               (!object.name.empty() || !object.type.empty() || !object.properties.empty() ||
                object.key == guessedHero || objectKindFor(classOf(before, object)) != nullptr ||
                (object.id != 0 && referred.contains(object.id)));
    });
    renumberTiles(level, [&goes](Gid gid) { return goes(gid) ? 0 : gid; });
}

void removeTilesetKeepingObjects(Level& level, Key tileset) {
    removeTilesKeepingObjects(level, [tilesets = level.tilesets, tileset](Gid gid) {
        const TilesetUse* use = useOf(tilesets, gid);
        return use != nullptr && use->key == tileset;
    });
    removeTileset(level, tileset);
}

} // namespace wallsnap
