#pragma once

#include <wallsnap/sim/geometry.h>

#include <algorithm>

namespace wallsnap {

// A spot is where the top-left corner of the hero's box is. A set of them is written as a box.

[[nodiscard]] constexpr sim::Box boxBetween(sim::Subpixels left, sim::Subpixels top, sim::Subpixels right,
                                            sim::Subpixels bottom) {
    return {left, top, right - left, bottom - top};
}

[[nodiscard]] constexpr sim::Box roundBoth(const sim::Box& a, const sim::Box& b) {
    return boxBetween(std::min(a.left, b.left), std::min(a.top, b.top), std::max(a.right(), b.right()),
                      std::max(a.bottom(), b.bottom()));
}

[[nodiscard]] constexpr sim::Box widened(const sim::Box& box, sim::Subpixels x, sim::Subpixels y) {
    return {box.left - x, box.top - y, box.width + 2 * x, box.height + 2 * y};
}

} // namespace wallsnap
