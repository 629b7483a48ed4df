#include "wang.h"

namespace wallsnap {
namespace {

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
    : set_(set), cells_(cells), bounds_(bounds), seed_(seed), tiles_(use, set) {}

bool WangPainter::isCovered(Spot spot, const Inside& inside) const {
    // With corners alone, one cell must show as a full tile. With edges, terrain joins only where it is on both sides.
    std::size_t count = 0;
    forEachCell(cellsAt(spot), [&](CellPos cell) { count += bounds_.contains(cell) && inside(cell) ? 1U : 0U; });
    return set_.hasEdges ? count == cellsAt(spot).count() : count > 0;
}

bool WangPainter::isBesideADoor(Spot spot, const Inside& isWall) const {
    // A gap of one cell in a thin wall would be all wall by its corners. The wall gives way, if enough of it is left.
    bool found = false;
    forEachCell(set_.hasEdges ? CellRect{} : cellsAt(spot), [&](CellPos cell) {
        for (const CellPos along : {CellPos{1, 0}, CellPos{0, 1}}) {
            const auto wallAt = [&](int on, int off) {
                const CellPos other{cell.col + on * along.col + off * along.row,
                                    cell.row + on * along.row + off * along.col};
                return bounds_.contains(other) && isWall(other);
            };
            const auto isThinAt = [&](int on) { return !wallAt(on, -1) && !wallAt(on, 1); };
            found = found || (!wallAt(0, 0) && std::ranges::all_of(std::array{-2, -1, 1, 2}, [&](int on) {
                        return wallAt(on, 0);
                    }) && std::ranges::all_of(std::array{-1, 0, 1}, isThinAt));
        }
    });
    return found;
}

void WangPainter::fix(Spot spot, std::uint8_t colour) {
    if (fixed_.emplace(spot, colour).second)
        forEachCell(cellsAt(spot).intersected(bounds_), [this](CellPos cell) { unsettled_.push_back(cell); });
}

void WangPainter::paint(const Region& region, std::uint8_t colour) {
    const CellSelection painted = CellSelection().combined(region, CellSelection::Mode::Replace);
    if (tiles_.fillsCells()) {
        lay(region, [&](CellPos cell) { return painted.contains(cell) ? colour : tiles_.terrainOf(cells_.at(cell)); });
        return;
    }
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

void WangPainter::brush(Region region, std::uint8_t colour) {
    const auto has = [this](const WangId& colours) { return tiles_.byColours().contains(colours); };
    const std::uint8_t c = colour;
    if (c != 0 && tiles_.fillsCells() && has({c, c, c, c, c, c, c, c}) && !has({0, 0, c, 0, 0, 0, c, 0}))
        for (CellRect& area : region)
            area = area.grown(1);
    paint(region, colour);
}

void WangPainter::dress(const Region& region, const Inside& isWall, std::uint8_t wall, std::uint8_t floor) {
    if (tiles_.fillsCells()) {
        const CellSelection changed = CellSelection().combined(region, CellSelection::Mode::Replace);
        lay(region, [&](CellPos cell) {
            const std::uint8_t shown = tiles_.terrainOf(cells_.at(cell));
            return isWall(cell) ? wall
                                : ((shown == wall || cells_.at(cell) == 0) && changed.contains(cell) ? floor : shown);
        });
        return;
    }
    constexpr int kReachOfADoor = 2;
    for (const CellRect& area : region) {
        forEachCell(area.grown(set_.hasEdges ? 0 : kReachOfADoor).intersected(bounds_), [&](CellPos cell) {
            const WangId present = coloursAt(cell);
            for (std::size_t i = 0; i < kWangSteps.size(); ++i) {
                const Spot spot = spotOf(cell, i);
                if (!uses(i))
                    continue;
                if (!isCovered(spot, isWall) || isBesideADoor(spot, isWall)) {
                    if (present[i] == wall || (present[i] == 0 && area.contains(cell)))
                        fix(spot, floor);
                } else if (area.contains(cell) || present != WangId{} || cells_.at(cell) == 0) {
                    fix(spot, wall);
                }
            }
        });
        settle();
    }
}

void WangPainter::lay(const Region& region, const TerrainAt& terrainAt) {
    for (const CellRect& area : region)
        forEachCell(area.grown(1).intersected(bounds_), [&](CellPos cell) {
            const std::uint8_t terrain = terrainAt(cell);
            const bool isOfTheSet = tiles_.terrainOf(cells_.at(cell)) != 0;
            if (terrain != 0 && (isOfTheSet || area.contains(cell)))
                join(cell, terrain, terrainAt);
            else if (terrain == 0 && isOfTheSet)
                cells_.set(cell, 0);
        });
}

void WangPainter::join(CellPos cell, std::uint8_t terrain, const TerrainAt& terrainAt) {
    WangId wanted{};
    std::array<bool, 8> facesOutside{};
    for (std::size_t i = 0; i < wanted.size(); ++i) {
        bool joins = uses(i);
        forEachCell(cellsAt(spotOf(cell, i)), [&](CellPos other) {
            facesOutside[i] = facesOutside[i] || !bounds_.contains(other);
            joins = joins && !facesOutside[i] && terrainAt(other) == terrain;
        });
        wanted[i] = joins ? terrain : 0;
    }
    if (const Gid lone = tiles_.loneTileOf(terrain); lone != 0 && wanted == WangId{}) {
        cells_.set(cell, lone);
        return;
    }
    // Where the set has a gap: a join that is left out shows most, above all in a straight line, and one towards
    // the outside of the map not at all.
    const auto inLine = [&wanted](std::size_t i) { return wanted[(i + 4) % wanted.size()] != 0 ? 1 : 0; };
    const auto penalty = [&](const auto& entry) {
        int sum = std::ranges::max(entry.first) == terrain ? 0 : 1000;
        for (std::size_t i = 0; i < wanted.size(); ++i)
            if (entry.first[i] != wanted[i] && !facesOutside[i])
                sum += i % 2 == 1 ? 1 : (wanted[i] != 0 ? 12 + 2 * inLine(i) : 8 - inLine(i));
        return sum;
    };
    auto best = wanted != WangId{} ? tiles_.byColours().find(wanted) : tiles_.byColours().end();
    if (best == tiles_.byColours().end())
        best = std::ranges::min_element(tiles_.byColours(), {}, penalty);
    if (std::ranges::max(best->first) == terrain && tiles_.coloursOf(cells_.at(cell)) != best->first)
        cells_.set(cell, best->second.draw(chanceAt(cell, seed_)));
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
    auto best = tiles_.byColours().find(wanted);
    if (best == tiles_.byColours().end())
        best = std::ranges::min_element(tiles_.byColours(), {}, penalty);
    cells_.set(cell, best->second.draw(chanceAt(cell, seed_)));
    for (std::size_t i = 0; i < wanted.size(); ++i)
        if (cost[i] == kChangesNeighbour && best->first[i] != wanted[i])
            fix(spotOf(cell, i), best->first[i]);
}

} // namespace wallsnap
