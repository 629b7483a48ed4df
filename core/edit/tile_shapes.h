#pragma once

#include "conventions.h"

namespace wallsnap {

/// Replaces the shapes of a `<tile>`. One with no id, or with that of an earlier one, gets a new id.
void setShapes(Node& tile, const std::vector<Object>& shapes);

/// A tile's shapes for editing. One that is only marked solid has the rectangle of its picture.
[[nodiscard]] std::vector<Object> editableShapesOf(const Level& level, const TileRef& tile, const Rules& rules);
/// Gives tiles new shapes, by their ids, and takes off each mark that would say otherwise.
void reshapeTiles(Level& level, Key tileset, const std::map<int, std::vector<Object>>& shapes, const Rules& rules);

} // namespace wallsnap
