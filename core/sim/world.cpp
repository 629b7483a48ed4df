#include <wallsnap/sim/world.h>

#include "tick.h"

#include <cstdlib>
#include <stdexcept>

namespace wallsnap::sim {
namespace {

using detail::Tick;

Heading headingOf(Direction direction) {
    switch (direction) {
    case Direction::Up: return {0, -1};
    case Direction::Down: return {0, 1};
    case Direction::Left: return {-1, 0};
    case Direction::Right: break;
    }
    return {1, 0};
}

/// Returns whether a wall cut the walk short.
bool walkBody(Tick& tick, std::uint32_t index, Heading heading) {
    Body& body = tick.state.bodies[index];
    const Walk result = tick.walk(tick.scene.characters[index].gait, {body.box, body.facing}, heading);
    body.box = result.after.box;
    body.facing = result.after.facing;
    if (result.alongY)
        tick.record(index, *result.alongY, EventKind::Snap);
    if (result.alongX)
        tick.record(index, *result.alongX, EventKind::Snap);
    if (!result.alongY && !result.alongX)
        tick.recordStanding(index);
    if (const std::optional<Move>& slide = result.assist) {
        const Move& blocked = tick.trace.moves.back().move;
        const Subpixels distance =
            std::abs(slide->arrived.left - blocked.arrived.left) + std::abs(slide->arrived.top - blocked.arrived.top);
        tick.trace.events.push_back({index, EventKind::Assist, slide->side, blocked.hit, distance});
    }
    return (result.alongY && result.alongY->snapped) || (result.alongX && result.alongX->snapped);
}

template <typename Matches>
std::optional<std::uint32_t> heroTouching(const Tick& tick, const Matches& matches) {
    const std::vector<Character>& characters = tick.scene.characters;
    const std::vector<Body>& bodies = tick.state.bodies;
    for (std::uint32_t hero = 0; hero < characters.size(); ++hero) {
        if (characters[hero].role != Role::Hero)
            continue;
        for (std::size_t other = 0; other < characters.size(); ++other)
            if (other != hero && bodies[hero].box.overlaps(bodies[other].box) && matches(characters[other]))
                return hero;
    }
    return std::nullopt;
}

void playTick(Tick tick) {
    const Scene& scene = tick.scene;
    State& state = tick.state;
    Trace& trace = tick.trace;
    if (!detail::beginTick(tick))
        return;
    for (const bool paddles : {true, false})
        for (std::uint32_t i = 0; i < scene.characters.size(); ++i)
            if ((scene.characters[i].role == Role::Paddle) == paddles)
                moveBody(tick, i);
    if (state.status != Status::Playing)
        return;

    if (const auto hurt = heroTouching(tick, [](const Character& other) { return other.harmful; })) {
        tick.loseLife(*hurt);
        detail::returnToStarts(scene, state.bodies);
    } else if (const auto winner =
                   heroTouching(tick, [](const Character& other) { return other.role == Role::Goal; })) {
        trace.events.push_back({*winner, EventKind::Goal});
        state.status = Status::Won;
    }
}

} // namespace

bool detail::beginTick(Tick& tick) {
    if (tick.state.bodies.size() != tick.scene.characters.size())
        throw std::invalid_argument("wallsnap::sim::step: the state does not have one body for each character");
    tick.trace.moves.clear();
    tick.trace.events.clear();
    if (tick.state.status != Status::Playing)
        return false;
    ++tick.state.tick;
    return true;
}

void detail::returnToStarts(const Scene& scene, std::vector<Body>& bodies) {
    const std::optional<std::size_t> paddle = firstPaddle(scene);
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        const Character& character = scene.characters[i];
        bodies[i] = {character.start, {}, Direction::Down, character.direction, false};
        if (character.role != Role::Ball)
            continue;
        if (paddle)
            restOnPaddle(bodies[i], scene.characters[*paddle].start);
        else
            bodies[i].velocity = character.launch;
    }
}

void detail::moveBody(Tick& tick, std::uint32_t index) {
    Body& body = tick.state.bodies[index];
    switch (tick.scene.characters[index].role) {
    case Role::Hero: walkBody(tick, index, tick.input.heading()); break;
    case Role::Patrol:
        if (walkBody(tick, index, headingOf(body.direction)))
            body.direction = oppositeOf(body.direction);
        break;
    case Role::Ball: moveBall(tick, index); break;
    case Role::Paddle: movePaddle(tick, index); break;
    case Role::Goal: return;
    }
    if (const auto wall = tick.walls.firstWall(body.box))
        tick.trace.events.push_back({index, EventKind::InWall, body.facing, *wall});
}

State start(const Scene& scene) {
    State state{0, scene.lives, Status::Playing, std::vector<Body>(scene.characters.size())};
    detail::returnToStarts(scene, state.bodies);
    return state;
}

void step(const Scene& scene, Terrain& terrain, State& state, const Input& input, Trace& trace) {
    playTick({scene, &terrain, Walls(terrain.grid()), state, input, trace});
}

void step(const Scene& scene, Space& space, State& state, const Input& input, Trace& trace) {
    playTick(
        {scene, &space, scene.stepper == Stepper::Classic ? Walls(space.grid()) : space.walls(), state, input, trace});
}

} // namespace wallsnap::sim
