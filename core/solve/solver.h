#pragma once

#include "bottleneck.h"
#include "replay.h"
#include "search.h"

namespace wallsnap {

enum class Verdict : std::uint8_t { Reached, Undecided, LockedOut, CannotJump, CannotLineUp, TooNarrow, Unreachable };

struct GoalResult {
    std::size_t goal = 0; ///< An index into the scene's characters, as are `hero` and `guard`.
    std::size_t hero = 0;
    Verdict verdict = Verdict::Unreachable;
    bool wallsAllowIt = false; ///< For `Undecided`: only what moves stood in the way.
    std::optional<Bottleneck> bottleneck = std::nullopt;
    std::size_t guard = 0; ///< For `LockedOut`: of those that the hero can come up to, the nearest to the goal.
};

struct Solution {
    std::vector<GoalResult> goals; ///< Empty with no hero or no goal.
    std::optional<Replay> route;   ///< The full simulation has played it to a win.
};

/// Judges each goal as if it were the only one, since touching any ends the game. `terrain` has no shapes if the
/// stepper is classic.
[[nodiscard]] Solution solve(const Cast& cast, const sim::Space& terrain, Budget budget = {});

/// Of several heroes, the one with the lowest rank speaks for a goal.
[[nodiscard]] std::ptrdiff_t rankOf(Verdict verdict);
[[nodiscard]] bool hasOneSize(const sim::Character& character);
/// The walls that will still stand whatever a ball breaks.
[[nodiscard]] sim::Space lastingWalls(const Cast& cast, sim::Space terrain);

} // namespace wallsnap
