#pragma once

#include "atlas.h"

#include <wallsnap/sim/venue.h>

#include <map>
#include <vector>

namespace wallsnap {

/// Where a warp or a checkpoint puts a hero. Gates close by may change that, so there can be several places.
struct Landings {
    struct Place {
        sim::Box box;
        std::vector<std::size_t> openGates; ///< Indexes into the things of that map.
    };

    MapId map = 0;
    std::vector<Place> places = {}; ///< Empty if there is never room.
    bool isAlwaysPossible = false;
    bool isComplete = true; ///< Else the hero may also land elsewhere.
};

/// Works those out for the maps of an atlas, which must outlive it and not change.
class Landfall {
public:
    explicit Landfall(Atlas& atlas) : atlas_(atlas) {}

    /// As a run first finds it.
    [[nodiscard]] const sim::Venue& venueOf(MapId map) { return scratchFor(map); }
    /// For a warp or a checkpoint among a map's things.
    [[nodiscard]] Landings landingsOf(MapId map, std::size_t thing, sim::Size hero);

private:
    [[nodiscard]] sim::Venue& scratchFor(MapId map);

    Atlas& atlas_;
    std::map<MapId, sim::Venue> venues_;
};

} // namespace wallsnap
