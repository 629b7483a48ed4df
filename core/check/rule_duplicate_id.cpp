#include "rules.h"

#include "ids.h"

namespace wallsnap {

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
                                {{"Give the later ones new ids", renumberRepeatedIds}}});
}

} // namespace wallsnap
