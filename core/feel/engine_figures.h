#pragma once

#include "feel.h"

#include <array>
#include <optional>
#include <string_view>
#include <vector>

namespace wallsnap {

/// How an engine plays the first tick of a jump, and how its games count.
struct Engine {
    const char* title;
    double gravityInFirstTick; ///< The share of it that is taken off before the hero moves.
    bool countsInFrames;       ///< Else in seconds.
};

inline constexpr std::array kEngines{Engine{"Godot", 0, false}, Engine{"Phaser", 1, false},
                                     Engine{"Python Arcade", 1, true}, Engine{"A true parabola", 0.5, false}};

/// As a game's own code has them, without their signs.
struct EngineFigures {
    std::optional<double> speed = std::nullopt;
    std::optional<double> jumpSpeed = std::nullopt;
    std::optional<double> gravity = std::nullopt;
    std::optional<double> maxFall = std::nullopt;

    bool operator==(const EngineFigures&) const = default;
};

/// Those that lines of code name, such as `const JUMP_VELOCITY = -400.0` or `setVelocityY(-330)`. The first of each
/// counts.
[[nodiscard]] EngineFigures figuresIn(std::string_view code);
/// The engine that such lines seem to be for, as an index into `kEngines`.
[[nodiscard]] std::optional<std::size_t> engineOf(std::string_view code);
/// What gives a hero the jump that the engine plays at 60 frames a second. A fall that has no limit there gets one that
/// it reaches only after 16 times the jump's height.
[[nodiscard]] std::vector<Property> propertiesFor(const EngineFigures& figures, const Engine& engine);

} // namespace wallsnap
