#pragma once

#include "camera.h"
#include "reach.h"

#include <QPainter>

namespace wallsnap {

/// Green where the character can go, dark and dotted where it is cut off, and a label on each gap that is too narrow.
void paintReach(QPainter& painter, const Camera& camera, const Reach& reach);

} // namespace wallsnap
