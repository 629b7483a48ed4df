#pragma once

#include <wallsnap/sim/stepper.h>

namespace wallsnap::sim {

enum class Diagonal : std::uint8_t {
    Full,      ///< The whole speed on each axis.
    Normalized ///< 181/256 of it on each axis.
};

/// How a character walks.
struct Gait {
    Subpixels speed = pixels(2); ///< For each tick.
    Diagonal diagonal = Diagonal::Full;
    Subpixels cornerAssist = 0; ///< The longest sideways slide round a corner.
    /// The size for each facing, in the order of `Direction`. An empty size leaves the box as it is.
    std::array<Size, 4> sizes{};

    [[nodiscard]] constexpr Size sizeFacing(Direction facing) const { return sizes[static_cast<std::size_t>(facing)]; }
    bool operator==(const Gait&) const = default;
};

struct Walker {
    Box box;
    Direction facing = Direction::Down;
    bool operator==(const Walker&) const = default;
};

/// Each part is -1, 0 or 1.
struct Heading {
    int dx = 0;
    int dy = 0;
    bool operator==(const Heading&) const = default;
};

/// One tick of walking.
struct Walk {
    Walker after;
    std::optional<Move> alongY; ///< Tried first.
    std::optional<Move> alongX;
    std::optional<Move> assist; ///< The slide round a corner, after a snap.
    bool operator==(const Walk&) const = default;
};

/// Moves along y, then along x, then takes the size of the new facing. Changes nothing and allocates nothing.
[[nodiscard]] Walk walk(const Grid& grid, Stepper stepper, const Gait& gait, const Walker& walker, Heading heading);

/// `walk(...).after`, quicker for not recording the moves and their probes.
[[nodiscard]] Walker advance(const Grid& grid, Stepper stepper, const Gait& gait, const Walker& walker,
                             Heading heading);

/// `box` at a new size about its centre. `Swept` shifts it clear of walls by the least amount, at most what it grew,
/// and returns `box` itself where no shift serves.
[[nodiscard]] Box resized(const Grid& grid, Stepper stepper, const Box& box, Size size);

} // namespace wallsnap::sim
