#pragma once

#include "progress.h"
#include "track.h"

#include <wallsnap/sim/game.h>

#include <vector>

namespace wallsnap {

// Working out where things will be, by playing them. Ticks count from the given moment.

/// For what begins its rail at `start`.
[[nodiscard]] Track trackAlong(const sim::Rail& rail, const sim::Box& start, int clock);
/// Plays one character alone until it is as it has been before. The venue stays as it is, unless that is a ball.
[[nodiscard]] Track trackOfPatrol(const sim::Character& patrol, const sim::Body& now, sim::Venue& venue, int clock);
/// Plays all but the heroes and goals together, for as long as is affordable. There is a track for each character.
[[nodiscard]] std::vector<Track> tracksOfAll(const sim::Troupe& troupe, sim::Venue& venue, const sim::GameState& now,
                                             Progress* progress);
/// Whether any wall, gate or ledge follows a rail.
[[nodiscard]] bool hasMovingBarriers(const sim::Fixtures& fixtures);

} // namespace wallsnap
