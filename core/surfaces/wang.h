#pragma once

#include "stamp.h"
#include "wang_tiles.h"

#include <deque>

namespace wallsnap {

/// Lays the tiles of a Wang set so that neighbours agree along their edges and at their corners.
class WangPainter {
public:
    using Inside = std::function<bool(CellPos)>;

    WangPainter(const TilesetUse& use, const WangSet& set, CellWriter& cells, const CellRect& bounds,
                std::uint32_t seed);

    /// Gives `region` a colour. Colour 0 erases.
    void paint(const Region& region, std::uint8_t colour);
    /// The same, but a terrain that has no tiles for a thin line gets its borders round the region, not within it.
    void brush(Region region, std::uint8_t colour);
    /// Makes the art in and round `region` show `wall` where `isWall` says so, and `floor` where it showed `wall`.
    void dress(const Region& region, const Inside& isWall, std::uint8_t wall, std::uint8_t floor);

private:
    /// A corner or the middle of an edge, in half cells: row, then column.
    using Spot = std::pair<int, int>;

    [[nodiscard]] bool uses(std::size_t index) const { return index % 2 == 0 ? set_.hasEdges : set_.hasCorners; }
    [[nodiscard]] WangId coloursAt(CellPos cell) const { return tiles_.coloursOf(cells_.at(cell)); }
    [[nodiscard]] bool isCovered(Spot spot, const Inside& inside) const;
    [[nodiscard]] bool isBesideADoor(Spot spot, const Inside& isWall) const;
    void fix(Spot spot, std::uint8_t colour);
    void settle();
    void fit(CellPos cell);

    // For a set whose terrains fill whole cells.
    using TerrainAt = std::function<std::uint8_t(CellPos)>;
    /// Gives the cells of `region` their terrains, and joins the tiles round it to those.
    void lay(const Region& region, const TerrainAt& terrainAt);
    void join(CellPos cell, std::uint8_t terrain, const TerrainAt& terrainAt);

    const WangSet& set_;
    CellWriter& cells_;
    CellRect bounds_;
    std::uint32_t seed_;
    WangTiles tiles_;
    std::map<Spot, std::uint8_t> fixed_;
    std::deque<CellPos> unsettled_;
};

} // namespace wallsnap
