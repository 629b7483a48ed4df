#pragma once

#include "stamp.h"

#include <map>

namespace wallsnap {

/// From a cell's middle to each place of a `WangId`.
inline constexpr std::array<CellPos, 8> kWangSteps{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

/// What a tileset lets terrains do to its tiles.
struct Flips {
    bool horizontal = false;
    bool vertical = false;
    bool rotation = false;
    bool onlyForGaps = true; ///< Else flipped tiles also serve for variety.

    bool operator==(const Flips&) const = default;
};
[[nodiscard]] Flips flipsOf(const Tileset& tileset);

/// The colours of a tile that is placed with these flags of a gid.
[[nodiscard]] WangId flipped(const WangId& colours, Gid flags);

/// The tiles of one Wang set as gids, by their colours, with the flipped ones that its tileset allows.
class WangTiles {
public:
    WangTiles(const TilesetUse& use, const WangSet& set);

    /// All 0 for a tile that is not in the set.
    [[nodiscard]] WangId coloursOf(Gid gid) const;
    /// It always has an entry with no colour, which may be no tile.
    [[nodiscard]] const std::map<WangId, Lottery>& byColours() const { return byColours_; }

    /// Whether each tile shows one terrain, that reaches only those neighbours that it joins. Such a terrain fills
    /// whole cells, where others lie on the corners between them.
    [[nodiscard]] bool fillsCells() const { return fillsCells_; }
    /// For such a set: the terrain of a tile, or 0.
    [[nodiscard]] std::uint8_t terrainOf(Gid gid) const;
    /// The tile for a cell that joins nothing, or 0. It has no marks, so Tiled's format knows it only as the picture of
    /// its terrain.
    [[nodiscard]] Gid loneTileOf(std::uint8_t terrain) const;

private:
    std::map<Gid, WangId> colours_;
    std::map<WangId, Lottery> byColours_;
    std::map<std::uint8_t, Gid> lone_;
    bool fillsCells_ = false;
};

} // namespace wallsnap
