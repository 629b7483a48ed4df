#pragma once

#include "side_sweeping.h"

namespace wallsnap::sim {

/// A move along x by a box that stands on something. It follows gentle slopes and low steps, up and down, until it
/// leaves the floor or meets a wall.
[[nodiscard]] Reached runAlongFloor(const SideView& view, const Feel& feel, const Box& box, Subpixels distance);

} // namespace wallsnap::sim
