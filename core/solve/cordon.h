#pragma once

#include "floor.h"
#include "timetable.h"

namespace wallsnap {

/// Where a hero may get to past walls and guards' posts, if it could stop anywhere. What lies beyond is proven to be
/// out of reach, with no search.
class Cordon {
public:
    /// `spots` are from `spotsReached`. Nothing with no posts, or for a hero that may get through a wall.
    [[nodiscard]] static std::optional<Cordon> around(const sim::Character& hero, sim::Stepper stepper,
                                                      const Floor& floor, const Area& spots,
                                                      const std::vector<Post>& posts);

    /// Whether the hero may come to overlap `goal` without overlapping a post.
    [[nodiscard]] bool admits(const sim::Box& goal) const {
        return safe_.overlaps(spotsOver(grownBy(goal, growth_), hero_));
    }
    /// Whether it may come up to `box`.
    [[nodiscard]] bool borders(const sim::Box& box) const {
        return reached_.overlaps(spotsOver(grownBy(box, growth_ + 1), hero_));
    }

private:
    sim::Size hero_;            ///< Of a box in the middle of the hero's, which never passes through a wall.
    sim::Subpixels growth_ = 0; ///< From its least size to its largest.
    Area reached_;
    Area safe_; ///< Those of them at which a tick may end.
};

} // namespace wallsnap
