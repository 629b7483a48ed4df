#pragma once

#include "presets.h"

namespace wallsnap {

/// The shapes of the walls as unnamed objects that the engine's loader takes.
[[nodiscard]] std::vector<Shared<Object>> objectsFor(const sim::Space& walls, Preset::Shapes form, Notes& notes);

} // namespace wallsnap
