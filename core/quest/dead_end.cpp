#include "dead_end.h"

#include "pilot.h"

#include <unordered_set>

namespace wallsnap {
namespace {

class DeadEndSearch {
public:
    DeadEndSearch(Planner& planner, Budget budget)
        : planner_(planner), quest_(planner.quest()), budget_(budget),
          hasLives_(quest_.atlas().cast(quest_.firstMap()).scene.lives > 0) {}

    /// A thorough player takes all that can only help, so its states are few and lead deep into the game. A careless
    /// one may leave any key behind.
    [[nodiscard]] std::optional<DeadEnd> run(bool isThorough) {
        constexpr std::int64_t kMostWork = 400'000;
        constexpr int kMostTrials = 6;
        const std::int64_t limit = planner_.work() + kMostWork;
        steps_ = {{planner_.start()}};
        std::unordered_set<std::vector<bool>> seen;
        int trials = 0;
        for (std::size_t next = 0; next < steps_.size() && planner_.work() < limit && trials < kMostTrials; ++next) {
            Step& step = steps_[next];
            const std::vector<Stop> before = planner_.circleOf(step.standing, kOnFoot);
            if (!seen.insert(keyOf(std::ranges::min(before), step.standing.haul)).second)
                continue;
            if (step.mayRuin && planner_.canWin(step.standing, {hasLives_}, std::nullopt) == false) {
                ++trials;
                if (std::optional<DeadEnd> found = playTo(next))
                    return found;
                continue;
            }
            addExits(next, before);
            Step settled{step.standing, next};
            if (isThorough)
                planner_.settle(settled.standing, kOnFoot, false, &settled.aims);
            if (!settled.aims.empty())
                steps_.push_back(std::move(settled));
            else
                addLots(next, before);
        }
        return std::nullopt;
    }

private:
    struct Step {
        Standing standing;
        std::size_t parent = 0;
        std::vector<Aim> aims = {};
        bool mayRuin = false;
    };

    /// The player who is followed here loses no life on purpose.
    inline static const Licence kOnFoot{.mayDie = false};

    void addExits(std::size_t from, const std::vector<Stop>& circle) {
        const Haul haul = steps_[from].standing.haul;
        std::unordered_set<Stop> known(circle.begin(), circle.end());
        for (const Stop stop : circle)
            for (const Planner::Arc& arc : planner_.arcsFrom(stop))
                if (arc.link->kind != Quest::Link::Kind::Death && Planner::isOpen(arc, haul, {}) &&
                    known.insert(arc.to).second)
                    steps_.push_back({{arc.to, haul}, from, {{Aim::Kind::Go, 0, arc.to}}, true});
    }

    void addLots(std::size_t from, const std::vector<Stop>& circle) {
        std::unordered_set<std::size_t> known;
        for (const Stop stop : circle) {
            for (const std::size_t lot : quest_[planner_.siteOf(stop)].lots) {
                const Quest::Lot& own = quest_.lots()[lot];
                if (own.role == sim::ThingRole::Coin || !planner_.canTake(lot, steps_[from].standing.haul, {}) ||
                    !known.insert(lot).second)
                    continue;
                Standing next{stop, steps_[from].standing.haul};
                planner_.take(lot, next.haul);
                steps_.push_back({std::move(next),
                                  from,
                                  {{Aim::Kind::Lot, lot, stop}},
                                  own.role == sim::ThingRole::Gate && own.spendsKey});
            }
        }
    }

    /// On the way the hero may pick up what saves it, so the proof is made anew from where the game leaves it.
    [[nodiscard]] std::optional<DeadEnd> playTo(std::size_t last) {
        std::vector<Aim> aims;
        for (std::size_t i = last; i != 0; i = steps_[i].parent)
            aims.insert(aims.begin(), steps_[i].aims.begin(), steps_[i].aims.end());
        Pilot pilot(planner_, budget_, std::nullopt);
        for (const Aim& aim : aims)
            if (!pilot.achieve(aim, {pilot.now().state.lives > 0}))
                return std::nullopt;
        const Moment& now = pilot.now();
        if (now.state.status != sim::Status::Playing || !quest_.chartOf(now.map).keepsToIt(pilot.box()) ||
            planner_.canWin(pilot.standing(), {now.state.lives > 0}, std::nullopt) != false)
            return std::nullopt;
        DeadEnd found{
            {pilot.keys(), {{Expectation::Kind::Status, now.state.tick}}, std::nullopt, std::nullopt, Edition::Two},
            now.map,
            pilot.box()};
        if (aims.back().kind == Aim::Kind::Lot)
            found.gate = {quest_.lots()[aims.back().index].map, quest_.lots()[aims.back().index].things.front()};
        return found;
    }

    Planner& planner_;
    Quest& quest_;
    Budget budget_;
    bool hasLives_;
    std::deque<Step> steps_;
};

} // namespace

std::optional<DeadEnd> findDeadEnd(Planner& planner, Budget budget) {
    DeadEndSearch search(planner, budget);
    std::optional<DeadEnd> found = search.run(true);
    return found ? found : search.run(false);
}

} // namespace wallsnap
