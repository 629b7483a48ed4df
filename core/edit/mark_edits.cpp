#include "mark_edits.h"

#include "tileset_edits.h"

namespace wallsnap {

void setMark(Node& owner, Mark mark, const Rules& rules, std::string_view preferred) {
    std::vector<Property> marks = propertiesOf(owner);
    std::erase_if(marks, [&rules](const Property& property) { return rules.markOf(property) == Mark::None; });
    if (marks.empty() && mark != Mark::None)
        marks.push_back({std::string(preferred), "bool", ""});
    for (Property& property : marks) {
        // libGDX games test only that `blocked` exists, so it is never written as false.
        if (mark == Mark::Walkable && equalsIgnoringCase(property.name, "blocked")) {
            removeProperty(owner, property.name);
            property.name = "walkable";
        }
        property.value = (mark == Mark::Blocked) != isAmong(property.name, rules.walkableProperties) ? "true" : "false";
        if (property.type != "string")
            property.type = "bool";
        if (mark == Mark::None)
            removeProperty(owner, property.name);
        else
            setProperty(owner, property);
    }
}

void markTiles(Level& level, Key tileset, const std::vector<int>& ids, Mark mark, const Rules& rules) {
    const TilesetUse* use = level.tileset(tileset);
    if (use == nullptr)
        return;
    std::string convention = "walkable";
    for (const auto& entry : use->tileset->tiles)
        for (const Property& property : entry.second.properties)
            if (rules.markOf(property) != Mark::None)
                convention = property.name;
    editTiles(level, tileset, ids, [&](Node& tile) {
        // A mark that its class gives it can only be overridden by name.
        if (const CustomType* type = mark != Mark::None ? classNamed(level, typeOf(tile), "tile") : nullptr)
            for (const Property& standard : type->defaults)
                if (rules.markOf(standard) != Mark::None)
                    setProperty(tile, standard);
        setMark(tile, mark, rules, convention);
        if (boolProperty(propertiesOf(tile), "breakable") == true)
            removeProperty(tile, "breakable");
    });
}

} // namespace wallsnap
