#include "links.h"

#include "text.h"

#include <unordered_map>

namespace wallsnap {

namespace {

using Targets = std::vector<std::pair<std::string, std::int64_t>>;

void addTargets(const std::string& name, const Node& property, Targets& targets) {
    if (property.get("type") == "object")
        targets.emplace_back(name, parseWhole(property.get("value")).value_or(0));
    for (const auto& member : membersOf(property))
        addTargets(name, *member.second, targets);
}

Targets targetsOf(const Object& object) {
    Targets targets;
    for (const Property& property : object.properties)
        if (property.type == "object")
            targets.emplace_back(property.name, parseWhole(property.value).value_or(0));
    if (std::ranges::any_of(object.properties,
                            [](const Property& each) { return each.type == "class" || each.type == "list"; }))
        for (const auto& [name, property] : membersOf(object.xml))
            if (property->get("type") != "object")
                addTargets(name, *property, targets);
    return targets;
}

} // namespace

std::vector<Link> linksOf(const Level& level) {
    const std::vector<PlacedObject> objects = allObjects(level);
    std::unordered_map<std::int64_t, const PlacedObject*> byId;
    std::vector<Link> links;
    for (const PlacedObject& placed : objects) {
        for (auto& [property, id] : targetsOf(*placed.object)) {
            if (byId.empty())
                for (const PlacedObject& each : objects)
                    byId.emplace(each.object->id, &each);
            if (const auto found = byId.find(id); id != 0 && found != byId.end())
                links.push_back({placed, *found->second, std::move(property)});
        }
    }
    return links;
}

} // namespace wallsnap
