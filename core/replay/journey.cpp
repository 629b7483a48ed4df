#include "journey.h"

#include <wallsnap/sim/inner.h>

#include <algorithm>
#include <utility>

namespace wallsnap {
namespace {

void adaptBody(sim::Body& body, const sim::Character& was, const sim::Character& now, const sim::Walls& walls) {
    if (now.direction != was.direction)
        body.direction = now.direction;
    if (now.role == sim::Role::Goal)
        body.box = now.start;
    // Walkers take their new size by the stepper's own rule, at the end of their move.
    if ((now.role == sim::Role::Ball || now.role == sim::Role::Paddle) && now.start.size() != was.start.size())
        body.box = sim::resized(walls, sim::Stepper::Swept, body.box, now.start.size());
    if (now.launch != was.launch && !body.waiting) {
        const auto along = [](sim::Subpixels old, sim::Subpixels launch) {
            return old == 0 ? launch : (old < 0 ? -1 : 1) * std::abs(launch);
        };
        body.velocity = {along(body.velocity.x, now.launch.x), along(body.velocity.y, now.launch.y)};
    }
}

/// It keeps its size where there is no room for the new one.
sim::Box resizedOnItsFeet(const sim::Walls& walls, const sim::Box& box, sim::Size size) {
    const sim::Box wanted{box.centreX() - size.width / 2, box.bottom() - size.height, size.width, size.height};
    return box.size() == size || walls.isClear(wanted) ? wanted : sim::resized(walls, sim::Stepper::Swept, box, size);
}

sim::GameState adapted(const sim::GameState& state, const Cast& was, const Cast& now, const sim::Walls& walls) {
    sim::GameState result = state;
    sim::GameState fresh = sim::start(now);
    result.bodies = std::move(fresh.bodies);
    result.jumpers = std::move(fresh.jumpers);
    result.restarts.clear();
    result.lives = std::max(0, state.lives + now.scene.lives - was.scene.lives);
    if (state.tick == 0)
        return result;
    std::unordered_map<Key, std::size_t> places;
    for (std::size_t i = 0; i < was.keys.size(); ++i)
        places[was.keys[i]] = i;
    for (std::uint32_t i = 0; i < now.keys.size(); ++i) {
        const auto old = places.find(now.keys[i]);
        if (old == places.end() || was.scene.characters[old->second].role != now.scene.characters[i].role)
            continue;
        result.bodies[i] = state.bodies[old->second];
        if (was.falls(old->second) && now.falls(i))
            result.jumpers[i] = state.jumpers[old->second];
        if (now.falls(i))
            result.bodies[i].box = resizedOnItsFeet(walls, result.bodies[i].box, now.scene.characters[i].start.size());
        adaptBody(result.bodies[i], was.scene.characters[old->second], now.scene.characters[i], walls);
        for (const sim::Restart& restart : state.restarts)
            if (restart.body == old->second)
                result.restarts.push_back({i, restart.box, restart.checkpoint});
    }
    return result;
}

} // namespace

Cast castFor(const Terms& terms, const Interpretation& meaning) {
    Cast cast = meaning.cast();
    cast.scene.stepper = terms.stepperFor(cast);
    return terms.start ? startingAt(cast, meaning.terrain(cast.scene.stepper).walls(), *terms.start) : cast;
}

Journey::Journey(Atlas& atlas, MapId first, const Terms& terms) : atlas_(&atlas), first_(first), terms_(terms) {
    const Shared<Cast> cast = stayIn(first).cast =
        share(withGoalsThatCount(first, castFor(terms, atlas.meaning(first))));
    now_ = {first, cast, sim::start(*cast)};
    noteWhoIsGrounded();
}

Journey::Journey(Cast cast, sim::Space walls) {
    const Shared<Cast> own = share(std::move(cast));
    stays_.emplace(first_, Stay{{std::move(walls), own->scene.stepper}, {}, own});
    now_ = {first_, own, sim::start(*own)};
}

const sim::Venue* Journey::venueOf(MapId map) const {
    const auto found = stays_.find(map);
    return found != stays_.end() ? &found->second.venue : nullptr;
}

Journey::Stay Journey::stayWith(MapId map, sim::Space walls) const {
    Stay stay{{std::move(walls), stepperIn(map), atlas_->fixtures(map)}};
    for (std::size_t i = 0; const Thing& thing : atlas_->cast(map).things)
        stay.things[thing.key] = i++;
    return stay;
}

Journey::Stay& Journey::stayIn(MapId map) {
    const auto found = stays_.find(map);
    return found != stays_.end()
               ? found->second
               : stays_.emplace(map, stayWith(map, atlas_->meaning(map).terrain(stepperIn(map)))).first->second;
}

Cast Journey::withGoalsThatCount(MapId map, Cast cast) const {
    for (std::size_t i = cast.keys.size(); terms_.onlyGoal && i-- > 0;)
        if (cast.scene.characters[i].role == sim::Role::Goal && terms_.onlyGoal != std::pair(map, cast.keys[i]))
            cast.erase(i);
    return cast;
}

const Shared<Cast>& Journey::castIn(MapId map, Key traveller) {
    Stay& stay = stayIn(map);
    if (map == first_ || (stay.cast && stay.castIsFor == traveller))
        return stay.cast;
    const Cast& home = *stays_.at(first_).cast;
    Cast cast = withGoalsThatCount(map, atlas_->cast(map));
    while (const std::optional<std::size_t> hero = cast.first(sim::Role::Hero))
        cast.erase(*hero);
    const std::optional<std::size_t> index = home.indexOf(traveller);
    const bool isStillAHero = index && home.scene.characters[*index].role == sim::Role::Hero;
    cast.insert(0, isStillAHero ? home.scene.characters[*index] : home.standIn, Key::None, kindNamed("hero"),
                {.feel = isStillAHero ? home.partOf(*index).feel : home.standInFeel});
    cast.scene.stepper = stepperIn(map);
    cast.scene.lives = home.scene.lives;
    stay.castIsFor = traveller;
    return stay.cast = share(std::move(cast));
}

const Shared<Cast>& Journey::latestCast() {
    return castIn(now_.map, now_.traveller);
}

void Journey::takeLatestCast() {
    if (const Shared<Cast>& latest = latestCast(); latest != now_.cast) {
        now_.state = adapted(now_.state, *now_.cast, *latest, venue().walls());
        now_.cast = latest;
    }
}

void Journey::step(const sim::Input& input, sim::GameTrace& trace) {
    feats_.resize(now_.featCount);
    takeLatestCast();
    sim::Venue& here = stays_.at(now_.map).venue;
    sim::step(*now_.cast, here, now_.state, input, trace);
    for (const sim::Event& event : trace.events)
        if (event.kind == sim::EventKind::Break)
            feats_.push_back({now_.map, std::nullopt, CellRect::spanning(event.cell, event.cell)});
    for (const sim::Deed& deed : trace.deeds)
        if (here.isGone(deed.thing))
            feats_.push_back({now_.map, now_.cast->things[deed.thing].key,
                              toCellRect(here.space().grid().cellsUnder(here.startOf(deed.thing)))});
    now_.featCount = feats_.size();

    (void)std::ranges::any_of(sim::takeWarps(trace), [&](const sim::Deed& warp) { return travel(warp, trace); });
    noteWhoIsGrounded();
}

void Journey::noteWhoIsGrounded() {
    const sim::GameState& state = now_.state;
    now_.grounded.resize(state.jumpers.size());
    for (std::size_t i = 0; i < state.jumpers.size(); ++i)
        now_.grounded[i] =
            now_.cast->falls(i) && sim::isGrounded(sim::SideView(venue(), state.clock), state.jumpers[i]);
}

bool Journey::travel(const sim::Deed& warp, sim::GameTrace& trace) {
    const Lead lead = atlas_->leadOf(now_.map, warp.thing);
    if (!lead.map || !lead.fault.empty())
        return false;
    if (*lead.map == now_.map)
        return sim::travel(warp, {*now_.cast, venue(), lead.centre, warp.body}, now_.state, trace);
    const Key traveller = now_.map == first_ ? now_.cast->keys[warp.body] : now_.traveller;
    const Shared<Cast> cast = castIn(*lead.map, traveller);
    const std::optional<std::size_t> place =
        *lead.map == first_ ? cast->indexOf(traveller) : std::optional<std::size_t>(0);
    if (!place)
        return false; // It has been deleted there meanwhile.
    if (!sim::travel(warp, {*cast, stayIn(*lead.map).venue, lead.centre, static_cast<std::uint32_t>(*place), true},
                     now_.state, trace))
        return false;
    now_.map = *lead.map;
    now_.cast = cast;
    now_.traveller = traveller;
    return true;
}

std::vector<sim::BodyMove> Journey::standing() const {
    return sim::standing(*now_.cast, venue(), now_.state);
}

bool Journey::apply(const Feat& feat, bool done, sim::Venue& venue) const {
    if (feat.thing) {
        const std::unordered_map<Key, std::size_t>& things = stays_.at(feat.map).things;
        const auto found = things.find(*feat.thing);
        if (found != things.end())
            venue.setGone(found->second, done);
        return found != things.end();
    }
    const CellPos cell{feat.cells.col, feat.cells.row};
    if (done && venue.space().at(cell) != sim::Cell::Breakable)
        return false;
    venue.set(cell, done ? sim::Cell::Walkable : sim::Cell::Breakable);
    return true;
}

void Journey::goTo(const Moment& moment) {
    for (std::size_t i = now_.featCount; i < moment.featCount; ++i)
        feats_[i].isInForce = apply(feats_[i], true, stays_.at(feats_[i].map).venue);
    for (std::size_t i = now_.featCount; i-- > moment.featCount;)
        if (feats_[i].isInForce)
            apply(feats_[i], false, stays_.at(feats_[i].map).venue);
    now_ = moment;
}

void Journey::follow(MapId map, std::span<const CellRect> walls) {
    const auto found = stays_.find(map);
    if (found == stays_.end())
        return;
    Stay& stay = found->second;
    for (std::size_t i = now_.featCount; i-- > 0;)
        if (feats_[i].map == map && feats_[i].isInForce)
            apply(feats_[i], false, stay.venue);
    const sim::Space& terrain = atlas_->meaning(map).terrain(stepperIn(map));
    const CellRect extent = extentOf(terrain.shape());
    const bool isWhole = stay.venue.stepper() != stepperIn(map) || stay.venue.space().shape() != terrain.shape() ||
                         std::ranges::count(walls, extent) > 0;
    sim::Space space = isWhole ? terrain : std::move(stay.venue).takeWalls();
    for (const CellRect& area : isWhole ? std::span<const CellRect>() : walls)
        forEachCell(area.intersected(extent), [&](CellPos cell) { space.set(cell, terrain.at(cell)); });
    space.shapes() = terrain.shapes();

    const Shared<Cast> before = stay.cast;
    stay = stayWith(map, std::move(space));
    for (std::size_t i = 0; i < now_.featCount; ++i)
        if (feats_[i].map == map)
            feats_[i].isInForce = apply(feats_[i], true, stay.venue);
    if (map != first_)
        return;
    Cast cast = withGoalsThatCount(map, castFor(terms_, atlas_->meaning(map)));
    if (cast == *before) {
        stay.cast = before;
        return;
    }
    for (auto& entry : stays_)
        entry.second.cast = nullptr;
    stay.cast = share(std::move(cast));
}

void Journey::setStepper(std::optional<sim::Stepper> stepper) {
    terms_.stepper = stepper;
    for (const auto& entry : stays_)
        follow(entry.first, {});
}

sim::Venue Journey::venueUnder(sim::Stepper stepper) const {
    sim::Venue other(atlas_->meaning(now_.map).terrain(stepper), stepper, atlas_->fixtures(now_.map));
    repeatFeats(other, 0);
    return other;
}

void Journey::repeatFeats(sim::Venue& venue, std::size_t first) const {
    for (std::size_t i = first; i < now_.featCount; ++i)
        if (feats_[i].map == now_.map)
            apply(feats_[i], true, venue);
}

} // namespace wallsnap
