#pragma once

#include "level.h"

namespace wallsnap {

/// What to repaint and check again after an edit.
struct Change {
    bool everything = false;      ///< Sizes, tilesets or the layers themselves changed: repaint it all.
    bool wallsEverywhere = false; ///< Any wall may differ, not only those in `cells`.
    bool objects = false;         ///< Some object, or a setting of the map, changed.
    std::vector<CellRect> cells;  ///< Where the picture or the walls may differ besides.

    [[nodiscard]] bool empty() const { return !everything && !objects && cells.empty(); }
};

/// Costs in proportion to what changed, since the two levels share the rest.
[[nodiscard]] Change diff(const Level& before, const Level& after);

} // namespace wallsnap
