#include "self_contained.h"

#include "conventions.h"
#include "errors.h"
#include "layer_edits.h"
#include "paths.h"
#include "references.h"
#include "stamp.h"
#include "tile_shapes.h"
#include "tileset_edits.h"
#include "tileset_parts.h"
#include <set>

namespace wallsnap {
namespace {

Node detachedXml(Level& level, const Object& object, const std::string& folder) {
    Node xml = object.xml;
    xml.remove("template");
    rebasePaths(xml, folder, level.folder);
    if (!object.pattern)
        return xml;
    if (object.pattern->missing)
        throw ContentError(object.xml.line, "the template " + object.pattern->path + " is missing");
    Node base = detachedXml(level, object.pattern->object, folderOf(object.pattern->path));
    if (object.pattern->object.xml.has("gid") && !xml.has("gid"))
        base.set("gid", std::to_string(adoptGid(level, object.pattern->tilesets, object.gid)));
    for (const char* spelling : {"type", "class"}) // They are one attribute.
        (typeOf(object.xml).empty() ? xml : base).remove(spelling);
    for (const Attribute& attribute : base.attributes)
        if (!xml.has(attribute.name) && attribute.name != "id" && attribute.name != "x" && attribute.name != "y")
            xml.attributes.push_back(attribute);
    std::set<std::string> own;
    for (const auto& member : membersOf(xml))
        own.insert(member.first);
    for (const auto& [name, property] : membersOf(base)) {
        if (own.insert(name).second) {
            Node* list = xml.child("properties");
            (list != nullptr ? *list : xml.insert(0, Node::element("properties"))).append(*property);
        }
    }
    if (const Node* shape = object.shapeElement(); shape != nullptr && xml.child(shape->name) == nullptr)
        xml.append(*shape);
    xml.forgetLayout();
    return xml;
}

Node withDetachedShapes(Level& level, const Tileset& tileset) {
    std::set<int> ids;
    for (const auto& entry : tileset.tiles)
        if (std::ranges::any_of(entry.second.shapes, [](const Object& shape) { return shape.pattern != nullptr; }))
            ids.insert(entry.first);
    Node xml = tileset.xml;
    editTileElements(xml, ids, [&](Node& tile, int id) {
        std::vector<Object> shapes = tileset.tile(id)->shapes;
        for (Object& shape : shapes) {
            if (!shape.pattern)
                continue;
            shape.xml = detachedXml(level, shape, tileset.folder);
            rebasePaths(shape.xml, level.folder, tileset.folder);
        }
        setShapes(tile, shapes);
    });
    return xml;
}

} // namespace

void detachTemplates(Level& level) {
    changeObjects(level, [&level](const PlacedLayer&, const Shared<Object>& object) {
        return object->pattern ? share(detached(level, *object)) : object;
    });
    if (editionOf(level) == Edition::One) // Those rules read no template in a tile.
        return;
    for (const TilesetUse& use : std::vector(level.tilesets))
        if (!templatesOf(*use.tileset).empty())
            replaceTileset(level, use.key, share(withXml(*use.tileset, withDetachedShapes(level, *use.tileset))));
}

void embedTilesets(Level& level, std::optional<Key> only) {
    for (TilesetUse& use : level.tilesets) {
        if (!use.reference || use.key != only.value_or(use.key))
            continue;
        if (use.tileset->missing)
            throw ContentError(use.reference->line, "the tileset " + use.tileset->path + " is missing");
        Tileset tileset = *use.tileset;
        rebasePaths(tileset.xml, tileset.folder, level.folder);
        tileset.xml.remove("version");
        tileset.xml.remove("tiledversion");
        tileset.xml.forgetLayout();
        tileset.path.clear();
        tileset.folder = level.folder;
        use.tileset = share(withXml(tileset, tileset.xml));
        use.reference = nullptr;
    }
}

std::set<std::string> filesNamedByProperties(const Level& level) {
    std::set<std::string> files;
    const auto look = [&files](Node xml) {
        rewritePaths(xml, [&files](const std::string& path, const Node& owner) {
            if (owner.is("property") || owner.is("item"))
                files.insert(path);
            return path;
        });
    };
    look(*level.xml);
    for (const TilesetUse& use : level.tilesets)
        look(use.tileset->xml);
    for (const PlacedLayer& placed : flatten(level.layers))
        look(*placed.layer->xml);
    for (const PlacedObject& placed : allObjects(level))
        look(placed.object->xml);
    return files;
}

Object detached(Level& level, const Object& object) {
    return objectFrom(detachedXml(level, object, level.folder), object.key);
}

Object withReadableOverrides(Level& level, const Object& before, Object edited) {
    if (!edited.pattern)
        return edited;
    const Object& pattern = edited.pattern->object;
    const auto became = [&](const char* attribute, const char* value) {
        return edited.xml.get(attribute, "?") == value && before.xml.get(attribute, "?") != value;
    };
    const bool name = became("name", "");
    const bool type = became("type", "");
    const bool gid = became("gid", "0");
    const bool size =
        (edited.width != before.width || edited.height != before.height) && std::min(edited.width, edited.height) <= 0;
    if (!name && !type && !gid && !size)
        return edited;
    const bool differs = edited.pattern->missing || size || (name && !pattern.name.empty()) ||
                         (type && !pattern.type.empty()) || (gid && pattern.gid != 0);
    Node xml = differs ? detachedXml(level, edited, level.folder) : edited.xml;
    for (const auto& [emptied, attribute] : {std::pair{name, "name"}, {type, "type"}, {type, "class"}, {gid, "gid"}})
        if (emptied)
            xml.remove(attribute);
    return objectFrom(std::move(xml), edited.key, differs ? nullptr : edited.pattern);
}

} // namespace wallsnap
