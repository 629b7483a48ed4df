#include "blame.h"

#include "reach.h"
#include "solver.h"

#include <algorithm>
#include <deque>
#include <set>

namespace wallsnap {
namespace {

struct Trail {
    bool isReached = false;
    Site before = 0;
    const Quest::Link* link = nullptr; ///< Null where it begins.
};

bool holdsUp(const Quest::Link& link) {
    return link.bar != Bar::None || !link.gates.empty();
}

/// From some sites on through all but walls, past as few obstacles as can be.
std::vector<Trail> trailsFrom(const Quest& quest, const std::vector<bool>& sites) {
    std::vector<Trail> trails(quest.siteCount());
    std::deque<std::pair<Site, Trail>> open;
    for (Site site = 0; site < sites.size(); ++site)
        if (sites[site])
            open.push_back({site, {true}});
    while (!open.empty()) {
        const auto [site, trail] = open.front();
        open.pop_front();
        if (trails[site].isReached)
            continue;
        trails[site] = trail;
        for (const Quest::Link& link : quest[site].links)
            if (link.to >= sites.size() || !sites[link.to])
                open.insert(holdsUp(link) ? open.end() : open.begin(), {link.to, {true, site, &link}});
    }
    return trails;
}

std::vector<Trail> trailsFrom(const Quest& quest, Site site) {
    std::vector<bool> sites(site + 1);
    sites.back() = true;
    return trailsFrom(quest, sites);
}

/// Whether walls alone would let the hero on from a warp to the goal.
bool leadsTo(const Quest& quest, const Landings& landings, const Item& goal) {
    const std::vector<std::pair<sim::Box, Site>>& entries = quest.entriesOf(goal.map);
    return landings.map == goal.map && std::ranges::any_of(entries, [&](const std::pair<sim::Box, Site>& entry) {
               if (std::ranges::count(landings.places, entry.first, &Landings::Place::box) == 0)
                   return false;
               const std::vector<Trail> trails = trailsFrom(quest, entry.second);
               return std::ranges::any_of(
                   quest.chartOf(goal.map).touchesOfGoal(goal.index),
                   [&](const Chart::Touch& touch) { return trails[quest.siteOf(goal.map, touch.zone)].isReached; });
           });
}

sim::Box boxOfThing(const Quest& quest, const Item& item) {
    return quest.atlas().cast(item.map).things[item.index].box;
}

Obstacle lackOfAKey(const Quest& quest, const Outlook& outlook, const Quest::Lot& gate) {
    const Item item{gate.map, gate.things.front()};
    Obstacle found{Obstacle::Kind::NoKey, item, boxOfThing(quest, item)};
    for (const Quest::Lot& lot : quest.lots()) {
        if (lot.role != sim::ThingRole::Key || lot.keyKind != gate.keyKind ||
            found.kind == Obstacle::Kind::KeyOutOfReach)
            continue;
        found.key = {lot.map, lot.things.front()};
        found.kind =
            canGetAt(quest, outlook, *found.key) ? Obstacle::Kind::KeyNotBrought : Obstacle::Kind::KeyOutOfReach;
    }
    return found;
}

/// For a hero that is held up at `box`.
Obstacle obstacleAt(const Quest& quest, MapId map, Bar bar, const sim::Box& box) {
    const Cast& cast = quest.atlas().cast(map);
    const sim::Fixtures& fixtures = *quest.atlas().fixtures(map);
    const sim::Grid grid = quest.atlas().meaning(map).terrain().grid();
    for (std::size_t i = 0; bar == Bar::Warp && i < cast.things.size(); ++i)
        if (cast.things[i].role == sim::ThingRole::Warp && cast.things[i].box.overlaps(box))
            return {Obstacle::Kind::Warp, {map, i}, cast.things[i].box};
    for (const Post& post : quest.chartOf(map).posts())
        if (bar == Bar::Harm && post.box.overlaps(box))
            return {Obstacle::Kind::Guard, {map, post.character}, post.box};
    Obstacle found{bar == Bar::Ledge ? Obstacle::Kind::Ledge : Obstacle::Kind::Hazard, {map}, box};
    forEachCell(toCellRect(grid.cellsUnder(box)), [&](CellPos cell) {
        const sim::Box own = grid.boxOf(cell);
        const auto hasLedge = [&](const sim::Shapes& ledges) {
            return ledges.anyUnder(own, {cell, cell}, [&box](const sim::Shape& shape) { return shape.overlaps(box); });
        };
        if (bar == Bar::Ledge ? std::ranges::any_of(fixtures.ledges, hasLedge) : fixtures.hasHazardIn(own))
            found.place = own;
    });
    return found;
}

std::optional<Obstacle> firstOnTheWay(const Quest& quest, const Outlook& outlook, const std::vector<Trail>& trails,
                                      Site site) {
    std::optional<Obstacle> found;
    for (; trails[site].link != nullptr; site = trails[site].before) {
        const Quest::Link& link = *trails[site].link;
        const MapId from = quest[trails[site].before].map;
        if (link.bar != Bar::None)
            found = obstacleAt(quest, from, link.bar, link.at.box(quest.chartOf(from).core().size));
        else if (!link.gates.empty())
            found = lackOfAKey(quest, outlook, quest.lots()[link.gates.front()]);
    }
    return found;
}

/// From a key to the gate before it, and on to that gate's key, until that leads to no other gate.
std::optional<std::pair<Item, Item>> rootOf(const Quest& quest, const Outlook& outlook,
                                            const std::vector<Trail>& trails, const Obstacle& first) {
    std::optional<std::pair<Item, Item>> root;
    std::set<std::pair<MapId, std::size_t>> seen{{first.item.map, first.item.index}};
    for (std::optional<Item> key = first.kind == Obstacle::Kind::KeyOutOfReach ? first.key : std::nullopt; key;) {
        const auto& touches = quest.chartOf(key->map).touchesOfThing(key->index);
        const std::optional<Obstacle> next =
            touches.empty() ? std::nullopt
                            : firstOnTheWay(quest, outlook, trails, quest.siteOf(key->map, touches.front().zone));
        if (!next || next->kind != Obstacle::Kind::KeyOutOfReach || !next->key ||
            !seen.emplace(next->item.map, next->item.index).second)
            break;
        root = {next->item, *next->key};
        key = next->key;
    }
    return root;
}

} // namespace

bool canGetAt(const Quest& quest, const Outlook& outlook, const Item& thing) {
    return std::ranges::any_of(quest.chartOf(thing.map).touchesOfThing(thing.index), [&](const Chart::Touch& touch) {
        return touch.isSafe && outlook.sites[quest.siteOf(thing.map, touch.zone)];
    });
}

std::optional<Obstacle> obstacleBefore(const Quest& quest, const Outlook& outlook, std::size_t goal) {
    const Quest::Goal& own = quest.goals()[goal];
    const MapId map = own.item.map;
    const sim::Box box = quest.atlas().cast(map).scene.characters[own.item.index].start;
    const std::vector<Trail> trails = trailsFrom(quest, outlook.sites);
    std::optional<Obstacle> found;
    for (const Chart::Touch& touch : quest.chartOf(map).touchesOfGoal(own.item.index)) {
        Site site = quest.siteOf(map, touch.zone);
        if (touch.isSafe && outlook.sites[site]) {
            for (const std::size_t lot : own.coins)
                if (const Item coin{map, quest.lots()[lot].things.front()}; !canGetAt(quest, outlook, coin))
                    return Obstacle{Obstacle::Kind::Coin, coin, boxOfThing(quest, coin)};
            return Obstacle{Obstacle::Kind::Coins, own.item, box};
        }
        if (!trails[site].isReached || found)
            continue;
        found = firstOnTheWay(quest, outlook, trails, site).value_or(obstacleAt(quest, map, Bar::Harm, box));
    }
    if (found)
        found->root = rootOf(quest, outlook, trails, *found);
    return found;
}

std::optional<std::pair<MapId, Bottleneck>> bottleneckBefore(const Quest& quest, std::size_t goal) {
    constexpr int kMostTries = 16;
    Atlas& atlas = quest.atlas();
    const Item item = quest.goals()[goal].item;
    const std::vector<Trail> trails = trailsFrom(quest, quest.start());
    std::vector<std::pair<MapId, sim::Box>> targets{
        {item.map, atlas.cast(item.map).scene.characters[item.index].start}};
    for (const MapId map : quest.maps())
        for (std::size_t i = 0; i < atlas.cast(map).things.size(); ++i)
            if (atlas.cast(map).things[i].role == sim::ThingRole::Warp &&
                leadsTo(quest, quest.chartOf(map).landingsOf(i), item))
                targets.emplace_back(map, atlas.cast(map).things[i].box);
    int tries = 0;
    for (const auto& [map, target] : targets) {
        const sim::Space walls = lastingWalls(atlas.cast(map), atlas.meaning(map).terrain());
        const Floor floor(walls);
        for (const auto& [box, site] : quest.entriesOf(map)) {
            if (!trails[site].isReached || ++tries > kMostTries)
                continue;
            sim::Character hero = quest.hero();
            hero.start = box;
            const Area spots = spotsReached(floor, hero);
            if (const std::optional<Bottleneck> found = spots.overlaps(spotsOver(target, leastSizeOf(hero)))
                                                            ? std::nullopt
                                                            : Bottlenecks(floor, hero, spots).before(target))
                return std::pair(map, *found);
        }
    }
    return std::nullopt;
}

} // namespace wallsnap
