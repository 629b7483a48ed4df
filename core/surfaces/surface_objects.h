#pragma once

#include "meanings.h"
#include "regions.h"

namespace wallsnap {

// Surfaces that a game keeps as objects.

/// The cells of `within` that lie wholly in an upright rectangle of that surface.
[[nodiscard]] Region cellsWithinRectangles(const Level& level, const Meanings& meanings, Surface surface,
                                           const CellRect& within);
/// Adds objects like `model` to a layer. Where one and another such object make a rectangle, that one grows instead.
/// Each takes up the upper `thickness` of its cells, as a share.
void addRectangles(Level& level, Key layer, const Object& model, const Region& rectangles, double thickness = 1);
/// Cuts `holes` out of the objects whose surface `goes`. One piece keeps the id. A tile object cannot be cut, and is
/// removed if a hole has its middle.
void cutSurfaceObjects(Level& level, const Meanings& meanings, const SurfaceTest& goes, const Region& holes);

} // namespace wallsnap
