#include "ids.h"

#include "object_edits.h"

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

} // namespace wallsnap
