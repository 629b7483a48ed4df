#include "atlas.h"

#include "errors.h"
#include "forms.h"
#include "outline.h"
#include "paths.h"
#include "text.h"

#include <set>
#include <unordered_map>
#include <utility>

namespace wallsnap {
namespace {

/// A file that is missing may hold walls, so a way through the map would prove nothing.
std::string faultOfEntering(const Level& level) {
    for (const Dependency& file : dependenciesOf(level))
        if (file.missing && file.kind != Dependency::Kind::Image)
            return file.path + " " + file.whyMissing();
    return level.project && !level.project->faults.empty() ? level.project->faults.front().path + " cannot be read"
                                                           : "";
}

sim::Vertex centreOfBox(const sim::Box& box) {
    return {box.centreX(), box.centreY()};
}

} // namespace

Interpretation asVisited(Interpretation meaning) {
    if (meaning.edition() != Edition::One)
        return meaning;
    Rules rules = *meaning.rules();
    rules.unmarked = Edition::Two;
    rules.overridesFormat = true;
    return interpret(meaning.level(), share(std::move(rules)));
}

std::string locateMap(const MapSource& source, std::string folder, const std::string& name) {
    const std::string lower = lowerCase(name);
    const bool hasEnding = lower.ends_with(".tmx") || lower.ends_with(".tmj") || lower.ends_with(".json");
    for (std::string below = folder + "/"; source.locate && below != folder;
         below = std::exchange(folder, folderOf(folder)))
        for (const char* ending : hasEnding ? std::vector{""} : std::vector{".tmx", ".tmj", ".json", ""})
            if (std::string file = source.locate(resolvePath(folder, name + ending)); !file.empty())
                return file;
    return {};
}

MapId Atlas::add(const std::string& file, Interpretation meaning) {
    if (!file.empty() && meaning.edition() != Edition::One)
        byFile_[file] = entries_.size();
    std::string fault = faultOfEntering(meaning.level());
    entries_.push_back({{file, std::move(meaning), std::move(fault)}});
    return entries_.size() - 1;
}

MapId Atlas::open(const std::string& file) {
    if (const std::optional<MapId> known = find(file))
        return *known;
    try {
        return add(file, asVisited(source_.read(file)));
    } catch (const FileError& error) {
        entries_.push_back({{file, std::nullopt, error.what()}});
        return byFile_[file] = entries_.size() - 1;
    }
}

std::optional<MapId> Atlas::find(const std::string& file) const {
    const auto found = byFile_.find(file);
    return found != byFile_.end() ? std::optional(found->second) : std::nullopt;
}

Change Atlas::update(MapId map, const Interpretation& meaning, const Change& change) {
    Entry& entry = entries_[map];
    Change own = change;
    if (entry.page.meaning && entry.page.meaning->rules() != meaning.rules())
        own = reinterpret(*entry.page.meaning, meaning.level());
    else
        entry.page.meaning = meaning;
    entry.fixtures = nullptr;
    if (own.objects || own.everything || mayMakeFiguresOfTiles(this->meaning(map).meanings())) {
        entry.page.fault = faultOfEntering(meaning.level());
        entry.targets.reset();
        for (Entry& each : entries_)
            each.leads.clear();
    }
    return own;
}

const Shared<sim::Fixtures>& Atlas::fixtures(MapId map) {
    Shared<sim::Fixtures>& own = entries_[map].fixtures;
    return own ? own : own = share(meaning(map).fixtures());
}

const Lead& Atlas::leadOf(MapId map, std::size_t thing) {
    std::map<std::size_t, Lead>& leads = entries_[map].leads;
    const auto found = leads.find(thing);
    return found != leads.end() ? found->second
                                : leads.emplace(thing, follow(map, cast(map).things[thing].destination)).first->second;
}

const std::map<std::string, Lead>& Atlas::targetsIn(MapId map) {
    std::optional<std::map<std::string, Lead>>& targets = entries_[map].targets;
    if (targets)
        return *targets;
    const Cast& own = cast(map);
    std::unordered_map<Key, sim::Box> boxes;
    std::set<Key> warps;
    for (std::size_t i = 0; i < own.keys.size(); ++i)
        boxes[own.keys[i]] = own.scene.characters[i].start;
    for (const Thing& thing : own.things) {
        boxes[thing.key] = thing.box;
        if (thing.role == sim::ThingRole::Warp)
            warps.insert(thing.key);
    }
    targets.emplace();
    const Level& level = meaning(map).level();
    for (const PlacedObject& placed : allObjects(level)) {
        const Object& object = *placed.object;
        const auto box = boxes.find(object.key);
        const Lead lead{map,
                        box != boxes.end() ? centreOfBox(box->second)
                                           : toVertex(boundsOf(outlineOf(level, object)).centre() + placed.offset),
                        object.key};
        targets->try_emplace("#" + std::to_string(object.id), lead);
        if (Lead& named = targets->try_emplace(" " + lowerCase(trimmed(object.name)), lead).first->second;
            warps.contains(object.key) && !warps.contains(named.target))
            named = lead;
    }
    return *targets;
}

Lead Atlas::follow(MapId from, const Destination& destination) {
    MapId map = from;
    std::string name = "this map";
    if (!destination.map.empty()) {
        const std::string file = locateMap(source_, meaning(from).level().folder, destination.map);
        if (file.empty())
            return {.fault = "leads to the map " + inQuotes(destination.map) +
                             ", which is neither beside this one nor in a folder above"};
        map = open(file);
        name = fileNameOf(file);
        if (const std::string& fault = entries_[map].page.fault; !fault.empty() && map != from)
            return {.map = map, .fault = "leads to " + name + ", which cannot be played: " + fault};
    }
    if (!destination.fault.empty())
        return {.map = map, .fault = destination.fault};
    if (destination.place) {
        const PixelSize cell = meaning(map).level().tileSize;
        const Point at = *destination.place;
        return {map,
                toVertex(destination.placeIsACell ? Point{(at.x + 0.5) * cell.width, (at.y + 0.5) * cell.height} : at)};
    }
    if (destination.name.empty()) {
        const std::optional<std::size_t> hero = cast(map).first(sim::Role::Hero);
        if (!hero)
            return {.map = map, .fault = "names no place to arrive, and " + name + " has no hero"};
        return {map, centreOfBox(cast(map).scene.characters[*hero].start), cast(map).keys[*hero]};
    }
    const std::map<std::string, Lead>& targets = targetsIn(map);
    const auto found = targets.find(destination.objectId != 0 ? "#" + std::to_string(destination.objectId)
                                                              : " " + lowerCase(destination.name));
    return found != targets.end()
               ? found->second
               : Lead{.map = map,
                      .fault = "leads to " + inQuotes(destination.name) + ", and " + name + " has no such object"};
}

std::vector<MapId> Atlas::mapsAfter(MapId from, std::size_t most) {
    std::vector<MapId> maps{from};
    std::set<MapId> seen{from};
    for (std::size_t next = 0; next < maps.size() && maps.size() < most; ++next) {
        const std::vector<Thing>& things = cast(maps[next]).things;
        for (std::size_t i = 0; i < things.size(); ++i)
            if (things[i].role == sim::ThingRole::Warp && things[i].leadsOn)
                if (const Lead& lead = leadOf(maps[next], i);
                    lead.map && lead.fault.empty() && seen.insert(*lead.map).second)
                    maps.push_back(*lead.map);
    }
    return maps;
}

std::optional<MapId> Atlas::homeOf(MapId map) {
    constexpr std::size_t kMostMaps = 48;
    if (cast(map).hasPlayer())
        return std::nullopt;
    for (const MapId other : mapsAfter(map, kMostMaps))
        if (cast(other).first(sim::Role::Hero) && std::ranges::count(mapsAfter(other, 4 * kMostMaps), map) > 0)
            return other;
    return std::nullopt;
}

} // namespace wallsnap
