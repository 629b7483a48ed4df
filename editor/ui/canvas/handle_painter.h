#pragma once

#include "camera.h"
#include "outline.h"
#include "workbench.h"

class QPainter;

namespace wallsnap {

/// A frame round each selected object, and the handles of a single one.
void paintSelection(QPainter& painter, const Camera& camera, const Workbench& bench);
/// The points of a shape that is being drawn.
void paintSketch(QPainter& painter, const Camera& camera, const Polygon& points);

} // namespace wallsnap
