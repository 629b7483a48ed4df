#include "web.h"

#include <algorithm>
#include <queue>

namespace wallsnap {

std::shared_ptr<JumpChart> JumpCharts::of(MapId map, const Barring& barring) {
    constexpr std::size_t kMostKept = 64;
    std::pair key(map, barring);
    if (const auto found = charts_.find(key); found != charts_.end())
        return found->second;
    if (charts_.size() >= kMostKept)
        std::erase_if(charts_, [](const auto& entry) { return entry.second.use_count() == 1; });
    return charts_[std::move(key)] =
               std::make_shared<JumpChart>(atlas_, map, hero_, barring, map == finelyCharted, progress_);
}

Web::Sheet& Web::sheetOf(MapId map) {
    if (const auto found = sheets_.find(map); found != sheets_.end())
        return found->second;
    Barring barring{{}, terms_.hasHarm};
    const std::vector<Thing>& things = charts_.atlas().cast(map).things;
    for (std::size_t i = 0; i < things.size(); ++i)
        if (things[i].role == sim::ThingRole::Gate && terms_.isShut({map, i}))
            barring.shutGates.push_back(i);
    Sheet& sheet = sheets_[map] = {charts_.of(map, barring), static_cast<Node>(stops_.size())};
    for (JumpChart::Index i = 0; const JumpChart::Place& place : sheet.chart->places()) {
        if (!isFooting(place.use))
            sheet.items[{place.use, place.owner}] = static_cast<Node>(stops_.size());
        stops_.push_back({map, place.use, place.owner, place.spots, i++});
    }
    return sheet;
}

Web::Node Web::arrival(MapId map, const sim::Box& box, bool isAtRest) {
    isSound_ = chartOf(map).holds(box) && isSound_;
    stops_.push_back({.map = map, .spots = {box.left, box.top, 1, 1}, .isAtRest = isAtRest});
    return static_cast<Node>(stops_.size() - 1);
}

std::optional<Web::Node> Web::nodeOf(Use use, const Item& item) {
    const Sheet& sheet = sheetOf(item.map);
    const auto found = sheet.items.find({use, item.index});
    return found != sheet.items.end() ? std::optional(found->second) : std::nullopt;
}

bool Web::isPassage(Node node) const {
    const Stop& stop = stops_[node];
    if (stop.use != Use::Thing)
        return isFooting(stop.use);
    const sim::ThingRole role = charts_.atlas().cast(stop.map).things[stop.owner].role;
    return role == sim::ThingRole::Warp || (role == sim::ThingRole::Checkpoint && terms_.restartsAtCheckpoints);
}

const std::vector<Web::Node>& Web::nextAfter(Node node) {
    Stop& stop = stops_[node];
    if (stop.next)
        return *stop.next;
    report(charts_.progress(), 0);
    std::vector<Node> next;
    const sim::Size size = charts_.hero().size();
    if (stop.use == Use::Thing && isPassage(node)) {
        const Landings landings = charts_.landfall().landingsOf(stop.map, stop.owner, size);
        isSound_ = isSound_ && landings.isComplete;
        for (const Landings::Place& place : landings.places)
            if (std::ranges::none_of(place.openGates, [&](std::size_t gate) {
                    return terms_.isShut({landings.map, gate});
                }))
                next.push_back(arrival(landings.map, place.box));
    } else if (!stop.place) {
        next = chartOf(stop.map).afterArrival({stop.spots.left, stop.spots.top, size.width, size.height}, stop.isAtRest,
                                              terms_.boost);
    } else if (!terms_.boost.flies) { // Else the arrival has led everywhere.
        next = chartOf(stop.map).after(*stop.place, terms_.boost);
    }
    for (Node& each : next)
        each += stop.use == Use::Thing && isPassage(node) ? 0 : sheetOf(stop.map).first;
    before_.resize(stops_.size());
    for (const Node each : isPassage(node) ? std::span(next) : std::span<Node>())
        before_[each].push_back(node);
    return stop.next.emplace(std::move(next));
}

float Web::ticksBetween(Node from, Node to) {
    constexpr float kForEachFlight = 4;
    const Stop& a = stops_[from];
    const Stop& b = stops_[to];
    if (a.map != b.map || !a.place || !b.place)
        return kForEachFlight;
    const auto apart = [](sim::Subpixels one, sim::Subpixels other) {
        return std::abs(static_cast<float>(one) - static_cast<float>(other));
    };
    return kForEachFlight +
           (apart(a.spots.centreX(), b.spots.centreX()) + apart(a.spots.centreY(), b.spots.centreY()) / 2) /
               static_cast<float>(chartOf(a.map).speed());
}

Web::Distances Web::distancesAlong(const std::vector<Node>& firsts,
                                   const std::function<std::span<const Node>(Node)>& neighboursOf) {
    Distances found;
    std::priority_queue<std::pair<float, Node>, std::vector<std::pair<float, Node>>, std::greater<>> queue;
    const auto offer = [&](Node node, Node from, float ticks) {
        found.ticks.resize(stops_.size(), Distances::kNever);
        found.from.resize(stops_.size());
        if (ticks >= found.ticks[node])
            return;
        found.ticks[node] = ticks;
        found.from[node] = from;
        queue.emplace(ticks, node);
    };
    for (const Node first : firsts)
        offer(first, first, 0);
    while (!queue.empty()) {
        const auto [ticks, node] = queue.top();
        queue.pop();
        if (ticks == found.ticks[node])
            for (const Node other : neighboursOf(node))
                offer(other, node, ticks + ticksBetween(node, other));
    }
    return found;
}

Web::Distances Web::distancesFrom(Node start) {
    return distancesAlong({start}, [this, start](Node node) {
        return isPassage(node) || node == start ? std::span(nextAfter(node)) : std::span<const Node>();
    });
}

Web::Distances Web::distancesTo(const std::vector<Node>& ends, const std::function<bool(Node)>& mayPass) {
    before_.resize(stops_.size());
    return distancesAlong(ends, [&](Node node) {
        return !mayPass || mayPass(node) || std::ranges::count(ends, node) > 0 ? std::span<const Node>(before_[node])
                                                                               : std::span<const Node>();
    });
}

} // namespace wallsnap
