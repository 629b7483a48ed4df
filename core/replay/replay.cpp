#include "replay.h"

#include "names.h"

namespace wallsnap {
namespace {

Point centreOf(const sim::Body& body) {
    return {toPixels(body.box.centreX()), toPixels(body.box.centreY())};
}

std::string formatPoint(Point point) {
    return formatNumber(point.x) + ", " + formatNumber(point.y);
}

/// Why `expectation` does not hold, or nothing if it does.
std::string faultOf(const Expectation& expectation, const Cast& cast, const sim::State& state) {
    const std::string when = " after tick " + std::to_string(state.tick) + ", but ";
    if (expectation.kind == Expectation::Kind::Status)
        return state.status == expectation.status
                   ? ""
                   : "expected " + nameOf(expectation.status) + when + "the run is " + nameOf(state.status);
    if (expectation.kind == Expectation::Kind::Lives)
        return state.lives == expectation.lives ? ""
                                                : "expected " + std::to_string(expectation.lives) + " lives" + when +
                                                      "there are " + std::to_string(state.lives);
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

Cast castFor(const Replay& replay, const Interpretation& meaning) {
    Cast cast = meaning.cast();
    cast.scene.stepper = replay.stepper.value_or(cast.scene.stepper);
    return replay.start ? startingAt(cast, meaning.terrain(cast.scene.stepper).walls(), *replay.start) : cast;
}

std::string warningAboutRules(const Replay& replay, const Interpretation& meaning) {
    if (!replay.edition || *replay.edition == meaning.edition())
        return {};
    return "The replay was made under rules " + std::to_string(static_cast<int>(*replay.edition)) +
           ", and the map plays by rules " + std::to_string(static_cast<int>(meaning.edition())) +
           ". It may end differently.";
}

Outcome play(const Interpretation& meaning, const Replay& replay, const TickObserver& observer) {
    const Cast cast = castFor(replay, meaning);
    return play(cast, meaning.terrain(cast.scene.stepper), replay, observer);
}

Outcome play(const Cast& cast, sim::Space terrain, const Replay& replay, const TickObserver& observer) {
    Outcome outcome{sim::start(cast.scene), {}};
    sim::State& state = outcome.state;
    auto next = replay.expectations.begin();
    const auto checkUpTo = [&](int tick) {
        for (; next != replay.expectations.end() && next->afterTick <= tick; ++next)
            if (std::string fault = faultOf(*next, cast, state); !fault.empty())
                outcome.unmet.push_back({next->line, std::move(fault)});
    };
    sim::Trace trace;
    for (const InputLog::Stretch& stretch : replay.inputs.stretches()) {
        while (state.tick < stretch.lastTick && state.status == sim::Status::Playing) {
            checkUpTo(state.tick);
            sim::step(cast.scene, terrain, state, stretch.input, trace);
            if (observer)
                observer(state, trace);
        }
    }
    checkUpTo(INT32_MAX);
    return outcome;
}

std::vector<Expectation> expectationsFor(const Cast& cast, const sim::State& state) {
    std::vector<Expectation> expectations;
    for (const sim::Role role : {sim::Role::Hero, sim::Role::Ball})
        if (const std::optional<std::size_t> index = cast.first(role))
            expectations.push_back(
                {Expectation::Kind::Position, state.tick, 0, state.status, role, centreOf(state.bodies[*index])});
    expectations.push_back({Expectation::Kind::Lives, state.tick, 0, state.status, {}, {}, state.lives});
    expectations.push_back({Expectation::Kind::Status, state.tick, 0, state.status});
    return expectations;
}

} // namespace wallsnap
