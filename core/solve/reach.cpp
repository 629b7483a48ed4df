#include "reach.h"

#include <set>

namespace wallsnap {
namespace {

/// The walkable cells in a line through `cell`, as far as `limit` to each side.
CellRect runThrough(const Mask& walkable, CellPos cell, bool across, int limit) {
    const auto lengthTowards = [&](int sign) {
        int length = 0;
        while (length < limit && walkable.at({cell.col + (across ? sign * (length + 1) : 0),
                                              cell.row + (across ? 0 : sign * (length + 1))}))
            ++length;
        return length;
    };
    const int before = lengthTowards(-1);
    const int length = before + 1 + lengthTowards(1);
    return across ? CellRect{cell.col - before, cell.row, length, 1} : CellRect{cell.col, cell.row - before, 1, length};
}

std::optional<Gap> gapAt(const Reach& reach, CellPos cell, Block block) {
    if (const CellRect run = runThrough(reach.walkable, cell, true, block.cols); run.cols < block.cols)
        return Gap{run, run.cols * reach.cellSize.width, true};
    if (const CellRect run = runThrough(reach.walkable, cell, false, block.rows); run.rows < block.rows)
        return Gap{run, run.rows * reach.cellSize.height, false};
    return std::nullopt;
}

/// A box that starts in a wall can walk out on any side.
CellRect startCells(const sim::Grid& grid, const sim::Box& start) {
    return toCellRect(grid.cellsUnder(start)).grown(grid.isClear(start) ? 0 : 1);
}

/// The top-left cells of the blocks that lie within `area`, or that hold all of it where it is smaller.
CellRect anchorsWithin(const CellRect& area, Block block) {
    return CellRect::spanning({area.col, area.row}, {area.right() - block.cols, area.bottom() - block.rows});
}

/// The blocks on a shortest way from `from` to the nearest target.
std::vector<CellRect> wayDown(const Mask& fits, const std::vector<std::uint32_t>& steps, CellPos from, Block block) {
    std::vector<CellRect> way{{from.col, from.row, block.cols, block.rows}};
    while (steps[fits.indexOf(from)] > 0) {
        for (const CellPos side : kSides) {
            if (const CellPos next{from.col + side.col, from.row + side.row};
                steps[fits.indexOf(next)] < steps[fits.indexOf(from)]) {
                from = next;
                break;
            }
        }
        way.push_back({from.col, from.row, block.cols, block.rows});
    }
    return way;
}

} // namespace

sim::Size leastSizeOf(const sim::Character& character) {
    return {std::ranges::min(character.gait.sizes, {}, &sim::Size::width).width,
            std::ranges::min(character.gait.sizes, {}, &sim::Size::height).height};
}

CellRect anchorsTouching(const CellRect& area, Block block) {
    return {area.col - block.cols + 1, area.row - block.rows + 1, area.cols + block.cols - 1,
            area.rows + block.rows - 1};
}

Reach reachOf(const sim::Space& terrain, const sim::Character& character) {
    constexpr std::size_t kMostGaps = 2000;
    const sim::GridShape& shape = terrain.shape();
    Reach reach{{shape.cellWidthPx, shape.cellHeightPx}, Mask::walkableIn(terrain), {}, {}};
    const Block least = blockFor(shape, leastSizeOf(character));
    std::set<Block> blocks;
    for (const sim::Size size : character.gait.sizes)
        blocks.insert(blockFor(shape, size));

    Mask fits = blocks.contains(least) ? reach.walkable.eroded(least) : Mask(reach.walkable.extent());
    if (!blocks.contains(least))
        for (const Block block : blocks)
            fits.add(reach.walkable.eroded(block).dilated({block.cols - least.cols + 1, block.rows - least.rows + 1}));
    reach.covered = fits.floodedFrom(anchorsWithin(startCells(terrain.grid(), character.start), least)).dilated(least);

    std::set<std::tuple<int, int, bool>> seen;
    reach.covered.forEachNeighbour(reach.walkable, [&](CellPos cell) {
        const std::optional<Gap> gap = reach.gaps.size() < kMostGaps ? gapAt(reach, cell, least) : std::nullopt;
        if (gap && seen.emplace(gap->cells.col, gap->cells.row, gap->isWidth).second)
            reach.gaps.push_back(*gap);
    });
    return reach;
}

std::optional<Bottleneck> bottleneckOf(const sim::Space& terrain, const Reach& reach, const sim::Character& hero,
                                       const sim::Box& goal) {
    const sim::Grid grid = terrain.grid();
    const CellRect start = startCells(grid, hero.start);
    const CellRect target = toCellRect(grid.cellsUnder(goal));
    const auto squareBlock = [&](int px) { return blockFor(terrain.shape(), {sim::pixels(px), sim::pixels(px)}); };
    const auto passes = [&](int px) {
        const Block block = squareBlock(px);
        return reach.walkable.eroded(block)
            .floodedFrom(anchorsWithin(start, block))
            .firstIn(anchorsTouching(target, block))
            .has_value();
    };
    // Only a side that is a whole number of cells wide or high can be the largest.
    std::vector<int> sides;
    const Block own = blockFor(terrain.shape(), leastSizeOf(hero));
    const int longest = std::max(own.cols * reach.cellSize.width, own.rows * reach.cellSize.height);
    for (const int cell : {reach.cellSize.width, reach.cellSize.height})
        for (int px = cell; px <= longest; px += cell)
            sides.push_back(px);
    std::ranges::sort(sides);
    const auto firstFailing = std::ranges::partition_point(sides, passes);
    if (firstFailing == sides.begin())
        return std::nullopt;

    Bottleneck found{*(firstFailing - 1), {target.col, target.row}, std::nullopt, leastSizeOf(hero)};
    const Block block = squareBlock(found.largestSquarePx);
    const Mask fits = reach.walkable.eroded(block);
    const std::vector<std::uint32_t> steps = fits.stepsTo(anchorsTouching(target, block));
    std::vector<CellRect> way;
    forEachCell(anchorsWithin(start, block).intersected(fits.extent()), [&](CellPos cell) {
        if (way.empty() && steps[fits.indexOf(cell)] != Mask::kFar)
            way = wayDown(fits, steps, cell, block);
    });
    // The gap is where the small hero leaves the real one's reach for the last time.
    bool inside = true;
    for (const CellRect& place : way) {
        std::optional<CellPos> outside;
        forEachCell(place, [&](CellPos cell) {
            if (!reach.covered.at(cell) && (!outside || gapAt(reach, cell, own)))
                outside = cell;
        });
        if (outside && inside) {
            found.cell = *outside;
            found.gap = gapAt(reach, *outside, own);
        }
        inside = !outside;
    }
    return found;
}

bool isInSafeRange(const sim::GridShape& shape, const sim::Character& character) {
    const sim::Gait& gait = character.gait;
    return std::ranges::all_of(
               gait.sizes,
               [&](sim::Size size) {
                   return sim::isClassicSafe(
                       shape, sim::Box::around(character.start.centreX(), character.start.centreY(), size), gait.speed);
               }) &&
           (gait.diagonal == sim::Diagonal::Full || gait.speed == 0);
}

} // namespace wallsnap
