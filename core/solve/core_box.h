#pragma once

#include "floor.h"

#include <wallsnap/sim/world.h>

namespace wallsnap {

/// A box in the middle of a hero's that never passes through a wall, however the hero's size changes as it turns.
struct CoreBox {
    sim::Size size;            ///< It may be empty: then there is none.
    sim::Subpixels growth = 0; ///< How far the hero's own box may stick out, or shift in one tick.
    bool isShrunk = false;     ///< It is smaller than the hero's least size.

    [[nodiscard]] bool exists() const { return size.width > 0 && size.height > 0; }
};

[[nodiscard]] CoreBox coreOf(const sim::Character& hero, const sim::Walls& walls);

} // namespace wallsnap
