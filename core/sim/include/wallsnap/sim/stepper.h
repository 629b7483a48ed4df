#pragma once

#include <wallsnap/sim/grid.h>

#include <array>

namespace wallsnap::sim {

enum class Stepper : std::uint8_t {
    Swept,  ///< Tests every cell that the leading edge enters. Right at any size and speed.
    Classic ///< Tests two corners where the box would arrive, faults included.
};

enum class Corner : std::uint8_t { TopLeft, TopRight, BottomLeft, BottomRight };

inline constexpr std::array kCorners{Corner::TopLeft, Corner::TopRight, Corner::BottomLeft, Corner::BottomRight};

/// The cells under the four corners of a box, and what they held when they were looked at.
struct Probes {
    CellRange cells;
    std::array<bool, 4> verdicts{}; ///< Walkable or not, in the order of `Corner`.

    [[nodiscard]] constexpr CellPos cell(Corner corner) const {
        const bool left = corner == Corner::TopLeft || corner == Corner::BottomLeft;
        const bool top = corner == Corner::TopLeft || corner == Corner::TopRight;
        return {left ? cells.first.col : cells.last.col, top ? cells.first.row : cells.last.row};
    }
    [[nodiscard]] constexpr bool walkable(Corner corner) const { return verdicts[static_cast<std::size_t>(corner)]; }
    bool operator==(const Probes&) const = default;
};

/// One move along one axis, with all that the stepper saw.
struct Move {
    Box wanted;
    Box arrived;
    Probes probes;     ///< At `wanted`.
    CellPos hit;       ///< The wall, if `snapped`.
    Subpixels cut = 0; ///< How much of the move was lost. More than all of it if `Classic` snapped backwards.
    Axis axis = Axis::None;
    Direction side = Direction::Down;
    bool snapped = false;
    bool operator==(const Move&) const = default;
};

/// The probes of a box that stands still, as a move along `Axis::None`.
[[nodiscard]] Move stand(const Grid& grid, Stepper stepper, const Box& box);

/// Where `box` ends up when it tries to move `distance` along `axis`: flush with the first wall that its leading
/// edge enters. Cells that it already overlaps do not hold it. Changes nothing and allocates nothing.
[[nodiscard]] Move sweep(const Grid& grid, const Box& box, Axis axis, Subpixels distance);

/// The same move by the four-corner method. If a leading corner would arrive in a wall, the box snaps to the edge
/// of `home`: the cell that held its centre when the tick began.
[[nodiscard]] Move classicMove(const Grid& grid, const Box& box, Axis axis, Subpixels distance, CellPos home);

/// Whether both steppers give the same result for this box and speed, wherever it walks from a place that is
/// clear of walls.
[[nodiscard]] bool isClassicSafe(const GridShape& shape, const Box& box, Subpixels speed);

} // namespace wallsnap::sim
