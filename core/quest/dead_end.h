#pragma once

#include "planner.h"
#include "replay.h"

#include <optional>

namespace wallsnap {

/// A moment that the game has really been played to, and from which it provably cannot be won.
struct DeadEnd {
    Replay replay;
    MapId map = 0;
    sim::Box hero;
    std::optional<Item> gate = std::nullopt;       ///< Opening it was the last step.
    std::optional<Item> leftBehind = std::nullopt; ///< A key or a coin that the win needs.
};

/// The nearest that a limited search finds. The quest must be sound, and have one hero.
[[nodiscard]] std::optional<DeadEnd> findDeadEnd(Planner& planner, Budget budget);

} // namespace wallsnap
