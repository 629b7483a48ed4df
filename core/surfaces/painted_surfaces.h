#pragma once

#include "interpretation.h"
#include "materials.h"
#include "meanings.h"

#include <optional>

namespace wallsnap {

// Hazards, ledges, ladders and slopes in a level that is made here: objects on a layer of their own, which need no art.

/// The visible object layer that has them. None in another game's map.
[[nodiscard]] Key findSurfacesLayer(const Level& level);
[[nodiscard]] Key ensureSurfacesLayer(Level& level);
/// For a map that has none of that surface yet. Nothing unless such objects would play there.
[[nodiscard]] std::optional<Material> paintedMaterialFor(const Level& level, const Rules& rules, const Kind& surface);
/// Whether it is one of objects that say in which direction they are crossed.
[[nodiscard]] bool hasDirection(const Material& material);
[[nodiscard]] Material withDirection(Material material, sim::Direction direction);

/// Takes the walls of that layer out of some cells. In a top-down level they were drawn, and stay.
void cutSlopes(Level& level, const Rules& rules, const Region& region);

/// Whether it paints onto that layer, which may be yet to come.
[[nodiscard]] bool paintsOnSurfacesLayer(const Material& material, const Level& level);
/// Whether any object that is a surface but no wall lies on another layer.
[[nodiscard]] bool hasSurfacesElsewhere(const Interpretation& meaning);

} // namespace wallsnap
