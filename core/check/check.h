#pragma once

#include "interpretation.h"
#include "problem.h"
#include "solver.h"

namespace wallsnap {

struct Report {
    std::vector<Problem> problems;    ///< Errors first.
    std::optional<Replay> route;      ///< None while a tileset or template is missing, since it might run through that.
    std::vector<std::string> notices; ///< Worth knowing, but no fault of the level.
    std::string ignoredProperty = {}; ///< One that looks like a rule of movement, and that nothing reads.
};

/// Whether there is a file or a folder at a path.
using PathTest = std::function<bool(const std::string& path)>;

/// Without `exists`, the files that properties name are not looked for.
[[nodiscard]] Report check(const Interpretation& meaning, Budget budget = {}, const PathTest& exists = {});

} // namespace wallsnap
