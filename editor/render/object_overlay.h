#pragma once

#include "figures.h"
#include "interpretation.h"
#include "regions.h"

// What the canvas draws over the backdrop while editing.
namespace wallsnap {

/// Shapes as outlines, and the names of those that are large enough on screen.
void paintOutlines(QPainter& painter, const Camera& camera, const Interpretation& meaning, bool wallsAreShown);
/// Coins, keys and the like, each in its colour.
void paintThings(QPainter& painter, const Camera& camera, const Cast& cast);
/// Characters at their starts, with their other sizes and directions. One that overlaps a wall is red.
void paintStarts(QPainter& painter, const Camera& camera, const Interpretation& meaning, Figures& figures);
/// Shades cells, and draws a line round them.
void paintRegion(QPainter& painter, const Camera& camera, PixelSize cell, Point offset, const Region& region,
                 QRgb colour);
/// A path through map positions.
void paintPath(QPainter& painter, const Camera& camera, std::span<const Point> points, QRgb colour, Qt::PenStyle style);

} // namespace wallsnap
