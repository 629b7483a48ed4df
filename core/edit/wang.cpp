#include "wang.h"

namespace wallsnap {
namespace {

/// From a cell's middle to each place of a `WangId`.
constexpr std::array<CellPos, 8> kWangSteps{{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

std::pair<int, int> spotOf(CellPos cell, std::size_t index) {
    return {2 * cell.row + 1 + kWangSteps[index].row, 2 * cell.col + 1 + kWangSteps[index].col};
}

/// The two cells at an edge, or the four at a corner.
CellRect cellsAt(std::pair<int, int> spot) {
    return CellRect::spanning({floorDiv(spot.second - 1, 2), floorDiv(spot.first - 1, 2)},
                              {floorDiv(spot.second, 2), floorDiv(spot.first, 2)});
}

} // namespace

WangPainter::WangPainter(const TilesetUse& use, const WangSet& set, CellWriter& cells, const CellRect& bounds,
                         std::uint32_t seed)
    : set_(set), cells_(cells), bounds_(bounds), seed_(seed) {
    for (const WangSet::Entry& entry : set.tiles) {
        const Gid gid = use.firstGid + static_cast<Gid>(entry.tileId);
        const Tile* tile = use.tileset->tile(entry.tileId);
        double weight = tile != nullptr ? tile->probability : 1;
        for (const std::uint8_t colour : entry.colours)
            weight *= colour != 0 ? set.colours[colour - 1U].probability : 1;
        coloursOf_[gid] = entry.colours;
        tilesWith_[entry.colours].add(gid, weight);
    }
    if (!tilesWith_.contains({}))
        tilesWith_[{}].add(0, 1);
}

WangId WangPainter::coloursAt(CellPos cell) const {
    const auto found = coloursOf_.find(cells_.at(cell));
    return found != coloursOf_.end() ? found->second : WangId{};
}

bool WangPainter::isCovered(Spot spot, const Inside& inside) const {
    // With corners alone, one cell must show as a full tile. With edges, terrain joins only where it is on both sides.
    std::size_t count = 0;
    forEachCell(cellsAt(spot), [&](CellPos cell) { count += bounds_.contains(cell) && inside(cell) ? 1U : 0U; });
    return set_.hasEdges ? count == cellsAt(spot).count() : count > 0;
}

void WangPainter::fix(Spot spot, std::uint8_t colour) {
    if (fixed_.emplace(spot, colour).second)
        forEachCell(cellsAt(spot).intersected(bounds_), [this](CellPos cell) { unsettled_.push_back(cell); });
}

void WangPainter::paint(const Region& region, std::uint8_t colour) {
    const CellSelection painted = CellSelection().combined(region, CellSelection::Mode::Replace);
    const Inside inside = [&](CellPos cell) {
        return painted.contains(cell) || std::ranges::count(coloursAt(cell), colour) > 0;
    };
    for (const CellRect& area : region)
        forEachCell(area.intersected(bounds_), [&](CellPos cell) {
            for (std::size_t i = 0; i < kWangSteps.size(); ++i)
                if (uses(i) && (colour == 0 || set_.hasCorners || isCovered(spotOf(cell, i), inside)))
                    fix(spotOf(cell, i), colour);
        });
    settle();
}

void WangPainter::dress(const Region& region, const Inside& isWall, std::uint8_t wall, std::uint8_t floor) {
    for (const CellRect& area : region)
        forEachCell(area.intersected(bounds_), [&](CellPos cell) {
            const WangId present = coloursAt(cell);
            for (std::size_t i = 0; i < kWangSteps.size(); ++i) {
                if (uses(i) && isCovered(spotOf(cell, i), isWall))
                    fix(spotOf(cell, i), wall);
                else if (uses(i) && (present[i] == wall || present[i] == 0))
                    fix(spotOf(cell, i), floor);
            }
        });
    settle();
}

void WangPainter::settle() {
    // Fitting a cell may fix further spots, where two colours have no tile between them. Each is fixed only once.
    for (; !unsettled_.empty(); unsettled_.pop_front())
        fit(unsettled_.front());
    fixed_.clear();
}

void WangPainter::fit(CellPos cell) {
    constexpr int kBreaksFixed = 1000;
    constexpr int kChangesNeighbour = 10;
    const WangId present = coloursAt(cell);
    WangId wanted = present;
    std::array<int, 8> cost{};
    for (std::size_t i = 0; i < wanted.size(); ++i) {
        const auto found = fixed_.find(spotOf(cell, i));
        cost[i] = present[i] != 0 ? kChangesNeighbour : 1;
        if (found != fixed_.end()) {
            wanted[i] = found->second;
            cost[i] = kBreaksFixed;
        }
    }
    if (wanted == present)
        return;
    const auto penalty = [&](const auto& entry) {
        int sum = 0;
        for (std::size_t i = 0; i < wanted.size(); ++i)
            sum += entry.first[i] != wanted[i] ? cost[i] : 0;
        return sum;
    };
    auto best = tilesWith_.find(wanted);
    if (best == tilesWith_.end())
        best = std::ranges::min_element(tilesWith_, {}, penalty);
    cells_.set(cell, best->second.draw(chanceAt(cell, seed_)));
    for (std::size_t i = 0; i < wanted.size(); ++i)
        if (cost[i] == kChangesNeighbour && best->first[i] != wanted[i])
            fix(spotOf(cell, i), best->first[i]);
}

} // namespace wallsnap
