#pragma once

#include "meanings.h"

namespace wallsnap {

/// Makes objects walls, or no walls, with the least change that does it. Those that are so already stay as they are.
/// So do characters, and any that no change would help.
void setWalls(Level& level, const std::vector<Key>& keys, bool areWalls, const Rules& rules);
/// The words that follow its name, or nothing if it can be one.
[[nodiscard]] std::string whyNeverAWall(const Level& level, const Meanings& meanings, const PlacedObject& placed);

/// Gives the name, type and properties of `model` to those of the objects that have an outline and none of these.
void likenToModel(Level& level, const std::vector<Key>& keys, const Object& model);

} // namespace wallsnap
