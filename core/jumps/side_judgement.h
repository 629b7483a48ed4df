#pragma once

#include "judgement.h"

namespace wallsnap {

/// Whether a run from `first` may come to a platformer's map.
[[nodiscard]] bool hasPlatformers(Atlas& atlas, MapId first);
/// As `judge`, for such a game.
[[nodiscard]] Judgement judgeFromTheSide(Charts& charts, MapId first, Budget budget = {},
                                         Effort effort = Effort::EveryGoal);
/// Whether the search finds keys that take the first hero to that goal.
[[nodiscard]] bool findsAWayTo(Atlas& atlas, MapId first, const Item& goal, Budget budget);

} // namespace wallsnap
