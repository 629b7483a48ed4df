#include "tour.h"

#include <algorithm>
#include <map>
#include <set>

namespace wallsnap {
namespace {

class Tour {
public:
    Tour(Excursion& excursion, std::optional<Item> goal, std::function<bool(const Web::Stop&)> isWanted, Budget& budget)
        : excursion_(excursion), atlas_(excursion.charts().atlas()), goal_(goal), isWanted_(std::move(isWanted)),
          budget_(budget) {}

    /// Leaves the game as it was if it fails.
    [[nodiscard]] bool goOn(int depth) {
        constexpr int kMostLegs = 2000;
        const Moment& now = excursion_.journey().now();
        if (now.state.status != sim::Status::Playing || depth > kMostLegs)
            return now.state.status == sim::Status::Won;
        const std::shared_ptr<Web> web = excursion_.web();
        const Web::Node here = excursion_.here();
        const Excursion::Mark mark = excursion_.mark();
        const Web::Distances distances = web->distancesFrom(here);
        budget_.spent += std::ssize(distances.ticks) / 8;
        const std::vector<Web::Node> wants = wantsAmong(*web, distances);
        if (isWanted_ && tryFootings(*web, here, distances))
            return true;
        std::vector<Web::Node> aims = aimsFor(web, distances, wants);
        aims.resize(std::min(aims.size(), kMostTries));
        for (const Web::Node aim : aims) {
            const std::tuple step((*web)[aim].map, (*web)[aim].use, (*web)[aim].owner, mark.moment.featCount);
            if (budget_.spent >= budget_.total || !path_.insert(step).second)
                continue;
            const Signposts signposts(*web, mark.moment.map, excursion_.charts().hero().feel, {aim},
                                      safeAfter(web, aim, distances, wants));
            if (goTo(aim, signposts, here, aim == aims.back()) && goOn(depth + 1))
                return true;
            excursion_.goBackTo(mark);
            path_.erase(step);
        }
        return false;
    }

private:
    static constexpr std::size_t kMostTries = 4;

    [[nodiscard]] bool goTo(std::optional<Web::Node> aim, const Signposts& signposts, Web::Node here, bool isLastTry) {
        Budget share{(budget_.total - budget_.spent) / (isLastTry ? 1 : 2), 0, budget_.progress};
        const bool isThere = excursion_.go(aim, signposts, here, share);
        budget_.spent += share.spent;
        return isThere;
    }

    [[nodiscard]] bool tryFootings(Web& web, Web::Node here, const Web::Distances& distances) {
        std::vector<Web::Node> ends;
        for (Web::Node node = 0; node < distances.ticks.size(); ++node)
            if (distances.has(node) && web[node].map == web[here].map && isWanted_(web[node]))
                ends.push_back(node);
        const Excursion::Mark mark = excursion_.mark();
        if (!ends.empty() &&
            goTo(std::nullopt, Signposts(web, web[here].map, excursion_.charts().hero().feel, ends), here, false))
            return true;
        excursion_.goBackTo(mark);
        return false;
    }

    [[nodiscard]] const Thing* thingAt(const Web::Stop& stop) const {
        return stop.use == Use::Thing ? &atlas_.cast(stop.map).things[stop.owner] : nullptr;
    }

    [[nodiscard]] bool needsCoins(MapId map) const {
        return goal_ && goal_->map == map && atlas_.cast(map).partOf(goal_->index).needsCoins;
    }

    /// What the hero may still need, and may get to.
    [[nodiscard]] std::vector<Web::Node> wantsAmong(const Web& web, const Web::Distances& distances) const {
        std::vector<Web::Node> wants;
        for (Web::Node node = 0; node < distances.ticks.size(); ++node) {
            const Web::Stop& stop = web[node];
            const Thing* thing = thingAt(stop);
            if (!distances.has(node) || (thing != nullptr && excursion_.isGone({stop.map, stop.owner})))
                continue;
            if (thing != nullptr ? thing->role == sim::ThingRole::Key || thing->role == sim::ThingRole::Gate ||
                                       (thing->role == sim::ThingRole::Coin && needsCoins(stop.map))
                                 : (stop.use == Use::Goal && goal_ == Item{stop.map, stop.owner}) ||
                                       (isWanted_ && stop.map != excursion_.journey().now().map && isWanted_(stop)))
                wants.push_back(node);
        }
        return wants;
    }

    [[nodiscard]] const Web::Distances& towards(const std::shared_ptr<Web>& web, Web::Node want) {
        if (std::exchange(knownWeb_, web) != web)
            towards_.clear();
        const auto found = towards_.find(want);
        return found != towards_.end() ? found->second : towards_[want] = web->distancesTo({want});
    }

    /// Those of `wants` that a hero may still get to after it has touched `aim`.
    [[nodiscard]] std::vector<Web::Node> keptAfter(const std::shared_ptr<Web>& web, Web::Node aim,
                                                   const std::vector<Web::Node>& wants) {
        std::vector<Web::Node> kept;
        const std::vector<Web::Node>& next = web->nextAfter(aim);
        for (const Web::Node want : wants)
            if (const Web::Distances& to = towards(web, want);
                want != aim &&
                std::ranges::any_of(next, [&](Web::Node each) { return web->isPassage(each) && to.has(each); }))
                kept.push_back(want);
        return kept;
    }

    [[nodiscard]] std::vector<Web::Node> safeAfter(const std::shared_ptr<Web>& web, Web::Node aim,
                                                   const Web::Distances& distances,
                                                   const std::vector<Web::Node>& wants) {
        if (const Thing* thing = thingAt((*web)[aim]);
            thing == nullptr || thing->role == sim::ThingRole::Gate || thing->role == sim::ThingRole::Warp)
            return {};
        std::vector<const Web::Distances*> kept;
        for (const Web::Node want : keptAfter(web, aim, wants))
            kept.push_back(&towards(web, want));
        std::vector<std::pair<std::ptrdiff_t, Web::Node>> counts;
        const Web::Distances onwards = web->distancesFrom(aim);
        for (Web::Node node = 0; node < distances.ticks.size(); ++node)
            if (const Web::Stop& stop = (*web)[node]; onwards.has(node) && stop.map == (*web)[aim].map && stop.place &&
                                                      stop.use >= Use::Floor && stop.use <= Use::Lift)
                counts.emplace_back(
                    std::ranges::count_if(kept, [node](const Web::Distances* to) { return to->has(node); }), node);
        std::vector<Web::Node> safe;
        for (const std::ptrdiff_t most = counts.empty() ? 0 : std::ranges::max(counts).first;
             const auto& [count, node] : counts)
            if (count == most)
                safe.push_back(node);
        return safe;
    }

    /// What to touch next in the present map, the likeliest first: the goal, and else what shuts out the least.
    [[nodiscard]] std::vector<Web::Node> aimsFor(const std::shared_ptr<Web>& web, const Web::Distances& distances,
                                                 const std::vector<Web::Node>& wants) {
        const Moment& now = excursion_.journey().now();
        const sim::Venue* ofGoal = goal_ ? excursion_.journey().venueOf(goal_->map) : nullptr;
        const bool lacksCoins = goal_ && needsCoins(goal_->map) &&
                                (ofGoal != nullptr ? ofGoal->coinsLeft() > 0
                                                   : std::ranges::count(atlas_.cast(goal_->map).things,
                                                                        sim::ThingRole::Coin, &Thing::role) > 0);
        std::vector<std::tuple<std::ptrdiff_t, float, Web::Node>> ranked;
        std::vector<Web::Node> nearestFirst = wants;
        std::ranges::stable_sort(nearestFirst, {}, [&distances](Web::Node want) { return distances.ticks[want]; });
        std::size_t harmless = 0; // Those that shut out nothing. No later one can rank before them.
        for (const Web::Node want : nearestFirst) {
            const Thing* thing = thingAt((*web)[want]);
            if (thing != nullptr && harmless >= kMostTries)
                continue;
            const bool isGate = thing != nullptr && thing->role == sim::ThingRole::Gate;
            if (thing == nullptr ? lacksCoins : isGate && std::ranges::count(now.state.keys, thing->keyKind) == 0)
                continue;
            const std::ptrdiff_t lost =
                thing == nullptr ? -1 : std::ssize(wants) - std::ssize(keptAfter(web, want, wants));
            harmless += lost == 1 ? 1 : 0;
            ranked.emplace_back(lost, distances.ticks[want], want);
        }
        std::ranges::sort(ranked);
        std::vector<Web::Node> aims;
        const auto offer = [&aims](Web::Node aim) {
            if (std::ranges::count(aims, aim) == 0)
                aims.push_back(aim);
        };
        for (const auto& entry : ranked) {
            Web::Node aim = std::get<2>(entry);
            for (Web::Node node = aim; distances.from[node] != node; node = distances.from[node])
                aim = (*web)[node].use == Use::Thing ? node : aim;
            offer(aim);
        }
        for (Web::Node node = 0; node < distances.ticks.size() && !ranked.empty(); ++node)
            if (const Web::Stop& stop = (*web)[node]; distances.has(node) && stop.map == now.map &&
                                                      stop.use == Use::Thing && web->isPassage(node) &&
                                                      !web->nextAfter(node).empty())
                offer(node);
        return aims;
    }

    Excursion& excursion_;
    Atlas& atlas_;
    std::optional<Item> goal_;
    std::function<bool(const Web::Stop&)> isWanted_;
    Budget& budget_;
    std::set<std::tuple<MapId, Use, std::uint32_t, std::size_t>> path_; ///< Each aim so far, with the feats before it.
    std::shared_ptr<Web> knownWeb_;
    std::map<Web::Node, Web::Distances> towards_;
};

} // namespace

bool playToWin(Excursion& excursion, const Item& goal, Budget& budget) {
    return Tour(excursion, goal, {}, budget).goOn(0);
}

bool playToFooting(Excursion& excursion, const std::function<bool(const Web::Stop&)>& isWanted, Budget& budget) {
    return Tour(excursion, std::nullopt, isWanted, budget).goOn(0);
}

} // namespace wallsnap
