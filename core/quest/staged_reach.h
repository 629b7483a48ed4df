#pragma once

#include "chart.h"
#include "reach.h"

namespace wallsnap {

/// Where a hero of `first` may get to in `shown`, past hazards and ledges and through warps, and what each key adds.
[[nodiscard]] Reach stagedReachOf(Charts& charts, MapId first, std::size_t hero, MapId shown, Progress* progress);

} // namespace wallsnap
