#pragma once

#include "interpretation.h"
#include "level_painter.h"

namespace wallsnap {

/// Shades blocked cells, with hatching and an outline so that they do not rely on colour.
void paintWalls(QPainter& painter, const sim::Space& terrain, const Pass& pass,
                const Kind& blocked = kindNamed("wall"));
/// Nothing where cells are too small for lines to help.
void paintGrid(QPainter& painter, const Level& level, const Pass& pass);

} // namespace wallsnap
