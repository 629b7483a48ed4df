#pragma once

#include "distances.h"

namespace wallsnap {

/// How far it is to a goal over the spots that a hero can get to. It steers a search, and proves nothing.
class Guide {
public:
    /// `spots` are those of a box of `size`, and must outlive this.
    Guide(const Area& spots, sim::Size size, const sim::Box& start);
    Guide(const Guide&) = delete;
    Guide& operator=(const Guide&) = delete;
    ~Guide() = default;

    void aimAt(const sim::Box& goal);
    /// Knows only the spots along one short way, so that each of many goals costs by its way and not by the map.
    void aimAlongOneWayAt(const sim::Box& goal);

    /// For the hero in `box`, in subpixels along the axes. Far more than any way is long, where none is known.
    [[nodiscard]] double distanceFrom(const sim::Box& box) const;
    /// The same from wherever the hero overlaps `box`.
    [[nodiscard]] double distanceFromOver(const sim::Box& box) const;
    /// 0 if no way is known.
    [[nodiscard]] std::int64_t distanceFromStart() const;

private:
    [[nodiscard]] std::optional<std::int64_t> from(const sim::Box& spots) const;

    const Area& spots_;
    sim::Size size_;
    sim::Box start_;
    std::optional<sim::Box> goal_; ///< If all spots are known.
    Area way_;
    std::optional<Distances> toStart_;
    std::optional<Distances> toGoal_;
};

} // namespace wallsnap
