#pragma once

#include "outline.h"

namespace wallsnap {

/// The outer edge of each patch of pixels that `isSet`, with as few corners as keep it within about a pixel. Holes are
/// filled, and specks left out. Pixels that meet at a corner are one patch.
[[nodiscard]] std::vector<Polygon> traced(PixelSize size, const std::function<bool(CellPos)>& isSet);

} // namespace wallsnap
