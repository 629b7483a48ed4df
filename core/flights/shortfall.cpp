#include "shortfall.h"

#include "spots.h"

#include <algorithm>
#include <set>

namespace wallsnap {
namespace {

constexpr sim::Subpixels kMostBoost = sim::pixels(1 << 17);

/// The least from 1 at which `works`, to within `grain`. Nothing if none does.
template <typename Test>
std::optional<sim::Subpixels> leastThat(const Test& works, sim::Subpixels grain) {
    sim::Subpixels low = 0;
    sim::Subpixels high = sim::pixels(16);
    for (; !works(high); high *= 4) {
        if (high >= kMostBoost)
            return std::nullopt;
        low = high;
    }
    while (high - low > grain) {
        const sim::Subpixels middle = low + (high - low) / 2;
        (works(middle) ? high : low) = middle;
    }
    return high;
}

/// The same in every web with the same gates.
using PlaceName = std::pair<MapId, JumpChart::Index>;

Shortfall::Aim aimOf(const Atlas& atlas, const Web::Stop& stop) {
    switch (stop.use) {
    case Use::Ladder: return Shortfall::Aim::Ladder;
    case Use::Lift: return Shortfall::Aim::MovingPlatform;
    case Use::Spring: return Shortfall::Aim::Spring;
    case Use::Wall: return Shortfall::Aim::Wall;
    case Use::Thing: {
        const sim::ThingRole role = atlas.cast(stop.map).things[stop.owner].role;
        if (role == sim::ThingRole::Key)
            return Shortfall::Aim::Key;
        return role == sim::ThingRole::Coin ? Shortfall::Aim::Coin : Shortfall::Aim::Warp;
    }
    case Use::Goal: return Shortfall::Aim::Goal;
    default: return Shortfall::Aim::Ledge;
    }
}

class Measurer {
public:
    Measurer(JumpCharts& charts, MapId first, const Prospect& prospect, Use use, const Item& goal)
        : charts_(charts), first_(first), prospect_(prospect), use_(use), goal_(goal) {}

    [[nodiscard]] std::optional<Shortfall> measure() {
        // With more length too, any ledge far from the way would seem to lead on, so that is tried second.
        std::optional<sim::Subpixels> enough;
        for (const int length : {0, 1}) {
            const auto works = [this, length](sim::Subpixels more) { return findFirstSteps({more, length * more}); };
            enough = works(kMostBoost) ? leastThat(works, sim::pixels(4)) : std::nullopt;
            if (enough && works(*enough))
                break;
        }
        if (!enough)
            return std::nullopt;
        const sim::Subpixels least = leastThat(
                                         [this](sim::Subpixels more) {
                                             return jumpWith({more, more}).has_value();
                                         },
                                         1)
                                         .value_or(*enough);
        // The top of a wall comes before the floor behind it.
        std::optional<std::pair<Web::Node, Web::Node>> jump = jumpWith({least, 0});
        jump = jump ? jump : jumpWith({least, least});
        if (!jump)
            return std::nullopt;
        // From here on only that footing counts, but all of it.
        Web& web = prospect_.web();
        const Web::Stop aim = web[jump->second];
        const std::vector<JumpChart::Place>& places = web.chartOf(aim.map).places();
        std::erase_if(beyond_, [&](const PlaceName& each) {
            return each.first != aim.map ||
                   (each.second != aim.place &&
                    (!isFooting(aim.use) || places[each.second].surface != places[aim.place.value_or(0)].surface));
        });
        const auto leastOf = [this](sim::Subpixels Boost::*part) {
            return leastThat([&](sim::Subpixels more) { return jumpWith(with(part, more)).has_value(); }, 1);
        };
        std::optional<sim::Subpixels> by = leastOf(&Boost::further);
        const bool isTooHigh = !by;
        by = by ? by : leastOf(&Boost::higher);
        const auto [from, to] =
            jumpWith(with(isTooHigh ? &Boost::higher : &Boost::further, by.value_or(0))).value_or(*jump);
        const Spread::Source landing = nearestSpot(to, web[from].spots.centreX());
        const Spread::Source takeOff = nearestSpot(from, landing.left);
        const sim::Size size = charts_.hero().size();
        return Shortfall{aim.map,
                         {takeOff.left, takeOff.y, size.width, size.height},
                         {landing.left, landing.y, size.width, size.height},
                         aimOf(charts_.atlas(), aim),
                         isTooHigh,
                         by.value_or(least),
                         web[from].use == Use::Spring,
                         boxOf(aim)};
    }

private:
    [[nodiscard]] static Boost with(sim::Subpixels Boost::*part, sim::Subpixels more) {
        Boost boost;
        boost.*part = more;
        return boost;
    }

    [[nodiscard]] std::optional<sim::Box> boxOf(const Web::Stop& stop) const {
        const Cast& cast = charts_.atlas().cast(stop.map);
        if (stop.use == Use::Goal)
            return cast.scene.characters[stop.owner].start;
        return stop.use == Use::Thing ? std::optional(cast.things[stop.owner].box) : std::nullopt;
    }

    [[nodiscard]] Spread::Source nearestSpot(Web::Node node, sim::Subpixels x) const {
        const Web::Stop& stop = prospect_.web()[node];
        Spread::Source best{0, std::clamp(x, stop.spots.left, stop.spots.right() - 1), 0, stop.spots.bottom() - 1};
        if (stop.place && stop.use == Use::Floor)
            for (const Spread::Source& each : prospect_.web().chartOf(stop.map).places()[*stop.place].sources)
                best.y = best.left >= each.left && best.left <= each.right ? each.y : best.y;
        return best;
    }

    /// Whether so much more gets to the goal. If so, notes the places beyond the real hero that lead there,
    /// and those within its reach from which that gets to one.
    bool findFirstSteps(const Boost& boost) {
        Web::Terms terms = prospect_.webTerms();
        terms.boost = boost;
        Web web(charts_, terms);
        const Web::Distances reached = web.distancesFrom(web.arrival(first_, charts_.hero().character.start));
        const std::optional<Web::Node> goal = web.nodeOf(use_, goal_);
        if (!goal || !reached.has(goal))
            return false;
        const auto isBeyond = [&](Web::Node node) {
            const Web::Stop& stop = web[node];
            return !stop.place || !prospect_.distances().has(prospect_.web().nodeOf(stop.map, *stop.place));
        };
        const Web::Distances toGoal = web.distancesTo({*goal}, isBeyond);

        beyond_.clear();
        brinks_.clear();
        for (Web::Node node = 0; node < toGoal.ticks.size(); ++node)
            if (const Web::Stop& stop = web[node]; toGoal.has(node) && stop.place)
                (isBeyond(node) ? beyond_ : brinks_).emplace(stop.map, *stop.place);
        return true;
    }

    /// The shortest from a brink to beyond, as nodes of the prospect.
    [[nodiscard]] std::optional<std::pair<Web::Node, Web::Node>> jumpWith(const Boost& boost) const {
        Web& web = prospect_.web();
        std::optional<std::tuple<std::int64_t, Web::Node, Web::Node>> best;
        for (const auto& [map, place] : brinks_) {
            JumpChart& chart = web.chartOf(map);
            const sim::Box& from = chart.places()[place].spots;
            report(charts_.progress(), 0);
            for (const JumpChart::Index next :
                 isFooting(chart.places()[place].use) ? chart.after(place, boost) : std::vector<JumpChart::Index>()) {
                const sim::Box& to = chart.places()[next].spots;
                const std::tuple jump(wayBetween(from, to), web.nodeOf(map, place), web.nodeOf(map, next));
                if (beyond_.contains({map, next}) && (!best || jump < *best))
                    best = jump;
            }
        }
        return best ? std::optional(std::pair(std::get<1>(*best), std::get<2>(*best))) : std::nullopt;
    }

    JumpCharts& charts_;
    MapId first_;
    const Prospect& prospect_;
    Use use_;
    Item goal_;
    std::set<PlaceName> beyond_;
    std::set<PlaceName> brinks_;
};

} // namespace

std::optional<Shortfall> shortfallBefore(JumpCharts& charts, MapId first, const Prospect& prospect, Use use,
                                         const Item& goal) {
    return Measurer(charts, first, prospect, use, goal).measure();
}

} // namespace wallsnap
