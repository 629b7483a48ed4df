#pragma once

#include "outline.h"

namespace wallsnap {

/// How much of `cell`, from 0 to 1, the polygons cover together.
[[nodiscard]] double coverage(std::span<const Polygon> polygons, const Rect& cell);

/// Cells that are covered alike, and the polygons cut down to them.
struct Covered {
    CellRect cells; ///< One cell, unless they are wholly covered.
    double share = 0;
    std::span<const Polygon> pieces;
};

/// Visits the cells of `area` that the polygons cover at all, in reading order of their first cells. The cost follows
/// the length of the polygons' sides, not that times the number of cells.
void forEachCovered(std::span<const Polygon> polygons, const CellRect& area, PixelSize cell,
                    const std::function<void(const Covered&)>& visit);

} // namespace wallsnap
