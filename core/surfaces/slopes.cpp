#include "slopes.h"

#include "collision_layer.h"
#include "forms.h"
#include "object_copies.h"
#include "painted_surfaces.h"
#include "shape_objects.h"
#include "tile_meaning.h"
#include "wall_objects.h"

#include <algorithm>

namespace wallsnap {
namespace {

/// Whether a tile's walls are, within a pixel, what a triangle has of the cell at the origin.
bool hasShapeOf(const TileMeaning& tile, const sim::Form& triangle, PixelSize cell) {
    constexpr int kSamples = 8;
    if (tile.blocking.empty())
        return false;
    std::vector<Shared<sim::Form>> forms;
    for (const Outline& outline : tile.blocking)
        forms.push_back(formOf(outline));
    for (int i = 0; i < kSamples * kSamples; ++i) {
        const int row = i / kSamples;
        const sim::Vertex at =
            toVertex({(i % kSamples + 0.5) * cell.width / kSamples, (row + 0.5) * cell.height / kSamples});
        const sim::Box dot{at.x, at.y, 1, 1};
        const bool isIn =
            std::ranges::any_of(forms, [&dot](const Shared<sim::Form>& form) { return form->overlaps(dot); });
        if (isIn ? !triangle.overlaps({at.x, at.y, 1, sim::kPixel})
                 : triangle.overlaps(dot.moved(sim::Axis::Y, -sim::kPixel)))
            return false;
    }
    return true;
}

/// The game's tiles for the cells of a step, from the left; a mirrored one if there is no other. Empty unless it has
/// all.
std::vector<Gid> tilesOfStep(const Reading& reading, const Material& walls, const Slope& slope) {
    const Level& level = reading.level;
    const Meanings meanings = layerMeaningsOf(reading, walls.amongGuessedLayers);
    std::vector<Gid> shaped;
    for (const Gid flip : {Gid{0}, kFlipHorizontal})
        for (const TilesetUse& use : level.tilesets)
            for (const auto& [id, tile] : use.tileset->tiles)
                if (!tile.shapes.empty())
                    shaped.push_back((use.firstGid + static_cast<Gid>(id)) | flip);
    for (const Candidate& each : meanings.rulesOn(walls.layer).candidates)
        for (const TilesetUse& use : each.rule->shape.empty() ? std::vector<TilesetUse>() : level.tilesets)
            for (const auto& range : each.rule->selector.ids)
                shaped.push_back(use.firstGid + static_cast<Gid>(range.first));
    std::vector<Gid> found;
    const CellRect cells = slope.cellsOfStep(0);
    for (int col = cells.col; col < cells.right(); ++col) {
        const Point corner = pixelsOf({col, cells.row, 1, 1}, level.tileSize).topLeft();
        const Shared<sim::Form> triangle = formOf({moved(slope.triangleOfStep(0, level.tileSize), Point{} - corner)});
        const auto gid = std::ranges::find_if(shaped, [&](Gid each) {
            const TileMeaning tile = meaningOf(reading, meanings.rulesOn(walls.layer), each);
            return tile.surfaceOn(meanings.useOf(walls.layer), meanings.surfaceOf(walls.layer)) == Surface::Wall &&
                   hasShapeOf(tile, *triangle, level.tileSize);
        });
        if (gid == shaped.end())
            return {};
        found.push_back(*gid);
    }
    return found;
}

} // namespace

CellRect Slope::cellsOfStep(int step) const {
    return {from.col + way * step * cellsInAStep - (way < 0 ? cellsInAStep - 1 : 0),
            from.row + (descends ? step : -step), cellsInAStep, 1};
}

Polygon Slope::triangleOfStep(int step, PixelSize cell) const {
    const Rect box = pixelsOf(cellsOfStep(step), cell);
    return {{box.x, box.bottom()}, {(way > 0) != descends ? box.right() : box.x, box.y}, box.bottomRight()};
}

Slope slopeFor(const sim::Walls& walls, CellPos from, CellPos to, int cellsInAStep) {
    Slope slope{from, to.col < from.col ? -1 : 1, std::abs(to.col - from.col) / cellsInAStep + 1, cellsInAStep,
                to.row > from.row};
    if (to == from) {
        const sim::Box cell = walls.grid().boxOf(from);
        const auto isWallAt = [&](sim::Subpixels x) { return !walls.isClear({x, cell.top + cell.height / 4, 1, 1}); };
        slope.descends = isWallAt(cell.left - 1) && !isWallAt(cell.right());
    }
    return slope;
}

void emptyCells(Level& level, const Rules& rules, const Material& walls, const Region& region) {
    if (!walls.isBuiltIn()) {
        clearSurface(level, rules, Surface::Wall, region, 0, walls.amongGuessedLayers);
        return;
    }
    if (const Layer* layer = level.layer(findCollisionLayer(level))) {
        CellWriter writer(layer->cells);
        fillRegion(writer, region, 0);
        setCells(level, layer->key, writer.result());
    }
    cutSlopes(level, rules, region);
}

bool paintSlope(Level& level, const Rules& rules, const Material& walls, const Slope& slope) {
    const bool isOfTiles = walls.form == Material::Form::Tiles || walls.form == Material::Form::Art;
    const std::vector<Gid> tiles = isOfTiles ? tilesOfStep({level, rules}, walls, slope) : std::vector<Gid>();
    if (isOfTiles && tiles.empty())
        return false;
    const CellRect paintable = paintableArea(level);
    const int lowest = std::max(slope.from.row, slope.cellsOfStep(slope.steps - 1).row);
    Region steps;
    Region beneath;
    Objects triangles;
    for (int step = 0; step < slope.steps; ++step) {
        const CellRect cells = slope.cellsOfStep(step);
        if (cells.intersected(paintable) != cells)
            continue;
        steps.push_back(cells);
        if (const CellRect under =
                CellRect{cells.col, cells.bottom(), cells.cols, lowest - cells.row}.intersected(paintable);
            !under.empty())
            beneath.push_back(under);
        triangles.push_back(share(pathObject({slope.triangleOfStep(step, level.tileSize)})));
    }
    if (steps.empty())
        return true;
    emptyCells(level, rules, walls, steps);
    if (!beneath.empty()) {
        emptyCells(level, rules, walls, beneath);
        paintSurface(level, rules, walls, beneath);
    }
    const Key layer = walls.isBuiltIn() ? ensureSurfacesLayer(level) : walls.layer;
    const std::optional<PlacedLayer> placed = level.placed(layer);
    const Point offset = placed ? placed->offset : Point{};
    if (isOfTiles) {
        const CellPos shift = cellAt(pixelsOf({0, 0, 1, 1}, level.tileSize).centre() - offset, level.tileSize);
        CellWriter writer(level.layer(layer)->cells);
        for (const CellRect& cells : steps)
            forEachCell(cells, [&](CellPos cell) {
                writer.set({cell.col + shift.col, cell.row + shift.row},
                           tiles[static_cast<std::size_t>(cell.col - cells.col)]);
            });
        setCells(level, layer, writer.result());
        return true;
    }
    for (Shared<Object>& triangle : triangles)
        triangle = share(movedObject(*triangle, Point{} - offset));
    const Shared<Object> model =
        walls.model ? walls.model : share(objectFrom(Node::element("object", {{"id", "0"}, {"type", "wall"}})));
    likenToModel(level, addObjects(level, layer, triangles), *model);
    return true;
}

} // namespace wallsnap
