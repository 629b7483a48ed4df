#pragma once

#include <wallsnap/sim/rail.h>
#include <wallsnap/sim/space.h>

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace wallsnap::sim {

/// A velocity in 1/65536 px a tick, or what one gains in a tick. At most 4,096 px.
using Pace = std::int32_t;
inline constexpr Pace kPixelATick = 65536;

enum class ThingRole : std::uint8_t { Checkpoint, Coin, Key, Gate, Spring, Warp };

/// Something to take, open or enter.
struct Thing {
    std::int32_t id = 0; ///< The caller's own; the simulation only hands it back.
    ThingRole role = ThingRole::Coin;
    Box box;
    std::string keyKind = {}; ///< Of a key, or the one that opens a gate.
    bool spendsKey = true;
    bool isAuto = true;  ///< Else a warp needs `up`.
    bool leadsOn = true; ///< Else a warp is only a place to arrive.
    Rail rail = {};
    Pace springSpeed = 8 * kPixelATick;

    bool operator==(const Thing&) const = default;
};

enum class MoverRole : std::uint8_t { Scenery, Wall, Hazard, Ledge };

/// A surface that follows a rail.
struct Mover {
    std::int32_t id = 0; ///< The caller's own; the simulation does not read it.
    MoverRole role = MoverRole::Wall;
    Direction direction = Direction::Up; ///< In which a ledge can be crossed.
    std::vector<Shape> shapes = {};
    Box box = {}; ///< Round them.
    Rail rail = {};

    bool operator==(const Mover&) const = default;
};

/// All that a level has besides its walls and characters. It never changes in play.
struct Fixtures {
    Space hazards = {};                ///< Its cells that are not walkable, and its shapes.
    std::array<Shapes, 4> ledges = {}; ///< By the `Direction` in which they can be crossed.
    std::vector<Thing> things = {};
    std::vector<Mover> movers = {};
    Shapes ladders = {}; ///< They count only from the side.

    /// Leaves out those that move.
    [[nodiscard]] bool hasHazardIn(const Box& box) const;
};

[[nodiscard]] constexpr Direction oppositeOf(Direction direction) {
    constexpr std::array kOpposites{Direction::Down, Direction::Up, Direction::Right, Direction::Left};
    return kOpposites[static_cast<std::size_t>(direction)];
}

} // namespace wallsnap::sim
