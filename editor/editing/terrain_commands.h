#pragma once

#include "dressing.h"
#include "workbench.h"

namespace wallsnap {

/// The terrain on the brush, as this map's tilesets have it now; or else the first of those.
[[nodiscard]] std::optional<Terrain> chosenTerrain(const Workbench& bench);
/// One undo step.
void dressWallsWith(Workbench& bench, const Dressing& dressing);
/// The same with the chosen terrain. A floor of its set stays.
void dressWithChosenTerrain(Workbench& bench);
/// Picks the brush that paints them, and shows those walls that their art leaves unseen.
void showDressedWalls(Workbench& bench);

} // namespace wallsnap
