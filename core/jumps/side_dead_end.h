#pragma once

#include "dead_end.h"
#include "web.h"

namespace wallsnap {

/// A footing from which no goal can be reached and no life lost: a pit, or anywhere past a key or a coin that the win
/// needs. The game begins in the first of `maps`, with only that hero.
[[nodiscard]] std::optional<DeadEnd> findDeadEndFromTheSide(JumpCharts& charts, const std::vector<MapId>& maps,
                                                            std::size_t hero, Budget budget);

} // namespace wallsnap
