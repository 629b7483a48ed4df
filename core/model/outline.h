#pragma once

#include "level.h"

namespace wallsnap {

using Polygon = std::vector<Point>;

/// An object's rectangle before rotation, in its layer's pixels. A tile object hangs from its anchor, and has its
/// tile's size if it has none.
[[nodiscard]] Rect frameOf(const Level& level, const Object& object);
/// Where a tile object draws `tile`, before rotation: its frame, as the tileset fits and moves the picture.
[[nodiscard]] Rect pictureFrameOf(const Level& level, const Object& object, const TileRef& tile);
/// The edge of an object, rotated, in its layer's pixels. Curves become many short sides.
[[nodiscard]] Polygon outlineOf(const Level& level, const Object& object);
/// A rectangle that holds all that an object draws or blocks, in its layer's pixels.
[[nodiscard]] Rect spanOf(const Level& level, const Object& object);
/// Whether its outline encloses anything: points and polylines do not.
[[nodiscard]] bool hasArea(const Object& object);
[[nodiscard]] Rect boundsOf(const Polygon& polygon);
[[nodiscard]] Polygon moved(Polygon polygon, Point by);
[[nodiscard]] Point rotated(Point point, Point pivot, double degrees);

/// The size of a tile's picture, or of a cell if nobody knows it.
[[nodiscard]] PixelSize sizeOf(const Level& level, const TileRef& tile);
/// Where a tile of a tile layer is drawn, from the top-left corner of its cell.
[[nodiscard]] Rect placeOf(const Level& level, const TileRef& tile);
/// Where a point of a tile's picture lies once that is flipped and fills `place`.
[[nodiscard]] Point placedWithTile(Point point, PixelSize picture, Gid flags, const Rect& place);
/// A tile's collision shapes as rules 1 have them, from the top-left corner of its cell.
[[nodiscard]] std::vector<Polygon> shapesOf(const Level& level, const TileRef& tile);

} // namespace wallsnap
