#pragma once

#include "plane.h"

#include <QImage>

namespace wallsnap {

/// The built-in collision tiles side by side: walkable, blocked, breakable. Drawn for the size, so it is always crisp.
[[nodiscard]] QImage collisionImage(PixelSize tile);

} // namespace wallsnap
