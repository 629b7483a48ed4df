#pragma once

#include "presets.h"

namespace wallsnap {

// A platformer's one-way surfaces that stand still, and hold from above.

/// Takes away their objects, and what makes tiles and layers such surfaces. Those that move stay what they are.
void stripOneWays(Level& level, const Interpretation& meaning, Notes& notes);
/// Adds them in the engine's form. Neighbours in a row become one rectangle.
void addOneWays(Level& level, const Interpretation& meaning, const Preset& preset, Notes& notes);

} // namespace wallsnap
