#pragma once

#include "level.h"
#include <set>

// Edits that make a map need fewer other files. They throw `ContentError` if a file that they must take in is missing.
namespace wallsnap {

/// Gives each object, and each of a tile's shapes, all that its template gave it.
void detachTemplates(Level& level);
void embedTilesets(Level& level, std::optional<Key> only = std::nullopt);

/// As the properties spell them. No edit can take those in.
[[nodiscard]] std::set<std::string> filesNamedByProperties(const Level& level);

/// The same for one object, which the caller puts into the level.
[[nodiscard]] Object detached(Level& level, const Object& object);
/// `edited` as Tiled will read it too. Tiled takes an empty name or type, gid 0 and a size of 0 for "as the template
/// says", so an edit to one of those detaches the object where the template says otherwise.
[[nodiscard]] Object withReadableOverrides(Level& level, const Object& before, Object edited);

} // namespace wallsnap
