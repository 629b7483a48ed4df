#include "wall_objects.h"

#include "mark_edits.h"
#include "object_edits.h"
#include "text.h"

#include <set>

namespace wallsnap {
namespace {

using Step = std::function<void(const Level&, const Object&, Node&)>;

/// Whatever it inherits is overridden, and its own goes.
void switchOff(const Level& level, const Object& object, Node& xml, const std::string& name) {
    Object bare = object;
    bare.properties = object.pattern ? object.pattern->object.properties : std::vector<Property>();
    if (boolProperty(propertiesWithTile(level, bare), name) == true)
        setProperty(xml, {name, "bool", "false"});
    else
        removeProperty(xml, name);
}

void setType(Node& xml, const std::string& type) {
    const bool staysClass = xml.has("class");
    xml.remove(staysClass ? "type" : "class");
    xml.setUnless(staysClass ? "class" : "type", type, xml.has("template") ? "?" : "");
}

std::vector<Step> stepsToAWall(const Rules& rules) {
    return {[&rules](const Level& level, const Object& object, Node& xml) {
                for (const Property& property : propertiesWithTile(level, object))
                    if (rules.isSensor({property}) || rules.surfaceOf({property}, {}) > Surface::Breakable)
                        switchOff(level, object, xml, property.name);
            },
            // A type may mean something to the game, so a mark is tried first.
            [&rules](const Level& level, const Object& object, Node& xml) {
                const Tile* tile = object.gid != 0 ? level.tileOf(object).tile() : nullptr;
                if (!object.type.empty() || (tile != nullptr && !tile->type.empty()) ||
                    rules.markOf(object.properties) != Mark::None)
                    setMark(xml, Mark::Blocked, rules, "solid");
            },
            [](const Level&, const Object&, Node& xml) { setType(xml, "wall"); }};
}

std::vector<Step> stepsFromAWall(const Rules& rules, Edition edition) {
    return {[&rules](const Level&, const Object& object, Node& xml) {
                if (isAmong(object.type, rules.wallObjects))
                    setType(xml, {});
                if (rules.markOf(object.properties) == Mark::Blocked)
                    setMark(xml, Mark::None, rules);
            },
            [edition](const Level&, const Object&, Node& xml) {
                if (edition != Edition::One)
                    setProperty(xml, {"sensor", "bool", "true"});
            }};
}

} // namespace

void setWalls(Level& level, const std::vector<Key>& keys, bool areWalls, const Rules& rules) {
    std::map<Key, Shared<Object>> originals;
    changeObjects(level, [&originals](const PlacedLayer&, const Shared<Object>& object) {
        return originals[object->key] = object;
    });
    for (const Step& step : areWalls ? stepsToAWall(rules) : stepsFromAWall(rules, editionOf(level, rules))) {
        const Level before = level;
        const Meanings meanings = meaningsOf(before, rules);
        editObjects(level, keys, [&, walls = meanings.wallKeys()](const PlacedObject& placed, Node& xml) {
            if (walls.contains(placed.object->key) != areWalls &&
                (!areWalls || whyNeverAWall(before, meanings, placed).empty()))
                step(before, *placed.object, xml);
        });
    }
    changeObjects(level,
                  [&, walls = meaningsOf(level, rules).wallKeys()](const PlacedLayer&, const Shared<Object>& object) {
                      return walls.contains(object->key) == areWalls ? object : originals.at(object->key);
                  });
}

std::string whyNeverAWall(const Level& level, const Meanings& meanings, const PlacedObject& placed) {
    const Object& object = *placed.object;
    if (kindOf(level, placed) != nullptr || object.key == meanings.guessedHero)
        return "is a character or a goal";
    if (meanings.useOf(placed.layer->key) == LayerUse::Exempt)
        return "lies on " + inQuotes(placed.layer->name) + ", whose walls are set to none";
    return object.gid == 0 && !takesUpSpace(object) ? "has no area and no length" : "";
}

void likenToModel(Level& level, const std::vector<Key>& keys, const Object& model) {
    editObjects(level, keys, [&model](const PlacedObject& placed, Node& xml) {
        const Object& object = *placed.object;
        if (!object.name.empty() || !object.type.empty() || !object.properties.empty() || object.gid != 0 ||
            !takesUpSpace(object))
            return;
        std::ranges::remove_copy_if(model.xml.attributes,
                                    std::inserter(xml.attributes, xml.attributes.begin() + (xml.has("id") ? 1 : 0)),
                                    [&xml](const Attribute& each) { return each.name == "id" || xml.has(each.name); });
        if (const Node* properties = model.xml.child("properties"))
            xml.insert(0, *properties).forgetLayout();
    });
}

} // namespace wallsnap
