#include "self_contained.h"

#include "errors.h"
#include "layer_edits.h"
#include "paths.h"
#include "references.h"
#include "stamp.h"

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
    for (const Attribute& attribute : base.attributes)
        if (!xml.has(attribute.name) && attribute.name != "id" && attribute.name != "x" && attribute.name != "y")
            xml.attributes.push_back(attribute);
    for (const auto& [name, property] : membersOf(base)) {
        if (memberAt(xml, {&name, 1}) == nullptr) {
            Node* list = xml.child("properties");
            (list != nullptr ? *list : xml.insert(0, Node::element("properties"))).append(*property);
        }
    }
    if (const Node* shape = object.shapeElement(); shape != nullptr && xml.child(shape->name) == nullptr)
        xml.append(*shape);
    xml.forgetLayout();
    return xml;
}

} // namespace

void detachTemplates(Level& level) {
    const Level before = level;
    for (const PlacedLayer& placed : flatten(before.layers)) {
        std::vector<Shared<Object>> objects = placed.layer->objects;
        for (Shared<Object>& object : objects)
            if (object->pattern)
                object = share(objectFrom(detachedXml(level, *object, before.folder), object->key));
        updateLayer(level, placed.layer->key, [&](Layer& layer) { layer.objects = std::move(objects); });
    }
}

void embedTilesets(Level& level) {
    for (TilesetUse& use : level.tilesets) {
        if (!use.reference)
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

} // namespace wallsnap
