#pragma once

#include "conventions.h"
#include "level.h"

namespace wallsnap {

/// Changes those marks that `owner` has. If it has none, adds the property called `preferred`.
void setMark(Node& owner, Mark mark, const Rules& rules, std::string_view preferred = "walkable");
/// Marks tiles with the property that their tileset already uses for it.
void markTiles(Level& level, Key tileset, const std::vector<int>& ids, Mark mark, const Rules& rules);

} // namespace wallsnap
