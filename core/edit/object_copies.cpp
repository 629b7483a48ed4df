#include "object_copies.h"

#include "object_edits.h"
#include "references.h"
#include "stamp.h"

#include <set>

namespace wallsnap {

namespace {

std::vector<Key> addCopies(Level& level, Key layer, const Objects& originals, Copier& copier) {
    Objects copies;
    std::vector<Key> keys;
    for (const Shared<Object>& original : originals)
        keys.push_back(copies.emplace_back(copier.copyOf(*original))->key);
    updateLayer(level, layer, [&copies](Layer& target) {
        target.objects.insert(target.objects.end(), copies.begin(), copies.end());
    });
    return keys;
}

} // namespace

bool holdsReference(const Node& property) {
    return (property.get("type") == "object" && parseWhole(property.get("value")).value_or(0) != 0) ||
           std::ranges::any_of(property.children, holdsReference);
}

Copier::Copier(Level& level, const Objects& originals, Ids ids) : level_(level), ids_(ids) {
    std::set<int> taken{0};
    for (const PlacedObject& placed : allObjects(level))
        taken.insert(placed.object->id);
    std::vector<const Object*> renumbered;
    for (const Shared<Object>& object : originals) {
        if (ids == Ids::KeptWhereFree && taken.insert(object->id).second)
            newIds_[object.get()] = object->id;
        else
            renumbered.push_back(object.get());
    }
    int next =
        originals.empty() ? 0 : takeId(level, "nextobjectid", *taken.rbegin(), static_cast<int>(renumbered.size()));
    for (const Object* object : renumbered)
        newIds_[object] = next++;
    for (const Shared<Object>& object : originals)
        if (object->id != 0)
            byOldId_[object->id] = newIds_[object.get()];
}

void Copier::followReferences(Node& xml) {
    const bool refers = (xml.is("property") || xml.is("item")) && xml.get("type") == "object";
    if (const std::int64_t id = refers ? parseWhole(xml.get("value")).value_or(0) : 0; byOldId_.contains(id)) {
        xml.setNumber("value", byOldId_[id]);
    } else if (id != 0 && ids_ == Ids::OfAnotherMap) {
        xml.set("value", "0");
        ++cleared_;
    }
    for (Node& child : xml.children)
        followReferences(child);
}

Shared<Object> Copier::copyOf(const Object& original) {
    Node xml = original.xml;
    xml.set("id", std::to_string(newIds_.at(&original)));
    if (ids_ == Ids::OfAnotherMap) // A template's reference would mean a stranger too.
        for (const Template* each = original.pattern.get(); each != nullptr; each = each->object.pattern.get())
            for (const auto& [name, property] : membersOf(each->object.xml))
                if (holdsReference(*property) && memberAt(xml, {&name, 1}) == nullptr)
                    insertProperty(xml, *property);
    xml.forgetLayout();
    followReferences(xml);
    return share(objectFrom(std::move(xml), level_.newKey(), original.pattern));
}

std::vector<Key> addObjects(Level& level, Key layer, const Objects& objects) {
    Copier copier(level, objects);
    return addCopies(level, layer, objects, copier);
}

std::vector<Key> duplicateObjects(Level& level, const std::vector<Key>& keys, Point offset) {
    const std::set<Key> wanted(keys.begin(), keys.end());
    Objects all;
    std::map<Key, Objects> byLayer;
    for (const PlacedLayer& placed : flatten(level.layers))
        for (const Shared<Object>& object : placed.layer->objects)
            if (wanted.contains(object->key))
                byLayer[placed.layer->key].push_back(all.emplace_back(object));
    Copier copier(level, all);
    std::vector<Key> copies;
    for (const auto& [layer, objects] : byLayer)
        std::ranges::copy(addCopies(level, layer, objects, copier), std::back_inserter(copies));
    moveObjects(level, copies, offset);
    return copies;
}

Pasted pasteObjects(Level& level, Key layer, const Level& source, Objects objects, Copier::Ids ids) {
    for (Shared<Object>& object : objects) {
        Node xml = object->xml;
        rebasePaths(xml, source.folder, level.folder);
        if (object->gid != 0 && !object->gidFromTemplate)
            xml.set("gid", std::to_string(adoptGid(level, source.tilesets, object->gid)));
        object = share(objectFrom(std::move(xml), Key::None, object->pattern));
    }
    Copier copier(level, objects, ids);
    std::vector<Key> keys = addCopies(level, layer, objects, copier);
    return {std::move(keys), copier.clearedReferences()};
}

} // namespace wallsnap
