#pragma once

#include "level.h"
#include "regions.h"

namespace wallsnap {

/// A block of tiles to paint with. It carries its tilesets, so it works on any map.
struct Stamp {
    int cols = 0;
    int rows = 0;
    std::vector<Gid> gids; ///< Row by row. 0 leaves a cell as it is.
    std::vector<TilesetUse> tilesets;
    bool isWalls = false; ///< It was copied from the collision layer, and is painted on that.

    [[nodiscard]] bool empty() const {
        return std::ranges::all_of(gids, [](Gid gid) { return gid == 0; });
    }
    /// Repeats in all directions.
    [[nodiscard]] Gid at(int col, int row) const {
        return gids[CellRect{0, 0, cols, rows}.indexOf(
            {col - floorDiv(col, cols) * cols, row - floorDiv(row, rows) * rows})];
    }
    bool operator==(const Stamp&) const = default;
};

enum class Turn : std::uint8_t { FlipHorizontally, FlipVertically, RotateRight, RotateLeft };

[[nodiscard]] Stamp turned(const Stamp& stamp, Turn turn);
[[nodiscard]] Stamp capture(const Level& level, const Cells& cells, const Region& region);
/// `gid`, which counts in `tilesets`, as `level` numbers it. Adds its tileset to the level if need be.
[[nodiscard]] Gid adoptGid(Level& level, const std::vector<TilesetUse>& tilesets, Gid gid);
/// The same for all of a stamp.
[[nodiscard]] Stamp adoptStamp(Level& level, Stamp stamp);

/// A number from 0 to below 1 that depends only on the cell and the seed, so that a preview equals its result.
[[nodiscard]] double chanceAt(CellPos cell, std::uint32_t seed);

/// Picks among tiles by their weights.
class Lottery {
public:
    void add(Gid gid, double weight);
    [[nodiscard]] bool empty() const { return tickets_.empty(); }
    [[nodiscard]] Gid draw(double chance) const;

private:
    std::vector<std::pair<double, Gid>> tickets_; ///< With the sum of the weights so far.
};

} // namespace wallsnap
