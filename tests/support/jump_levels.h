#pragma once

#include "quests.h"

#include <optional>

namespace wallsnap::test {

/// A hero of a real game, in its own tiles.
struct RealFeel {
    const char* name;
    int tilePx;
    PixelSize box;
    std::vector<Property> properties;
};

/// Godot's template, two of Phaser's, Python Arcade's tutorial, Celeste, Super Pirate World and Jelly Jumper.
[[nodiscard]] const std::vector<RealFeel>& realFeels();

/// A row of platforms over a pit, with walls, spikes and patrols wherever a run that wins it does not go. Nothing if
/// that run came to a stop.
[[nodiscard]] std::optional<Level> jumpCourse(Dice& dice, const RealFeel& feel, int jumps, int cols, int rows);

/// A few cells a side, with any surface, thing and feel. With `isCoarse`, it has few enough states to try them all.
[[nodiscard]] Level randomSideView(Dice& dice, bool isCoarse);
/// By playing the whole game with every key at every tick. Nothing if there are too many states.
[[nodiscard]] std::optional<bool> canBeWonAtAll(const Level& level, std::size_t mostStates);

} // namespace wallsnap::test
