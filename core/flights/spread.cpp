#include "spread.h"

#include <algorithm>

namespace wallsnap {
namespace {

constexpr sim::Subpixels kUnreached = INT32_MAX;

} // namespace

Spread::Spread(const Slabs& slabs, const sim::Feel& feel, sim::Subpixels speed)
    : slabs_(slabs), feel_(feel), speed_(speed), highest_(slabs.all().size(), kUnreached),
      fronts_(2 * slabs.all().size()) {
    constexpr int kMostStarts = 8;
    const Flight fall(
        {.maxFall = std::min(feel.maxFall, feel.wallSlideSpeed.value_or(feel.maxFall)), .gravity = feel.gravity}, 0);
    // Where there are many, one stands for several: it is as far as the last and as high as the first.
    const int stride = (feel.coyoteTicks + kMostStarts - 1) / kMostStarts;
    for (int first = 1; first <= feel.coyoteTicks; first += stride)
        lateStarts_.push_back({-speed_ * std::min(first + stride - 1, feel.coyoteTicks), fall.dropAfter(first - 1)});
}

void Spread::from(std::span<const Source> sources, const Terms& terms) {
    for (const Slabs::Index slab : reached_) {
        highest_[slab] = kUnreached;
        fronts_[2 * std::size_t{slab}].clear();
        fronts_[2 * std::size_t{slab} + 1].clear();
    }
    reached_.clear();
    terms_ = terms;
    terms_.hasCoyoteTime = terms.hasCoyoteTime && !lateStarts_.empty() && !terms.flight->isFree();
    for (const Source& source : sources) {
        const Slabs::Slab& slab = slabs_[source.slab];
        for (const Label& start : terms_.hasCoyoteTime ? lateStarts_ : std::vector<Label>(1)) {
            const Label label{start.way, source.y + start.base - terms.boost.higher};
            note(source.slab, label);
            leave(source.slab, 0, {label.way + source.left - slab.left + 1, label.base}, source.slab);
            leave(source.slab, 1, {label.way + slab.right - source.right, label.base}, source.slab);
        }
    }
    for (; !queue_.empty(); queue_.pop_front()) {
        const auto [label, index, from, side] = queue_.front();
        if (std::ranges::count(fronts_[2 * std::size_t{index} + side], label) == 0)
            continue; // It has been beaten since.
        const Slabs::Slab& slab = slabs_[index];
        const Flight& flight = *terms_.flight;
        const bool slides = slab.isUnderACorner && !flight.isFree() && label.base - flight.height() <= slab.top &&
                            (feel_.airJumps > 0 || tickOf(label.way) <= flight.ticksToTop() + 1);
        leave(index, 1 - side, {label.way + (slides ? 0 : slab.right - slab.left), label.base}, from);
        leave(index, side, {label.way + (slides ? 0 : 1), label.base}, from);
    }
}

std::int64_t Spread::tickOf(std::int64_t way) const {
    const auto ticksFor = [this](std::int64_t length) { return length > 0 ? (length + speed_ - 1) / speed_ : 0; };
    return terms_.boost.further == 0
               ? ticksFor(way)
               : std::max(std::min(ticksFor(way), terms_.flight->ticksToTop()), ticksFor(way - terms_.boost.further));
}

void Spread::note(Slabs::Index slab, const Label& label) {
    const Flight& flight = *terms_.flight;
    if (highest_[slab] == kUnreached)
        reached_.push_back(slab);
    const std::int64_t y =
        flight.isFree() ? INT64_MIN : label.base + flight.dropAfter(std::max(tickOf(label.way), flight.ticksToTop()));
    highest_[slab] =
        std::min(highest_[slab],
                 static_cast<sim::Subpixels>(std::clamp<std::int64_t>(y, slabs_[slab].top, slabs_[slab].bottom)));
}

std::optional<Spread::Label> Spread::through(Label label, const Slabs::Slab& from, const Slabs::Slab& to) const {
    const sim::Subpixels top = std::max(from.top, to.top);
    const sim::Subpixels bottom = std::min(from.bottom, to.bottom);
    const Flight& flight = *terms_.flight;
    if (flight.isFree())
        return label.way > terms_.farthest ? std::nullopt
                                           : std::optional(Label{terms_.farthest == INT64_MAX ? 0 : label.way, 0});
    std::int64_t tick = tickOf(label.way);
    const std::int64_t yetToFall = tick == 0 && terms_.hasCoyoteTime ? lateStarts_.back().base : 0;
    if (label.base + flight.dropAfter(tick) - yetToFall > bottom) {
        // It may wait below the opening until it has risen to it.
        if (tick >= flight.ticksToTop() || label.base - flight.height() > bottom)
            return std::nullopt;
        tick = flight.ticksToRise(label.base - bottom);
        label.way = (tick - 1) * speed_ + 1;
    }
    // A slower hero may pass a tick later, and one that slides does so before the end of its move along y.
    const std::int64_t earliest = std::max<std::int64_t>(0, tick - (from.isUnderACorner ? 1 : 0));
    if (feel_.airJumps == 0)
        label.base = std::max(label.base, top - std::max(flight.dropAfter(earliest), flight.dropAfter(tick + 1)));
    else if (top - flight.height() >
             label.base + flight.dropAfter(std::max(tick, flight.ticksToTop()))) // It may have kept its jumps.
        label = {-speed_ * (1 + feel_.coyoteTicks), top};
    return label;
}

bool Spread::beats(const Label& one, const Label& other) const {
    if (one.way > other.way)
        return false;
    if (one.base <= other.base)
        return true;
    // One that has fallen for less time, and is no lower, stays ahead.
    const Flight& flight = *terms_.flight;
    const std::int64_t tick = tickOf(one.way);
    return tick > flight.ticksToTop() &&
           one.base + flight.dropAfter(tick) <= other.base + flight.dropAfter(tick + (other.way - one.way) / speed_);
}

void Spread::leave(Slabs::Index slab, std::size_t side, Label label, Slabs::Index except) {
    const Slabs::Slab& own = slabs_[slab];
    for (const Slabs::Index next : own.neighbours[side]) {
        const std::optional<Label> past = next != except ? through(label, own, slabs_[next]) : std::nullopt;
        std::vector<Label>& front = fronts_[2 * std::size_t{next} + 1 - side];

        if (!past || std::ranges::any_of(front, [&](const Label& each) { return beats(each, *past); }))
            continue;
        std::erase_if(front, [&](const Label& each) { return beats(*past, each); });
        front.push_back(*past);
        note(next, *past);
        queue_.push_back({*past, next, slab, 1 - side});
    }
}

} // namespace wallsnap
