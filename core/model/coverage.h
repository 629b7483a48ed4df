#pragma once

#include "outline.h"

namespace wallsnap {

/// How much of `cell`, from 0 to 1, the polygons cover together.
[[nodiscard]] double coverage(std::span<const Polygon> polygons, const Rect& cell);

} // namespace wallsnap
