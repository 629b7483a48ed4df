#pragma once

#include "level.h"
#include <set>

namespace wallsnap {

/// Gives an id to each layer and object that has none, as Tiled does on loading.
void addMissingIds(Level& level);
/// The first object with an id keeps it, and with that the references to it.
void renumberRepeatedIds(Level& level);

/// The ids that properties of the type `object` hold.
[[nodiscard]] std::set<std::int64_t> idsReferredTo(const Level& level);

} // namespace wallsnap
