#pragma once

#include "workbench.h"

namespace wallsnap {

/// Adds a shape that was drawn in map pixels, as a wall if the kit says so.
Key addDrawnShape(Level& level, const Workbench& bench, const Object& shape);
/// Whether there are selected objects, and all that can be walls are.
[[nodiscard]] bool selectionIsWalls(const Workbench& bench);
/// One undo step, with a message if an object cannot be what was asked.
void setSelectionWalls(Workbench& bench, bool areWalls);

} // namespace wallsnap
