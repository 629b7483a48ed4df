#include "ids.h"

#include "object_edits.h"
#include "text.h"

#include <set>

namespace wallsnap {
namespace {

void giveNewIds(Level& level, const std::function<bool(const Object&)>& needsOne) {
    std::vector<Key> keys;
    int highest = 0;
    for (const PlacedObject& placed : allObjects(level)) {
        highest = std::max(highest, placed.object->id);
        if (needsOne(*placed.object))
            keys.push_back(placed.object->key);
    }
    int next = takeId(level, "nextobjectid", highest, static_cast<int>(keys.size()));
    editObjects(level, keys, [&next](const PlacedObject&, Node& xml) { xml.set("id", std::to_string(next++)); });
}

} // namespace

void addMissingIds(Level& level) {
    const auto lacksOne = [](const PlacedLayer& placed) { return !placed.layer->xml->has("id"); };
    if (const auto count = std::ranges::count_if(flatten(level.layers), lacksOne); count > 0)
        editLayers(level, [&, next = takeLayerIds(level, static_cast<int>(count))](const PlacedLayer& placed,
                                                                                   Node& xml) mutable {
            if (lacksOne(placed))
                xml.set("id", std::to_string(next++));
        });
    giveNewIds(level, [](const Object& object) { return object.id == 0; });
}

void renumberRepeatedIds(Level& level) {
    std::set<int> seen;
    giveNewIds(level, [&seen](const Object& object) { return object.id != 0 && !seen.insert(object.id).second; });
}

std::set<std::int64_t> idsReferredTo(const Level& level) {
    std::set<std::int64_t> ids;
    const std::function<void(const Node&)> look = [&](const Node& xml) {
        if ((xml.is("property") || xml.is("item")) && xml.get("type") == "object")
            ids.insert(parseWhole(xml.get("value")).value_or(0));
        std::ranges::for_each(xml.children, std::cref(look));
    };
    look(*level.xml);
    for (const PlacedLayer& placed : flatten(level.layers)) {
        look(*placed.layer->xml);
        for (const Shared<Object>& object : placed.layer->objects)
            look(object->xml);
    }
    ids.erase(0);
    return ids;
}

} // namespace wallsnap
