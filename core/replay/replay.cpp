#include "replay.h"

#include "names.h"
#include "paths.h"

namespace wallsnap {
namespace {

Point centreOf(const sim::Body& body) {
    return {toPixels(body.box.centreX()), toPixels(body.box.centreY())};
}

std::string formatPoint(Point point) {
    return formatNumber(point.x) + ", " + formatNumber(point.y);
}

/// Why `expectation` does not hold, or nothing if it does.
std::string faultOf(const Expectation& expectation, const Moment& moment, const std::string& map) {
    const Cast& cast = *moment.cast;
    const sim::GameState& state = moment.state;
    const std::string when = " after tick " + std::to_string(state.tick) + ", but ";
    if (expectation.kind == Expectation::Kind::Status)
        return state.status == expectation.status
                   ? ""
                   : "expected " + nameOf(expectation.status) + when + "the run is " + nameOf(state.status);
    if (const bool areLives = expectation.kind == Expectation::Kind::Lives;
        areLives || expectation.kind == Expectation::Kind::Coins) {
        const int count = areLives ? state.lives : state.coins;
        return count == expectation.count
                   ? ""
                   : "expected " + std::to_string(expectation.count) + (areLives ? " lives" : " coins") + when +
                         "there are " + std::to_string(count);
    }
    if (expectation.kind == Expectation::Kind::Map)
        return equalsIgnoringCase(map, fileNameOf(expectation.map)) ||
                       equalsIgnoringCase(map.substr(0, map.rfind('.')), fileNameOf(expectation.map))
                   ? ""
                   : "expected the map " + inQuotes(expectation.map) + when + "the hero is in " + inQuotes(map);
    const std::string wanted =
        "expected the " + nameOf(expectation.role) + " at " + formatPoint(expectation.centre) + when;
    const std::optional<std::size_t> index = cast.first(expectation.role);
    if (!index)
        return wanted + "the level has none";
    const sim::Body& body = state.bodies[*index];
    if (body.box.centreX() == toSubpixels(expectation.centre.x) &&
        body.box.centreY() == toSubpixels(expectation.centre.y))
        return "";
    return wanted + "it is at " + formatPoint(centreOf(body));
}

Outcome playOn(Journey journey, const Atlas* atlas, const Replay& replay, const TickObserver& observer) {
    const Moment& now = journey.now();
    const auto mapName = [&] { return atlas != nullptr ? fileNameOf((*atlas)[now.map].file) : std::string(); };
    std::vector<Unmet> unmet;
    auto next = replay.expectations.begin();
    const auto checkUpTo = [&](int tick) {
        for (; next != replay.expectations.end() && next->afterTick <= tick; ++next)
            if (std::string fault = faultOf(*next, now, mapName()); !fault.empty())
                unmet.push_back({next->line, std::move(fault)});
    };
    sim::GameTrace trace;
    bool hasTravelled = false;
    for (const InputLog::Stretch& stretch : replay.inputs.stretches()) {
        while (now.state.tick < stretch.lastTick && now.state.status == sim::Status::Playing) {
            checkUpTo(now.state.tick);
            journey.step(stretch.input, trace);
            hasTravelled = hasTravelled || now.map != journey.firstMap();
            if (observer)
                observer(now, trace);
        }
    }
    checkUpTo(INT32_MAX);
    return {now, std::move(unmet), mapName(), hasTravelled};
}

} // namespace

void InputLog::add(const sim::Input& input, int count) {
    if (count <= 0)
        return;
    if (stretches_.empty() || stretches_.back().input != input)
        stretches_.push_back({ticks(), input});
    stretches_.back().lastTick += count;
}

void InputLog::truncate(int tick) {
    const auto cut = std::ranges::lower_bound(stretches_, tick, {}, &Stretch::lastTick);
    if (cut == stretches_.end())
        return;
    cut->lastTick = tick;
    stretches_.erase(tick > 0 ? cut + 1 : cut, stretches_.end());
}

sim::Input InputLog::at(int tick) const {
    const auto found = std::ranges::lower_bound(stretches_, tick, {}, &Stretch::lastTick);
    return found == stretches_.end() || tick < 1 ? sim::Input{} : found->input;
}

Interpretation meaningFor(const Replay& replay, const Interpretation& meaning, Progress* progress) {
    Rules rules = *meaning.rules();
    rules.unmarked = replay.edition.value_or(rules.unmarked);
    return editionOf(meaning.level(), rules) == meaning.edition()
               ? meaning
               : interpret(meaning.level(), share(std::move(rules)), progress);
}

std::string warningAboutRules(const Replay& replay, const Interpretation& meaning) {
    if (!replay.edition || *replay.edition == meaning.edition())
        return {};
    return "The replay was made under rules " + std::to_string(static_cast<int>(*replay.edition)) +
           ", and the map plays by rules " + std::to_string(static_cast<int>(meaning.edition())) +
           ". It may end differently.";
}

Outcome play(Atlas& atlas, MapId first, const Replay& replay, const TickObserver& observer) {
    return playOn(Journey(atlas, first, replay.terms()), &atlas, replay, observer);
}

Outcome play(const Cast& cast, sim::Space terrain, const Replay& replay, const TickObserver& observer) {
    return playOn(Journey(cast, std::move(terrain)), nullptr, replay, observer);
}

std::vector<Expectation> expectationsFor(const Outcome& outcome) {
    using Kind = Expectation::Kind;
    const sim::GameState& state = outcome.state;
    std::vector<Expectation> expectations;
    if (outcome.hasTravelled && !outcome.mapName.empty() && outcome.mapName.find_first_of("#\r\n") == std::string::npos)
        expectations.push_back({.kind = Kind::Map, .afterTick = state.tick, .map = outcome.mapName});
    for (const sim::Role role : {sim::Role::Hero, sim::Role::Ball})
        if (const std::optional<std::size_t> index = outcome.cast->first(role))
            expectations.push_back({.kind = Kind::Position,
                                    .afterTick = state.tick,
                                    .role = role,
                                    .centre = centreOf(state.bodies[*index])});
    if (state.coins > 0)
        expectations.push_back({.kind = Kind::Coins, .afterTick = state.tick, .count = state.coins});
    expectations.push_back({.kind = Kind::Lives, .afterTick = state.tick, .count = state.lives});
    expectations.push_back({.kind = Kind::Status, .afterTick = state.tick, .status = state.status});
    return expectations;
}

} // namespace wallsnap
