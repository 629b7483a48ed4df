#pragma once

#include "atlas.h"
#include "progress.h"
#include "reach.h"

namespace wallsnap {

/// Where a hero of `first` can stand and fly in `shown`: `covered` is what is not ruled out, and `certain` what the
/// real tick has been played through.
[[nodiscard]] Reach sideReachOf(Atlas& atlas, MapId first, std::size_t hero, MapId shown, Progress* progress);

} // namespace wallsnap
