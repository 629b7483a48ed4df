#include "exhaustion.h"

#include "runway.h"
#include "spots.h"

#include <algorithm>
#include <deque>
#include <unordered_set>

namespace wallsnap {
namespace {

struct HashOfJumper {
    [[nodiscard]] std::size_t operator()(const sim::Jumper& jumper) const {
        std::uint64_t hash = 0;
        for (const std::int32_t value :
             {jumper.box.left, jumper.box.top, jumper.vx, jumper.vy, jumper.coyoteLeft, jumper.bufferLeft,
              jumper.unsteeredLeft, 2 * jumper.airJumpsSpent + (jumper.heldAction ? 1 : 0)})
            hash = (hash ^ (hash >> 29U) ^ static_cast<std::uint32_t>(value)) * 0x9e3779b97f4a7c15U;
        return hash;
    }
};

bool neverChanges(const Cast& cast, const sim::Venue& venue, std::size_t goal) {
    return cast.isPlatformer() && !venue.hasMovingBarriers() && !cast.first(sim::Role::Ball) &&
           !cast.followsRail(goal) && std::ranges::all_of(cast.things, [](const Thing& thing) {
               return thing.role == sim::ThingRole::Coin || thing.role == sim::ThingRole::Key ||
                      (thing.role == sim::ThingRole::Spring && !thing.rail.moves()) ||
                      (thing.role == sim::ThingRole::Warp && !thing.leadsOn);
           });
}

/// With what cannot matter to this hero made the same.
sim::Jumper plainly(sim::Jumper jumper, const sim::Feel& feel) {
    if (!feel.wallJump)
        jumper.facing = sim::Direction::Right;
    if (feel.acceleration == 0 && feel.airAcceleration.value_or(0) == 0 && jumper.unsteeredLeft == 0)
        jumper.vx = 0;
    return jumper;
}

} // namespace

Exhaustion tryAllKeys(Atlas& atlas, MapId map, std::size_t hero, std::size_t goal, Budget& budget) {
    struct Tried {
        const sim::Jumper* jumper = nullptr;
        std::size_t parent = 0;
        sim::JumpKeys keys = {};
    };
    const Cast& cast = atlas.cast(map);
    const sim::Venue venue(atlas.meaning(map).terrain(), sim::Stepper::Swept, atlas.fixtures(map));
    if (!neverChanges(cast, venue, goal))
        return {};
    const sim::SideView view(venue);
    const sim::Feel& feel = cast.partOf(hero).feel;
    std::vector<sim::JumpKeys> choices;
    for (const int dy : {0, 1, -1})
        for (const int dx : {0, 1, -1})
            for (const bool action : {false, true})
                if (dy == 0 || !view.ladders().empty() || (dy > 0 && venue.hasBarriers()))
                    choices.push_back({{dx, dy}, action});

    std::unordered_set<sim::Jumper, HashOfJumper> seen{{cast.scene.characters[hero].start}};
    std::deque<Tried> tried{{&*seen.begin()}};
    for (std::size_t i = 0; i < tried.size(); ++i) {
        budget.spent += std::ssize(choices) / 2;
        if (budget.spent > budget.total)
            return {};
        report(budget.progress, 0);
        for (const sim::JumpKeys keys : choices) {
            sim::Jumper next = sim::advance(view, feel, *tried[i].jumper, keys);
            if (sim::hasFallenOut(view, next.box) || venue.fixtures().hasHazardIn(next.box))
                continue;
            if (next.box.overlaps(cast.scene.characters[goal].start)) {
                std::vector path{keys};
                for (std::size_t each = i; each != 0; each = tried[each].parent)
                    path.push_back(tried[each].keys);
                InputLog log;
                std::for_each(path.rbegin(), path.rend(), [&log](sim::JumpKeys each) { log.add(inputFor(each)); });
                return {true, log};
            }
            std::size_t spring = SIZE_MAX;
            venue.forEachThingIn(next.box, 0, [&](std::size_t index) {
                spring = cast.things[index].role == sim::ThingRole::Spring ? std::min(spring, index) : spring;
            });
            if (spring != SIZE_MAX)
                next = sim::sprung(next, cast.things[spring].springSpeed);
            if (const auto [kept, isNew] = seen.insert(plainly(next, feel)); isNew)
                tried.push_back({&*kept, i, keys});
        }
    }
    std::optional<sim::Box> nearest;
    const sim::Box& end = cast.scene.characters[goal].start;
    for (const Tried& each : tried)
        if ((!nearest || wayBetween(each.jumper->box, end) < wayBetween(*nearest, end)) &&
            sim::isGrounded(view, *each.jumper))
            nearest = each.jumper->box;
    return {true, std::nullopt, nearest};
}

} // namespace wallsnap
