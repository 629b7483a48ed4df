#include "cast.h"

namespace wallsnap {
namespace {

/// One way to place a box along an axis: where its low edge goes, and how far that is from where it was.
struct Stop {
    sim::Subpixels low = 0;
    double distance = 0;
};

/// For each of the `count` cells from `first`, the nearest position that has the box's low edge in that cell and
/// covers as few cells as a box of its size can. Any free position covers the cells of one of these.
std::vector<Stop> stopsAlong(sim::Subpixels low, sim::Subpixels size, sim::Subpixels cell, int first, int count) {
    constexpr int kSearchCells = 256;
    const int span = (size - 1) / cell + 1;
    const int last = first + count - span;
    std::vector<Stop> stops;
    if (last < first)
        return stops;
    const int nearest = std::clamp(floorDiv(low, cell), first, last);
    for (int index = std::max(first, nearest - kSearchCells); index <= std::min(last, nearest + kSearchCells);
         ++index) {
        const sim::Subpixels place = std::clamp(low, index * cell, (index + span) * cell - size);
        stops.push_back({place, std::abs(toPixels(place) - toPixels(low))});
    }
    stops.push_back({low, 0});
    std::ranges::stable_sort(stops, {}, &Stop::distance);
    return stops;
}

} // namespace

std::optional<sim::Box> nearestFreePlace(const sim::Grid& grid, const sim::Box& box) {
    if (grid.isClear(box))
        return box;
    const sim::GridShape& shape = grid.shape();
    const std::vector<Stop> across = stopsAlong(box.left, box.width, grid.cellWidth(), shape.origin.col, shape.cols);
    const std::vector<Stop> down = stopsAlong(box.top, box.height, grid.cellHeight(), shape.origin.row, shape.rows);
    std::optional<sim::Box> best;
    double least = INFINITY;
    for (const Stop& y : down) {
        for (const Stop& x : across) {
            const double squared = x.distance * x.distance + y.distance * y.distance;
            if (squared >= least)
                break;
            if (const sim::Box there{x.low, y.low, box.width, box.height}; grid.isClear(there)) {
                best = there;
                least = squared;
            }
        }
    }
    return best;
}

} // namespace wallsnap
