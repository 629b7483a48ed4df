#include "cordon.h"

#include "reach.h"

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

std::optional<Cordon> Cordon::around(const sim::Character& hero, sim::Stepper stepper, const sim::Grid& grid,
                                     const Area& spots, const std::vector<Post>& posts) {
    Cordon cordon;
    cordon.hero_ = leastSizeOf(hero);
    for (const sim::Size size : hero.gait.sizes)
        cordon.growth_ = std::max({cordon.growth_, size.width - cordon.hero_.width, size.height - cordon.hero_.height});
    const bool keepsOffWalls = stepper == sim::Stepper::Swept
                                   ? !growsOnBothAxes(hero.gait)
                                   : cordon.growth_ == 0 && isInSafeRange(grid.shape(), hero);
    if (posts.empty() || !keepsOffWalls || !grid.isClear(hero.start))
        return std::nullopt;

    // Harm is dealt only where a tick ends, so the hero can cut across a post by as much as it moves in one.
    std::vector<sim::Box> harmful;
    std::vector<sim::Box> barred;
    barred.reserve(posts.size());
    for (const Post& post : posts)
        barred.push_back(
            grownBy(harmful.emplace_back(spotsOver(post.box, cordon.hero_)), -hero.gait.speed - cordon.growth_));
    const sim::Box start = sim::Box::around(hero.start.centreX(), hero.start.centreY(), cordon.hero_);
    cordon.reached_ = (spots - Area::of(std::move(barred))).floodedFrom({start.left, start.top, 1, 1});
    cordon.safe_ = cordon.reached_ - Area::of(std::move(harmful));
    return cordon;
}

} // namespace wallsnap
