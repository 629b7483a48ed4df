#pragma once

#include "caption.h"

#include <QPainter>

namespace wallsnap {

/// What does not fit into `frame` is cut off.
void paintCaption(QPainter& painter, const Caption& caption, const QRectF& frame);
[[nodiscard]] Rect grownToHold(const Caption& caption, const Rect& frame);

} // namespace wallsnap
