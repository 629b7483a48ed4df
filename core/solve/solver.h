#pragma once

#include "search.h"

namespace wallsnap {

enum class Verdict : std::uint8_t { Reached, Undecided, CannotLineUp, TooNarrow, Unreachable };

struct GoalResult {
    std::size_t goal = 0; ///< An index into the scene's characters, as is `hero`.
    std::size_t hero = 0;
    Verdict verdict = Verdict::Unreachable;
    bool wallsAllowIt = false; ///< For `Undecided`: only what moves stood in the way.
    std::optional<Bottleneck> bottleneck = std::nullopt;
};

struct Solution {
    std::vector<GoalResult> goals; ///< Empty with no hero or no goal.
    std::optional<Replay> route;   ///< The full simulation has played it to a win.
};

[[nodiscard]] Solution solve(const Cast& cast, const sim::Terrain& terrain, Budget budget = {});

/// Whether `classic` moves this character exactly as `swept` does, wherever it goes.
[[nodiscard]] bool isInSafeRange(const sim::GridShape& shape, const sim::Character& character);

} // namespace wallsnap
