#include "rules.h"

#include "paths.h"

#include <set>

namespace wallsnap {

namespace {

class ReferenceChecker {
public:
    ReferenceChecker(const Evidence& evidence, Problems& problems) : evidence_(evidence), problems_(problems) {
        for (const PlacedObject& placed : allObjects(evidence.level))
            ids_.insert(placed.object->id);
    }

    /// `place` has the owner's name as its message.
    void checkOwner(const Node& owner, const std::string& folder, const Problem& place, bool hasObjects = true) {
        std::set<std::string> none;
        checkMembers(owner, folder, place, hasObjects, none);
    }

    void checkObject(const PlacedObject& placed) {
        const Problem place{Code::BrokenReference, describe(*placed.object), evidence_.cellOf(placed),
                            placed.object->key};
        std::set<std::string> overridden;
        checkMembers(placed.object->xml, evidence_.level.folder, place, true, overridden);
        for (const Template* each = placed.object->pattern.get(); each != nullptr; each = each->object.pattern.get())
            checkMembers(each->object.xml, folderOf(each->path), place, true, overridden);
    }

private:
    void checkMembers(const Node& owner, const std::string& folder, const Problem& place, bool hasObjects,
                      std::set<std::string>& overridden) {
        for (const auto& [name, property] : membersOf(owner))
            if (overridden.insert(name).second)
                checkValue(*property, name, folder, place, hasObjects);
    }

    void checkValue(const Node& property, const std::string& name, const std::string& folder, const Problem& place,
                    bool hasObjects) {
        const std::string value = property.get("value");
        std::string fault;
        if (property.get("type") == "object" && hasObjects && !ids_.contains(parseWhole(value).value_or(0)))
            fault = "object " + value + ", which is not in the map";
        else if (property.get("type") == "file" && !value.empty() && value.find("://") == std::string::npos &&
                 evidence_.exists && !evidence_.exists(resolvePath(folder, value)))
            fault = resolvePath(folder, value) + ", which does not exist";
        if (!fault.empty())
            problems_.emplace_back(place).message =
                "The property " + inQuotes(name) + " of " + place.message + " names " + fault + ".";
        for (const auto& [member, node] : membersOf(property))
            checkValue(*node, std::string(name).append(".").append(member), folder, place, hasObjects);
    }

    const Evidence& evidence_;
    Problems& problems_;
    std::set<std::int64_t> ids_{0};
};

} // namespace

void findBrokenReferences(const Evidence& evidence, Problems& problems) {
    const Level& level = evidence.level;
    ReferenceChecker checker(evidence, problems);
    checker.checkOwner(*level.xml, level.folder, {Code::BrokenReference, "the map"});
    for (const TilesetUse& use : level.tilesets) { // A tileset knows no map's objects.
        const Tileset& tileset = *use.tileset;
        const std::string name = "the tileset " + inQuotes(tileset.name);
        checker.checkOwner(tileset.xml, tileset.folder, {Code::BrokenReference, name}, false);
        for (const Node* tile : tileset.xml.all("tile"))
            checker.checkOwner(*tile, tileset.folder,
                               {Code::BrokenReference, "tile " + tile->get("id") + " of " + name}, false);
    }
    for (const PlacedLayer& placed : flatten(level.layers))
        checker.checkOwner(*placed.layer->xml, level.folder,
                           {Code::BrokenReference, "the layer " + inQuotes(placed.layer->name)});
    for (const PlacedObject& placed : allObjects(level))
        checker.checkObject(placed);
}

} // namespace wallsnap
