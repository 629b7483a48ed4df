#include "flight.h"

#include "feel.h"

#include <algorithm>
#include <functional>

namespace wallsnap {

Flight::Flight(const sim::Feel& feel, sim::Pace vy) {
    constexpr std::size_t kMostTicks = 200'000;
    // Ticks of several jumps can be played in any order, so the best of them all come first.
    sim::Pace own = std::min(vy + feel.gravity, feel.maxFall);
    sim::Pace ofAirJumps = feel.airJumps > 0 ? -feel.jumpSpeed : INT32_MAX;
    for (sums_ = {0}; sums_.size() < kMostTicks;) {
        const bool isOwn = own <= ofAirJumps;
        sim::Pace& next = isOwn ? own : ofAirJumps;
        lastStep_ = next / kSubpixelATick;
        for (int i = 0; i < (isOwn ? 1 : feel.airJumps); ++i)
            sums_.push_back(sums_.back() + lastStep_);
        ticksToTop_ = lastStep_ < 0 ? std::ssize(sums_) - 1 : ticksToTop_;
        const sim::Pace later = std::min(next + feel.gravity, feel.maxFall);
        if (later == next)
            break;
        next = later;
    }
    if (lastStep_ < 0)
        sums_.clear();
}

std::int64_t Flight::ticksToRise(std::int64_t rise) const {
    return std::lower_bound(sums_.begin(), sums_.begin() + ticksToTop_, -rise, std::greater()) - sums_.begin();
}

} // namespace wallsnap
