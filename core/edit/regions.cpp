#include "regions.h"

namespace wallsnap {
namespace {

/// The cells of `row` whose middles lie in the ellipse, and at least its middle ones, so that it touches all sides.
CellRect ellipseRow(const CellRect& area, int row) {
    if (area.empty() || row < area.row || row >= area.bottom())
        return {};
    const double y = (2 * (row - area.row) + 1 - area.rows) / static_cast<double>(area.rows);
    const double half = std::sqrt(1 - y * y) * area.cols / 2;
    const int inset = std::min(static_cast<int>(std::lround(area.cols / 2.0 - half)), (area.cols - 1) / 2);
    return {area.col + inset, row, area.cols - 2 * inset, 1};
}

} // namespace

std::vector<CellPos> lineOfCells(CellPos from, CellPos to) {
    const std::int64_t across = std::abs(to.col - from.col);
    const std::int64_t down = std::abs(to.row - from.row);
    std::vector<CellPos> cells{from};
    for (std::int64_t x = 0, y = 0; x < across || y < down; cells.push_back(from)) {
        if ((2 * x + 1) * down < (2 * y + 1) * across) {
            from.col += to.col > from.col ? 1 : -1;
            ++x;
        } else {
            from.row += to.row > from.row ? 1 : -1;
            ++y;
        }
    }
    return cells;
}

Region hollowRectangle(const CellRect& area, int thickness) {
    const CellRect hole = area.grown(-thickness);
    if (hole.empty())
        return {area};
    return {{area.col, area.row, area.cols, thickness},
            {area.col, hole.bottom(), area.cols, thickness},
            {area.col, hole.row, thickness, hole.rows},
            {hole.right(), hole.row, thickness, hole.rows}};
}

Region ellipseRegion(const CellRect& area) {
    Region region;
    for (int row = area.row; row < area.bottom(); ++row)
        region.push_back(ellipseRow(area, row));
    return region;
}

Region hollowEllipse(const CellRect& area, int thickness) {
    Region region;
    for (const CellRect& outer : ellipseRegion(area)) {
        // The hole is what stays inside when the shape moves by the thickness in any direction.
        const int narrowest =
            std::min(ellipseRow(area, outer.row - thickness).cols, ellipseRow(area, outer.row + thickness).cols);
        const int hole = std::min(narrowest, outer.cols) - 2 * thickness;
        if (hole <= 0) {
            region.push_back(outer);
        } else {
            const int side = (outer.cols - hole) / 2;
            region.push_back({outer.col, outer.row, side, 1});
            region.push_back({outer.right() - side, outer.row, side, 1});
        }
    }
    return region;
}

Region floodRegion(CellPos start, const CellRect& bounds, const RowReader& read, Progress* progress) {
    Region region;
    if (!bounds.contains(start))
        return region;
    Gid value = 0;
    read(start, {&value, 1});
    std::vector<Gid> values(static_cast<std::size_t>(bounds.cols));
    std::vector<std::vector<std::uint8_t>> rows(static_cast<std::size_t>(bounds.rows)); // read when first reached
    double rowsRead = 0;
    const auto openCells = [&](int row) {
        std::vector<std::uint8_t>& open = rows[static_cast<std::size_t>(row - bounds.row)];
        if (open.empty()) {
            report(progress, ++rowsRead / bounds.rows);
            read({bounds.col, row}, values);
            open.resize(values.size());
            std::ranges::transform(values, open.begin(), [value](Gid each) { return each == value; });
        }
        return open.data();
    };
    const auto spread = [&](int row, int from, int to) {
        if (row < bounds.row || row >= bounds.bottom())
            return;
        std::uint8_t* open = openCells(row);
        for (int x = from - bounds.col; x < to - bounds.col; ++x) {
            if (open[x] == 0)
                continue;
            int left = x;
            while (left > 0 && open[left - 1] != 0)
                --left;
            while (x < bounds.cols && open[x] != 0)
                ++x;
            std::fill(open + left, open + x, 0);
            region.push_back({bounds.col + left, row, x - left, 1});
        }
    };
    spread(start.row, start.col, start.col + 1);
    for (std::size_t next = 0; next < region.size();) {
        const CellRect span = region[next++];
        spread(span.row - 1, span.col, span.right());
        spread(span.row + 1, span.col, span.right());
    }
    return region;
}

Region matchingRegion(Gid value, const CellRect& bounds, const RowReader& read) {
    Region region;
    std::vector<Gid> line(static_cast<std::size_t>(bounds.cols));
    for (int row = bounds.row; row < bounds.bottom(); ++row) {
        read({bounds.col, row}, line);
        for (auto from = std::ranges::find(line, value); from != line.end();) {
            const auto to = std::find_if(from, line.end(), [value](Gid each) { return each != value; });
            region.push_back({bounds.col + static_cast<int>(from - line.begin()), row, static_cast<int>(to - from), 1});
            from = std::find(to, line.end(), value);
        }
    }
    return region;
}

void fillRegion(CellWriter& writer, const Region& region, Gid gid) {
    std::vector<Gid> line;
    for (const CellRect& area : region) {
        line.assign(static_cast<std::size_t>(std::max(area.cols, 0)), gid);
        for (int row = area.row; row < area.bottom(); ++row)
            writer.writeRow({area.col, row}, line);
    }
}

CellSelection CellSelection::combined(const Region& region, Mode mode) const {
    CellWriter writer(mode == Mode::Add || mode == Mode::Subtract ? mask_ : Cells());
    CellSelection result;
    result.bounds_ = mode == Mode::Replace ? CellRect{} : bounds_;
    for (const CellRect& area : region) {
        fillRegion(writer, mode == Mode::Intersect ? within(area) : Region{area}, mode == Mode::Subtract ? 0 : 1);
        result.bounds_ = result.bounds_.united(area);
    }
    result.mask_ = writer.result();
    if (mode == Mode::Subtract || mode == Mode::Intersect) {
        CellRect tight;
        for (const CellRect& area : result.region())
            tight = tight.united(area);
        result.bounds_ = tight;
    }
    return result;
}

CellSelection CellSelection::moved(int cols, int rows) const {
    Region shifted = region();
    for (CellRect& area : shifted)
        area = {area.col + cols, area.row + rows, area.cols, area.rows};
    return combined(shifted, Mode::Replace);
}

Region CellSelection::within(const CellRect& area) const {
    return matchingRegion(1, area.intersected(bounds_),
                          [this](CellPos first, std::span<Gid> out) { mask_.readRow(first, out); });
}

void RunMerger::add(const CellRect& run) {
    const auto [above, isNew] = latest_.try_emplace({run.col, run.cols}, merged_.size());
    if (!isNew && merged_[above->second].bottom() == run.row) {
        ++merged_[above->second].rows;
    } else {
        above->second = merged_.size();
        merged_.push_back(run);
    }
}

} // namespace wallsnap
