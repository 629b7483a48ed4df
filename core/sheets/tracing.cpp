#include "tracing.h"
#include <utility>

namespace wallsnap {
namespace {

/// Positive for a ring that runs clockwise on the screen.
double areaWithin(const Polygon& ring) {
    double twice = 0;
    for (std::size_t i = 0; i < ring.size(); ++i)
        twice += ring[i].x * ring[(i + 1) % ring.size()].y - ring[i].y * ring[(i + 1) % ring.size()].x;
    return twice / 2;
}

double distanceToSide(Point point, Point from, Point to) {
    const Point way = to - from;
    const double squared = way.x * way.x + way.y * way.y;
    const double share =
        squared > 0 ? std::clamp(((point.x - from.x) * way.x + (point.y - from.y) * way.y) / squared, 0.0, 1.0) : 0;
    return distanceBetween(point, from + Point{way.x * share, way.y * share});
}

/// Douglas and Peucker's method: a side is split at the corner that strays most from it.
Polygon simplified(const Polygon& ring, double tolerancePx) {
    Polygon kept;
    std::vector<std::pair<std::size_t, std::size_t>> sides{{0, ring.size()}};
    while (!sides.empty()) {
        const auto [first, last] = sides.back();
        sides.pop_back();
        std::pair<double, std::size_t> worst{tolerancePx, first};
        for (std::size_t i = first + 1; i < last; ++i)
            if (const double strays = distanceToSide(ring[i], ring[first], ring[last % ring.size()]);
                strays > worst.first)
                worst = {strays, i};
        if (worst.second == first)
            kept.push_back(ring[first]);
        else
            sides.insert(sides.end(), {{worst.second, last}, {first, worst.second}});
    }
    return areaWithin(kept) >= 0.75 * areaWithin(ring) ? kept : ring;
}

} // namespace

std::vector<Polygon> traced(PixelSize size, const std::function<bool(CellPos)>& isSet) {
    const CellRect all{0, 0, size.width, size.height};
    const auto has = [&](CellPos pixel) { return all.contains(pixel) && isSet(pixel); };
    // Rightwards, down, left and up; and the pixel that lies ahead and to the right of a corner, for each.
    constexpr std::array<CellPos, 4> kSteps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
    constexpr std::array<CellPos, 4> kOnTheRight{{{0, 0}, {-1, 0}, {-1, -1}, {0, -1}}};
    std::vector<bool> isTopFollowed(all.count());
    std::vector<Polygon> rings;
    double largest = 0;
    forEachCell(all, [&](CellPos start) {
        if (isTopFollowed[all.indexOf(start)] || !has(start) || has({start.col, start.row - 1}))
            return;
        Polygon& ring = rings.emplace_back();
        CellPos at = start;
        const auto hasRightOf = [&](std::size_t way) {
            return has({at.col + kOnTheRight[way].col, at.row + kOnTheRight[way].row});
        };
        for (std::size_t way = 0; ring.empty() || at != start || way != 0;) {
            if (way == 0)
                isTopFollowed[all.indexOf(at)] = true;
            at = {at.col + kSteps[way].col, at.row + kSteps[way].row};
            const std::size_t left = (way + 3) % 4;
            const std::size_t next = hasRightOf(left) ? left : (hasRightOf(way) ? way : (way + 1) % 4);
            if (std::exchange(way, next) != next)
                ring.push_back({static_cast<double>(at.col), static_cast<double>(at.row)});
        }
        largest = std::max(largest, areaWithin(ring));
    });

    constexpr double kSpeckShare = 1.0 / 32;
    const double tolerancePx = std::max(0.9, std::max(size.width, size.height) / 64.0);
    std::erase_if(rings, [largest](const Polygon& ring) { return areaWithin(ring) < kSpeckShare * largest; });
    for (Polygon& ring : rings) {
        // It starts at a corner that must stay: the farthest from its middle.
        const Point middle = boundsOf(ring).centre();
        std::rotate(ring.begin(),
                    std::ranges::max_element(ring, {}, [middle](Point each) { return distanceBetween(each, middle); }),
                    ring.end());
        ring = simplified(ring, tolerancePx);
    }
    return rings;
}

} // namespace wallsnap
