#pragma once

#include "journey.h"
#include "pieces.h"
#include "traffic.h"

#include <functional>
#include <optional>
#include <vector>

namespace wallsnap {

/// A hero at one tick.
struct Runner {
    sim::Jumper jumper;
    std::int32_t clock = 0;
    bool hasFooting = false; ///< It is grounded or climbs, or its map is top-down.
    bool upIsSpent = false;
    bool hasTouched = false; ///< The aim.
};

/// A thing or a goal of the present map.
struct Quarry {
    Use use = Use::Goal;
    std::size_t index = 0;
};

/// The game's tick for one hero alone, in the map where a journey stands. Opening a gate or taking a warp would change
/// that, so a run that does so ends: well if that was its aim.
class Runway {
public:
    struct Beat {
        bool isLost = false;
        bool takesOff = false;
        bool springs = false;
        bool isAtADoor = false; ///< The aim, which waits for `up`.
    };

    /// The journey must not change while this is used.
    Runway(const Journey& journey, Atlas& atlas, Traffic& traffic, std::size_t hero, std::optional<Quarry> aim);

    [[nodiscard]] Runner start() const { return start_; }
    Beat step(Runner& runner, sim::JumpKeys keys);

    [[nodiscard]] bool isFromTheSide() const { return cast_.isPlatformer(); }
    /// Whether touching the aim ends the run.
    [[nodiscard]] bool endsAtTheAim() const;
    [[nodiscard]] const sim::Feel& feel() const { return feel_; }
    [[nodiscard]] const sim::SideView& view() const { return view_; }
    [[nodiscard]] Traffic& traffic() const { return traffic_; }
    [[nodiscard]] std::int64_t ticksPlayed() const { return ticks_; }

    /// If set, hears of each thing that a run would take, open or enter.
    std::function<void(std::size_t thing)> onMeeting;

private:
    void meetThings(const Runner& before, Runner& runner, sim::JumpKeys keys, Beat& beat);
    [[nodiscard]] bool snapsOn(std::size_t gate, const Runner& before, sim::JumpKeys keys) const;

    const Cast& cast_;
    const sim::Venue& venue_;
    sim::SideView view_;
    Traffic& traffic_;
    const sim::Gait& gait_;
    const sim::Feel& feel_;
    std::optional<Quarry> aim_;
    std::vector<bool> changesTheGame_; ///< For each thing.
    Runner start_;
    std::int64_t ticks_ = 0;
};

[[nodiscard]] sim::Input inputFor(sim::JumpKeys keys);

} // namespace wallsnap
