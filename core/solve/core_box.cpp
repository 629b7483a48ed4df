#include "core_box.h"

#include "reach.h"

#include <algorithm>

namespace wallsnap {
namespace {

/// A hero that grows on both axes in one tick can be shifted across the corner of a wall.
bool growsOnBothAxes(const sim::Gait& gait) {
    return std::ranges::any_of(gait.sizes, [&gait](sim::Size from) {
        return std::ranges::any_of(gait.sizes,
                                   [from](sim::Size to) { return to.width > from.width && to.height > from.height; });
    });
}

} // namespace

CoreBox coreOf(const sim::Character& hero, const sim::Walls& walls) {
    const sim::Size least = leastSizeOf(hero);
    sim::Subpixels growth = 0;
    for (const sim::Size size : hero.gait.sizes)
        growth = std::max({growth, size.width - least.width, size.height - least.height});
    // A box is shifted by no more than it grows, so the old box and the new share their middle, less that much.
    const sim::Subpixels less = growsOnBothAxes(hero.gait) || (growth > 0 && walls.hasShapes()) ? growth + 1 : 0;
    return {{least.width - less, least.height - less}, growth + less, less > 0};
}

} // namespace wallsnap
