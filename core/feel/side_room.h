#pragma once

#include "level.h"

namespace wallsnap {

/// A platformer's level with a floor, and a hero on it whose jump suits the tiles.
[[nodiscard]] Level newSideView(int cols, int rows, PixelSize tileSize, const std::string& folder);

} // namespace wallsnap
