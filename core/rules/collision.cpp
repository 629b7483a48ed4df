#include "collision.h"

#include "forms.h"
#include "survey.h"

namespace wallsnap {
namespace {

/// Areas that do not overlap, outside which nothing blocks.
std::vector<CellRect> occupiedAreas(const Surveyor& given) {
    constexpr int kSide = 128;
    const CellRect& extent = given.level.extent;
    const auto squaresUnder = [&extent](const CellRect& area) {
        const CellRect inside = area.intersected(extent);
        return inside.empty()
                   ? CellRect{}
                   : CellRect::spanning(
                         {(inside.col - extent.col) / kSide, (inside.row - extent.row) / kSide},
                         {(inside.right() - 1 - extent.col) / kSide, (inside.bottom() - 1 - extent.row) / kSide});
    };
    const CellRect all = squaresUnder(extent);
    std::vector<bool> occupied(all.count());
    const auto add = [&](const CellRect& area) {
        forEachCell(squaresUnder(area), [&](CellPos square) { occupied[all.indexOf(square)] = true; });
    };
    const int reach = tileReach(given.level) + 1;
    for (const PlacedLayer& placed : flatten(given.level.layers))
        for (const CellRect& chunk : placed.layer->cells.chunks())
            add(cellsUnderMoved(chunk, given.meanings.offsetOf(placed), given.level.tileSize).grown(reach));
    for (const WallObject& wall : given.meanings.walls)
        add(cellsAround(wall.bounds.grown(1), given.level.tileSize));
    if (2 * std::ranges::count(occupied, true) > std::ssize(occupied))
        return {extent};
    std::vector<CellRect> areas;
    forEachCell(all, [&](CellPos square) {
        if (!occupied[all.indexOf(square)])
            return;
        const CellRect area =
            CellRect{extent.col + square.col * kSide, extent.row + square.row * kSide, kSide, kSide}.intersected(
                extent);
        if (square.col > 0 && occupied[all.indexOf(square) - 1])
            areas.back() = areas.back().united(area);
        else
            areas.push_back(area);
    });
    return areas;
}

void survey(const Surveyor& given, const std::vector<CellRect>& areas, Solids& solids, Progress* progress) {
    std::vector<std::vector<sim::Shape>> shapes;
    for (const CellRect& area : areas) {
        Survey own(given, area, false, progress);
        own.writeCellsTo(solids);
        shapes.push_back(own.takeShapes());
    }
    for (std::size_t i = 0; i < areas.size(); ++i) {
        for (sim::Shape& shape : shapes[i])
            shape = withoutCells(std::move(shape), solids.cleared);
        solids.exact.shapes().replace({{areas[i].col, areas[i].row}, {areas[i].right() - 1, areas[i].bottom() - 1}},
                                      std::move(shapes[i]));
    }
}

} // namespace

Solids Surveyor::solids(Progress* progress) const {
    Solids solids{sim::Space(gridOf(level, level.extent))};
    survey(*this, occupiedAreas(*this), solids, progress);
    return solids;
}

void Surveyor::update(std::span<const CellRect> areas, Solids& solids) const {
    // Each survey goes through all wall objects and studies its tiles anew, so areas that lie close share one.
    constexpr std::size_t kSlackCells = 4096;
    std::vector<CellRect> shared;
    for (std::size_t i = 0; i < areas.size();) {
        CellRect joined = areas[i];
        std::size_t needed = joined.count();
        for (++i; i < areas.size() && joined.united(areas[i]).count() <= 2 * (needed + areas[i].count()) + kSlackCells;
             ++i) {
            joined = joined.united(areas[i]);
            needed += areas[i].count();
        }
        // A line on the side of a cell is filed under the next one.
        if (const CellRect inside = joined.grown(1).intersected(level.extent); !inside.empty())
            shared.push_back(inside);
    }
    survey(*this, shared, solids, nullptr);
}

std::optional<CollisionSource> Surveyor::sourceAt(CellPos cell) const {
    if (!level.extent.contains(cell))
        return std::nullopt;
    const std::vector<CollisionSource> found = Survey(*this, {cell.col, cell.row, 1, 1}, true).countedSources();
    return found.empty() ? std::nullopt : std::optional(found.front());
}

std::vector<CollisionSource> Surveyor::sources() const {
    std::map<const Layer*, std::map<CollisionRule, std::int64_t>> counts;
    for (const CellRect& area : occupiedAreas(*this)) {
        for (const CollisionSource& source : Survey(*this, area, true).countedSources())
            if (source.rule != CollisionRule::WalkableTile)
                counts[source.layer][source.rule] += source.cells;
    }
    std::vector<CollisionSource> sources;
    for (const PlacedLayer& placed : flatten(level.layers))
        for (const auto& [rule, cells] : counts[&*placed.layer])
            sources.push_back({rule, &*placed.layer, nullptr, cells});
    return sources;
}

} // namespace wallsnap
