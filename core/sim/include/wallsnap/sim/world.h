#pragma once

#include <wallsnap/sim/walker.h>

namespace wallsnap::sim {

enum class Role : std::uint8_t { Hero, Patrol, Ball, Paddle, Goal };

struct Velocity {
    Subpixels x = 0;
    Subpixels y = 0;
    bool operator==(const Velocity&) const = default;
};

/// What a level says about a character or a goal.
struct Character {
    std::int32_t id = 0; ///< The caller's own; the simulation does not read it.
    Role role = Role::Hero;
    Box start;
    Gait gait;                              ///< A paddle uses only the speed.
    Direction direction = Direction::Right; ///< Where a patrol sets off to.
    Velocity launch;                        ///< A ball's velocity for each tick.
    bool harmful = false;
    bool operator==(const Character&) const = default;
};

struct Scene {
    Stepper stepper = Stepper::Swept;
    std::int32_t lives = 3; ///< Spare lives: the run is lost below zero.
    std::vector<Character> characters;
    bool operator==(const Scene&) const = default;
};

/// What a run has made of a character.
struct Body {
    Box box;
    Velocity velocity; ///< Of a ball.
    Direction facing = Direction::Down;
    Direction direction = Direction::Right; ///< Of a patrol.
    bool waiting = false;                   ///< A ball that rests on the paddle.
    bool operator==(const Body&) const = default;
};

enum class Status : std::uint8_t { Playing, Won, Lost };

struct State {
    std::int32_t tick = 0;
    std::int32_t lives = 0;
    Status status = Status::Playing;
    std::vector<Body> bodies; ///< One for each of the scene's characters, in their order.
    bool operator==(const State&) const = default;
};

/// The keys held during one tick.
struct Input {
    bool up = false;
    bool down = false;
    bool left = false;
    bool right = false;
    bool action = false;
    std::optional<Subpixels> pointerX = std::nullopt; ///< Steers paddles in place of `left` and `right`.

    [[nodiscard]] constexpr Heading heading() const {
        return {(right ? 1 : 0) - (left ? 1 : 0), (down ? 1 : 0) - (up ? 1 : 0)};
    }
    bool operator==(const Input&) const = default;
};

enum class EventKind : std::uint8_t { Snap, Assist, InWall, Launch, Bounce, Paddle, Break, LifeLost, Goal };

struct Event {
    std::uint32_t body = 0; ///< An index into `State::bodies`.
    EventKind kind = EventKind::Snap;
    Direction side = Direction::Down; ///< For a snap, assist, bounce or break: which way the body moved.
    CellPos cell = {};                ///< For those and for `InWall`: the wall.
    Subpixels distance = 0;           ///< For a snap or bounce, the part cut off; for an assist, the slide.
    bool operator==(const Event&) const = default;
};

struct BodyMove {
    std::uint32_t body = 0;
    Move move;
    bool operator==(const BodyMove&) const = default;
};

/// What one tick saw, in the order it happened. Reuse one trace and ticks stop allocating.
struct Trace {
    std::vector<BodyMove> moves; ///< At least one for each body but the goals. An assist is only an event.
    std::vector<Event> events;
    bool operator==(const Trace&) const = default;
};

/// The state before the first tick.
[[nodiscard]] State start(const Scene& scene);

/// Plays one tick, unless the run is over. Clears the cells of `terrain` that a ball breaks, and replaces `trace`.
/// Throws `std::invalid_argument` unless `state` has one body for each character.
void step(const Scene& scene, Terrain& terrain, State& state, const Input& input, Trace& trace);

} // namespace wallsnap::sim
