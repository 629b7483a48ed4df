#pragma once

#include <cstdint>

namespace wallsnap::sim {

[[nodiscard]] constexpr std::int64_t squareOf(std::int64_t dx, std::int64_t dy) {
    return dx * dx + dy * dy;
}

/// The square root, to the nearest whole number.
[[nodiscard]] constexpr std::int64_t rootOf(std::int64_t square) {
    std::uint64_t root = 0;
    for (std::uint64_t bit = std::uint64_t{1} << 31U; bit != 0; bit >>= 1U)
        if ((root + bit) * (root + bit) <= static_cast<std::uint64_t>(square))
            root += bit;
    return static_cast<std::int64_t>(root + (static_cast<std::uint64_t>(square) - root * root > root ? 1 : 0));
}

} // namespace wallsnap::sim
