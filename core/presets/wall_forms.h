#pragma once

#include "presets.h"

namespace wallsnap {

/// Puts `walls` into a level that has none, in the preset's form. Wall tiles go on the layer `shown`, which is then
/// all that they are seen by; without one they go on a new layer that nobody sees.
void addWalls(Level& level, const sim::Space& walls, const Preset& preset, Key shown, Notes& notes);

/// Rectangles that cover exactly the cells of one kind, and never overlap.
[[nodiscard]] std::vector<CellRect> mergedRectangles(const sim::Space& terrain, sim::Cell kind);

/// In the way that leaves them to the engine.
void hideWalls(Level& level, Key layer, const Preset& preset);

} // namespace wallsnap
