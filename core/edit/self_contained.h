#pragma once

#include "level.h"

// Edits that make a map need fewer other files. They throw `ContentError` if a file that they must take in is missing.
namespace wallsnap {

/// Gives each object all that its template gave it.
void detachTemplates(Level& level);
void embedTilesets(Level& level);

} // namespace wallsnap
