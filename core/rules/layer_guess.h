#pragma once

#include "meanings.h"

namespace wallsnap {

// The last resort for a map in which nothing says that it blocks: layers with a name such as "Walls".

/// Those whose meaning nothing else has settled. `meanings` need only know the layers.
[[nodiscard]] std::set<Key> layersNamedAsWalls(const Reading& reading, const Meanings& meanings);
/// Whether there are walls without that guess, other than the painted ones. An object on some ordinary layer does not
/// count, or the first crate would take all the walls away.
[[nodiscard]] bool anythingElseBlocks(const Reading& reading, const Meanings& meanings);

} // namespace wallsnap
