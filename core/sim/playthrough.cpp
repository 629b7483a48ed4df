#include <wallsnap/sim/playthrough.h>

#include <wallsnap/sim/inner.h>

#include <algorithm>
#include <stdexcept>

namespace wallsnap::sim {
namespace {

/// `own` with a hero of `home` in place of its heroes.
Troupe visitedBy(const Troupe& own, const Troupe& home, std::size_t hero) {
    Troupe troupe{
        {own.scene.stepper, home.scene.lives, {home.scene.characters[hero]}}, {home.partOf(hero)}, own.movement};
    for (std::size_t i = 0; i < own.scene.characters.size(); ++i) {
        if (own.scene.characters[i].role != Role::Hero) {
            troupe.scene.characters.push_back(own.scene.characters[i]);
            troupe.parts.push_back(own.partOf(i));
        }
    }
    return troupe;
}

} // namespace

Playthrough::Playthrough(std::vector<Level> levels)
    : levels_(std::make_shared<const std::vector<Level>>(std::move(levels))) {
    if (levels_->empty())
        throw std::invalid_argument("a playthrough needs a level");
    (void)venueOf(0);
    state_ = start(troupe());
}

const Venue& Playthrough::venueOf(std::size_t level) {
    const Level& own = levels_->at(level);
    return venues_.try_emplace(level, own.walls, own.troupe.scene.stepper, own.fixtures).first->second;
}

void Playthrough::step(const Input& input, GameTrace& trace) {
    sim::step(troupe(), venues_.at(here_), state_, input, trace);
    (void)std::ranges::any_of(takeWarps(trace), [&](const Deed& warp) { return follow(warp, trace); });
}

bool Playthrough::follow(const Deed& warp, GameTrace& trace) {
    const auto found = level().passages.find(warp.thing);
    if (found == level().passages.end())
        return false;
    const auto [there, centre] = found->second;
    if (there == here_)
        return travel(warp, {troupe(), venue(), centre, warp.body}, state_, trace);
    const std::uint32_t hero = here_ == 0 ? warp.body : traveller_;
    const Troupe& home = levels_->front().troupe;
    Troupe next = there == 0 ? home : visitedBy(levels_->at(there).troupe, home, hero);
    if (!travel(warp, {next, venueOf(there), centre, there == 0 ? hero : 0, true}, state_, trace))
        return false;
    here_ = there;
    traveller_ = hero;
    away_ = std::move(next);
    return true;
}

} // namespace wallsnap::sim
