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

std::optional<Cordon> Cordon::around(const sim::Character& hero, sim::Stepper stepper, const Floor& floor,
                                     const Area& spots, const std::vector<Post>& posts) {
    Cordon cordon;
    cordon.hero_ = leastSizeOf(hero);
    for (const sim::Size size : hero.gait.sizes)
        cordon.growth_ = std::max({cordon.growth_, size.width - cordon.hero_.width, size.height - cordon.hero_.height});
    const bool keepsOffWalls =
        stepper == sim::Stepper::Swept || (cordon.growth_ == 0 && isInSafeRange(floor.grid().shape(), hero));
    // A box is shifted by no more than it grows, so the old box and the new share their middle, less that much.
    const sim::Subpixels less =
        growsOnBothAxes(hero.gait) || (cordon.growth_ > 0 && floor.walls().hasShapes()) ? cordon.growth_ + 1 : 0;
    cordon.hero_ = {cordon.hero_.width - less, cordon.hero_.height - less};
    if (posts.empty() || !keepsOffWalls || !floor.walls().isClear(hero.start) ||
        std::min(cordon.hero_.width, cordon.hero_.height) <= 0)
        return std::nullopt;
    cordon.growth_ += less;

    // Harm is dealt only where a tick ends, so the hero can cut across a post by as much as it moves in one.
    std::vector<sim::Box> harmful;
    std::vector<sim::Box> barred;
    barred.reserve(posts.size());
    for (const Post& post : posts)
        barred.push_back(
            grownBy(harmful.emplace_back(spotsOver(post.box, cordon.hero_)), -hero.gait.speed - cordon.growth_));
    const sim::Box start = sim::Box::around(hero.start.centreX(), hero.start.centreY(), cordon.hero_);
    cordon.reached_ = ((less > 0 ? floor.spotsFor(cordon.hero_) : spots) - Area::of(std::move(barred)))
                          .floodedFrom({start.left, start.top, 1, 1});
    cordon.safe_ = cordon.reached_ - Area::of(std::move(harmful));
    return cordon;
}

} // namespace wallsnap
