#pragma once

#include "cells.h"
#include "progress.h"

#include <functional>

namespace wallsnap {

/// A set of cells, as rectangles that may overlap.
using Region = std::vector<CellRect>;

/// From `from` to `to`, both included, with no step that is only diagonal: nothing can slip through such a wall.
[[nodiscard]] std::vector<CellPos> lineOfCells(CellPos from, CellPos to);
[[nodiscard]] Region hollowRectangle(const CellRect& area, int thickness);
[[nodiscard]] Region ellipseRegion(const CellRect& area);
[[nodiscard]] Region hollowEllipse(const CellRect& area, int thickness);

/// Fills `out` with a value for each cell from `first` rightwards.
using RowReader = std::function<void(CellPos first, std::span<Gid> out)>;

/// The cells of `bounds` that have the value of `start` and are joined to it by their sides.
[[nodiscard]] Region floodRegion(CellPos start, const CellRect& bounds, const RowReader& read,
                                 Progress* progress = nullptr);
/// The cells of `bounds` that have `value`, joined or not.
[[nodiscard]] Region matchingRegion(Gid value, const CellRect& bounds, const RowReader& read);

/// Selected cells. A cheap value, like the cells of a layer.
class CellSelection {
public:
    enum class Mode : std::uint8_t { Replace, Add, Subtract, Intersect };

    [[nodiscard]] CellSelection combined(const Region& region, Mode mode) const;
    [[nodiscard]] CellSelection moved(int cols, int rows) const;
    [[nodiscard]] bool empty() const { return bounds_.empty(); }
    [[nodiscard]] const CellRect& bounds() const { return bounds_; }
    [[nodiscard]] bool contains(CellPos cell) const { return mask_.at(cell) != 0; }
    /// The selected part of `area`.
    [[nodiscard]] Region within(const CellRect& area) const;
    [[nodiscard]] Region region() const { return within(bounds_); }

private:
    Cells mask_;
    CellRect bounds_;
};

void fillRegion(CellWriter& writer, const Region& region, Gid gid);

/// Joins rows of cells, given in reading order, to those right above them that are as wide.
class RunMerger {
public:
    void add(const CellRect& run);
    [[nodiscard]] const Region& rectangles() const { return merged_; }

private:
    Region merged_;
    std::map<std::pair<int, int>, std::size_t> latest_; ///< By column and width.
};

} // namespace wallsnap
