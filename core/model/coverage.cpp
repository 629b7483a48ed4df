#include "coverage.h"

namespace wallsnap {
namespace {

/// How much of the line at `y`, between the sides of `cell`, lies in any polygon.
double coveredWidth(std::span<const Polygon> polygons, const Rect& cell, double y) {
    std::vector<std::pair<double, double>> spans;
    std::vector<double> crossings;
    for (const Polygon& polygon : polygons) {
        crossings.clear();
        for (std::size_t i = 0; i < polygon.size(); ++i) {
            const Point a = polygon[i];
            const Point b = polygon[(i + 1) % polygon.size()];
            const double x = (a.y <= y) != (b.y <= y) ? a.x + (y - a.y) / (b.y - a.y) * (b.x - a.x) : NAN;
            if (!std::isnan(x))
                crossings.push_back(std::clamp(x, cell.x, cell.right()));
        }
        std::ranges::sort(crossings);
        for (std::size_t i = 0; i + 1 < crossings.size(); i += 2)
            spans.emplace_back(crossings[i], crossings[i + 1]);
    }
    std::ranges::sort(spans);
    double width = 0;
    double reached = cell.x;
    for (const auto& [from, to] : spans) {
        width += std::max(0.0, to - std::max(from, reached));
        reached = std::max(reached, to);
    }
    return width;
}

/// The part on one side of the line where `axis` is `limit`. Where that is several parts, sides along the line join
/// them.
Polygon clippedAt(const Polygon& polygon, double Point::*axis, double limit, bool keepsBelow) {
    double Point::*const other = axis == &Point::x ? &Point::y : &Point::x;
    const auto isKept = [&](Point point) { return keepsBelow ? point.*axis <= limit : point.*axis >= limit; };
    Polygon part;
    const auto add = [&](Point point) {
        const bool runsOn = part.size() >= 2 && point.*axis == limit && part.back().*axis == limit &&
                            part[part.size() - 2].*axis == limit;
        (runsOn ? part.back() : part.emplace_back()) = point;
    };
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Point a = polygon[i];
        const Point b = polygon[(i + 1) % polygon.size()];
        if (isKept(a))
            add(a);
        if (isKept(a) != isKept(b)) {
            Point crossing;
            crossing.*axis = limit;
            crossing.*other = a.*other + (limit - a.*axis) / (b.*axis - a.*axis) * (b.*other - a.*other);
            add(crossing);
        }
    }
    return part;
}

std::vector<Polygon> clippedTo(std::span<const Polygon> polygons, const Rect& box) {
    std::vector<Polygon> parts;
    for (const Polygon& polygon : polygons) {
        Polygon part = clippedAt(clippedAt(polygon, &Point::y, box.y, false), &Point::y, box.bottom(), true);
        part = clippedAt(clippedAt(part, &Point::x, box.x, false), &Point::x, box.right(), true);
        if (part.size() >= 3)
            parts.push_back(std::move(part));
    }
    return parts;
}

/// Then the box is covered wholly or not at all.
bool liesAlong(const Polygon& polygon, const Rect& box) {
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Point a = polygon[i];
        const Point b = polygon[(i + 1) % polygon.size()];
        if (!(a.x == b.x && (a.x == box.x || a.x == box.right())) &&
            !(a.y == b.y && (a.y == box.y || a.y == box.bottom())))
            return false;
    }
    return true;
}

} // namespace

double coverage(std::span<const Polygon> polygons, const Rect& cell) {
    // Between two heights at which no side starts, ends or leaves the cell, the covered width changes linearly, so
    // its middle gives the exact area. Where a slanted side crosses another it does not: thin slices bound that.
    constexpr int kSlicesWhereShapesMayCross = 32;
    constexpr int kMostSlices = 256;
    std::vector<double> cuts{cell.y, cell.bottom()};
    const auto cutAt = [&](double y) {
        if (y > cell.y && y < cell.bottom())
            cuts.push_back(y);
    };
    bool slanted = false;
    for (const Polygon& polygon : polygons) {
        for (std::size_t i = 0; i < polygon.size(); ++i) {
            const Point a = polygon[i];
            const Point b = polygon[(i + 1) % polygon.size()];
            cutAt(a.y);
            slanted = slanted || (a.x != b.x && a.y != b.y);
            for (const double x : {cell.x, cell.right()})
                if ((a.x < x) != (b.x < x))
                    cutAt(a.y + (x - a.x) / (b.x - a.x) * (b.y - a.y));
        }
    }

    for (int i = 1; slanted && i < kSlicesWhereShapesMayCross; ++i)
        cutAt(cell.y + cell.height * i / kSlicesWhereShapesMayCross);
    std::ranges::sort(cuts);
    cuts.erase(std::unique(cuts.begin(), cuts.end()), cuts.end());
    // Only a scribble has more corners in one cell. Even slices measure it well enough.
    if (cuts.size() > kMostSlices) {
        cuts.resize(kMostSlices + 1);
        std::ranges::generate(cuts, [&cell, i = 0]() mutable { return cell.y + cell.height * i++ / kMostSlices; });
    }
    double area = 0;
    for (std::size_t i = 0; i + 1 < cuts.size(); ++i)
        area += (cuts[i + 1] - cuts[i]) * coveredWidth(polygons, cell, (cuts[i] + cuts[i + 1]) / 2);
    return area / (cell.width * cell.height);
}

void forEachCovered(std::span<const Polygon> polygons, const CellRect& area, PixelSize cell,
                    const std::function<void(const Covered&)>& visit) {
    const Rect box = pixelsOf(area, cell);
    const std::vector<Polygon> pieces = area.empty() ? std::vector<Polygon>() : clippedTo(polygons, box);
    if (std::ranges::all_of(pieces, [&box](const Polygon& piece) { return liesAlong(piece, box); })) {
        if (!pieces.empty() && coveredWidth(pieces, box, box.centre().y) > 0)
            visit({area, 1, pieces});
    } else if (area.rows > 1) {
        forEachCovered(pieces, {area.col, area.row, area.cols, area.rows / 2}, cell, visit);
        forEachCovered(pieces, {area.col, area.row + area.rows / 2, area.cols, area.rows - area.rows / 2}, cell, visit);
    } else if (area.cols > 1) {
        forEachCovered(pieces, {area.col, area.row, area.cols / 2, 1}, cell, visit);
        forEachCovered(pieces, {area.col + area.cols / 2, area.row, area.cols - area.cols / 2, 1}, cell, visit);
    } else if (const double share = coverage(pieces, box); share > 0) {
        visit({area, share, pieces});
    }
}

} // namespace wallsnap
