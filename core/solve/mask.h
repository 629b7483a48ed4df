#pragma once

#include "plane.h"

#include <wallsnap/sim/grid.h>

#include <array>
#include <functional>

namespace wallsnap {

/// A size in cells.
struct Block {
    int cols = 1;
    int rows = 1;
    bool operator==(const Block&) const = default;
    bool operator<(const Block& other) const { return std::pair(cols, rows) < std::pair(other.cols, other.rows); }
};

/// The fewest cells that hold a box of `size`.
[[nodiscard]] Block blockFor(const sim::GridShape& shape, sim::Size size);

/// A yes or no for each cell of a map. A border of noes all round lets whole rows be shifted and flooded without
/// testing for the edge.
class Mask {
public:
    static constexpr std::uint32_t kFar = UINT32_MAX;

    Mask() = default;
    explicit Mask(const CellRect& extent);
    [[nodiscard]] static Mask walkableIn(const sim::Space& terrain);

    [[nodiscard]] const CellRect& extent() const { return extent_; }
    [[nodiscard]] bool at(CellPos cell) const { return extent_.contains(cell) && bytes_[indexOf(cell)] != 0; }
    [[nodiscard]] std::optional<CellPos> firstIn(const CellRect& area) const;

    /// The top-left cells of the blocks that lie wholly on this mask.
    [[nodiscard]] Mask eroded(Block block) const;
    /// The cells of the blocks whose top-left cells are on this mask, which must come from `eroded`.
    [[nodiscard]] Mask dilated(Block block) const;
    /// The cells that are joined by their sides to one in `seeds`.
    [[nodiscard]] Mask floodedFrom(const CellRect& seeds) const;
    void add(const Mask& other);
    void add(const CellRect& area) { fill(area, 1); }
    void remove(const CellRect& area) { fill(area, 0); }
    /// Calls `visit` with each cell of `open` that is not on this mask but has a side on it.
    void forEachNeighbour(const Mask& open, const std::function<void(CellPos)>& visit) const;

    /// For each cell, by `indexOf`, the steps over this mask to the nearest cell in `targets`.
    [[nodiscard]] std::vector<std::uint32_t> stepsTo(const CellRect& targets) const;
    [[nodiscard]] std::size_t indexOf(CellPos cell) const { return extent_.grown(1).indexOf(cell); }

private:
    void fill(const CellRect& area, std::uint8_t value);
    [[nodiscard]] std::size_t stride() const { return static_cast<std::size_t>(extent_.cols) + 2; }

    CellRect extent_;
    std::vector<std::uint8_t> bytes_; ///< 0 or 1, with spare bytes at the end so that eight can be read anywhere.
};

inline constexpr std::array<CellPos, 4> kSides{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

} // namespace wallsnap
