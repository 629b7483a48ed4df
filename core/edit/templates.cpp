#include "templates.h"

#include "errors.h"
#include "layer_edits.h"
#include "object_copies.h"
#include "object_edits.h"
#include "outline.h"
#include "paths.h"
#include "references.h"
#include "self_contained.h"
#include "text.h"
#include "tileset_edits.h"

namespace wallsnap {

Node templateFor(const Level& level, const Object& object, const std::string& folder) {
    Level scratch = level;
    const Object whole = detached(scratch, object);
    Node xml = whole.xml;
    for (const char* attribute : {"id", "x", "y"})
        xml.remove(attribute);
    for (const auto& [name, property] : membersOf(whole.xml))
        if (holdsReference(*property))
            property->get("type") == "object" ? setProperty(xml, {name, "object", "0"}) : removeProperty(xml, name);
    rewritePaths(xml,
                 [&](const std::string& path, const Node&) { return movedReference(path, level.folder, folder, {}); });
    Node root = Node::element("template");
    if (const TileRef tile = scratch.tileOf(whole); whole.gid != 0) {
        if (tile.tileset == nullptr || tile.tileset->path.empty())
            throw ContentError(0, "a template can only show a tile of a tileset that has a file. Choose Save as a File "
                                  "in the menu of the Tilesets panel first");
        root.append(
            Node::element("tileset", {{"firstgid", "1"}, {"source", relativePath(folder, tile.tileset->path)}}));
        xml.set("gid", std::to_string(static_cast<Gid>(tile.id + 1) | tile.flags));
    }
    root.append(std::move(xml)).forgetLayout();
    return root;
}

Object instanceOf(const Level& level, const Shared<Template>& pattern) {
    return objectFrom(
        Node::element("object",
                      {{"id", "0"}, {"template", relativePath(level.folder, pattern->path)}, {"x", "0"}, {"y", "0"}}),
        Key::None, pattern);
}

void useTemplate(Level& level, Key key, const Shared<Template>& pattern) {
    const Node bare = instanceOf(level, pattern).xml;
    changeObjects(level, [&](const PlacedLayer&, const Shared<Object>& object) {
        if (object->key != key)
            return object;
        Node xml = bare;
        for (const char* attribute : {"id", "x", "y"})
            xml.set(attribute, object->xml.get(attribute, "0"));
        Level scratch = level;
        const Object whole = detached(scratch, *object);
        for (const auto& [name, property] : membersOf(whole.xml))
            if (holdsReference(*property))
                insertProperty(xml, *property);
        return share(objectFrom(std::move(xml), key, pattern));
    });
}

Key addInstance(Level& level, Key layer, const Shared<Template>& pattern, Point corner) {
    for (const TilesetUse& use : pattern->tilesets) // As Tiled does, and as engines' loaders expect.
        if (!use.tileset->path.empty())
            adoptTileset(level, use.tileset);
    const Object object = instanceOf(level, pattern);
    const Key key = addObjects(level, layer, {share(object)}).front();
    moveObjects(level, {key},
                corner - frameOf(level, object).topLeft() - level.placed(layer).value_or(PlacedLayer{}).offset);
    return key;
}

std::vector<Shared<Template>> templatesOf(const Level& level) {
    std::map<std::string, Shared<Template>> byPath;
    for (const PlacedObject& placed : allObjects(level))
        if (const Shared<Template>& pattern = placed.object->pattern; pattern && !pattern->missing)
            byPath.emplace(pattern->path, pattern);
    std::vector<Shared<Template>> templates;
    templates.reserve(byPath.size());
    for (const auto& entry : byPath)
        templates.push_back(entry.second);
    return templates;
}

} // namespace wallsnap
