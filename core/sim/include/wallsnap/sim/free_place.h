#pragma once

#include <wallsnap/sim/walls.h>

#include <optional>

namespace wallsnap::sim {

/// The nearest place where `box` overlaps no wall, if there is one within `mostCells` cells.
[[nodiscard]] std::optional<Box> nearestFreePlace(const Walls& walls, const Box& box, int mostCells = 256);

} // namespace wallsnap::sim
