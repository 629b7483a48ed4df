#include <wallsnap/sim/inner.h>

#include "restarts.h"
#include "side_bodies.h"

#include <wallsnap/sim/free_place.h>

#include <algorithm>
#include <cstdlib>

namespace wallsnap::sim {
namespace {

/// The characters of the level that a hero comes to start afresh.
void enterLevel(const Troupe& troupe, std::uint32_t body, Direction facing, GameState& state) {
    const bool heldAction = std::ranges::any_of(state.jumpers, &Jumper::heldAction);
    GameState fresh = start(troupe);
    state.bodies = std::move(fresh.bodies);
    state.bodies.at(body).facing = facing;
    state.jumpers = std::move(fresh.jumpers);
    if (!state.jumpers.empty())
        state.jumpers[body].heldAction = heldAction;
    state.clock = 0;
    state.restarts.clear();
}

} // namespace

std::optional<Box> arrivalAt(const Walls& walls, Size size, Vertex centre) {
    constexpr int kMostCells = 2;
    const Box wanted = Box::around(centre.x, centre.y, size);
    const std::optional<Box> free = nearestFreePlace(walls, wanted, kMostCells + 1);
    return free &&
                   std::abs(std::int64_t{free->left} - wanted.left) <=
                       std::int64_t{kMostCells} * walls.grid().cellWidth() &&
                   std::abs(std::int64_t{free->top} - wanted.top) <=
                       std::int64_t{kMostCells} * walls.grid().cellHeight()
               ? free
               : std::nullopt;
}

std::vector<Deed> takeWarps(GameTrace& trace) {
    const auto first = std::ranges::find(trace.deeds, ThingRole::Warp, &Deed::role);
    std::vector<Deed> warps(first, trace.deeds.end());
    trace.deeds.erase(first, trace.deeds.end());
    return warps;
}

bool travel(const Deed& warp, const Arrival& to, GameState& state, GameTrace& trace) {
    const std::optional<Box> box =
        arrivalAt(to.venue.walls(), to.troupe.scene.characters.at(to.body).start.size(), to.centre);
    if (!box)
        return false;
    if (to.isInAnotherLevel)
        enterLevel(to.troupe, to.body, state.bodies[warp.body].facing, state);
    state.bodies[to.body].box = *box;
    state.bodies[to.body].velocity = {};
    detail::bringToRest(state, to.body);
    setRestart(state, {to.body, *box});
    trace.deeds.push_back(warp);
    if (!to.isInAnotherLevel)
        return true;

    const auto keepOwn = [&](auto& list) {
        std::erase_if(list, [&](const auto& each) { return each.body != warp.body; });
        for (auto& each : list)
            each.body = to.body;
    };
    keepOwn(trace.events);
    keepOwn(trace.deeds);
    keepOwn(trace.takeOffs);
    trace.moves = standing(to.troupe, to.venue, state);
    return true;
}

std::vector<BodyMove> standing(const Troupe& troupe, const Venue& venue, const GameState& state) {
    std::vector<BodyMove> moves;
    for (std::uint32_t i = 0; i < state.bodies.size(); ++i)
        if (troupe.scene.characters[i].role != Role::Goal)
            moves.push_back({i, troupe.falls(i) ? stand(SideView(venue, state.clock), state.bodies[i].box)
                                                : stand(venue.walls(), venue.stepper(), state.bodies[i].box)});
    return moves;
}

} // namespace wallsnap::sim
