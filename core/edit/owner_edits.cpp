#include "owner_edits.h"

#include "class_defaults.h"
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

/// `own` is `filled` without the defaults; null if all are.
PropertyTree treeOf(const Node& filled, const Node* own) {
    const auto list = own != nullptr ? membersOf(*own) : std::vector<std::pair<std::string, const Node*>>();
    const std::map<std::string, const Node*> stated(list.begin(), list.end());
    PropertyTree tree;
    for (const auto& [name, element] : membersOf(filled)) {
        const auto found = stated.find(name);
        tree.push_back({name, propertyFrom(*element), treeOf(*element, found != stated.end() ? found->second : nullptr),
                        element->get("propertytype"), found == stated.end()});
    }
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
    const auto add = [&](const Node& xml, const std::string& use) {
        trees.push_back(treeOf(xmlWithDefaults(level, xml, use, level.folder), &xml));
    };
    if (owners.map)
        add(*level.xml, "map");
    for (const Key key : owners.layers)
        if (const Layer* layer = level.layer(key))
            add(*layer->xml, "layer");
    const std::set<Key> objects(owners.objects.begin(), owners.objects.end());
    for (const PlacedObject& placed : objects.empty() ? std::vector<PlacedObject>() : allObjects(level))
        if (objects.contains(placed.object->key))
            trees.push_back(treeOf(xmlWithDefaults(level, *placed.object), &placed.object->xml));
    for (const auto& [key, ids] : owners.tiles) {
        std::map<std::optional<std::int64_t>, const Node*> present;
        for (const Node* tile : level.tileset(key)->tileset->xml.all("tile"))
            present.emplace(parseWhole(tile->get("id")), tile);
        for (const int id : ids)
            add(present.contains(id) ? withOwnProperties(*present[id]) : Node(), "tile");
    }
    return trees;
}

void addProperty(Level& level, const Owners& owners, const Property& property, const std::string& customType) {
    editOwners(level, owners, [&](Node& owner) {
        setProperty(owner, property);
        if (Node* element = customType.empty() ? nullptr : memberAt(owner, {&property.name, 1}))
            element->set("propertytype", customType);
    });
}

void materialise(Level& level, const Owners& owners, const PropertyTree& tree, const PropertyPath& path) {
    editOwners(level, owners, [&](Node& owner) {
        Node* holder = &owner;
        const PropertyTree* entries = &tree;
        for (const std::string& name : path) {
            const auto entry = std::ranges::find(*entries, name, &PropertyEntry::name);
            if (entry == entries->end() || (holder->get("type") == "list" && memberAt(*holder, {&name, 1}) == nullptr))
                return;
            if (memberAt(*holder, {&name, 1}) == nullptr) {
                Node& element = insertProperty(*holder, Node::element("property", {{"name", name}}));
                element.setUnless("type", entry->property.type, "string");
                element.setUnless("propertytype", entry->customType, "");
            }
            holder = memberAt(*holder, {&name, 1});
            entries = &entry->members;
        }
    });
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
