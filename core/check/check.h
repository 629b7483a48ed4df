#pragma once

#include "interpretation.h"
#include "problem.h"
#include "solver.h"

namespace wallsnap {

struct Report {
    std::vector<Problem> problems; ///< Errors first.
    std::optional<Replay> route;
    std::vector<std::string> notices; ///< Worth knowing, but no fault of the level.
};

[[nodiscard]] Report check(const Interpretation& meaning, Budget budget = {});

} // namespace wallsnap
