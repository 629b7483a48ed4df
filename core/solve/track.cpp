#include "track.h"

#include "area.h"

#include <algorithm>
#include <cstdlib>

namespace wallsnap {
namespace {

sim::Box boxOrNoneBetween(sim::Subpixels left, sim::Subpixels top, sim::Subpixels right, sim::Subpixels bottom) {
    return {left, top, std::max(right - left, 0), std::max(bottom - top, 0)};
}

/// Narrows the steps from `first` to `last` to those whose distance, at `speed` a step, lies from `low` to `high`.
void keepStepsWithin(std::int64_t low, std::int64_t high, std::int64_t speed, std::int64_t& first, std::int64_t& last) {
    if (speed < 0) {
        keepStepsWithin(-high, -low, -speed, first, last);
    } else if (high < 0 || (speed == 0 && low > 0)) {
        last = -1;
    } else if (speed > 0) { // Dividing is slow, and most often changes nothing.
        if (low > first * speed)
            first = (low + speed - 1) / speed;
        if (high < last * speed)
            last = high / speed;
    }
}

} // namespace

sim::Box Track::Leg::at(int tick) const {
    return first.moved(sim::Axis::X, dx * (tick - firstTick)).moved(sim::Axis::Y, dy * (tick - firstTick));
}

int Track::Leg::firstHit(const sim::Box& box, int tick) const {
    std::int64_t from = tick - firstTick;
    std::int64_t to = ticks - 1;
    keepStepsWithin(std::int64_t{box.left} - first.right() + 1, std::int64_t{box.right()} - first.left - 1, dx, from,
                    to);
    keepStepsWithin(std::int64_t{box.top} - first.bottom() + 1, std::int64_t{box.bottom()} - first.top - 1, dy, from,
                    to);
    return from <= to ? firstTick + static_cast<int>(from) : kNever;
}

Track::Track(const sim::Box& start) : legs_{{0, 1, start}}, bounds_(start), core_(start) {}

void Track::add(const sim::Box& box, int ticks) {
    Leg& leg = legs_.back();
    const sim::Box last = leg.at(lastTick());
    const sim::Subpixels dx = (box.left - last.left) / ticks;
    const sim::Subpixels dy = (box.top - last.top) / ticks;
    if (box.size() == last.size() && (leg.ticks == 1 || (dx == leg.dx && dy == leg.dy)))
        leg = {leg.firstTick, leg.ticks + ticks, leg.first, dx, dy};
    else
        legs_.push_back({lastTick() + 1, ticks, {last.left + dx, last.top + dy, box.width, box.height}, dx, dy});
    bounds_ = roundBoth(bounds_, box);
    core_ = boxOrNoneBetween(std::max(core_.left, box.left), std::max(core_.top, box.top),
                             std::min(core_.right(), box.right()), std::min(core_.bottom(), box.bottom()));
}

std::optional<sim::Box> Track::core() const {
    return cycle_.period > 0 && core_.width > 0 && core_.height > 0 ? std::optional(core_) : std::nullopt;
}

std::size_t Track::legAt(int tick) const {
    return static_cast<std::size_t>(std::ranges::upper_bound(legs_, tick, {}, &Leg::firstTick) - legs_.begin()) - 1;
}

sim::Box Track::at(int tick) const {
    tick = cycle_.folded(tick);
    return tick > lastTick() ? bounds_ : legs_[legAt(tick)].at(tick);
}

int Track::firstHit(const sim::Box& box, int tick) const {
    constexpr int kMostLegs = 8;
    if (!box.overlaps(bounds_))
        return kNever;
    const int oncePast = std::max(tick, cycle_.first) + cycle_.period;
    for (int looked = 0; looked < kMostLegs; ++looked) {
        const int like = cycle_.folded(tick);
        if (like > lastTick())
            break;
        const Leg& leg = legs_[legAt(like)];
        if (const int hit = leg.firstHit(box, like); hit != kNever)
            return tick + hit - like;
        tick += leg.firstTick + leg.ticks - like;
        if (cycle_.period > 0 && tick >= oncePast)
            return kNever;
    }
    return tick;
}

} // namespace wallsnap
