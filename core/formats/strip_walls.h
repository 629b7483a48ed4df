#pragma once

#include "level.h"

namespace wallsnap {

/// Takes every way of saying "wall" out of a level whose tilesets are embedded, and keeps its art. Adds to `notes`
/// what else had to change. Returns whether the built-in wall tiles could be seen.
bool stripWalls(Level& level, std::vector<std::string>& notes);

} // namespace wallsnap
