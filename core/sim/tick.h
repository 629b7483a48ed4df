#pragma once

#include <wallsnap/sim/space.h>
#include <wallsnap/sim/venue.h>

#include <type_traits>
#include <variant>

namespace wallsnap::sim::detail {

/// All that the rules of one tick read and write.
struct Tick {
    const Scene& scene;
    std::variant<Terrain*, Space*, Venue*> storage;
    Walls walls;
    State& state;
    const Input& input;
    Trace& trace;
    std::int32_t clock = 0; ///< Of a venue.

    [[nodiscard]] Move sweep(const Box& box, Axis axis, Subpixels distance) const {
        Venue* const* venue = std::get_if<Venue*>(&storage);
        return venue != nullptr ? sim::sweep(**venue, clock, box, axis, distance)
                                : sim::sweep(walls, box, axis, distance);
    }

    [[nodiscard]] Walk walk(const Gait& gait, const Walker& walker, Heading heading) const {
        Venue* const* venue = std::get_if<Venue*>(&storage);
        return venue != nullptr ? sim::walk(**venue, clock, gait, walker, heading)
                                : sim::walk(walls, scene.stepper, gait, walker, heading);
    }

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
        return std::visit(
            [cell](auto* cells) {
                cells->set(cell, Cell::Walkable);
                if constexpr (std::is_same_v<decltype(cells), Venue*>)
                    return cells->space().breakableCount();
                else
                    return cells->breakableCount();
            },
            storage);
    }
    void loseLife(std::uint32_t body) {
        trace.events.push_back({body, EventKind::LifeLost});
        if (--state.lives < 0)
            state.status = Status::Lost;
    }
};

/// Returns false if the run is over.
[[nodiscard]] bool beginTick(Tick& tick);
void moveBody(Tick& tick, std::uint32_t index);
void returnToStarts(const Scene& scene, std::vector<Body>& bodies);

[[nodiscard]] std::optional<std::size_t> firstPaddle(const Scene& scene);
void restOnPaddle(Body& ball, const Box& paddle);
void movePaddle(Tick& tick, std::uint32_t index);
void moveBall(Tick& tick, std::uint32_t index);

} // namespace wallsnap::sim::detail
