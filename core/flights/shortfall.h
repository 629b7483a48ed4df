#pragma once

#include "jump_findings.h"
#include "prospect.h"

#include <optional>

namespace wallsnap {

/// For a goal or a thing that `prospect` lacks, and that a hero that flies would get to: the first jump that fails on
/// the way that asks the least.
[[nodiscard]] std::optional<Shortfall> shortfallBefore(JumpCharts& charts, MapId first, const Prospect& prospect,
                                                       Use use, const Item& goal);

} // namespace wallsnap
