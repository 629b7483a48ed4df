#pragma once

#include "replay.h"
#include "search.h"

#include <optional>

namespace wallsnap {

/// What comes of trying every key at every tick, in a platformer's map whose walls never change. Patrols are left out.
struct Exhaustion {
    bool isComplete = false; ///< With no keys that touch the goal, that is a proof.
    std::optional<InputLog> keys = std::nullopt;
    std::optional<sim::Box> nearest = std::nullopt; ///< To the goal, of the places where the hero stood.
};

/// `hero` and `goal` are indexes into the map's characters. It does not begin in a map with gates, warps, checkpoints,
/// balls, or anything that moves and is no patrol or hazard.
[[nodiscard]] Exhaustion tryAllKeys(Atlas& atlas, MapId map, std::size_t hero, std::size_t goal, Budget& budget);

} // namespace wallsnap
