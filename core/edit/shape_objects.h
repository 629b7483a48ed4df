#pragma once

#include "conventions.h"
#include "exact_outline.h"

namespace wallsnap {

// Rectangles, ellipses, polygons and polylines, for a map or for a tile. None has an id yet.

/// A rectangle, an ellipse or a capsule.
[[nodiscard]] Object shapeObject(Shape shape, const Rect& frame);
/// A polyline or a polygon; a rectangle if it is one.
[[nodiscard]] Object shapeObject(const Outline& outline);
/// The same, but a polygon whatever its points are.
[[nodiscard]] Object pathObject(const Outline& outline);
/// A tile object that fills `frame`. One that the gid flips diagonally is turned instead, as objects know no such flip.
[[nodiscard]] Object tileObject(const Level& level, Gid gid, const Rect& frame);
[[nodiscard]] Object movedObject(const Object& object, Point by);
/// With the paths in their XML made right for another folder.
[[nodiscard]] std::vector<Object> rebased(std::vector<Object> shapes, const std::string& from, const std::string& to);
/// What lies of a shape within `area`: itself if that is all, else pieces with its name, type and properties. A line on
/// the right or bottom side of the area lies outside it.
[[nodiscard]] std::vector<Object> piecesIn(const Object& shape, const Rect& area);

/// Whether a shape of a tile has an extent, and is meant to block.
[[nodiscard]] bool isWallShape(const Object& shape, const Rules& rules);
/// Writes the points of a polygon or a polyline, which count from its position.
void writePoints(Node& xml, Shape shape, const Polygon& points);

/// What is left of a line outside `hole` and its sides: itself if that is all.
[[nodiscard]] std::vector<Object> linesOutside(const Object& line, const Rect& hole);

/// Adds `line`, in map pixels, to the layer of the first of `followers`, and makes it their path.
void addPath(Level& level, const std::vector<Key>& followers, const Object& line);

} // namespace wallsnap
