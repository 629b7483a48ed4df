#include "cordon.h"

#include "core_box.h"
#include "reach.h"

namespace wallsnap {

std::optional<Cordon> Cordon::around(const sim::Character& hero, sim::Stepper stepper, const Floor& floor,
                                     const Area& spots, const std::vector<Post>& posts) {
    Cordon cordon;
    const CoreBox core = coreOf(hero, floor.walls());
    cordon.hero_ = core.size;
    cordon.growth_ = core.growth;
    const bool keepsOffWalls =
        stepper == sim::Stepper::Swept || (core.growth == 0 && isInSafeRange(floor.grid().shape(), hero));
    if (posts.empty() || !keepsOffWalls || !floor.walls().isClear(hero.start) || !core.exists())
        return std::nullopt;

    // Harm is dealt only where a tick ends, so the hero can cut across a post by as much as it moves in one.
    std::vector<sim::Box> harmful;
    std::vector<sim::Box> barred;
    barred.reserve(posts.size());
    for (const Post& post : posts)
        barred.push_back(
            grownBy(harmful.emplace_back(spotsOver(post.box, cordon.hero_)), -hero.gait.speed - cordon.growth_));
    const sim::Box start = sim::Box::around(hero.start.centreX(), hero.start.centreY(), cordon.hero_);
    cordon.reached_ = ((core.isShrunk ? floor.spotsFor(cordon.hero_) : spots) - Area::of(std::move(barred)))
                          .floodedFrom({start.left, start.top, 1, 1});
    cordon.safe_ = cordon.reached_ - Area::of(std::move(harmful));
    return cordon;
}

} // namespace wallsnap
