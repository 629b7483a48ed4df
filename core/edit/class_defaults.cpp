#include "class_defaults.h"

#include "object_edits.h"
#include "reading.h"
#include "tileset_edits.h"

namespace wallsnap {

Node xmlWithDefaults(const Level& level, const Object& object) {
    if (!level.project)
        return object.xml;
    Node xml = level.project->withDefaults(object.xml, customTypeOf(level, object), level.folder);
    const std::vector<Property> own = propertiesOf(object.xml);
    for (const Property& property : propertiesWithTile(level, object))
        if (findProperty(own, property.name) == nullptr)
            removeProperty(xml, property.name);
    return xml;
}

Node xmlWithDefaults(const Level& level, Node xml, const std::string& use, const std::string& folder) {
    const CustomType* type = classNamed(level, use == "tile" || use == "object" ? typeOf(xml) : xml.get("class"), use);
    return level.project ? level.project->withDefaults(std::move(xml), type, folder) : xml;
}

void stateClassDefaults(Level& level) {
    if (!level.project)
        return;
    const Level before = level;
    const auto state = [&before](Node& xml, const std::string& use) {
        xml = xmlWithDefaults(before, std::move(xml), use, before.folder);
    };
    editMap(level, [&state](Node& xml) { state(xml, "map"); });
    editLayers(level, [&state](const PlacedLayer&, Node& xml) { state(xml, "layer"); });
    changeObjects(level, [&before](const PlacedLayer&, const Shared<Object>& object) {
        return share(objectFrom(xmlWithDefaults(before, *object), object->key, object->pattern));
    });
    for (const TilesetUse& use : before.tilesets) {
        editTileset(level, use.key, [&state](Node& tileset) {
            state(tileset, "tileset");
            for (Node& tile : tileset.children) {
                if (!tile.is("tile"))
                    continue;
                state(tile, "tile");
                for (Node& group : tile.children)
                    for (Node& shape : group.children)
                        if (shape.is("object"))
                            state(shape, "object");
            }
        });
    }
}

void typeClassMembers(Level& level) {
    if (!level.project || !level.style->isJson())
        return;
    const auto type = [project = level.project](Node& xml) { xml = project->withMemberTypes(std::move(xml)); };
    editMap(level, type);
    editLayers(level, [&type](const PlacedLayer&, Node& xml) { type(xml); });
    changeObjects(level, [&type](const PlacedLayer&, const Shared<Object>& object) {
        Object typed = *object;
        type(typed.xml);
        return share(objectFrom(std::move(typed.xml), object->key, object->pattern));
    });
    for (const TilesetUse& use : std::vector(level.tilesets))
        if (!use.reference)
            editTileset(level, use.key, type);
}

} // namespace wallsnap
