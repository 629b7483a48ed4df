#include "owner_edits.h"

#include "object_edits.h"
#include "tileset_edits.h"

#include <set>

namespace wallsnap {

namespace {

void editOwners(Level& level, const Owners& owners, const NodeEdit& edit) {
    if (owners.map)
        editMap(level, edit);
    if (const std::set<Key> layers(owners.layers.begin(), owners.layers.end()); !layers.empty())
        editLayers(level, [&](const PlacedLayer& placed, Node& xml) {
            if (layers.contains(placed.layer->key))
                edit(xml);
        });
    editObjects(level, owners.objects, [&edit](const PlacedObject&, Node& xml) { edit(xml); });
    for (const auto& [tileset, ids] : owners.tiles)
        editTiles(level, tileset, ids, edit);
}

PropertyTree treeOf(const Node& owner) {
    PropertyTree tree;
    for (const auto& [name, element] : membersOf(owner))
        tree.push_back({name, propertyFrom(*element), treeOf(*element)});
    return tree;
}

} // namespace

void setTrait(Level& level, const Owners& owners, Trait trait, const Value& value) {
    const std::map<Trait, Attribute> standards{{Trait::Name, {"name", ""}},
                                               {Trait::Type, {"type", ""}},
                                               {Trait::Visible, {"visible", "1"}},
                                               {Trait::Rotation, {"rotation", "0"}},
                                               {Trait::OffsetX, {"offsetx", "0"}},
                                               {Trait::OffsetY, {"offsety", "0"}},
                                               {Trait::ParallaxX, {"parallaxx", "1"}},
                                               {Trait::ParallaxY, {"parallaxy", "1"}},
                                               {Trait::Probability, {"probability", "1"}}};
    const Attribute& standard = standards.at(trait);
    const bool* flag = std::get_if<bool>(&value);
    const std::string text = flag != nullptr ? (*flag ? "1" : "0") : textOf(value);
    editOwners(level, owners, [&](Node& xml) {
        const bool staysClass = trait == Trait::Type && xml.is("tile") && xml.has("class");
        if (trait == Trait::Type)
            xml.remove(staysClass ? "type" : "class");
        // Left out, the value would be the template's, or an old image layer's position.
        const bool hasOtherSource = xml.has("template") || (xml.is("imagelayer") && (xml.has("x") || xml.has("y")));
        if (hasOtherSource || (trait == Trait::Name && !xml.is("object")))
            xml.set(standard.name, text);
        else
            xml.setUnless(staysClass ? "class" : standard.name, text, standard.value);
    });
}

void setSetting(Level& level, const Owners& owners, const Setting& setting, const Value& value) {
    addProperty(level, owners, setting.propertyFor(value));
    claimFormat(level);
}

std::vector<PropertyTree> propertyTreesOf(const Level& level, const Owners& owners) {
    std::vector<PropertyTree> trees;
    if (owners.map)
        trees.push_back(treeOf(*level.xml));
    for (const Key key : owners.layers)
        if (const Layer* layer = level.layer(key))
            trees.push_back(treeOf(*layer->xml));
    const std::set<Key> objects(owners.objects.begin(), owners.objects.end());
    for (const PlacedObject& placed : objects.empty() ? std::vector<PlacedObject>() : allObjects(level))
        if (objects.contains(placed.object->key))
            trees.push_back(treeOf(placed.object->xml));
    for (const auto& [key, ids] : owners.tiles) {
        std::map<std::optional<std::int64_t>, const Node*> present;
        for (const Node* tile : level.tileset(key)->tileset->xml.all("tile"))
            present.emplace(parseWhole(tile->get("id")), tile);
        for (const int id : ids)
            trees.push_back(present.contains(id) ? treeOf(withOwnProperties(*present[id])) : PropertyTree());
    }
    return trees;
}

void addProperty(Level& level, const Owners& owners, const Property& property) {
    editOwners(level, owners, [&property](Node& owner) { setProperty(owner, property); });
}

void setPropertyAt(Level& level, const Owners& owners, const PropertyPath& path, const std::string& type,
                   const std::string& value) {
    editOwners(level, owners, [&](Node& owner) {
        if (Node* element = memberAt(owner, path))
            setPropertyValue(*element, value);
        else if (path.size() == 1)
            setProperty(owner, {path.front(), type, value});
    });
}

void renamePropertyAt(Level& level, const Owners& owners, const PropertyPath& path, const std::string& name) {
    PropertyPath renamed = path;
    renamed.back() = name;
    editOwners(level, owners, [&](Node& owner) {
        Node* element = memberAt(owner, path);
        if (element != nullptr && element->is("property") && !name.empty() && memberAt(owner, renamed) == nullptr)
            element->set("name", name);
    });
}

void removePropertyAt(Level& level, const Owners& owners, const PropertyPath& path) {
    editOwners(level, owners, [&path](Node& owner) {
        Node* holder = memberAt(owner, std::span(path).first(path.size() - 1));
        const Node* element = memberAt(owner, path);
        if (element != nullptr && element->is("item"))
            holder->children.erase(holder->children.begin() + (element - holder->children.data()));
        else if (element != nullptr)
            removeProperty(*holder, path.back());
    });
}

} // namespace wallsnap
