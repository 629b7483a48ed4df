#pragma once

#include "plane.h"

#include <QImage>

namespace wallsnap {

inline constexpr QRgb kBuiltInWallColour = 0xff5c6b87;

/// The built-in collision tiles side by side: walkable, blocked, breakable. Drawn for the size, so it is always crisp.
[[nodiscard]] QImage collisionImage(PixelSize tile);

} // namespace wallsnap
