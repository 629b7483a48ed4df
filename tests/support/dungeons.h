#pragma once

#include "replay.h"
#include "suite.h"

namespace wallsnap::test {

struct Dungeon {
    sim::Space terrain;
    Cast cast; ///< The hero, the goal, and then the patrols.
};

/// Rooms joined by corridors and doors one cell wide, with patrols in both. Speeds may be fractional and diagonals
/// normalized. It need not be winnable.
[[nodiscard]] Dungeon generatedDungeon(int cols, int rows, int patrols, std::uint32_t seed);

/// Open ground with goals all over it.
[[nodiscard]] Dungeon fieldOfGoals(int side, int goals);
/// Open ground with one far goal, and a fenced-off part in which each patrol has a pen of its own length.
[[nodiscard]] Dungeon fieldOfPens(int side, int patrols);

/// Adds a character that has one size.
sim::Character& join(Cast& cast, const std::string& kind, const sim::Box& box, sim::Subpixels speed = 0);

/// Keys that win, found with none of the solver's code. Tick by tick, it keeps one place for each pixel that moves
/// along the axes can have brought the hero to unharmed. It forgets those far behind, and gives up when it gets no
/// nearer.
[[nodiscard]] std::optional<InputLog> witnessFor(const Dungeon& dungeon);

} // namespace wallsnap::test
