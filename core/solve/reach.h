#pragma once

#include "mask.h"

#include <wallsnap/sim/world.h>

namespace wallsnap {

/// An opening that is too narrow.
struct Gap {
    CellRect cells; ///< One row or one column, from wall to wall.
    int sizePx = 0;
    bool isWidth = true; ///< Else it is too low.
};

/// Where a character fits. Whether its speed lets it line up with each door is for the solver to say.
struct Reach {
    PixelSize cellSize;
    Mask walkable;
    Mask covered;          ///< The cells that it can come to overlap.
    std::vector<Gap> gaps; ///< On the edge of `covered`.
};

/// With a size for each facing, a place counts if any of them fits there, since a hero with no room to grow keeps
/// the size it has.
[[nodiscard]] Reach reachOf(const sim::Space& terrain, const sim::Character& character);
/// The least width and the least height that a character can have.
[[nodiscard]] sim::Size leastSizeOf(const sim::Character& character);
/// Whether `classic` moves this character exactly as `swept` does, wherever it goes.
[[nodiscard]] bool isInSafeRange(const sim::GridShape& shape, const sim::Character& character);
/// The top-left cells of the blocks that touch `area`.
[[nodiscard]] CellRect anchorsTouching(const CellRect& area, Block block);

/// Why a goal is out of reach for a hero that a smaller one could get to.
struct Bottleneck {
    int largestSquarePx = 0;
    CellPos cell;
    std::optional<Gap> gap; ///< Nothing where two corners pinch the way.
    sim::Size hero;         ///< The size that does not pass.
};

/// Nothing if no hero of any size gets from `start` to `goal`.
[[nodiscard]] std::optional<Bottleneck> bottleneckOf(const sim::Space& terrain, const Reach& reach,
                                                     const sim::Character& hero, const sim::Box& goal);

} // namespace wallsnap
