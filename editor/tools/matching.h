#pragma once

#include "workbench.h"

namespace wallsnap {

/// What the fill and the wand compare: blocked or not while the ink is one of walls, else the current layer's tiles.
/// It reads a snapshot.
[[nodiscard]] RowReader matchingReader(const Workbench& bench);
/// Where a fill from `start` may go. For a preview, a huge map is cut down to the part round it.
[[nodiscard]] CellRect matchingBounds(const Workbench& bench, CellPos start, bool forPreview);

} // namespace wallsnap
