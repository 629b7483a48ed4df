#pragma once

#include "atlas.h"

#include <wallsnap/sim/levels.h>

#include <string>
#include <vector>

namespace wallsnap {

/// A map and all that its warps lead to, as a game's own copy of the simulation takes them. `notes` get what will not
/// play as its designer meant. Throws `ContentError` if the first map lacks a file that may hold walls.
[[nodiscard]] std::vector<sim::Level> levelsToShip(Atlas& atlas, MapId first, std::vector<std::string>& notes);

} // namespace wallsnap
