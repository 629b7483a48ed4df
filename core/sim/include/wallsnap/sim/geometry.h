#pragma once

#include <cstdint>

/// Tile collision in integers, so that a run is the same on every machine. y grows downwards.
namespace wallsnap::sim {

/// A position, length or speed in 1/256 px. Positions must stay within 4,100,000 px of zero.
using Subpixels = std::int32_t;

inline constexpr Subpixels kPixel = 256;
inline constexpr int kTicksPerSecond = 60;

[[nodiscard]] constexpr Subpixels pixels(int count) {
    return count * kPixel;
}

/// `None` marks the probes of a character that did not try to move.
enum class Axis : std::uint8_t { X, Y, None };

enum class Direction : std::uint8_t { Up, Down, Left, Right };

struct Size {
    Subpixels width = 0;
    Subpixels height = 0;
    bool operator==(const Size&) const = default;
};

/// Half-open: `right()` and `bottom()` are just outside, so touching a wall is not overlapping it. The steppers
/// need a width and height above zero.
struct Box {
    Subpixels left = 0;
    Subpixels top = 0;
    Subpixels width = 0;
    Subpixels height = 0;

    [[nodiscard]] static constexpr Box around(Subpixels x, Subpixels y, Size size) {
        return {x - size.width / 2, y - size.height / 2, size.width, size.height};
    }
    [[nodiscard]] constexpr Subpixels right() const { return left + width; }
    [[nodiscard]] constexpr Subpixels bottom() const { return top + height; }
    [[nodiscard]] constexpr Subpixels centreX() const { return left + width / 2; }
    [[nodiscard]] constexpr Subpixels centreY() const { return top + height / 2; }
    [[nodiscard]] constexpr Size size() const { return {width, height}; }
    [[nodiscard]] constexpr Box moved(Axis axis, Subpixels distance) const {
        return {axis == Axis::X ? left + distance : left, axis == Axis::Y ? top + distance : top, width, height};
    }
    [[nodiscard]] constexpr bool overlaps(const Box& other) const {
        return left < other.right() && other.left < right() && top < other.bottom() && other.top < bottom();
    }
    bool operator==(const Box&) const = default;
};

struct CellPos {
    std::int32_t col = 0;
    std::int32_t row = 0;
    bool operator==(const CellPos&) const = default;
};

/// A block of cells. Both corners belong to it.
struct CellRange {
    CellPos first;
    CellPos last;
    bool operator==(const CellRange&) const = default;
};

} // namespace wallsnap::sim
