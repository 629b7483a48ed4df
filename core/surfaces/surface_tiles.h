#pragma once

#include "meanings.h"
#include "regions.h"

namespace wallsnap {

// Surfaces that a game keeps as tiles.

/// Lays `gid` on a layer where that has no such surface yet; or else the terrain that it belongs to.
void paintSurfaceTiles(Level& level, const Rules& rules, const Meanings& meanings, Key layer, Gid gid,
                       const Region& region, std::uint32_t seed);
/// On each layer, puts the floor that lies beside them in the place of the tiles whose surface `goes`.
void clearSurfaceTiles(Level& level, const Rules& rules, const Meanings& meanings, const SurfaceTest& goes,
                       const Region& region, std::uint32_t seed);

} // namespace wallsnap
