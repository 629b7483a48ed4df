#pragma once

#include "materials.h"

namespace wallsnap {

/// A run of slope that joins up, each step a cell high.
struct Slope {
    CellPos from; ///< The first cell of the drag, which its first step fills.
    int way = 1;  ///< -1 goes left from there.
    int steps = 1;
    int cellsInAStep = 1;  ///< 1 is 45 degrees on square tiles, and 2 half of that.
    bool descends = false; ///< Along its way.

    [[nodiscard]] CellRect cellsOfStep(int step) const;
    /// In map pixels.
    [[nodiscard]] Polygon triangleOfStep(int step, PixelSize cell) const;
};

/// What a drag means. It rises unless it ends lower than it began. A click leans on the wall or the slope beside it.
[[nodiscard]] Slope slopeFor(const sim::Walls& walls, CellPos from, CellPos to, int cellsInAStep);
/// Lays it as the map's walls are kept, with whole walls beneath it down to its lowest step. Returns false, and changes
/// nothing, where the walls are another game's tiles and none of those has that slope.
[[nodiscard]] bool paintSlope(Level& level, const Rules& rules, const Material& walls, const Slope& slope);
/// Takes the walls out of some cells, and leaves no walkable tile that would clear what is drawn there later.
void emptyCells(Level& level, const Rules& rules, const Material& walls, const Region& region);

} // namespace wallsnap
