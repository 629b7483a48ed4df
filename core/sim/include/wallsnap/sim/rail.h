#pragma once

#include <wallsnap/sim/form.h>

#include <cstdint>
#include <span>
#include <vector>

namespace wallsnap::sim {

[[nodiscard]] constexpr Box movedBy(const Box& box, Vertex by) {
    return {box.left + by.x, box.top + by.y, box.width, box.height};
}

/// A way that something follows at a steady speed, through walls. Where it is depends on nothing but a clock.
class Rail {
public:
    enum class Manner : std::uint8_t { ToAndFro, Round };

    /// It stands still.
    Rail() = default;
    /// Only the points' distances from the first count. `speed` is for each tick.
    Rail(const Path& points, Manner manner, Subpixels speed);

    [[nodiscard]] bool moves() const { return speed_ > 0; }
    [[nodiscard]] Subpixels speed() const { return speed_; }
    /// From where it began, so many ticks later.
    [[nodiscard]] Vertex offsetAt(std::int32_t clock) const;
    /// The offsets at which it turns in one lap, with the beginning at both ends. Empty if it stands still.
    [[nodiscard]] std::span<const Vertex> corners() const { return corners_; }
    /// The ticks after which it does exactly the same again.
    [[nodiscard]] std::int64_t period() const;
    /// Round all that a box covers which begins at `box`.
    [[nodiscard]] Box rangeOf(const Box& box) const;

    bool operator==(const Rail&) const = default;

private:
    Path corners_;
    std::vector<std::int64_t> distances_; ///< Of each corner, along the lap.
    Box range_;
    Subpixels speed_ = 0;
};

} // namespace wallsnap::sim
