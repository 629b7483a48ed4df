#include "tile_meaning.h"

namespace wallsnap {

Surface TileMeaning::surfaceOn(LayerUse use, Surface ofLayer) const {
    if (use == LayerUse::Exempt)
        return Surface::None;
    if (own != Surface::None || ofLayer != Surface::None)
        return own != Surface::None ? own : ofLayer;
    if (kind != nullptr)
        return kind->tile()->cell == sim::Cell::Walkable ? Surface::None : Surface::Wall;
    return use == LayerUse::Solid || !blocking.empty() ? Surface::Wall : Surface::None;
}

TileMeaning meaningOf(const Level& level, const Rules& rules, Edition edition, Gid gid) {
    const TileRef tile = level.tile(gid);
    const Kind* const wall = &kindNamed("wall");
    TileMeaning meaning{rules.kindOf(tile.tile())};
    if (edition == Edition::One) {
        if (meaning.kind == nullptr || meaning.kind == wall)
            for (Polygon& polygon : shapesOf(level, tile))
                meaning.blocking.push_back({std::move(polygon)});
        return meaning;
    }
    meaning.cell = cellOutlineOf(level, tile);
    if (tile.tile() == nullptr)
        return meaning;
    meaning.own = rules.surfaceOf(tile.tile()->properties, tile.tile()->type);
    if (meaning.own == Surface::Breakable) {
        meaning.kind = &kindNamed("breakable");
    } else if (meaning.own == Surface::None && equalsIgnoringCase(trimmed(tile.tile()->type), "wall") &&
               (meaning.kind == nullptr || meaning.kind == wall)) {
        meaning.kind = wall;
        meaning.own = Surface::Wall;
    }
    meaning.shapes = outlinesOf(level, tile, [](const Object&) { return true; });
    if ((meaning.kind == nullptr || meaning.kind == wall) && !rules.isSensor(tile.tile()->properties) &&
        !isAmong(tile.tile()->type, rules.things))
        meaning.blocking = outlinesOf(level, tile, [&rules](const Object& shape) { return rules.blocks(shape); });
    return meaning;
}

CellRect cellsUnderShapes(std::span<const Polygon> shapes, PixelSize cell, int reach) {
    CellRect cells;
    for (const Polygon& shape : shapes)
        cells = cells.united(cellsAround(boundsOf(shape), cell).intersected(CellRect{0, 0, 1, 1}.grown(reach)));
    return cells;
}

} // namespace wallsnap
