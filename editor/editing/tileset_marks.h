#pragma once

#include "workbench.h"

namespace wallsnap {

/// Marks the tiles of `stamp` in their tilesets, as one undo step, and says if a `.tsx` will be saved for it.
void markStampTiles(Workbench& bench, const Stamp& stamp, Mark mark);

} // namespace wallsnap
