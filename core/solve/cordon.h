#pragma once

#include "timetable.h"

namespace wallsnap {

/// Where a hero may get to past walls and guards' posts, if it could stop anywhere. What lies beyond is proven to be
/// out of reach, with no search.
///
/// A box that is free stays free when it is pushed left or up to the nearest edge of a cell or a post, so only places
/// on those lines are flooded.
class Cordon {
public:
    /// Nothing for a hero that may get through a wall, or for too many posts.
    [[nodiscard]] static std::optional<Cordon> around(const sim::Character& hero, sim::Stepper stepper,
                                                      const sim::Space& walls, const std::vector<Post>& posts);

    /// Whether the hero may come to overlap `goal` without overlapping a post.
    [[nodiscard]] bool admits(const sim::Box& goal) const;
    /// Whether it may come up to `box`.
    [[nodiscard]] bool borders(const sim::Box& box) const;

private:
    /// The places of the hero's top-left corner at which it overlaps `box`.
    [[nodiscard]] sim::Box placesOver(const sim::Box& box) const;
    /// The lines at or before a place.
    [[nodiscard]] CellPos linesAt(sim::Subpixels x, sim::Subpixels y) const;
    [[nodiscard]] CellRect linesUnder(const sim::Box& places) const;
    void flood(const sim::Space& walls, const sim::Box& start, const std::vector<sim::Box>& barred);

    sim::Size hero_;
    sim::Subpixels growth_ = 0;     ///< From its least size to its largest.
    std::vector<sim::Box> harmful_; ///< Places.
    std::vector<sim::Subpixels> xs_;
    std::vector<sim::Subpixels> ys_;
    Mask reached_; ///< By the indexes of those.
};

} // namespace wallsnap
