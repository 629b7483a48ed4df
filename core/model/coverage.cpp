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

} // namespace

double coverage(std::span<const Polygon> polygons, const Rect& cell) {
    // Between two heights at which no side starts, ends or leaves the cell, the covered width changes linearly, so
    // its middle gives the exact area. Where slanted sides of two polygons cross it does not: thin slices bound that.
    constexpr int kSlicesWhereShapesMayCross = 32;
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
    for (int i = 1; slanted && polygons.size() > 1 && i < kSlicesWhereShapesMayCross; ++i)
        cutAt(cell.y + cell.height * i / kSlicesWhereShapesMayCross);
    std::ranges::sort(cuts);
    double area = 0;
    for (std::size_t i = 0; i + 1 < cuts.size(); ++i)
        if (cuts[i + 1] > cuts[i])
            area += (cuts[i + 1] - cuts[i]) * coveredWidth(polygons, cell, (cuts[i] + cuts[i + 1]) / 2);
    return area / (cell.width * cell.height);
}

} // namespace wallsnap
