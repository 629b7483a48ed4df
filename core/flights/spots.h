#pragma once

#include "area.h"

#include <cstdlib>

namespace wallsnap {

// A spot is where the top-left corner of the hero's box is. A set of them is written as a box.

[[nodiscard]] constexpr sim::Box boxBetween(sim::Subpixels left, sim::Subpixels top, sim::Subpixels right,
                                            sim::Subpixels bottom) {
    return {left, top, right - left, bottom - top};
}

/// Between their centres, along x and then along y.
[[nodiscard]] inline std::int64_t wayBetween(const sim::Box& a, const sim::Box& b) {
    return std::abs(std::int64_t{a.centreX()} - b.centreX()) + std::abs(std::int64_t{a.centreY()} - b.centreY());
}

[[nodiscard]] constexpr sim::Box widened(const sim::Box& box, sim::Subpixels x, sim::Subpixels y) {
    return {box.left - x, box.top - y, box.width + 2 * x, box.height + 2 * y};
}

} // namespace wallsnap
