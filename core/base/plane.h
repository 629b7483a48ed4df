#pragma once

#include <wallsnap/sim/space.h>

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace wallsnap {

using sim::CellPos;

/// Rounds towards minus infinity, so that cell -1 is not taken for cell 0.
[[nodiscard]] constexpr int floorDiv(int value, int divisor) {
    return value >= 0 ? value / divisor : -1 - (-1 - value) / divisor;
}

/// Rounds down, and keeps absurd values from a file within what cell arithmetic can hold.
[[nodiscard]] inline int floorToInt(double value) {
    constexpr double kFar = 5e8;
    return value > -kFar ? static_cast<int>(std::floor(std::min(value, kFar))) : static_cast<int>(-kFar);
}

/// A block of cells. `right()` and `bottom()` are just outside it.
struct CellRect {
    int col = 0;
    int row = 0;
    int cols = 0;
    int rows = 0;

    [[nodiscard]] static constexpr CellRect spanning(CellPos a, CellPos b) {
        const int col = std::min(a.col, b.col);
        const int row = std::min(a.row, b.row);
        return {col, row, std::max(a.col, b.col) - col + 1, std::max(a.row, b.row) - row + 1};
    }
    [[nodiscard]] constexpr int right() const { return col + cols; }
    [[nodiscard]] constexpr int bottom() const { return row + rows; }
    [[nodiscard]] constexpr bool empty() const { return cols <= 0 || rows <= 0; }
    [[nodiscard]] constexpr std::size_t count() const {
        return empty() ? 0 : static_cast<std::size_t>(cols) * static_cast<std::size_t>(rows);
    }
    [[nodiscard]] constexpr bool contains(CellPos pos) const {
        return pos.col >= col && pos.col < right() && pos.row >= row && pos.row < bottom();
    }
    /// Where a contained cell lies in row-by-row storage.
    [[nodiscard]] constexpr std::size_t indexOf(CellPos pos) const {
        return static_cast<std::size_t>(pos.row - row) * static_cast<std::size_t>(cols) +
               static_cast<std::size_t>(pos.col - col);
    }
    [[nodiscard]] constexpr CellRect grown(int by) const { return {col - by, row - by, cols + 2 * by, rows + 2 * by}; }
    [[nodiscard]] constexpr CellRect intersected(const CellRect& other) const {
        const int left = std::max(col, other.col);
        const int top = std::max(row, other.row);
        const CellRect both{left, top, std::min(right(), other.right()) - left,
                            std::min(bottom(), other.bottom()) - top};
        return both.empty() ? CellRect{} : both;
    }
    [[nodiscard]] constexpr CellRect united(const CellRect& other) const {
        if (empty() || other.empty())
            return empty() ? other : *this;
        const int left = std::min(col, other.col);
        const int top = std::min(row, other.row);
        return {left, top, std::max(right(), other.right()) - left, std::max(bottom(), other.bottom()) - top};
    }
    bool operator==(const CellRect&) const = default;
};

[[nodiscard]] inline CellRect extentOf(const sim::GridShape& shape) {
    return {shape.origin.col, shape.origin.row, shape.cols, shape.rows};
}

/// All of a grid.
[[nodiscard]] constexpr sim::Box wholeOf(const sim::GridShape& shape) {
    const sim::Size cell{sim::pixels(shape.cellWidthPx), sim::pixels(shape.cellHeightPx)};
    return {shape.origin.col * cell.width, shape.origin.row * cell.height, shape.cols * cell.width,
            shape.rows * cell.height};
}

[[nodiscard]] constexpr CellRect toCellRect(const sim::CellRange& range) {
    return CellRect::spanning(range.first, range.last);
}

/// Calls `visit` with each longest row of cells that hold `kind`, in reading order.
template <typename Visit>
void forEachRun(const sim::Space& space, sim::Cell kind, const Visit& visit) {
    const CellRect extent = extentOf(space.shape());
    for (int row = extent.row; row < extent.bottom(); ++row) {
        for (int col = extent.col, end = col; col < extent.right(); col = end) {
            end = space.endOfRun({col, row});
            if (space.at({col, row}) == kind)
                visit(CellRect{col, row, end - col, 1});
        }
    }
}

/// Calls `visit` with each cell of `area`, in reading order.
template <typename Visit>
void forEachCell(const CellRect& area, const Visit& visit) {
    for (int row = area.row; row < area.bottom(); ++row)
        for (int col = area.col; col < area.right(); ++col)
            visit(CellPos{col, row});
}

struct PixelSize {
    int width = 0;
    int height = 0;
    bool operator==(const PixelSize&) const = default;
};

/// In map pixels.
struct Point {
    double x = 0;
    double y = 0;
    [[nodiscard]] constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    [[nodiscard]] constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    bool operator==(const Point&) const = default;
};

/// In map pixels.
struct Rect {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;

    [[nodiscard]] static Rect spanning(Point a, Point b) {
        return {std::min(a.x, b.x), std::min(a.y, b.y), std::abs(a.x - b.x), std::abs(a.y - b.y)};
    }
    [[nodiscard]] constexpr double right() const { return x + width; }
    [[nodiscard]] constexpr double bottom() const { return y + height; }
    [[nodiscard]] constexpr Point topLeft() const { return {x, y}; }
    [[nodiscard]] constexpr Point bottomRight() const { return {right(), bottom()}; }
    [[nodiscard]] constexpr Point centre() const { return {x + width / 2, y + height / 2}; }
    [[nodiscard]] constexpr Rect moved(Point by) const { return {x + by.x, y + by.y, width, height}; }
    [[nodiscard]] constexpr Rect grown(double by) const { return {x - by, y - by, width + 2 * by, height + 2 * by}; }
    [[nodiscard]] constexpr bool contains(Point p) const {
        return p.x >= x && p.x <= right() && p.y >= y && p.y <= bottom();
    }
    [[nodiscard]] constexpr bool touches(const Rect& other) const {
        return x <= other.right() && other.x <= right() && y <= other.bottom() && other.y <= bottom();
    }
    bool operator==(const Rect&) const = default;
};

/// Drops the dust that arithmetic leaves on a decimal. A 1/256 px has eight places.
[[nodiscard]] inline double tidy(double px) {
    constexpr double kPlaces = 1e8;
    return std::abs(px) < 1e7 ? std::round(px * kPlaces) / kPlaces : px;
}

/// To the nearest 1/`steps` px.
[[nodiscard]] inline Point roundedTo(Point point, double steps) {
    // Adding 0 turns -0 into 0.
    return {std::round(point.x * steps) / steps + 0.0, std::round(point.y * steps) / steps + 0.0};
}

[[nodiscard]] inline double distanceBetween(Point a, Point b) {
    return std::hypot(a.x - b.x, a.y - b.y);
}

[[nodiscard]] constexpr double toPixels(sim::Subpixels value) {
    return static_cast<double>(value) / sim::kPixel;
}

[[nodiscard]] constexpr Rect toRect(const sim::Box& box) {
    return {toPixels(box.left), toPixels(box.top), toPixels(box.width), toPixels(box.height)};
}

/// The nearest 1/256 px, kept within what the simulation can hold.
[[nodiscard]] inline sim::Subpixels toSubpixels(double px) {
    constexpr double kFarthestPx = 4'050'000;
    return static_cast<sim::Subpixels>(std::lround(std::clamp(px, -kFarthestPx, kFarthestPx) * sim::kPixel));
}

/// Each side to the nearest 1/256 px.
[[nodiscard]] inline sim::Box toBox(const Rect& rect) {
    return {toSubpixels(rect.x), toSubpixels(rect.y), toSubpixels(rect.right()) - toSubpixels(rect.x),
            toSubpixels(rect.bottom()) - toSubpixels(rect.y)};
}

[[nodiscard]] inline CellPos cellAt(Point point, PixelSize cell) {
    return {floorToInt(point.x / cell.width), floorToInt(point.y / cell.height)};
}

/// Every cell that `area` touches.
[[nodiscard]] inline CellRect cellsAround(const Rect& area, PixelSize cell) {
    return CellRect::spanning(cellAt(area.topLeft(), cell), cellAt({area.right(), area.bottom()}, cell));
}

[[nodiscard]] constexpr Rect pixelsOf(const CellRect& area, PixelSize cell) {
    const double width = cell.width;
    const double height = cell.height;
    return {area.col * width, area.row * height, area.cols * width, area.rows * height};
}

/// The cells that `area` overlaps once it is moved by `offset`.
[[nodiscard]] inline CellRect cellsUnderMoved(const CellRect& area, Point offset, PixelSize cell) {
    return cellsAround(pixelsOf(area, cell).moved(offset).grown(-0.5 / sim::kPixel), cell);
}

} // namespace wallsnap
