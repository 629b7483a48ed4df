#pragma once

#include "interpretation.h"

namespace wallsnap {

/// Takes all that `meaning` found to say "wall" out of its level, whose tilesets are embedded, and keeps the art. Adds
/// to `notes` what else had to change. Returns whether the built-in wall tiles could be seen.
bool stripWalls(Level& level, const Interpretation& meaning, std::vector<std::string>& notes);

} // namespace wallsnap
