#pragma once

#include "layer_edits.h"
#include "terrains.h"

namespace wallsnap {

// Art that follows the painted walls. It has a layer of its own, whose properties say which terrain it shows.

struct Dressing {
    Terrain wall;
    std::uint8_t floor = 0; ///< A colour of the same set, for what is no wall.

    bool operator==(const Dressing&) const = default;
};

/// Whether the level's walls are Wallsnap's own painted ones.
[[nodiscard]] bool canBeDressed(const Level& level);
/// The layer stays that when the walls are no longer dressed.
[[nodiscard]] Key findDressingLayer(const Level& level);
[[nodiscard]] std::optional<Dressing> dressingOf(const Level& level);

/// Dresses all painted walls and hides their grey tiles. From then on `followWalls` keeps the art in step.
void dressWalls(Level& level, const Dressing& dressing);
/// Makes the level name another terrain, as when that was renamed, or none. No tile changes.
void setDressing(Level& level, const std::optional<Dressing>& dressing);
/// After any edit: dresses the walls that it changed, unless it has changed their art too.
void followWalls(const Level& before, Level& after);

/// Where a first layer of art goes: beneath the characters and the walls.
[[nodiscard]] LayerPlace placeForArt(const Level& level);

} // namespace wallsnap
