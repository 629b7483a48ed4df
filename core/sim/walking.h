#pragma once

#include <wallsnap/sim/walls.h>

// What walking among cells and walking among shapes have in common.
namespace wallsnap::sim {

[[nodiscard]] inline Subpixels speedOnEachAxis(const Gait& gait, Heading heading) {
    constexpr Subpixels kDiagonalFactor = 181; // 256 / sqrt(2)
    const bool slowed = gait.diagonal == Diagonal::Normalized && heading.dx != 0 && heading.dy != 0;
    return slowed ? gait.speed * kDiagonalFactor / kPixel : gait.speed;
}

[[nodiscard]] inline bool mayAssist(const Gait& gait, Heading heading) {
    return gait.cornerAssist > 0 && (heading.dx == 0 || heading.dy == 0);
}

[[nodiscard]] constexpr Axis otherThan(Axis axis) {
    return axis == Axis::X ? Axis::Y : Axis::X;
}

/// Faces the way it went, and takes the size for that. `Ground` is `Grid` or `Walls`.
template <typename Ground>
[[nodiscard]] inline Walker turned(const Ground& ground, Stepper stepper, const Gait& gait, Box box, Direction facing,
                                   Heading heading) {
    constexpr std::array kFacings{Direction::Up, Direction::Down, Direction::Left, Direction::Right};
    if (heading.dx != 0)
        facing = kFacings[2 + static_cast<std::size_t>(heading.dx > 0)];
    else if (heading.dy != 0)
        facing = kFacings[static_cast<std::size_t>(heading.dy > 0)];
    if (const Size size = gait.sizeFacing(facing); size != Size{} && size != box.size())
        return {resized(ground, stepper, Box(box), size), facing};
    return {box, facing};
}

} // namespace wallsnap::sim
