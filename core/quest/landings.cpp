#include "landings.h"

#include "area.h"

#include <wallsnap/sim/game.h>
#include <wallsnap/sim/inner.h>

#include <set>

namespace wallsnap {

sim::Venue& Landfall::scratchFor(MapId map) {
    return venues_.try_emplace(map, atlas_.meaning(map).terrain(), atlas_.cast(map).scene.stepper, atlas_.fixtures(map))
        .first->second;
}

Landings Landfall::landingsOf(MapId map, std::size_t thing, sim::Size hero) {
    constexpr std::size_t kMostGates = 6;
    const Thing& own = atlas_.cast(map).things[thing];
    const bool isWarp = own.role == sim::ThingRole::Warp;
    if (isWarp && (!own.leadsOn || !atlas_.leadOf(map, thing).fault.empty()))
        return {map};
    const Lead lead = isWarp ? atlas_.leadOf(map, thing) : Lead{map, {own.box.centreX(), own.box.centreY()}};
    Landings found{lead.map.value_or(map), {}, true, isWarp || !own.rail.moves()};
    sim::Venue& venue = scratchFor(found.map);
    const sim::Box wanted = sim::Box::around(lead.centre.x, lead.centre.y, hero);
    const auto place = [&] {
        return isWarp ? sim::arrivalAt(venue.walls(), hero, lead.centre) : sim::nearestFreePlace(venue.walls(), wanted);
    };

    // Opening a gate can only bring the nearest free place nearer.
    const std::optional<sim::Box> shut = place();
    std::set<std::size_t> near;
    if (const sim::Grid grid = venue.space().grid(); shut != wanted) {
        const sim::Subpixels cells = 5 * std::max(grid.cellWidth(), grid.cellHeight());
        const sim::Box range =
            shut ? grownBy(wanted, std::abs(shut->left - wanted.left) + std::abs(shut->top - wanted.top))
                 : (isWarp ? grownBy(wanted, cells) : wholeOf(grid.shape()));
        venue.forEachThingIn(range, 0, [&](std::size_t index) {
            if (const sim::Thing& each = venue.fixtures().things[index];
                each.role == sim::ThingRole::Gate && !each.rail.moves())
                near.insert(index);
        });
        found.isComplete = found.isComplete && near.size() <= kMostGates &&
                           !(atlas_.cast(found.map).first(sim::Role::Ball) && venue.space().breakableCount() > 0);
    }
    const std::vector<std::size_t> gates(
        near.begin(), std::next(near.begin(), static_cast<std::ptrdiff_t>(std::min(near.size(), kMostGates))));
    for (std::size_t choice = 0; choice < std::size_t{1} << gates.size(); ++choice) {
        std::vector<std::size_t> open;
        for (std::size_t i = 0; i < gates.size(); ++i)
            if ((choice >> i & 1U) != 0)
                venue.setGone(open.emplace_back(gates[i]), true);
        const std::optional<sim::Box> box = choice == 0 ? shut : place();
        for (const std::size_t gate : open)
            venue.setGone(gate, false);
        found.isAlwaysPossible = found.isAlwaysPossible && box;
        if (box && std::ranges::none_of(found.places, [&](const Landings::Place& each) {
                return each.box == *box && std::ranges::includes(open, each.openGates);
            }))
            found.places.push_back({*box, std::move(open)});
    }
    return found;
}

} // namespace wallsnap
