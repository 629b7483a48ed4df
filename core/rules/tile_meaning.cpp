#include "tile_meaning.h"

#include "names.h"

namespace wallsnap {

Surface TileMeaning::surfaceOn(LayerUse use, Surface ofLayer) const {
    if (use == LayerUse::Exempt)
        return Surface::None;
    if (own != Surface::None || !conventions)
        return own;
    if (ofLayer != Surface::None)
        return ofLayer;
    if (kind != nullptr)
        return kind->tile()->cell == sim::Cell::Walkable ? Surface::None : Surface::Wall;
    return use == LayerUse::Solid || !blocking.empty() ? Surface::Wall : Surface::None;
}

TileMeaning meaningOf(const Reading& reading, const LayerRules& onLayer, Gid gid) {
    const Level& level = reading.level;
    const Rules& rules = reading.rules;
    const TileRef tile = level.tile(gid);
    const Kind* const wall = &kindNamed("wall");
    std::vector<Property> properties = reading.propertiesOf(tile.tile());
    TileMeaning meaning;
    if (level.game && (tile.tileset == nullptr || !isCollisionTileset(*tile.tileset))) {
        meaning.rule = Reading::apply(onLayer, tile, nullptr, properties);
        meaning.conventions = onLayer.conventions && (meaning.rule == nullptr || meaning.rule->is.empty());
    }
    meaning.kind = meaning.conventions ? rules.kindOf(properties) : nullptr;
    if (reading.edition == Edition::One) {
        if (meaning.kind == nullptr || meaning.kind == wall)
            for (Polygon& polygon : shapesOf(level, tile))
                meaning.blocking.push_back({std::move(polygon)});
        return meaning;
    }

    const std::string type = tile.tile() != nullptr ? tile.tile()->type : "";
    if (meaning.conventions) {
        meaning.own = rules.surfaceOf(properties, type);
        if (meaning.own == Surface::None && equalsIgnoringCase(trimmed(type), "wall") &&
            (meaning.kind == nullptr || meaning.kind == wall))
            meaning.own = Surface::Wall;
    } else if (const Kind* given = meaning.rule != nullptr ? meaningNamed(meaning.rule->is) : nullptr) {
        meaning.own = given->surface();
        meaning.figure = meaning.own == Surface::None ? given : nullptr;
    }
    if (meaning.own == Surface::Wall || meaning.own == Surface::Breakable)
        meaning.kind = kindOf(meaning.own);

    const Polygon given = meaning.rule != nullptr ? meaning.rule->shape : Polygon();
    meaning.direction = directionAmong(properties, gid);
    meaning.cell = cellOutlineOf(level, tile);
    meaning.shapes = outlinesOf(
        level, tile, [](const Object&) { return true; }, given);
    if (meaning.conventions ? (meaning.kind == nullptr || meaning.kind == wall) && !rules.isSensor(properties) &&
                                  !isAmong(type, rules.things)
                            : meaning.kind == wall)
        meaning.blocking = outlinesOf(
            level, tile, [&reading](const Object& shape) { return reading.blocks(shape); }, given);
    return meaning;
}

std::optional<sim::Direction> directionAmong(const std::vector<Property>& properties, Gid flags) {
    const Property* property = findProperty(properties, "direction");
    const std::optional<sim::Direction> own =
        property != nullptr ? fromName<sim::Direction>(property->value) : std::nullopt;
    if (!own)
        return std::nullopt;
    const bool isLevel =
        (*own == sim::Direction::Left || *own == sim::Direction::Right) != ((flags & kFlipDiagonal) != 0);
    const bool goesOn = (*own == sim::Direction::Down || *own == sim::Direction::Right) !=
                        ((flags & (isLevel ? kFlipHorizontal : kFlipVertical)) != 0);
    return kDirections[(isLevel ? 2U : 0U) + (goesOn ? 1U : 0U)];
}

CellRect cellsUnderShapes(std::span<const Polygon> shapes, PixelSize cell, int reach) {
    CellRect cells;
    for (const Polygon& shape : shapes)
        cells = cells.united(cellsAround(boundsOf(shape), cell).intersected(CellRect{0, 0, 1, 1}.grown(reach)));
    return cells;
}

} // namespace wallsnap
