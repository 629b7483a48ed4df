#pragma once

#include "level.h"

namespace wallsnap {

/// One colour of a Wang set. 0 is no terrain.
struct Terrain {
    Shared<Tileset> tileset;
    std::size_t set = 0;
    std::uint8_t colour = 0;

    [[nodiscard]] const WangSet& wangSet() const { return tileset->wangSets[set]; }
    /// For the user.
    [[nodiscard]] std::string name() const;
    /// As a map's properties name it: its tileset, its set and itself, with slashes between.
    [[nodiscard]] std::string fullName() const;
    /// The tile that stands for it.
    [[nodiscard]] int pictureId() const;
    [[nodiscard]] bool isInTheSetOf(const Terrain& other) const { return tileset == other.tileset && set == other.set; }
    bool operator==(const Terrain&) const = default;
};

[[nodiscard]] std::vector<Terrain> terrainsOf(const Level& level);

} // namespace wallsnap
