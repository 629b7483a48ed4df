#pragma once

#include "camera.h"
#include "level_painter.h"
#include "reach.h"

#include <QPainter>

namespace wallsnap {

/// Blue where the character can go, in a key's colour where it needs that, dark and dotted where it is cut off, and
/// orange in each gap that is too narrow. In a platformer, hatched where it is only not ruled out, and with a line
/// where it can stand.
void paintReach(QPainter& painter, const Pass& pass, double devicePixelRatio, const Reach& reach);
void paintGapLabels(QPainter& painter, const Camera& camera, const Reach& reach);

/// Which key opens each part, and in which order; or what is certain.
void paintStageLabels(QPainter& painter, const Camera& camera, const Reach& reach);

} // namespace wallsnap
