#pragma once

#include "figures.h"
#include "interpretation.h"
#include "object_looks.h"
#include "regions.h"

// What the canvas draws over the backdrop while editing.
namespace wallsnap {

/// Shapes as outlines in their colours, with their labels. From afar there are fewer labels, and small shapes are dots.
void paintOutlines(QPainter& painter, const Camera& camera, const Interpretation& meaning, const ObjectLooks& looks,
                   bool wallsAreShown);
/// An arrow for each reference. Those of a single selected object are named.
void paintLinks(QPainter& painter, const Camera& camera, const Level& level, const ObjectLooks& looks,
                const std::vector<Key>& selected);
/// Characters at their starts, with their other sizes and directions. One that overlaps a wall is red.
void paintStarts(QPainter& painter, const Camera& camera, const Interpretation& meaning, Figures& figures);
/// Shades cells, and draws a line round them.
void paintRegion(QPainter& painter, const Camera& camera, PixelSize cell, Point offset, const Region& region,
                 QRgb colour);
/// A path through map positions.
void paintPath(QPainter& painter, const Camera& camera, std::span<const Point> points, QRgb colour, Qt::PenStyle style);

} // namespace wallsnap
