#pragma once

#include "interpretation.h"

namespace wallsnap {

/// What one tile or object means, and why.
struct Ruling {
    const Kind* kind = nullptr;     ///< Null for nothing.
    const GameRule* rule = nullptr; ///< Null if the conventions decided.
    const Layer* layer = nullptr;
    const Object* object = nullptr;
};

/// For the tiles in the cell of a point and the objects over it, from the top down. Only those that have a meaning, or
/// that a rule denies one. They point into `meaning`.
[[nodiscard]] std::vector<Ruling> rulingsAt(const Interpretation& meaning, Point at);

} // namespace wallsnap
