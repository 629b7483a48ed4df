#include "side_bodies.h"

#include <wallsnap/sim/inner.h>

#include <cstdlib>

namespace wallsnap::sim::detail {
namespace {

void recordLeap(const SideView& view, const Box& from, const Leap& leap, std::uint32_t index, GameTrace& trace) {
    if (leap.takeOff != TakeOff::None)
        trace.takeOffs.push_back({index, leap.takeOff});
    if (const std::optional<Move>& slide = leap.assist)
        trace.events.push_back({index, EventKind::Assist, slide->side, slide->probes.cells.first,
                                std::abs(slide->arrived.left - from.left)});
    for (const std::optional<Move>& move : {leap.alongY, leap.alongX}) {
        if (move)
            trace.moves.push_back({index, *move});
        if (move && move->snapped)
            trace.events.push_back({index, EventKind::Snap, move->side, move->hit, move->cut});
    }
    if (!leap.alongY && !leap.alongX)
        trace.moves.push_back({index, stand(view, leap.after.box)});
    if (const std::optional<CellPos> wall = firstWallFromTheSide(view.venue().walls(), leap.after.box))
        trace.events.push_back({index, EventKind::InWall, leap.after.facing, *wall});
}

} // namespace

void moveFromTheSide(const Troupe& troupe, const SideView& view, GameState& state, const Input& input, GameTrace& trace,
                     std::uint32_t index) {
    Body& body = state.bodies[index];
    Jumper& jumper = state.jumpers[index];
    const Part& part = troupe.partOf(index);
    const bool isHero = troupe.scene.characters[index].role == Role::Hero;
    JumpKeys keys{input.heading(), input.action};
    jumper.box = body.box;
    if (!isHero) {
        const int way = body.direction == Direction::Left ? -1 : 1;
        const bool shies = part.turnsAtLedges && isGrounded(view, jumper) &&
                           !hasFloorAhead(view, part.feel, body.box, way * (part.feel.speed / (kPixelATick / kPixel)));
        keys = {{shies ? 0 : way, 0}};
    }
    const Leap tick = !isHero && hasFallenOut(view, body.box) ? Leap{jumper} : leap(view, part.feel, jumper, keys);
    recordLeap(view, body.box, tick, index, trace);
    jumper = tick.after;
    body.box = jumper.box;
    if (keys.heading.dx != 0)
        body.facing = jumper.facing;
    if (!isHero && (keys.heading.dx == 0 || (tick.alongX && tick.alongX->snapped)))
        body.direction = oppositeOf(body.direction);
}

void bringToRest(GameState& state, std::size_t body) {
    if (body < state.jumpers.size())
        state.jumpers[body] = {.box = state.bodies[body].box, .heldAction = state.jumpers[body].heldAction};
}

} // namespace wallsnap::sim::detail
