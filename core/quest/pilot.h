#pragma once

#include "leg.h"
#include "planner.h"

#include <map>
#include <optional>
#include <set>
#include <tuple>
#include <vector>

namespace wallsnap {

/// Plays the real game by a planner's advice, leg by leg. After each it plans anew from where the game has left it, so
/// a chart that errs towards room costs time and never gives a wrong route.
class Pilot {
public:
    /// With a `goal` of the quest, the others are left out of the game. Both references must outlive this.
    Pilot(Planner& planner, Budget& budget, std::optional<std::size_t> goal);

    /// Returns whether the game is won, at that goal or by a ball.
    [[nodiscard]] bool win();
    [[nodiscard]] bool achieve(const Aim& aim, const Licence& licence);

    [[nodiscard]] const Moment& now() const { return journey_.now(); }
    [[nodiscard]] const sim::Box& box() const { return now().state.bodies[body()].box; }
    [[nodiscard]] Standing standing() { return planner_.standingIn(journey_, body()); }
    [[nodiscard]] const InputLog& keys() const { return keys_; }
    [[nodiscard]] bool isAtGoal() const { return isAtGoal_; }

private:
    /// The cheapest way to a stop.
    struct Way {
        std::int64_t cost = INT64_MAX;
        Stop before = 0;
        const Quest::Link* link = nullptr; ///< Null for the first stop.
        Spot at = {};
    };

    using Ways = std::map<Stop, Way>;

    [[nodiscard]] std::size_t body() const;
    [[nodiscard]] Ways waysFrom(const Standing& from, const Licence& licence);
    [[nodiscard]] Licence leanest(Licence licence);
    [[nodiscard]] std::optional<Aim> nextAim(const Licence& licence);
    [[nodiscard]] std::optional<std::size_t> nextThingOf(const Quest::Lot& lot, Spot from) const;
    [[nodiscard]] bool isDone(const Aim& aim, const Standing& standing, const Licence& licence);
    [[nodiscard]] Leg lastLegOf(const Aim& aim, const Ways& ways, const Standing& standing, const Licence& licence);
    [[nodiscard]] bool walk(Leg leg, bool mayHaveToWait);
    /// Returns whether the hero is still where the leg foresaw it.
    bool press(const sim::Input& input);

    Planner& planner_;
    Quest& quest_;
    Budget& budget_;
    std::optional<std::size_t> goal_;
    Journey journey_;
    InputLog keys_;
    sim::GameTrace trace_;
    bool isAtGoal_ = false;
    // Not to be tried again before something has changed.
    std::set<const Quest::Link*> failedLinks_;
    std::set<std::tuple<Aim::Kind, std::size_t, Site>> failedAims_;
};

} // namespace wallsnap
