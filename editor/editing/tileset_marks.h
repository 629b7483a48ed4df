#pragma once

#include "workbench.h"

namespace wallsnap {

/// Marks the tiles of `stamp` in their tilesets, as one undo step, and says if a `.tsx` will be saved for it.
void markStampTiles(Workbench& bench, const Stamp& stamp, Mark mark);
/// After the walls of tiles were edited: shows them, and names the external tilesets that changed.
void announceTileWalls(Workbench& bench, const std::set<std::string>& files);

} // namespace wallsnap
