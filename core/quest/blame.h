#pragma once

#include "bottleneck.h"
#include "planner.h"

#include <optional>

namespace wallsnap {

/// What keeps a hero from a goal that walls alone would let it reach.
struct Obstacle {
    enum class Kind : std::uint8_t {
        Hazard,
        Guard, ///< `item` is a character.
        Ledge,
        Warp,          ///< It lies across the way.
        NoKey,         ///< For the gate `item`, there is none of its kind.
        KeyOutOfReach, ///< The same, and `key` is one that cannot be had.
        KeyNotBrought, ///< The same, and each can be had, but is spent or left behind.
        Coin,          ///< `item` cannot be had.
        Coins          ///< Each can be had, but no run that takes all gets to the goal.
    };

    Kind kind = Kind::Hazard;
    Item item; ///< Its map is where the obstacle lies.
    sim::Box place = {};
    std::optional<Item> key = std::nullopt;
    /// Where that key lies behind other gates: the one that holds up all the rest, and its key.
    std::optional<std::pair<Item, Item>> root = std::nullopt;
};

/// Whether `outlook` has a site from which the hero can take a coin or a key.
[[nodiscard]] bool canGetAt(const Quest& quest, const Outlook& outlook, const Item& thing);

/// For a goal that is not in `outlook`. Nothing if walls are enough to keep the hero from it.
[[nodiscard]] std::optional<Obstacle> obstacleBefore(const Quest& quest, const Outlook& outlook, std::size_t goal);

/// For a goal from which walls keep the hero: a gap before it, or before a warp to its map, and the map that has that.
[[nodiscard]] std::optional<std::pair<MapId, Bottleneck>> bottleneckBefore(const Quest& quest, std::size_t goal);

} // namespace wallsnap
