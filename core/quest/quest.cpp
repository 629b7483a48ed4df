#include "quest.h"

#include <algorithm>

namespace wallsnap {

namespace {

std::array<sim::Subpixels, 4> keyOfBox(const sim::Box& box) {
    return {box.left, box.top, box.width, box.height};
}

} // namespace

Quest::Quest(Charts& charts, MapId first, std::size_t hero)
    : charts_(charts), heroIndex_(hero), hero_(atlas().cast(first).scene.characters[hero]),
      maps_(atlas().mapsAfter(first)), isAlone_(atlas().cast(first).count(sim::Role::Hero) == 1) {
    for (const MapId map : maps_) {
        const Chart& chart = charts.of(map, hero_);
        regions_[map] = {&chart, static_cast<Site>(sites_.size())};
        for (Zone zone = 0; zone < chart.zones().count(); ++zone)
            sites_.push_back({.map = map, .zone = zone, .hurts = chart.dangerIn(zone).has_value()});
        addLots(map);
    }
    start_ = entryAt(first, hero_.start);
    for (const MapId map : maps_)
        addLinks(map);
}

void Quest::addLots(MapId map) {
    const Cast& cast = atlas().cast(map);
    const Chart& chart = chartOf(map);
    const auto safeSitesOf = [&](const std::vector<Chart::Touch>& touches) {
        std::vector<Site> sites;
        for (const Chart::Touch& touch : touches)
            if (touch.isSafe)
                sites.push_back(siteOf(map, touch.zone));
        return sites;
    };
    const bool coinsCount = std::ranges::any_of(cast.parts, &sim::Part::needsCoins);
    std::map<std::vector<Site>, std::size_t> purses;
    std::vector<std::size_t> coins;
    for (std::size_t i = 0; i < cast.things.size(); ++i) {
        const Thing& thing = cast.things[i];
        const bool isCoin = thing.role == sim::ThingRole::Coin;
        if (isCoin ? !coinsCount : thing.role != sim::ThingRole::Key && thing.role != sim::ThingRole::Gate)
            continue;
        const std::vector<Site> sites = safeSitesOf(chart.touchesOfThing(i));
        const std::size_t lot = isCoin ? purses.try_emplace(sites, lots_.size()).first->second : lots_.size();
        if (lot == lots_.size()) {
            const auto kind = static_cast<std::size_t>(std::ranges::find(keyKinds_, thing.keyKind) - keyKinds_.begin());
            if (kind == keyKinds_.size())
                keyKinds_.push_back(thing.keyKind);
            lots_.push_back({thing.role, map, {}, kind, thing.spendsKey});
            for (const Site site : sites)
                sites_[site].lots.push_back(lot);
            if (isCoin)
                coins.push_back(lot);
            else if (thing.role == sim::ThingRole::Gate)
                regions_[map].gates[i] = lot;
        }
        lots_[lot].things.push_back(i);
    }
    for (std::size_t i = 0; i < cast.keys.size(); ++i) {
        if (cast.scene.characters[i].role != sim::Role::Goal)
            continue;
        for (const Site site : safeSitesOf(chart.touchesOfGoal(i)))
            sites_[site].goals.push_back(goals_.size());
        goals_.push_back({{map, i}, cast.partOf(i).needsCoins ? coins : std::vector<std::size_t>()});
    }
}

void Quest::addLinks(MapId map) {
    const Cast& cast = atlas().cast(map);
    const Chart& chart = chartOf(map);
    for (Zone zone = 0; zone < chart.zones().count(); ++zone)
        for (const Chart::Step& step : chart.stepsFrom(zone))
            sites_[siteOf(map, zone)].links.push_back(
                {siteOf(map, step.to), Link::Kind::Walk, step.bar, step.at, 0, lotsOfGates(map, step.gates)});
    for (std::size_t i = 0; i < cast.things.size(); ++i) {
        const Thing& thing = cast.things[i];
        const bool isWarp = thing.role == sim::ThingRole::Warp;
        if (!isWarp && (thing.role != sim::ThingRole::Checkpoint || !chart.hasDanger()))
            continue;
        const Landings& landings = chart.landingsOf(i);
        isSound_ = isSound_ && landings.isComplete;
        for (const Landings::Place& place : landings.places) {
            const Site to = entryAt(landings.map, place.box);
            for (const Chart::Touch& touch : chart.touchesOfThing(i))
                sites_[siteOf(map, touch.zone)].links.push_back(
                    {to, isWarp ? Link::Kind::Warp : Link::Kind::Checkpoint, touch.isSafe ? Bar::None : Bar::Harm,
                     chart.spotOf(thing.box), i, lotsOfGates(landings.map, place.openGates)});
        }
    }
}

std::vector<std::size_t> Quest::lotsOfGates(MapId map, const std::vector<std::size_t>& things) const {
    std::vector<std::size_t> lots(things.size());
    std::ranges::transform(things, lots.begin(), [&](std::size_t thing) { return regions_.at(map).gates.at(thing); });
    return lots;
}

Site Quest::entryAt(MapId map, const sim::Box& box) {
    isSound_ = isSound_ && chartOf(map).keepsToIt(box);
    const bool isNew = !regions_[map].sitesByBox.contains(keyOfBox(box));
    const Site site = siteAt(map, box);
    if (isNew)
        regions_[map].entries.emplace_back(box, site);
    return site;
}

Site Quest::siteAt(MapId map, const sim::Box& box) {
    auto& known = regions_[map].sitesByBox;
    if (const auto found = known.find(keyOfBox(box)); found != known.end())
        return found->second;
    const Chart& chart = chartOf(map);
    std::vector<Chart::Step> steps = chart.stepsOnArrival(box);
    if (steps.empty()) // It is in a wall, and may walk out on any side.
        chart.zones().forEachIn(spotsOver(grownBy(box, 1), chart.core().size), [&](Zone zone) {
            if (std::ranges::count(steps, zone, &Chart::Step::to) == 0)
                steps.push_back({zone, chart.spotOf(box)});
        });
    const Site site = steps.size() == 1 ? siteOf(map, steps.front().to) : static_cast<Site>(sites_.size());
    if (steps.size() != 1) {
        SiteInfo& info = sites_.emplace_back(SiteInfo{map});
        for (const Chart::Step& step : steps)
            info.links.push_back(
                {siteOf(map, step.to), Link::Kind::Walk, step.bar, step.at, 0, lotsOfGates(map, step.gates)});
    }
    return known[keyOfBox(box)] = site;
}

} // namespace wallsnap
