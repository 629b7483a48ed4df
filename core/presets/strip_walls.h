#pragma once

#include "presets.h"

namespace wallsnap {

/// The visible layer whose built-in tiles are exactly the walls, if there is one. It can go on showing them.
[[nodiscard]] Key layerThatShowsTheWalls(const Interpretation& meaning);

/// Takes all that `meaning` found to say "wall" out of its level, whose tilesets are embedded, and keeps the art. The
/// layer `shown` is emptied, and is the only one still called `Collision`.
void stripWalls(Level& level, const Interpretation& meaning, Key shown, Notes& notes);

} // namespace wallsnap
