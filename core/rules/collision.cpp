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

sim::GridShape gridOf(const Level& level, const CellRect& extent) {
    return {extent.cols, extent.rows, level.tileSize.width, level.tileSize.height, {extent.col, extent.row}};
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

std::optional<sim::Space> Surveyor::areaOf(Surface surface, const CellRect& within) const {
    std::optional<sim::Space> space;
    if (meanings.edition == Edition::One || within.empty())
        return space;
    std::vector<sim::Shape> shapes;
    const auto add = [&](sim::Shape shape) {
        if (!space)
            space.emplace(gridOf(level, within));
        if (const std::optional<CellRect> cells = wholeCellsOf(shape, level.tileSize))
            forEachCell(cells->intersected(within), [&space](CellPos cell) { space->set(cell, sim::Cell::Blocked); });
        else
            shapes.push_back(std::move(shape));
    };

    const bool tilesMaySay = std::ranges::any_of(level.tilesets, [&](const TilesetUse& use) {
        return std::ranges::any_of(use.tileset->tiles, [&](const auto& entry) {
            return rules.surfaceOf(level.project ? reading().propertiesOf(&entry.second) : entry.second.properties,
                                   entry.second.type) == surface;
        });
    });
    const auto maySay = [surface](const Candidate& each) {
        return each.rule->is == kindOf(surface)->name ||
               (each.rule->is.empty() && (!each.rule->set.empty() || !each.rule->from.empty()));
    };
    const int reach = tileReach(level);
    const Rect range = pixelsOf(CellRect{0, 0, 1, 1}.grown(reach), level.tileSize);
    for (const PlacedLayer& placed : flatten(level.layers)) {
        const Key layer = placed.layer->key;
        if (!tilesMaySay && meanings.surfaceOf(layer) != surface &&
            std::ranges::none_of(meanings.rulesOn(layer).candidates, maySay))
            continue;
        std::unordered_map<Gid, std::vector<Shared<sim::Form>>> forms;
        const auto visit = [&](CellPos cell, Gid gid) {
            const auto [entry, isNew] = forms.try_emplace(gid);
            if (isNew && withoutFlags(gid) != 0)
                if (const TileMeaning tile = meaningOf(reading(), meanings.rulesOn(layer), gid);
                    tile.surfaceOn(meanings.useOf(layer), meanings.surfaceOf(layer)) == surface)
                    for (const Outline& outline : tile.shapes.empty() ? Outlines{tile.cell} : tile.shapes)
                        entry->second.push_back(formOf(outline, range));
            for (const Shared<sim::Form>& form : entry->second)
                add({form, toVertex(pixelsOf({cell.col, cell.row, 1, 1}, level.tileSize).topLeft() + placed.offset),
                     static_cast<std::uint32_t>(layer)});
        };
        forEachTileIn(placed.layer->cells,
                      cellsUnderMoved(within, Point{} - placed.offset, level.tileSize).grown(reach), visit);
    }
    for (const WallObject& each : meanings.otherSurfaces)
        if (each.surface == surface && each.bounds.touches(pixelsOf(within, level.tileSize)))
            for (const Outline& outline : each.outlines)
                add({formOf(outline), {}, static_cast<std::uint32_t>(each.object->key)});
    if (space)
        space->shapes() = sim::Shapes(space->shape(), std::move(shapes));
    return space;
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
