#include "excursion.h"

#include <algorithm>
#include <set>

namespace wallsnap {
namespace {

Terms termsFor(Atlas& atlas, std::optional<Item> goal) {
    return {.onlyGoal =
                goal ? std::pair(goal->map, atlas.cast(goal->map).keys[goal->index]) : std::pair(MapId{0}, Key::None)};
}

} // namespace

Excursion::Excursion(JumpCharts& charts, MapId first, std::size_t hero, std::optional<Item> goal)
    : charts_(charts), journey_(charts.atlas(), first, termsFor(charts.atlas(), goal)),
      hero_(charts.atlas().cast(first).keys[hero]) {}

std::size_t Excursion::heroNow() const {
    return journey_.now().map == journey_.firstMap() ? journey_.now().cast->indexOf(hero_).value_or(0) : 0;
}

bool Excursion::isGone(const Item& thing) const {
    const sim::Venue* venue = journey_.venueOf(thing.map);
    return venue != nullptr && venue->isGone(thing.index);
}

const std::shared_ptr<Web>& Excursion::web() {
    if (web_)
        return web_;
    std::set<Item> open;
    for (const Feat& feat : journey_.feats().first(journey_.now().featCount)) {
        const std::vector<Thing>& things = charts_.atlas().cast(feat.map).things;
        open.insert(
            {feat.map, static_cast<std::size_t>(std::ranges::find(things, feat.thing.value_or(Key::None), &Thing::key) -
                                                things.begin())});
    }
    return web_ = std::make_shared<Web>(
               charts_, Web::Terms{[open](const Item& gate) { return !open.contains(gate); }, true, false});
}

Web::Node Excursion::here() {
    const sim::GameState& state = journey_.now().state;
    const std::size_t hero = heroNow();
    return web()->arrival(journey_.now().map, state.bodies[hero].box,
                          hero >= state.jumpers.size() || state.jumpers[hero].vy >= 0);
}

Runway Excursion::runway(std::optional<Web::Stop> aim) {
    const Moment& now = journey_.now();
    if (!traffic_)
        traffic_ = std::make_shared<Traffic>(*now.cast, journey_.venue(), now.state);
    std::optional<Quarry> own;
    if (aim) // The run has left out the other goals.
        own = {aim->use, aim->use == Use::Goal
                             ? now.cast->indexOf(charts_.atlas().cast(now.map).keys[aim->owner]).value_or(0)
                             : aim->owner};
    return {journey_, charts_.atlas(), *traffic_, heroNow(), own};
}

bool Excursion::go(std::optional<Web::Node> aim, const Signposts& signposts, Web::Node from, Budget& budget) {
    constexpr int kFinest = 2;
    Runway own = runway(aim ? std::optional((*web())[*aim]) : std::nullopt);
    const std::int64_t mostTicks = (budget.total - budget.spent) * kTicksInAState;
    std::optional<std::vector<Stride>> run;
    for (int fineness = 0; fineness <= kFinest && !run; ++fineness) {
        const std::int64_t left = mostTicks - own.ticksPlayed();
        Hunt hunt(own, &signposts, from, fineness);
        hunt.mindsLeeway = mindsLeeway;
        run = hunt.run(own.ticksPlayed() + (fineness < kFinest ? left * 2 / 3 : left), budget.progress);
    }
    budget.spent += own.ticksPlayed() / kTicksInAState + 1;
    if (!run)
        return false;
    if (mindsLeeway)
        noteJumps(own, signposts, *run);
    return play(*run);
}

bool Excursion::follow(const Item& goal, const InputLog& keys) {
    (void)web()->distancesFrom(here());
    const std::optional<Web::Node> aim = web()->nodeOf(Use::Goal, goal);
    if (!aim)
        return false;
    Runway own = runway((*web())[*aim]);
    Runner runner = own.start();
    std::vector<Stride> run;
    for (int tick = 1; tick <= keys.ticks(); ++tick) {
        Stride& stride = run.emplace_back(Stride{runner, {keys.at(tick).heading(), keys.at(tick).action}});
        stride.takesOff = own.step(runner, stride.keys).takesOff;
        stride.after = runner;
    }
    noteJumps(own, Signposts(*web(), goal.map, own.feel(), {*aim}), run);
    return play(run) && journey_.now().state.status == sim::Status::Won;
}

void Excursion::noteJumps(Runway& runway, const Signposts& signposts, std::span<const Stride> run) {
    bool isInTheAir = false;
    for (std::size_t i = 0; i < run.size(); ++i) {
        const Stride& stride = run[i];
        if (stride.takesOff)
            trip_.jumps.push_back({journey_.now().map,
                                   trip_.keys.ticks() + static_cast<int>(i) + 1,
                                   windowOf(runway, signposts, run, i, RouteJump::kWidestWindow),
                                   {stride.before.jumper.box}});
        if (isInTheAir || stride.takesOff)
            trip_.jumps.back().boxes.push_back(stride.after.jumper.box);
        isInTheAir = (isInTheAir || stride.takesOff) && !stride.after.hasFooting;
    }
}

bool Excursion::play(std::span<const Stride> run) {
    const std::int32_t lives = journey_.now().state.lives;
    const MapId map = journey_.now().map;
    sim::GameTrace trace;
    for (const Stride& stride : run) {
        if (journey_.now().state.status != sim::Status::Playing || trip_.keys.ticks() >= limits::kReplayTicks)
            break;
        trip_.keys.add(inputFor(stride.keys));
        journey_.step(inputFor(stride.keys), trace);
        if (std::ranges::count(trace.deeds, sim::ThingRole::Gate, &sim::Deed::role) > 0) {
            web_.reset();
            traffic_.reset();
        }
        if (journey_.now().map != map)
            traffic_.reset();
    }
    return journey_.now().state.lives == lives;
}

void Excursion::goBackTo(const Mark& mark) {
    journey_.goTo(mark.moment);
    trip_.keys.truncate(mark.moment.state.tick);
    trip_.jumps.resize(mark.jumps);
    traffic_ = mark.traffic;
    web_ = mark.web;
}

} // namespace wallsnap
