#pragma once

#include "camera.h"
#include "interpretation.h"
#include "level_painter.h"

namespace wallsnap {

/// What the camera sees of a map as a run begins: its art, things and characters.
[[nodiscard]] QImage thumbnailOf(const Interpretation& meaning, const Camera& camera, LevelPainter& art);

} // namespace wallsnap
