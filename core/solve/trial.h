#pragma once

#include "replay.h"
#include "timetable.h"

// Routes are believed only once the game has played them.
namespace wallsnap {

struct Win {
    int tick = 0;
    bool isAtGoal = true; ///< Else a ball broke the last brick first.
};

/// How `keys` win with no goal but the character `goal`, if they do.
[[nodiscard]] std::optional<Win> winWith(std::size_t goal, const InputLog& keys, const sim::Scene& scene,
                                         const sim::Space& terrain, const Timetable& harm);
/// `keys` up to where they win the whole game, if they do.
[[nodiscard]] std::optional<Replay> winningReplay(const InputLog& keys, const Cast& cast, const sim::Space& terrain);

} // namespace wallsnap
