#include "warp_edits.h"

#include "object_edits.h"
#include "paths.h"
#include "text.h"
#include "unique_names.h"

namespace wallsnap {
namespace {

/// A rule may read a property under another name.
std::string nameInGame(const Sense& sense, const std::string& name) {
    for (const Attribute& each : sense.rule != nullptr ? sense.rule->from : std::vector<Attribute>())
        if (equalsIgnoringCase(each.name, name))
            return each.value;
    return name;
}

std::string withoutEnding(const std::string& path) {
    const std::string name = lowerCase(fileNameOf(path));
    return name.ends_with(".tmx") || name.ends_with(".tmj") || name.ends_with(".json") ? path.substr(0, path.rfind('.'))
                                                                                       : path;
}

/// It keeps its type.
void setText(Node& xml, const Sense& sense, const std::string& name, const std::string& text) {
    const Property* old = findProperty(sense.properties, name);
    setProperty(xml, {nameInGame(sense, name), old != nullptr && old->type != "object" ? old->type : "string", text});
}

} // namespace

bool leadsToCells(const Interpretation& meaning, Key warp) {
    const Thing* own = meaning.cast().thing(warp);
    return own != nullptr && (own->leadsOn ? own->destination.placeIsACell
                                           : std::ranges::any_of(meaning.cast().things, [](const Thing& each) {
                                                 return each.destination.placeIsACell;
                                             }));
}

void setDestination(Level& level, Key warp, const WarpEnd& end, bool byCell) {
    const Level before = level;
    editObjects(level, {warp}, [&](const PlacedObject& placed, Node& xml) {
        const Sense sense = Reading{before}.senseOf(placed);
        for (const char* name : {"map", "to", "toX", "toY", "dest_map", "dest_name", "dest_x", "dest_y"}) {
            const std::string own = nameInGame(sense, name);
            const bool isInherited = findProperty(sense.properties, name) != nullptr &&
                                     (placed.object->pattern || findProperty(propertiesOf(xml), own) == nullptr);
            isInherited ? setProperty(xml, {own, "string", ""}) : removeProperty(xml, own);
        }
        const std::string path = end.file.empty() ? "" : relativePath(before.folder, end.file);
        std::vector<std::pair<std::string, std::string>> values{{"map", path}, {"to", end.name}};
        if (byCell)
            values = {{"dest_map", lowerCase(path).ends_with(".tmx") ? withoutEnding(path) : path},
                      {"dest_x", std::to_string(end.cell.col)},
                      {"dest_y", std::to_string(end.cell.row)}};
        for (const auto& [name, text] : values)
            if (!text.empty())
                setText(xml, sense, name, text);
    });
}

std::string ensureFindableName(Level& level, Key object, const std::string& wish) {
    UniqueNames names;
    std::string own;
    int namesakes = 0;
    for (const PlacedObject& placed : allObjects(level))
        if (placed.object->key == object)
            own = trimmed(placed.object->name);
    for (const PlacedObject& placed : allObjects(level)) {
        names.reserve(lowerCase(trimmed(placed.object->name)));
        namesakes += equalsIgnoringCase(trimmed(placed.object->name), own) ? 1 : 0;
    }
    if (!own.empty() && namesakes == 1)
        return own;
    const std::string base = own.empty() ? wish : own;
    std::string name = base + names.take(lowerCase(base)).substr(base.size());
    editObject(level, object, [&name](Node& xml) { xml.set("name", name); });
    return name;
}

std::string respelt(const std::string& old, const std::string& newFile) {
    return old.substr(0, old.size() - fileNameOf(old).size()) +
           (withoutEnding(old) == old ? withoutEnding(fileNameOf(newFile)) : fileNameOf(newFile));
}

int repointWarps(Level& level, const Cast& cast, const std::function<bool(const std::string&)>& isOld,
                 const std::string& newFile) {
    std::map<Key, std::string> texts;
    std::vector<Key> keys;
    int tiles = 0;
    for (const Thing& thing : cast.things) {
        const std::string& old = thing.destination.map;
        if (old.empty() || !isOld(old))
            continue;
        tiles += isKeyOfCell(thing.key) ? 1 : 0;
        texts[keys.emplace_back(thing.key)] = respelt(old, newFile);
    }
    const Level before = level;
    editObjects(level, keys, [&](const PlacedObject& placed, Node& xml) {
        const Sense sense = Reading{before}.senseOf(placed);
        const Property* own = findProperty(sense.properties, "map");
        setText(xml, sense, own != nullptr && !trimmed(own->value).empty() ? "map" : "dest_map",
                texts[placed.object->key]);
    });
    return tiles;
}

} // namespace wallsnap
