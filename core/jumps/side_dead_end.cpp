#include "side_dead_end.h"

#include "tour.h"

#include <algorithm>
#include <map>

namespace wallsnap {
namespace {

class Trapper {
public:
    Trapper(JumpCharts& charts, MapId first, std::size_t hero, Budget& budget)
        : charts_(charts), atlas_(charts.atlas()), first_(first), hero_(hero), budget_(budget) {}

    /// Later calls take the gates of this kind for shut, and all others for open. Returns whether the hero may get to a
    /// footing where it cannot die.
    [[nodiscard]] bool shut(const std::optional<std::string>& keyKind) {
        web_.emplace(charts_, Web::Terms{[&atlas = atlas_, keyKind](const Item& gate) {
                         return atlas.cast(gate.map).things[gate.index].keyKind == keyKind;
                     }});
        reached_ = web_->distancesFrom(web_->arrival(first_, charts_.hero().character.start));
        return web_->isSound() && findWaysOut(*web_, [](const Web::Stop&) { return false; });
    }

    /// For a hero that has none of `lacked`, and so wins only at the goals for which `counts`.
    [[nodiscard]] std::optional<DeadEnd> without(const std::vector<Item>& lacked,
                                                 const std::function<bool(const Item& goal)>& counts) {
        const auto helps = [&](const Web::Stop& stop) {
            const Item item{stop.map, stop.owner};
            return stop.use == Use::Goal ? counts(item)
                                         : stop.use == Use::Thing && std::ranges::count(lacked, item) > 0;
        };
        if (!web_ || budget_.spent >= budget_.total || !findWaysOut(*web_, helps))
            return std::nullopt;
        Web& web = *web_;
        Excursion excursion(charts_, first_, hero_, std::nullopt);
        Budget share{(budget_.total - budget_.spent) / 2, 0, budget_.progress};
        const bool isThere = playToFooting(
            excursion, [&](const Web::Stop& stop) { return isATrap(web, stop); }, share);
        budget_.spent += std::max(share.spent, budget_.total / kMostSearches);
        if (!isThere || std::ranges::any_of(lacked, [&excursion](const Item& item) { return excursion.isGone(item); }))
            return std::nullopt;
        // The whole game must get there too, and not end at a goal on the way.
        const Replay replay{excursion.trip().keys, {}, std::nullopt, std::nullopt, Edition::Two};
        const Outcome end = play(atlas_, first_, replay);
        const std::size_t hero = end.cast->first(sim::Role::Hero).value_or(0);
        const sim::Box& box = end.state.bodies[hero].box;
        if (end.state.status != sim::Status::Playing || (!end.grounded.empty() && !end.grounded[hero]) ||
            !isStuck(web, end.map, box))
            return std::nullopt;
        return DeadEnd{replay, end.map, box, std::nullopt,
                       lacked.empty() ? std::nullopt : std::optional(lacked.front())};
    }

private:
    static constexpr int kMostSearches = 16;

    /// Returns whether some footing has no way to danger, or to anything that `helps`.
    [[nodiscard]] bool findWaysOut(Web& web, const std::function<bool(const Web::Stop&)>& helps) {
        std::vector<Web::Node> ends;
        for (Web::Node node = 0; node < web.size(); ++node)
            if (web[node].use == Use::Danger || helps(web[node]))
                ends.push_back(node);
        out_ = web.distancesTo(ends);
        budget_.spent += static_cast<std::int64_t>(web.size() / 8);
        for (Web::Node node = 0; node < reached_.ticks.size(); ++node)
            if (reached_.has(node) && !out_.has(node) && isATrap(web, web[node]))
                return true;
        return false;
    }

    [[nodiscard]] bool isStuck(Web& web, MapId map, const sim::Box& box) const {
        const std::optional<JumpChart::Index> place = web.chartOf(map).footingAt(box);
        return place && reached_.has(web.nodeOf(map, *place)) && !out_.has(web.nodeOf(map, *place));
    }

    /// `stop` may be of another web.
    [[nodiscard]] bool isATrap(Web& web, const Web::Stop& stop) const {
        return stop.use == Use::Floor && stop.place &&
               isStuck(web, stop.map, {stop.spots.centreX(), stop.spots.bottom() - 1, 1, 1});
    }

    JumpCharts& charts_;
    Atlas& atlas_;
    MapId first_;
    std::size_t hero_;
    Budget& budget_;
    std::optional<Web> web_;
    Web::Distances reached_;
    Web::Distances out_;
};

} // namespace

std::optional<DeadEnd> findDeadEndFromTheSide(JumpCharts& charts, const std::vector<MapId>& maps, std::size_t hero,
                                              Budget budget) {
    Atlas& atlas = charts.atlas();
    std::map<std::string, std::vector<Item>> keys;
    std::vector<Item> coins;
    for (const MapId map : maps) {
        const Cast& cast = atlas.cast(map);
        if (cast.first(sim::Role::Ball))
            return std::nullopt;
        const bool needsCoins = std::ranges::any_of(cast.parts, &sim::Part::needsCoins);
        for (std::size_t i = 0; i < cast.things.size(); ++i)
            if (cast.things[i].role == sim::ThingRole::Key)
                keys[cast.things[i].keyKind].push_back({map, i});
            else if (cast.things[i].role == sim::ThingRole::Coin && needsCoins)
                coins.push_back({map, i});
    }
    const auto anyGoal = [](const Item&) { return true; };
    Trapper trapper(charts, maps.front(), hero, budget);
    if (trapper.shut(std::nullopt)) {
        if (std::optional<DeadEnd> pit = trapper.without({}, anyGoal))
            return pit;
        for (const Item& coin : coins)
            if (std::optional<DeadEnd> found = trapper.without({coin}, [&](const Item& goal) {
                    return goal.map != coin.map || !atlas.cast(goal.map).partOf(goal.index).needsCoins;
                }))
                return found;
    }
    for (const auto& [kind, own] : keys)
        if (budget.spent < budget.total && trapper.shut(kind))
            if (std::optional<DeadEnd> found = trapper.without(own, anyGoal))
                return found;
    return std::nullopt;
}

} // namespace wallsnap
