#pragma once

#include "atlas.h"

#include <vector>

namespace wallsnap {

/// A hero as it is in every map.
struct Athlete {
    sim::Character character;
    sim::Feel feel;

    [[nodiscard]] sim::Size size() const { return character.start.size(); }
};

/// What is in the way in one map, besides its walls.
struct Barring {
    std::vector<std::size_t> shutGates = {}; ///< Indexes into its things, in order.
    bool hasHarm = true;

    auto operator<=>(const Barring&) const = default; // NOLINT(modernize-use-nullptr): it sees the implied `< 0`
};

[[nodiscard]] inline Athlete athleteOf(const Cast& cast, std::size_t hero) {
    return {cast.scene.characters[hero], cast.partOf(hero).feel};
}

} // namespace wallsnap
