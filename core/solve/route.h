#pragma once

#include "search.h"
#include "walk_model.h"

namespace wallsnap {

struct Route {
    /// `Exhausted` proves that there is none, unless something harmful moves.
    SearchEnd end = SearchEnd::Exhausted;
    InputLog keys = {};
    Area visited = {}; ///< For `Exhausted`: the cells that the hero can come to overlap.
};

/// Searches at several grains in turn. The coarse ones find most routes at once, and the finest finds any.
[[nodiscard]] Route findRoute(const Errand& errand, Budget& budget);

} // namespace wallsnap
