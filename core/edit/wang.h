#pragma once

#include "stamp.h"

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
    /// Makes the art in and round `region` show `wall` where `isWall` says so, and `floor` where it showed `wall`.
    void dress(const Region& region, const Inside& isWall, std::uint8_t wall, std::uint8_t floor);

private:
    /// A corner or the middle of an edge, in half cells: row, then column.
    using Spot = std::pair<int, int>;

    [[nodiscard]] bool uses(std::size_t index) const { return index % 2 == 0 ? set_.hasEdges : set_.hasCorners; }
    [[nodiscard]] WangId coloursAt(CellPos cell) const;
    [[nodiscard]] bool isCovered(Spot spot, const Inside& inside) const;
    void fix(Spot spot, std::uint8_t colour);
    void settle();
    void fit(CellPos cell);

    const WangSet& set_;
    CellWriter& cells_;
    CellRect bounds_;
    std::uint32_t seed_;
    std::map<Gid, WangId> coloursOf_;
    std::map<WangId, Lottery> tilesWith_;
    std::map<Spot, std::uint8_t> fixed_;
    std::deque<CellPos> unsettled_;
};

} // namespace wallsnap
