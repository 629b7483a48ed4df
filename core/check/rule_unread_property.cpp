#include "rules.h"

namespace wallsnap {

void findUnreadProperties(const Evidence& evidence, Problems& problems) {
    if (evidence.meaning.edition() != Edition::One)
        return;
    const Rules& rules = *evidence.meaning.rules();
    Rules::Words flags = rules.sensorProperties;
    for (const Rules::SurfaceWords& words : rules.surfaces)
        if (words.surface != Surface::Breakable)
            flags.insert(flags.end(), words.properties.begin(), words.properties.end());
    flags.emplace_back("needsCoins");
    const std::set<Key> characters(evidence.cast.keys.begin(), evidence.cast.keys.end());
    std::set<std::string> messages;
    const auto look = [&](const std::vector<Property>& properties, const Rules::Words& numbers,
                          const std::string& owner, const PlacedObject* placed = nullptr) {
        for (const Property& property : properties) {
            if (!isAmong(property.name, numbers) &&
                !(isAmong(property.name, flags) && parseBool(property.value) == true))
                continue;
            std::string message =
                "The " + property.name + " of " + owner + " does nothing in a map of format 1. Upgrade the map.";
            if (placed != nullptr || messages.insert(message).second)
                problems.push_back({Code::BadValue,
                                    std::move(message),
                                    placed != nullptr ? std::optional(evidence.cellOf(*placed)) : std::nullopt,
                                    placed != nullptr ? placed->object->key : Key::None,
                                    {upgradeFix()}});
        }
    };
    for (const PlacedObject& placed : allObjects(evidence.level)) {
        Rules::Words numbers;
        if (characters.contains(placed.object->key))
            numbers = placed.object->gid != 0 ? Rules::Words{"boxX", "boxY"} : kBoxProperties;
        if (!placed.object->properties.empty())
            look(placed.object->properties, numbers, describe(*placed.object), &placed);
    }
    look(*evidence.level.properties, {"wallsnap.movement"}, "the map");
    for (const PlacedLayer& placed : flatten(evidence.level.layers))
        look(placed.layer->properties, {}, "the layer " + inQuotes(placed.layer->name));
    for (const TilesetUse& use : evidence.level.tilesets) {
        for (const auto& entry : use.tileset->tiles) {
            look(entry.second.properties, {}, "a tile of " + inQuotes(use.tileset->name));
            for (const Object& shape : entry.second.shapes)
                look(shape.properties, {}, "a shape in " + inQuotes(use.tileset->name));
        }
    }
}

} // namespace wallsnap
