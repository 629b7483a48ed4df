#pragma once

#include "arcs.h"
#include "camera.h"
#include "check.h"
#include "jump_history.h"

#include <QPainter>

namespace wallsnap {

/// "3.25 tiles", with its pixels if `inPixelsToo`.
[[nodiscard]] QString tilesText(double px, int tilePx, bool inPixelsToo = false);

/// The jump that is being tuned, with a knob at its top.
void paintFreeArc(QPainter& painter, const Camera& camera, const FreeArc& arc, const JumpShape& jump, PixelSize tile);
/// The standing and the running jumps from `from`, as the walls cut them, with their height and their lengths.
void paintJumpsFrom(QPainter& painter, const Camera& camera, const sim::Venue& venue, const sim::Feel& feel,
                    const sim::Box& from);

/// The jumps of the route in the map that was checked, coloured by their windows, and those that fail.
void paintFindings(QPainter& painter, const Camera& camera, const Report& report);

/// The trail of each jump, and why some were missed.
void paintJumpHistory(QPainter& painter, const Camera& camera, const JumpHistory& history, int tick);
/// Whether a body is grounded, its velocity, and what is left of its coyote time and of a buffered press.
void paintJumperState(QPainter& painter, const Camera& camera, const Frame& frame, std::size_t body);
[[nodiscard]] QString ticksText(int ticks);
[[nodiscard]] QString describeJumper(const Frame& frame, std::size_t body);
[[nodiscard]] QString describe(const Miss& miss);

} // namespace wallsnap
