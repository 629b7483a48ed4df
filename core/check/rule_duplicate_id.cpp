#include "rules.h"

#include "object_edits.h"

#include <set>

namespace wallsnap {

namespace {

/// The first object with an id keeps it, and with that the references to it.
void renumberDuplicates(Level& level) {
    std::set<int> ids{0};
    std::vector<Key> later;
    for (const PlacedObject& placed : allObjects(level))
        if (placed.object->id != 0 && !ids.insert(placed.object->id).second)
            later.push_back(placed.object->key);
    int next = takeId(level, "nextobjectid", *ids.rbegin(), static_cast<int>(later.size()));
    editObjects(level, later, [&next](const PlacedObject&, Node& xml) { xml.set("id", std::to_string(next++)); });
}

} // namespace

void findDuplicateIds(const Evidence& evidence, Problems& problems) {
    std::map<int, std::vector<PlacedObject>> byId;
    for (const PlacedObject& placed : allObjects(evidence.level))
        byId[placed.object->id].push_back(placed);
    for (const auto& [id, objects] : byId)
        if (id != 0 && objects.size() > 1)
            problems.push_back({Code::DuplicateId,
                                std::to_string(objects.size()) + " objects have the id " + std::to_string(id) +
                                    ", so a game cannot tell them apart.",
                                evidence.cellOf(objects[1]),
                                objects[1].object->key,
                                {{"Give the later ones new ids", renumberDuplicates}}});
}

} // namespace wallsnap
