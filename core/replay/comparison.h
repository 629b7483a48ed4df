#pragma once

#include <wallsnap/sim/walker.h>

#include <string>

namespace wallsnap {

/// Why the two steppers came to different places from the same one.
enum class Parting : std::uint8_t {
    WallBetweenCorners,
    JumpOverWall,
    BackwardsSnap,
    SunkPixel,
    GrewIntoWall,
    InsideWall,
    RoundedShape
};

/// Nothing if they agree on this tick.
[[nodiscard]] std::optional<Parting> whyTheyPart(const sim::Grid& grid, const sim::Gait& gait,
                                                 const sim::Walker& walker, sim::Heading heading);

} // namespace wallsnap
