#pragma once

#include "reach.h"
#include "replay.h"

#include <deque>

namespace wallsnap {

/// How many more states the searches for one level may visit.
struct Budget {
    static constexpr std::int64_t kUsualStates = 3'000'000;
    std::int64_t total = kUsualStates;
    std::int64_t spent = 0;
    Progress* progress = nullptr;
};

/// Where the harmful characters are after each tick. No key changes that, unless a paddle is in play.
class Hazards {
public:
    Hazards(const sim::Scene& scene, sim::Terrain terrain);

    [[nodiscard]] std::size_t count() const { return harmful_.size(); }
    /// Ticks too far ahead to be held count as harmful.
    [[nodiscard]] bool hits(const sim::Box& box, int tick);

private:
    sim::Scene scene_;
    sim::Terrain terrain_;
    sim::State state_;
    sim::Trace trace_;
    std::vector<std::size_t> harmful_;
    std::deque<sim::Box> boxes_;
};

struct SearchResult {
    enum class End : std::uint8_t { Found, Exhausted, OutOfBudget };
    End end = End::Exhausted;
    InputLog keys;
};

/// Searches over the real stepper for keys that make `hero` overlap `goal`.
///
/// Without `hazards` it tries every key in every state that can be reached, so `Exhausted` is a proof. With them it
/// also waits, but merges states that are close in time, so `Exhausted` proves nothing.
[[nodiscard]] SearchResult searchRoute(const sim::Grid& grid, sim::Stepper stepper, const sim::Character& hero,
                                       const sim::Box& goal, const Reach& reach, Hazards* hazards, Budget& budget);

} // namespace wallsnap
