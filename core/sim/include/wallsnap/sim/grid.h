#pragma once

#include <wallsnap/sim/geometry.h>

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

namespace wallsnap::sim {

/// Every kind but `Walkable` stops a box. Values from 3 up are reserved.
enum class Cell : std::uint8_t { Walkable = 0, Blocked = 1, Breakable = 2 };

struct GridShape {
    std::int32_t cols = 0;
    std::int32_t rows = 0;
    std::int32_t cellWidthPx = 1;
    std::int32_t cellHeightPx = 1;
    CellPos origin = {}; ///< The top-left cell. Cell (0, 0) always starts at pixel (0, 0).

    [[nodiscard]] constexpr bool contains(CellPos pos) const {
        return static_cast<std::uint32_t>(pos.col - origin.col) < static_cast<std::uint32_t>(cols) &&
               static_cast<std::uint32_t>(pos.row - origin.row) < static_cast<std::uint32_t>(rows);
    }
    /// Where a contained cell lies in row-by-row storage.
    [[nodiscard]] constexpr std::size_t indexOf(CellPos pos) const {
        return static_cast<std::size_t>(pos.row - origin.row) * static_cast<std::size_t>(cols) +
               static_cast<std::size_t>(pos.col - origin.col);
    }
    [[nodiscard]] constexpr std::size_t cellCount() const {
        return static_cast<std::size_t>(cols) * static_cast<std::size_t>(rows);
    }
    bool operator==(const GridShape&) const = default;
};

/// A view of cells that someone else owns: one byte each, row by row. Everything outside is blocked.
class Grid {
public:
    /// Throws `std::invalid_argument` if `cells` is smaller than `shape` or the cell size is not positive.
    Grid(std::span<const std::uint8_t> cells, const GridShape& shape);

    [[nodiscard]] const GridShape& shape() const { return shape_; }
    [[nodiscard]] Subpixels cellWidth() const { return pixels(shape_.cellWidthPx); }
    [[nodiscard]] Subpixels cellHeight() const { return pixels(shape_.cellHeightPx); }

    [[nodiscard]] Cell at(CellPos pos) const {
        return shape_.contains(pos) ? static_cast<Cell>(cells_[shape_.indexOf(pos)]) : Cell::Blocked;
    }
    [[nodiscard]] bool walkable(CellPos pos) const { return at(pos) == Cell::Walkable; }

    [[nodiscard]] std::int32_t colAt(Subpixels x) const { return cellIndex(x, cellWidth(), colShift_); }
    [[nodiscard]] std::int32_t rowAt(Subpixels y) const { return cellIndex(y, cellHeight(), rowShift_); }
    [[nodiscard]] CellRange cellsUnder(const Box& box) const {
        return {{colAt(box.left), rowAt(box.top)}, {colAt(box.right() - 1), rowAt(box.bottom() - 1)}};
    }
    [[nodiscard]] Box boxOf(CellPos pos) const {
        return {pos.col * cellWidth(), pos.row * cellHeight(), cellWidth(), cellHeight()};
    }

    /// The first cell of `range`, in reading order, that is not walkable.
    [[nodiscard]] std::optional<CellPos> firstWall(const CellRange& range) const {
        for (std::int32_t row = range.first.row; row <= range.last.row; ++row)
            for (std::int32_t col = range.first.col; col <= range.last.col; ++col)
                if (!walkable({col, row}))
                    return CellPos{col, row};
        return std::nullopt;
    }
    [[nodiscard]] bool isClear(const Box& box) const { return !firstWall(cellsUnder(box)); }

private:
    // Floor division: `/` rounds towards zero, which would put x = -1 in column 0.
    [[nodiscard]] static std::int32_t cellIndex(Subpixels at, Subpixels size, int shift) {
        if (shift != 0) [[likely]]
            return at >> shift;
        return at >= 0 ? at / size : -1 - (-1 - at) / size;
    }

    const std::uint8_t* cells_;
    GridShape shape_;
    int colShift_; ///< log2 of the cell width where that is whole, else 0.
    int rowShift_;
};

/// Cells with their own storage, for a run in which balls break them.
class Terrain {
public:
    Terrain() = default;
    /// All cells start walkable. Throws `std::invalid_argument` for a shape that `Grid` refuses.
    explicit Terrain(const GridShape& shape);

    /// Valid until this terrain is moved, assigned to or destroyed.
    [[nodiscard]] Grid grid() const { return {cells_, shape_}; }
    [[nodiscard]] const GridShape& shape() const { return shape_; }
    [[nodiscard]] std::span<const std::uint8_t> bytes() const { return cells_; }
    [[nodiscard]] std::int64_t breakableCount() const { return breakables_; }
    [[nodiscard]] Cell at(CellPos pos) const {
        return shape_.contains(pos) ? static_cast<Cell>(cells_[shape_.indexOf(pos)]) : Cell::Blocked;
    }

    /// Does nothing outside the terrain.
    void set(CellPos pos, Cell cell) {
        if (!shape_.contains(pos))
            return;
        std::uint8_t& stored = cells_[shape_.indexOf(pos)];
        breakables_ += (cell == Cell::Breakable ? 1 : 0) - (static_cast<Cell>(stored) == Cell::Breakable ? 1 : 0);
        stored = static_cast<std::uint8_t>(cell);
    }
    bool operator==(const Terrain&) const = default;

private:
    GridShape shape_;
    std::vector<std::uint8_t> cells_;
    std::int64_t breakables_ = 0;
};

} // namespace wallsnap::sim
