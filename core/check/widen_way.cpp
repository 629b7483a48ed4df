#include "rules.h"

#include <queue>

namespace wallsnap {

void widenWay(Level& level, const sim::Space& terrain, const sim::Box& hero, const sim::Box& goal) {
    constexpr std::int64_t kWallCost = 1000;
    constexpr std::int64_t kNewHoleCost = 1000 * kWallCost;   // The designer's own doors come first.
    constexpr std::int64_t kBorderCost = 1000 * kNewHoleCost; // A hole in the outer wall is the last resort.

    constexpr std::array<CellPos, 4> kSides{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

    const CellRect block = toCellRect(terrain.grid().cellsUnder({0, 0, hero.width, hero.height}));
    const CellRect anchors{level.extent.col, level.extent.row, level.extent.cols - block.cols + 1,
                           level.extent.rows - block.rows + 1};
    const sim::CellRange under = terrain.grid().cellsUnder(goal);
    const CellRect targets =
        CellRect::spanning({under.first.col - block.cols + 1, under.first.row - block.rows + 1}, under.last);
    const auto cellsAt = [block](CellPos anchor) { return CellRect{anchor.col, anchor.row, block.cols, block.rows}; };

    // The cheapest way for the hero's block, where it pays for each wall that it moves onto.
    using Step = std::tuple<std::int64_t, int, int, std::size_t>; // cost, column, row, the side it came by
    constexpr std::uint8_t kUnseen = 255;
    std::priority_queue<Step, std::vector<Step>, std::greater<>> open;
    std::vector<std::uint8_t> cameBy(anchors.count(), kUnseen);
    const CellPos start = terrain.grid().cellsUnder(hero).first;
    if (anchors.contains(start))
        open.emplace(0, start.col, start.row, 0);
    while (!open.empty()) {
        const auto [cost, col, row, side] = open.top();
        open.pop();
        CellPos at{col, row};
        if (cameBy[anchors.indexOf(at)] != kUnseen)
            continue;
        cameBy[anchors.indexOf(at)] = static_cast<std::uint8_t>(side);
        if (targets.contains(at)) {
            std::vector<CellPos> walls;
            for (; at != start; at = {at.col - kSides[cameBy[anchors.indexOf(at)]].col,
                                      at.row - kSides[cameBy[anchors.indexOf(at)]].row})
                forEachCell(cellsAt(at), [&](CellPos cell) {
                    if (terrain.at(cell) != sim::Cell::Walkable)
                        walls.push_back(cell);
                });
            paintCells(level, walls, kindNamed("walkable"));
            return;
        }
        for (std::size_t i = 0; i < kSides.size(); ++i) {
            const CellPos next{at.col + kSides[i].col, at.row + kSides[i].row};
            if (!anchors.contains(next) || cameBy[anchors.indexOf(next)] != kUnseen)
                continue;
            std::int64_t total = cost + 1;
            bool followsAGap = false;
            forEachCell(cellsAt(next), [&](CellPos cell) {
                if (cellsAt(at).contains(cell))
                    return;
                if (terrain.at(cell) == sim::Cell::Walkable)
                    followsAGap = true;
                else
                    total += level.extent.grown(-1).contains(cell) ? kWallCost : kBorderCost;
            });
            open.emplace(total + (followsAGap ? 0 : kNewHoleCost), next.col, next.row, i);
        }
    }
}

} // namespace wallsnap
