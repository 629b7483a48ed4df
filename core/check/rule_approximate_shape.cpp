#include "coverage.h"
#include "rules.h"

#include <set>

namespace wallsnap {
namespace {

/// The first cell of `area` that the polygons cover only in part. A hundredth of a cell is a slip of the hand.
std::optional<CellPos> partlyCovered(std::span<const Polygon> polygons, const CellRect& area, PixelSize cell) {
    constexpr double kSlip = 0.01;
    std::optional<CellPos> first;
    forEachCovered(polygons, area, cell, [&first](const Covered& covered) {
        if (!first && covered.share > kSlip && covered.share < 1 - kSlip)
            first = CellPos{covered.cells.col, covered.cells.row};
    });
    return first;
}

void checkObject(const Level& level, const WallObject& wall, Problems& problems) {
    const Object& object = *wall.object;
    const std::vector<Polygon> outline = wall.polygons();
    const Rect& bounds = wall.bounds;
    const std::string name = capitalised(describe(object));
    if (outline.empty()) {
        problems.push_back({Code::ApproximateShape,
                            name + " is a line or a point, so it blocks nothing. Give it an area, or paint its cells.",
                            cellAt(bounds.centre(), level.tileSize), object.key});
        return;
    }
    const bool tiny = bounds.width < level.tileSize.width / 2.0 && bounds.height < level.tileSize.height / 2.0;
    if (const auto cell = tiny ? cellAt(bounds.centre(), level.tileSize)
                               : partlyCovered(outline, cellsAround(bounds, level.tileSize).intersected(level.extent),
                                               level.tileSize))
        problems.push_back({Code::ApproximateShape,
                            name + " covers only part of the cell at " + placeName(*cell) +
                                ", and play rounds it to whole cells. Snap it to the grid to be exact.",
                            cell, object.key});
}

} // namespace

void findApproximateShapes(const Evidence& evidence, Problems& problems) {
    const Level& level = evidence.level;
    const bool anyShapes = std::ranges::any_of(level.tilesets, [](const TilesetUse& use) {
        return std::ranges::any_of(use.tileset->tiles, [](const auto& entry) { return !entry.second.shapes.empty(); });
    });
    const int reach = tileReach(level);
    const bool isOld = evidence.meaning.edition() == Edition::One;
    const bool roundsAll = evidence.meaning.roundsWalls();
    const std::size_t before = problems.size();
    std::set<Gid> seen;
    const std::vector<WallObject>& walls = evidence.meaning.wallObjects();
    auto wall = walls.begin();
    for (const PlacedLayer& placed : flatten(level.layers)) {
        if (evidence.meaning.useOf(placed.layer->key) == LayerUse::Exempt)
            continue;
        for (; wall != walls.end() && wall->layer == placed.layer->key; ++wall)
            if (roundsAll || wall->surface == Surface::Breakable)
                checkObject(level, *wall, problems);
        forEachTile(anyShapes ? placed.layer->cells : Cells(), [&](CellPos cell, Gid gid) {
            const TileRef tile = seen.insert(withoutFlags(gid)).second ? level.tile(gid) : TileRef{};
            if (tile.tile() == nullptr || evidence.meaning.rules()->markOf(tile.tile()->properties) == Mark::Walkable)
                return;
            const Surface surface = evidence.meaning.surfaceOn(placed.layer->key, gid);
            if (!isOld && surface != Surface::Breakable && !(roundsAll && surface == Surface::Wall))
                return;
            std::vector<Polygon> shapes = isOld ? shapesOf(level, tile) : std::vector<Polygon>();
            for (Outline& outline : isOld ? Outlines() : outlinesOf(level, tile, hasArea))
                shapes.push_back(std::move(outline.points));
            if (shapes.size() < tile.tile()->shapes.size() ||
                partlyCovered(shapes, cellsUnderShapes(shapes, level.tileSize, reach), level.tileSize))
                problems.push_back({Code::ApproximateShape,
                                    "The collision shape of tile " + std::to_string(tile.id) + " of " +
                                        inQuotes(tile.tileset->name) + ", as at " + placeName(cell) +
                                        ", is not whole cells, and play rounds it.",
                                    cell});
        });
    }
    for (Problem& problem : std::span(problems).subspan(isOld ? before : problems.size()))
        problem.fixes.push_back(upgradeFix());
}

} // namespace wallsnap
