#pragma once

#include <wallsnap/sim/platformer.h>

#include <cstdint>
#include <vector>

namespace wallsnap {

/// The highest that a hero can be at each tick after it leaves its footing, with all its air jumps spent at their best.
/// No keys, ceilings or walls make it higher.
class Flight {
public:
    /// One that can be anywhere.
    Flight() = default;
    /// `vy` is what it has before the first tick's gravity.
    Flight(const sim::Feel& feel, sim::Pace vy);

    [[nodiscard]] bool isFree() const { return sums_.empty(); }
    [[nodiscard]] std::int64_t ticksToTop() const { return ticksToTop_; }
    /// From where it began, for ticks from 0. Up is negative.
    [[nodiscard]] std::int64_t dropAfter(std::int64_t ticks) const {
        const std::int64_t last = static_cast<std::int64_t>(sums_.size()) - 1;
        return ticks <= last ? sums_[static_cast<std::size_t>(ticks)] : sums_.back() + (ticks - last) * lastStep_;
    }
    [[nodiscard]] std::int64_t height() const { return -dropAfter(ticksToTop_); }
    /// The first tick at which it has risen by `rise`, which is at most its height.
    [[nodiscard]] std::int64_t ticksToRise(std::int64_t rise) const;

private:
    std::vector<std::int64_t> sums_;
    std::int64_t lastStep_ = 0;
    std::int64_t ticksToTop_ = 0;
};

} // namespace wallsnap
