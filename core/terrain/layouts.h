#pragma once

#include "tileset.h"

namespace wallsnap {

enum class WangType : std::uint8_t { Corner, Edge, Mixed };

/// A usual way to arrange the tiles of one terrain on a sheet.
struct WangLayout {
    static constexpr int kUnused = -1;

    std::string id;
    std::string title;
    WangType type = WangType::Mixed;
    int cols = 0;
    /// Row by row, with a bit for each place of a `WangId` that has the terrain. 0 is the tile that joins nothing.
    std::vector<int> masks;

    [[nodiscard]] int rows() const { return static_cast<int>(masks.size()) / cols; }
    [[nodiscard]] int maskAt(CellPos place) const { return masks[CellRect{0, 0, cols, rows()}.indexOf(place)]; }
};

[[nodiscard]] const std::vector<WangLayout>& wangLayouts();
[[nodiscard]] WangId coloursOfMask(int mask, std::uint8_t colour);

} // namespace wallsnap
