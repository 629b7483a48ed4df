#pragma once

#include "reach.h"

#include <map>

namespace wallsnap {

/// Why a goal is out of reach for a hero that a smaller one could get to.
struct Bottleneck {
    int largestSquarePx = 0;
    CellPos cell;
    std::optional<Gap> gap; ///< Nothing where two corners pinch the way.
    sim::Size hero;         ///< The size that does not pass.
};

/// Finds them for one hero. Its goals share the floods.
class Bottlenecks {
public:
    /// `spots` are from `spotsReached`. They and the floor must outlive this.
    Bottlenecks(const Floor& floor, const sim::Character& hero, const Area& spots)
        : floor_(floor), grid_(floor.grid()), start_(hero.start), size_(leastSizeOf(hero)), spots_(spots) {}

    /// Nothing if no hero of any size gets to `goal`.
    [[nodiscard]] std::optional<Bottleneck> before(const sim::Box& goal);

private:
    [[nodiscard]] const Area& reachedBy(sim::Size square);
    /// A spot of `box` that the hero cannot cover; one in a gap, if there is one.
    [[nodiscard]] std::optional<Spot> outOfReachIn(const sim::Box& box);

    void locateAmongShapes(Bottleneck& found, const std::vector<Spot>& way);

    const Floor& floor_;
    sim::Grid grid_;
    sim::Box start_;
    sim::Size size_;
    const Area& spots_;
    std::optional<Area> uncovered_;
    std::map<sim::Subpixels, Area> bySide_;
};

} // namespace wallsnap
