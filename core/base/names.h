#pragma once

#include "text.h"

#include <wallsnap/sim/game.h>

#include <array>

// The words for the simulation's values in maps, replays and JSON. Users' files and scripts depend on them.
namespace wallsnap {

/// In the order of the enumeration.
template <typename Enum>
struct Names;

template <>
struct Names<sim::Stepper> {
    static constexpr std::array kAll{"swept", "classic"};
};
template <>
struct Names<sim::Direction> {
    static constexpr std::array kAll{"up", "down", "left", "right"};
};
template <>
struct Names<sim::Movement> {
    static constexpr std::array kAll{"top-down", "platformer"};
};
template <>
struct Names<sim::TakeOff> {
    static constexpr std::array kAll{"none", "jump", "jump", "jump", "drop"};
};
template <>
struct Names<sim::Diagonal> {
    static constexpr std::array kAll{"full", "normalized"};
};
template <>
struct Names<sim::Role> {
    static constexpr std::array kAll{"hero", "patrol", "ball", "paddle", "goal"};
};
template <>
struct Names<sim::Status> {
    static constexpr std::array kAll{"playing", "won", "lost"};
};
template <>
struct Names<sim::Axis> {
    static constexpr std::array kAll{"x", "y", "none"};
};
template <>
struct Names<sim::Corner> {
    static constexpr std::array kAll{"top-left", "top-right", "bottom-left", "bottom-right"};
};
template <>
struct Names<sim::EventKind> {
    static constexpr std::array kAll{"snap",   "assist", "in-wall",   "launch", "bounce",
                                     "paddle", "break",  "life-lost", "goal"};
};

template <>
struct Names<sim::ThingRole> {
    static constexpr std::array kAll{"checkpoint", "coin", "key", "gate", "spring", "warp"};
};

template <typename Enum>
[[nodiscard]] std::string nameOf(Enum value) {
    return Names<Enum>::kAll[static_cast<std::size_t>(value)];
}

/// In any letter case.
template <typename Enum>
[[nodiscard]] std::optional<Enum> fromName(std::string_view name) {
    for (std::size_t i = 0; i < Names<Enum>::kAll.size(); ++i)
        if (equalsIgnoringCase(Names<Enum>::kAll[i], trimmed(name)))
            return static_cast<Enum>(i);
    return std::nullopt;
}

inline constexpr std::array kDirections{sim::Direction::Up, sim::Direction::Down, sim::Direction::Left,
                                        sim::Direction::Right};

} // namespace wallsnap
