#pragma once

#include <wallsnap/sim/geometry.h>

#include <optional>
#include <vector>

namespace wallsnap {

/// As a tick: not at all.
inline constexpr int kNever = INT32_MAX;

/// From tick `first` on, all comes round again every `period` ticks. With a period of 0 nothing is known to.
struct Cycle {
    int first = 0;
    int period = 0;

    /// The earliest tick that is like `tick`.
    [[nodiscard]] int folded(int tick) const {
        return period == 0 || tick < first + period ? tick : first + (tick - first) % period;
    }
};

/// The box of one character after each tick, kept as stretches of steady motion.
class Track {
public:
    explicit Track(const sim::Box& start);

    /// It goes to `box` in `ticks` equal steps.
    void add(const sim::Box& box, int ticks = 1);
    /// From its last tick on, it does again what it did from `tick` on.
    void loopBackTo(int tick) { cycle_ = {tick, lastTick() - tick}; }

    [[nodiscard]] int lastTick() const { return legs_.back().firstTick + legs_.back().ticks - 1; }
    [[nodiscard]] const Cycle& cycle() const { return cycle_; }
    /// Round all that it covers up to its last tick.
    [[nodiscard]] const sim::Box& bounds() const { return bounds_; }
    /// What it covers at every tick, for good.
    [[nodiscard]] std::optional<sim::Box> core() const;

    /// Past the end of a track that does not loop, it may be anywhere in its bounds.
    [[nodiscard]] sim::Box at(int tick) const;
    /// No tick from `tick` up to the one before this overlaps `box`. It may name a tick too early, but never too late.
    [[nodiscard]] int firstHit(const sim::Box& box, int tick) const;

private:
    struct Leg {
        int firstTick = 0;
        int ticks = 1;
        sim::Box first;
        sim::Subpixels dx = 0;
        sim::Subpixels dy = 0;

        [[nodiscard]] sim::Box at(int tick) const;
        [[nodiscard]] int firstHit(const sim::Box& box, int tick) const;
    };

    [[nodiscard]] std::size_t legAt(int tick) const;

    std::vector<Leg> legs_;
    Cycle cycle_;
    sim::Box bounds_;
    sim::Box core_;
};

} // namespace wallsnap
