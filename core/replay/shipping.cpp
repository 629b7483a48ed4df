#include "shipping.h"

#include "errors.h"
#include "journey.h"
#include "paths.h"

namespace wallsnap {

std::vector<sim::Level> levelsToShip(Atlas& atlas, MapId first, std::vector<std::string>& notes) {
    if (!atlas[first].fault.empty())
        throw ContentError(0, "the walls are not all known, since " + atlas[first].fault);
    if (!atlas.cast(first).hasPlayer())
        notes.emplace_back("There is no hero or paddle, so the keys will steer nothing.");
    const std::vector<MapId> maps = atlas.mapsAfter(first);
    std::map<MapId, std::size_t> places;
    for (const MapId map : maps)
        places.emplace(map, places.size());

    const std::string home = folderOf(atlas[first].file);
    std::vector<sim::Level> levels;
    for (const MapId map : maps) {
        const Interpretation& meaning = atlas.meaning(map);
        const Cast cast = castFor({}, meaning);
        sim::Level& level = levels.emplace_back(
            sim::Level{map == first || home.empty() ? fileNameOf(atlas[map].file) : relativePath(home, atlas[map].file),
                       meaning.terrain(cast.scene.stepper),
                       atlas.fixtures(map),
                       cast,
                       {}});
        const std::string where = map == first ? "" : level.name + ": ";
        for (const std::string& warning : warningsOf(meaning.level(), cast))
            notes.push_back(where + warning);
        for (std::size_t i = 0; i < cast.things.size(); ++i) {
            if (cast.things[i].role != sim::ThingRole::Warp || !cast.things[i].leadsOn)
                continue;
            if (const Lead& lead = atlas.leadOf(map, i); lead.map && lead.fault.empty())
                level.passages[i] = {places.at(*lead.map), lead.centre};
            else
                notes.push_back(where + "The warp with the id " + std::to_string(cast.things[i].id) +
                                " will do nothing. It " + lead.fault + ".");
        }
    }
    return levels;
}

} // namespace wallsnap
