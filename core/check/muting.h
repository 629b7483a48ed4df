#pragma once

#include "problem.h"

#include <set>

namespace wallsnap {

// A map can turn warnings off, with their codes in its property `wallsnap.muted`.

/// Not errors, nor what says why there is no verdict.
[[nodiscard]] bool canBeMuted(Code code);
[[nodiscard]] std::set<Code> mutedIn(const Level& level);
void setMuted(Level& level, Code code, bool muted);

} // namespace wallsnap
