#pragma once

#include "level.h"

namespace wallsnap {

/// Where two levels may look different.
struct Difference {
    bool everything = false;     ///< Sizes, tilesets or the layers themselves changed: repaint it all.
    bool objects = false;        ///< Some object, or a setting of the map, changed.
    std::vector<CellRect> looks; ///< Where the picture may differ besides.
    std::vector<CellRect> tiles; ///< Where tile layers hold other gids, with all that those can reach.
};

/// Costs in proportion to what changed, since the two levels share the rest.
[[nodiscard]] Difference diff(const Level& before, const Level& after);

/// Whether both would be saved as the same file. What is in their external tilesets and templates is no part of that.
[[nodiscard]] bool saveAlike(const Level& a, const Level& b);

/// Whether their game files and projects say the same.
[[nodiscard]] bool isInTheSameGame(const Level& a, const Level& b);

} // namespace wallsnap
