#pragma once

#include <wallsnap/sim/space.h>

#include <variant>

namespace wallsnap::sim::detail {

/// All that the rules of one tick read and write.
struct Tick {
    const Scene& scene;
    std::variant<Terrain*, Space*> storage;
    Walls walls;
    State& state;
    const Input& input;
    Trace& trace;

    /// Notes `move`, and an event of `kind` if a wall cut it short.
    void record(std::uint32_t body, const Move& move, EventKind kind) {
        trace.moves.push_back({body, move});
        if (move.snapped)
            trace.events.push_back({body, kind, move.side, move.hit, move.cut});
    }
    void recordStanding(std::uint32_t body) {
        trace.moves.push_back({body, stand(walls, scene.stepper, state.bodies[body].box)});
    }
    /// Returns how many breakable cells are left.
    std::int64_t clear(CellPos cell) {
        return std::visit([cell](auto* cells) { return cells->set(cell, Cell::Walkable), cells->breakableCount(); },
                          storage);
    }
    void loseLife(std::uint32_t body) {
        trace.events.push_back({body, EventKind::LifeLost});
        if (--state.lives < 0)
            state.status = Status::Lost;
    }
};

[[nodiscard]] std::optional<std::size_t> firstPaddle(const Scene& scene);
void restOnPaddle(Body& ball, const Box& paddle);
void movePaddle(Tick& tick, std::uint32_t index);
void moveBall(Tick& tick, std::uint32_t index);

} // namespace wallsnap::sim::detail
