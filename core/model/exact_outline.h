#pragma once

#include "outline.h"

// The areas of objects and tiles, with curves followed within a quarter of a pixel.
namespace wallsnap {

struct Outline {
    Polygon points;
    bool isLine = false; ///< Else the last point is joined to the first, and all within counts.
    bool operator==(const Outline&) const = default;
};

using Outlines = std::vector<Outline>;
/// Which of a tile's collision shapes count.
using ShapeTest = std::function<bool(const Object& shape)>;

/// Whether an object that wears no tile is more than a point or text.
[[nodiscard]] bool takesUpSpace(const Object& object);
/// The outline of such an object, in its layer's or its tile's pixels.
[[nodiscard]] std::optional<Outline> ownOutlineOf(const Object& object);
/// In its layer's pixels: a tile object's shapes or else its rectangle, and nothing for a point or text. Here and
/// below, `instead` takes the place of a tile's shapes if it has points.
[[nodiscard]] Outlines outlinesOf(const Level& level, const Object& object, const ShapeTest& counts,
                                  const Polygon& instead = {});
/// The shapes of a tile on a tile layer, from the top-left corner of its cell.
[[nodiscard]] Outlines outlinesOf(const Level& level, const TileRef& tile, const ShapeTest& counts,
                                  const Polygon& instead = {});
/// Its cell, moved as its tileset moves its picture.
[[nodiscard]] Outline cellOutlineOf(const Level& level, const TileRef& tile);
/// Whether a tile has a shape that counts and is no point or text.
[[nodiscard]] bool hasShapes(const Tile* tile, const ShapeTest& counts);
[[nodiscard]] Rect boundsOf(const Outlines& outlines);

} // namespace wallsnap
