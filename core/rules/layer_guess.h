#pragma once

#include "meanings.h"
#include <span>

namespace wallsnap {

// The last resort for a map in which nothing says that it blocks: layers with a name such as "Walls".

/// Those whose meaning nothing else has settled. `meanings` need only know the layers.
[[nodiscard]] std::set<Key> layersNamedAsWalls(const Reading& reading, const Meanings& meanings);
/// Whether there are walls without that guess, other than the painted ones. An object on some ordinary layer does not
/// count, or the first crate would take all the walls away.
[[nodiscard]] bool anythingElseBlocks(const Reading& reading, const Meanings& meanings);

/// `Meanings::guessesLayers` for a level of which only some cells have changed, at a cost that follows those.
[[nodiscard]] bool guessesLayersAfter(const Reading& before, bool guessed, const Reading& after,
                                      std::span<const CellRect> changed);

} // namespace wallsnap
