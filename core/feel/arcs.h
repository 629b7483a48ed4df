#pragma once

#include "jump_figures.h"
#include "outline.h"

#include <wallsnap/sim/platformer.h>

#include <vector>

namespace wallsnap {

/// The middle of a box's lower side, in map pixels.
[[nodiscard]] inline Point feetOf(const sim::Box& box) {
    return {toPixels(box.centreX()), toPixels(box.bottom())};
}

/// One jump, with the key held all the way.
struct Arc {
    std::vector<sim::Box> boxes; ///< Before it, and after each tick.
    bool lands = false;
    bool hurts = false;

    [[nodiscard]] const sim::Box& highest() const;
};

enum class RunUp : std::uint8_t { None, Full };

/// As play would have it from `from`, which counts as a floor. `way` is -1, 0 or 1. It ends where the hero lands or is
/// hurt, or is far below where it began. What moves stays at its start.
[[nodiscard]] Arc arcAmong(const sim::Venue& venue, const sim::Feel& feel, const sim::Box& from, int way, RunUp runUp);
/// For a hero of that size whose feet are wanted at `feet`: on the floor if there is one just below, and clear of
/// walls.
[[nodiscard]] sim::Box takeOffPlace(const sim::Venue& venue, sim::Size size, Point feet);

/// A running jump to the right with nothing in its way, as where the feet are until they are level again.
struct FreeArc {
    Polygon feet;
    Point top;
};

[[nodiscard]] std::optional<FreeArc> freeArcOf(const sim::Feel& feel, Point from);
/// The jump whose top would be at `top`.
[[nodiscard]] JumpShape jumpThrough(const sim::Feel& feel, Point from, Point top);

} // namespace wallsnap
