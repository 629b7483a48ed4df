#include "planner.h"

#include <algorithm>
#include <unordered_set>
#include <utility>

namespace wallsnap {

std::vector<bool> keyOf(Stop stop, const Haul& haul) {
    std::vector<bool> key = haul.gone; // The keys that are held follow from it.
    for (unsigned bit = 0; bit < 32; ++bit)
        key.push_back((stop >> bit & 1U) != 0);
    return key;
}

Stop Planner::stopAt(Site site, Site home) {
    if (!quest_.chartOf(quest_[site].map).hasDanger())
        home = 0;
    const auto [entry, isNew] = bySites_.try_emplace(std::uint64_t{site} << 32U | home, stops_.size());
    if (isNew)
        stops_.push_back({site, home});
    return entry->second;
}

Standing Planner::start() {
    return {stopAt(quest_.start(), quest_.start()),
            {std::vector<bool>(quest_.lots().size()), std::vector<int>(quest_.keyKinds().size())}};
}

Standing Planner::standingIn(const Journey& journey, std::size_t body) {
    const Moment& now = journey.now();
    const auto restart = std::ranges::find(now.state.restarts, body, &sim::Restart::body);
    Standing standing = start();
    standing.stop =
        stopAt(quest_.siteAt(now.map, now.state.bodies[body].box),
               quest_.siteAt(now.map, restart != now.state.restarts.end() ? restart->box
                                                                          : now.cast->scene.characters[body].start));
    for (std::size_t i = 0; i < quest_.lots().size(); ++i)
        if (const sim::Venue* venue = journey.venueOf(quest_.lots()[i].map))
            standing.haul.gone[i] = std::ranges::all_of(quest_.lots()[i].things,
                                                        [venue](std::size_t thing) { return venue->isGone(thing); });
    for (std::size_t i = 0; i < quest_.keyKinds().size(); ++i)
        standing.haul.keys[i] = static_cast<int>(std::ranges::count(now.state.keys, quest_.keyKinds()[i]));
    return standing;
}

const std::vector<Planner::Arc>& Planner::arcsFrom(Stop stop) {
    static const Quest::Link kDeath{.kind = Quest::Link::Kind::Death};
    StopInfo& info = stops_[stop];
    if (++work_ % 65'536 == 0)
        report(progress_, 0);
    if (info.arcs)
        return *info.arcs;
    std::vector<Arc> arcs;
    for (const Quest::Link& link : quest_[info.site].links)
        if (link.bar == Bar::None)
            arcs.push_back({stopAt(link.kind == Quest::Link::Kind::Checkpoint ? info.site : link.to,
                                   link.kind == Quest::Link::Kind::Walk ? info.home : link.to),
                            &link});
    if (quest_[info.site].hurts)
        arcs.push_back({stopAt(info.home, info.home), &kDeath});
    for (const Arc& arc : arcs)
        stops_[arc.to].into.push_back({stop, arc.link});
    return info.arcs.emplace(std::move(arcs));
}

bool Planner::isOpen(const Arc& arc, const Haul& haul, const Licence& licence) {
    const Quest::Link::Kind kind = arc.link->kind;
    return (licence.mayDie || kind == Quest::Link::Kind::Walk || kind == Quest::Link::Kind::Warp) &&
           std::ranges::all_of(arc.link->gates, [&haul](std::size_t lot) { return haul.gone[lot]; });
}

std::vector<Stop> Planner::circleOf(const Standing& standing, const Licence& licence) {
    const std::uint64_t ahead = ++lastMark_;
    const std::uint64_t both = ++lastMark_;
    std::vector<Stop> found{standing.stop};
    stops_[standing.stop].mark = ahead;
    for (std::size_t next = 0; next < found.size(); ++next)
        for (const Arc& arc : arcsFrom(found[next]))
            if (stops_[arc.to].mark != ahead && isOpen(arc, standing.haul, licence))
                stops_[found.emplace_back(arc.to)].mark = ahead;
    found = {standing.stop};
    stops_[standing.stop].mark = both;
    for (std::size_t next = 0; next < found.size(); ++next)
        for (const Arc& arc : stops_[found[next]].into)
            if (stops_[arc.to].mark == ahead && isOpen(arc, standing.haul, licence))
                stops_[found.emplace_back(arc.to)].mark = both;
    return found;
}

bool Planner::canTake(std::size_t lot, const Haul& haul, const Licence& licence) const {
    const Quest::Lot& own = quest_.lots()[lot];
    return !haul.gone[lot] && !licence.shuns(lot) && (own.role != sim::ThingRole::Gate || haul.keys[own.keyKind] > 0);
}

void Planner::take(std::size_t lot, Haul& haul) const {
    const Quest::Lot& own = quest_.lots()[lot];
    haul.gone[lot] = true;
    if (own.role == sim::ThingRole::Key)
        ++haul.keys[own.keyKind];
    else if (own.role == sim::ThingRole::Gate && own.spendsKey)
        --haul.keys[own.keyKind];
}

bool Planner::counts(std::size_t goal, const Haul& haul) const {
    return std::ranges::all_of(quest_.goals()[goal].coins, [&haul](std::size_t lot) { return haul.gone[lot]; });
}

/// It is, if the keys in hand will do for all the gates of their kind.
bool Planner::isSafeToOpen(std::size_t lot, const Haul& haul, const Licence& licence) const {
    const Quest::Lot& own = quest_.lots()[lot];
    int spent = 0;
    bool oneIsKept = false;
    for (std::size_t i = 0; own.spendsKey && i < quest_.lots().size() && spent <= haul.keys[own.keyKind]; ++i) {
        if (const Quest::Lot& other = quest_.lots()[i];
            other.role == sim::ThingRole::Gate && other.keyKind == own.keyKind && !haul.gone[i] && !licence.shuns(i)) {
            spent += other.spendsKey ? 1 : 0;
            oneIsKept = oneIsKept || !other.spendsKey;
        }
    }
    return spent + (oneIsKept ? 1 : 0) <= haul.keys[own.keyKind];
}

std::vector<Stop> Planner::settle(Standing& standing, const Licence& licence, bool takesCoins, std::vector<Aim>* done) {
    for (;;) {
        std::vector<Stop> circle = circleOf(standing, licence);
        bool hasOpened = false;
        for (const bool gates : {false, true}) {
            for (const Stop stop : circle) {
                for (const std::size_t lot : quest_[siteOf(stop)].lots) {
                    const sim::ThingRole role = quest_.lots()[lot].role;
                    if ((role == sim::ThingRole::Gate) != gates || (role == sim::ThingRole::Coin && !takesCoins) ||
                        !canTake(lot, standing.haul, licence) || (gates && !isSafeToOpen(lot, standing.haul, licence)))
                        continue;
                    take(lot, standing.haul);
                    hasOpened = gates;
                    if (done != nullptr)
                        done->push_back({Aim::Kind::Lot, lot, stop});
                }
            }
        }
        if (!hasOpened)
            return circle;
    }
}

Outlook Planner::hopes(const Standing& from, const Licence& licence,
                       const std::function<void(const Outlook&, std::optional<std::size_t>)>& onStage) {
    Outlook outlook{std::vector<bool>(quest_.siteCount()), std::vector<bool>(quest_.goals().size())};
    Haul haul = from.haul;
    // Sites will do for stops: whoever may touch a checkpoint may be taken to have died since.
    std::vector<const Quest::Link*> waiting;
    std::vector<std::size_t> gates;
    std::vector<Site> found;
    const auto reach = [&](Site site) {
        if (!outlook.sites[site])
            outlook.sites[found.emplace_back(site)] = true;
    };
    const auto follow = [&](const Quest::Link& link) {
        if (isOpen({0, &link}, haul, licence))
            reach(link.to);
        else
            waiting.push_back(&link);
    };
    reach(siteOf(from.stop));
    if (licence.mayDie && quest_.chartOf(quest_[siteOf(from.stop)].map).hasDanger())
        reach(stops_[from.stop].home);
    for (std::size_t next = 0;;) {
        for (; next < found.size(); ++next, ++work_) {
            for (const std::size_t lot : quest_[found[next]].lots)
                if (quest_.lots()[lot].role == sim::ThingRole::Gate)
                    gates.push_back(lot);
                else if (canTake(lot, haul, licence))
                    take(lot, haul);
            for (const Quest::Link& link : quest_[found[next]].links)
                if (link.bar == Bar::None)
                    follow(link);
        }
        const auto first = std::ranges::find_if(gates, [&](std::size_t lot) { return canTake(lot, haul, licence); });
        const std::optional<std::size_t> kind =
            first != gates.end() ? std::optional(quest_.lots()[*first].keyKind) : std::nullopt;
        if (onStage)
            onStage(outlook, kind);
        if (!kind)
            break;
        std::erase_if(gates, [&](std::size_t lot) {
            if (canTake(lot, haul, licence) && (!onStage || quest_.lots()[lot].keyKind == kind))
                haul.gone[lot] = true;
            return haul.gone[lot];
        });
        for (const Quest::Link* link : std::exchange(waiting, {}))
            follow(*link);
    }
    for (const Site site : found)
        for (const std::size_t goal : quest_[site].goals)
            outlook.goals[goal] = counts(goal, haul);
    return outlook;
}

std::optional<Outlook> Planner::explore(const Standing& from, const Licence& licence,
                                        const std::function<bool(const Outlook&)>& isEnough, std::int64_t mostWork) {
    const std::int64_t limit = work_ + mostWork;
    Outlook outlook{std::vector<bool>(quest_.siteCount()), std::vector<bool>(quest_.goals().size())};
    std::unordered_set<std::vector<bool>> offered;
    std::unordered_set<std::vector<bool>> settled;
    std::vector<Standing> open{from};
    const auto offer = [&](Standing next) {
        work_ += 4 + std::ssize(next.haul.gone) / 64;
        if (offered.insert(keyOf(next.stop, next.haul)).second)
            open.push_back(std::move(next));
    };
    while (!open.empty()) {
        if (work_ > limit)
            return std::nullopt;
        Standing standing = std::move(open.back());
        open.pop_back();
        const std::vector<Stop> circle = settle(standing, licence, true);
        if (!settled.insert(keyOf(std::ranges::min(circle), standing.haul)).second)
            continue;
        for (const Stop stop : circle) {
            outlook.sites[siteOf(stop)] = true;
            for (const std::size_t goal : quest_[siteOf(stop)].goals)
                outlook.goals[goal] = outlook.goals[goal] || counts(goal, standing.haul);
            for (const Arc& arc : arcsFrom(stop))
                if (stops_[arc.to].mark != lastMark_ && isOpen(arc, standing.haul, licence))
                    offer({arc.to, standing.haul});
        }
        if (isEnough(outlook))
            break;
        for (const Stop stop : circle) {
            for (const std::size_t lot : quest_[siteOf(stop)].lots) {
                if (!canTake(lot, standing.haul, licence))
                    continue;
                Standing next = standing;
                take(lot, next.haul);
                offer(std::move(next));
            }
        }
    }
    return outlook;
}

std::optional<bool> Planner::canWin(const Standing& from, const Licence& licence, std::optional<std::size_t> goal) {
    constexpr std::int64_t kMostWork = 500'000;
    const auto wins = [goal](const Outlook& outlook) {
        return goal ? outlook.goals[*goal] : std::ranges::find(outlook.goals, true) != outlook.goals.end();
    };
    if (!wins(hopes(from, licence)))
        return false;
    const std::optional<Outlook> outlook = explore(from, licence, wins, kMostWork);
    return outlook ? std::optional(wins(*outlook)) : std::nullopt;
}

} // namespace wallsnap
