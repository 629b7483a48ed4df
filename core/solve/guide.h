#pragma once

#include "mask.h"

namespace wallsnap {

/// How far it is to a goal over the cells that a hero can cover. It steers a search, and proves nothing.
class Guide {
public:
    Guide(const Mask& covered, const sim::Grid& grid, const sim::Box& start);

    void aimAt(const sim::Box& goal);
    /// Knows only the cells along one shortest way, so that each of many goals costs by its way and not by the map.
    void aimAlongOneWayAt(const sim::Box& goal);

    /// In subpixels along the axes. Far more than any way is long, where none is known.
    [[nodiscard]] double distanceFrom(const sim::Box& box) const;
    /// In cells, from the start. 0 if no way is known.
    [[nodiscard]] std::int64_t stepsFromStart() const;

private:
    [[nodiscard]] std::uint32_t stepsAt(CellPos cell) const;
    [[nodiscard]] std::vector<CellPos> shortestWayTo(const CellRect& goal);

    const Mask& covered_;
    sim::Grid grid_;
    CellRect start_;
    sim::Box goal_;
    std::vector<std::uint32_t> fromStart_;
    std::vector<std::uint32_t> steps_;
    std::optional<std::vector<std::size_t>> known_; ///< Where `steps_` is set, unless that is everywhere.
};

} // namespace wallsnap
