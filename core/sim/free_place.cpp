#include <wallsnap/sim/free_place.h>

#include "distance.h"

#include <wallsnap/sim/inner.h>

#include <algorithm>
#include <cstdlib>
#include <utility>
#include <vector>

namespace wallsnap::sim {
namespace {

/// One way to place a box along an axis: where its low edge goes, and how far that is from where it was.
struct Berth {
    Subpixels low = 0;
    std::int64_t distance = 0;
};

/// For each of the `count` cells from `first`, the nearest position that has the box's low edge in that cell and covers
/// as few cells as a box of its size can. Any free position covers the cells of one of these. `own` is the cell of
/// `low`.
std::vector<Berth> berthsAlong(Subpixels low, Subpixels size, Subpixels cell, int own, int first, int count,
                               int mostCells) {
    const int span = (size - 1) / cell + 1;
    const int last = first + count - span;
    std::vector<Berth> berths;
    if (last < first)
        return berths;
    const int nearest = std::clamp(own, first, last);
    for (int index = std::max(first, nearest - mostCells); index <= std::min(last, nearest + mostCells); ++index) {
        const Subpixels place = std::clamp(low, index * cell, (index + span) * cell - size);
        berths.push_back({place, std::abs(std::int64_t{place} - low)});
    }
    berths.push_back({low, 0});
    std::ranges::stable_sort(berths, {}, &Berth::distance);
    return berths;
}

/// Tries rows a pixel apart, and further apart the further they are, and goes along each as far as it must.
std::optional<Box> freePlaceAmongShapes(const Walls& walls, const Box& box, int mostCells) {
    const Grid& grid = walls.grid();
    const Box corner = grid.boxOf(grid.shape().origin);
    const Box map{corner.left, corner.top, grid.shape().cols * corner.width, grid.shape().rows * corner.height};
    const Box from{std::max(map.left, std::min(box.left, map.right() - box.width)),
                   std::max(map.top, std::min(box.top, map.bottom() - box.height)), box.width, box.height};
    std::int64_t least = 1 + std::min(std::int64_t{mostCells} * std::max(corner.width, corner.height),
                                      std::int64_t{map.width} + map.height);
    std::optional<Box> best;
    for (Subpixels down = 0; down < least && down < map.height; down += pixels(1 + down / pixels(32))) {
        for (const auto& [dx, dy] : {std::pair{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}) {
            const Box row = from.moved(Axis::Y, dy * down);
            const std::optional<Subpixels> shift = shiftToClear(
                walls, row, Axis::X, dx * static_cast<Subpixels>(std::min<std::int64_t>(least, map.width)));
            if (!shift || squareOf(*shift, down) >= least * least)
                continue;
            least = rootOf(squareOf(*shift, down));
            const Box whole = row.moved(Axis::X, dx * pixels((std::abs(*shift) + kPixel - 1) / kPixel));
            best = walls.isClear(whole) ? whole : row.moved(Axis::X, *shift);
        }
    }
    return best;
}

} // namespace

std::optional<Box> nearestFreePlace(const Walls& walls, const Box& box, int mostCells) {
    const Grid& grid = walls.grid();
    if (walls.isClear(box))
        return box;
    if (walls.hasShapes())
        return freePlaceAmongShapes(walls, box, mostCells);
    const GridShape& shape = grid.shape();
    const std::vector<Berth> across = berthsAlong(box.left, box.width, grid.cellWidth(), grid.colAt(box.left),
                                                  shape.origin.col, shape.cols, mostCells);
    const std::vector<Berth> down = berthsAlong(box.top, box.height, grid.cellHeight(), grid.rowAt(box.top),
                                                shape.origin.row, shape.rows, mostCells);
    std::optional<Box> best;
    std::int64_t least = INT64_MAX;
    for (const Berth& y : down) {
        for (const Berth& x : across) {
            if (squareOf(x.distance, y.distance) >= least)
                break;
            if (const Box there{x.low, y.low, box.width, box.height}; grid.isClear(there)) {
                best = there;
                least = squareOf(x.distance, y.distance);
            }
        }
    }
    return best;
}

} // namespace wallsnap::sim
