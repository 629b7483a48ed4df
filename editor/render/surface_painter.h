#pragma once

#include "interpretation.h"
#include "level_painter.h"

namespace wallsnap {

inline constexpr QRgb kUnderSpikes = 0xc87a163c;

/// The hazards and ledges that the brushes have painted, as spikes and as steps. They have no other art.
void paintPaintedSurfaces(QPainter& painter, const Interpretation& meaning, const Pass& pass);
/// In the largest square in the middle of `box`.
void paintSpikesIn(QPainter& painter, const QRectF& box);
/// For the collision overlay: hazards, ladders and one-way surfaces, each in its colour, and arrows across ledges.
void paintOtherSurfaces(QPainter& painter, const Interpretation& meaning, const Pass& pass);

} // namespace wallsnap
