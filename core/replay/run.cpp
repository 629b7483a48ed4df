#include "run.h"

#include "level_limits.h"

#include <algorithm>
#include <unordered_map>

namespace wallsnap {
namespace {

std::size_t bytesOf(const Frame& frame) {
    constexpr std::size_t kAllocatorOverhead = 64;
    const auto bytesIn = [](const auto& list) { return list.capacity() * sizeof(list[0]); };
    return sizeof(Frame) + kAllocatorOverhead + bytesIn(frame.state.bodies) + bytesIn(frame.state.keys) +
           bytesIn(frame.state.restarts) + bytesIn(frame.trace.moves) + bytesIn(frame.trace.events) +
           bytesIn(frame.trace.deeds) + bytesIn(frame.ghosts) + bytesIn(frame.state.jumpers) +
           bytesIn(frame.trace.takeOffs) + frame.grounded.size() / 8;
}

std::vector<Ghost> ghostsOnHeroes(const Cast& cast, const sim::State& state) {
    std::vector<Ghost> ghosts;
    for (std::size_t i = 0; i < state.bodies.size() && !cast.isPlatformer(); ++i)
        if (cast.scene.characters[i].role == sim::Role::Hero)
            ghosts.push_back({cast.keys[i], {state.bodies[i].box, state.bodies[i].facing}, std::nullopt, 0});
    return ghosts;
}

sim::Stepper otherStepper(sim::Stepper stepper) {
    return stepper == sim::Stepper::Swept ? sim::Stepper::Classic : sim::Stepper::Swept;
}

} // namespace

const Ghost* Frame::ghostOf(std::size_t body) const {
    const auto found = std::ranges::find(ghosts, cast->keys[body], &Ghost::hero);
    return found != ghosts.end() && cast->scene.characters[body].role == sim::Role::Hero ? &*found : nullptr;
}

Run::Run(const std::string& file, Interpretation first, const Terms& terms, MapSource source, std::size_t historyBytes)
    : atlas_(std::make_unique<Atlas>(std::move(source))), journey_(*atlas_, atlas_->add(file, std::move(first)), terms),
      historyBytes_(historyBytes) {
    begin();
}

void Run::restart() {
    journey_ = Journey(*atlas_, firstMap(), journey_.terms());
    begin();
}

void Run::begin() {
    frames_.clear();
    heldBytes_ = 0;
    tick_ = 0;
    inputs_ = {};
    ghostFeats_.reset();
    cast_ = journey_.latestCast();
    Frame first{journey_.now()};
    first.trace.moves = journey_.standing();
    first.ghosts = ghostsOnHeroes(*cast_, first.state);
    hold(std::move(first));
}

bool Run::advance(const sim::Input& input) {
    const Frame& before = frame();
    if (before.state.status != sim::Status::Playing || tick_ >= limits::kReplayTicks)
        return false;
    for (; lastTick() > tick_; frames_.pop_back())
        heldBytes_ -= bytesOf(frames_.back());
    inputs_.truncate(tick_);
    inputs_.add(input);

    journey_.takeLatestCast();
    prepareGhostVenue();
    const sim::GameState start = journey_.now().state;
    journey_.step(input, scratch_);
    scratch_.heroesBefore.clear();
    Frame next{journey_.now(), scratch_}; // A copy holds no spare capacity.
    cast_ = next.cast;
    next.ghosts = nextGhosts(before, start, next, input);
    if (next.map != before.map)
        ghostFeats_.reset();
    tick_ = next.state.tick;
    hold(std::move(next));
    return true;
}

void Run::prepareGhostVenue() {
    if (ghostFeats_ && ghostVenue_)
        journey_.repeatFeats(*ghostVenue_, *ghostFeats_);
    if (!std::exchange(ghostFeats_, journey_.now().featCount)) {
        const bool differs = &meaning().rounded() != &meaning().exact() || venue().hasBarriers() ||
                             std::ranges::count(cast_->things, sim::ThingRole::Gate, &Thing::role) > 0;
        ghostVenue_ = differs && !cast_->isPlatformer()
                          ? std::optional(journey_.venueUnder(otherStepper(venue().stepper())))
                          : std::nullopt;
    }
}

std::vector<Ghost> Run::nextGhosts(const Frame& before, const sim::GameState& start, const Frame& now,
                                   const sim::Input& input) const {
    if (cast_->isPlatformer() || now.state.lives < start.lives || hasWarped(now.trace))
        return ghostsOnHeroes(*cast_, now.state);
    std::unordered_map<Key, const Ghost*> parted;
    for (const Ghost& ghost : before.ghosts)
        if (ghost.parting && before.cast->scene.stepper == cast_->scene.stepper)
            parted[ghost.hero] = &ghost;
    std::vector<Ghost> ghosts = ghostsOnHeroes(*cast_, start);
    auto ghost = ghosts.begin();
    for (std::size_t i = 0; i < cast_->keys.size(); ++i) {
        if (cast_->scene.characters[i].role != sim::Role::Hero)
            continue;
        if (const auto found = parted.find(ghost->hero); found != parted.end())
            *ghost = *found->second;
        advanceGhost(*ghost++, cast_->scene.characters[i].gait, input, now, i);
    }
    return ghosts;
}

void Run::advanceGhost(Ghost& ghost, const sim::Gait& gait, const sim::Input& input, const Frame& now,
                       std::size_t body) const {
    const bool isSwept = venue().stepper() == sim::Stepper::Swept;
    const sim::Venue& own = ghostVenue_ ? *ghostVenue_ : venue();
    const sim::Walker was{sim::pushed(own, now.state.clock, ghost.walker.box).box, ghost.walker.facing};
    ghost.walker = ghostVenue_ ? sim::walk(own, now.state.clock, gait, was, input.heading()).after
                               : sim::advance(own.walls(), otherStepper(own.stepper()), gait, was, input.heading());
    if (ghost.parting || ghost.walker.box == now.state.bodies[body].box)
        return;
    const sim::Grid rounded = (isSwept ? own : venue()).space().grid();
    const auto sweptAmong = [&](const auto& walls) {
        return sim::advance(walls, sim::Stepper::Swept, gait, was, input.heading());
    };
    ghost.parting = sweptAmong(rounded) != sweptAmong((isSwept ? venue() : own).space().walls())
                        ? Parting::RoundedShape
                        : whyTheyPart(rounded, gait, was, input.heading()).value_or(Parting::RoundedShape);
    ghost.partedAtTick = now.state.tick;
}

void Run::hold(Frame frame) {
    heldBytes_ += bytesOf(frame);
    frames_.push_back(std::move(frame));
    for (; heldBytes_ > historyBytes_ && frames_.size() > 1; frames_.pop_front())
        heldBytes_ -= bytesOf(frames_.front());
}

void Run::seek(int tick) {
    const std::pair before(frame().map, frame().featCount);
    tick_ = std::clamp(tick, firstTick(), lastTick());
    journey_.goTo(frame());
    cast_ = journey_.latestCast();
    if (before != std::pair(frame().map, frame().featCount))
        ghostFeats_.reset();
}

void Run::follow(MapId map, const Interpretation& meaning, const Change& change) {
    journey_.follow(map, atlas_->update(map, meaning, change).walls);
    cast_ = journey_.latestCast();
    ghostFeats_.reset();
}

void Run::setStepper(std::optional<sim::Stepper> stepper) {
    journey_.setStepper(stepper);
    cast_ = journey_.latestCast();
    ghostFeats_.reset();
}

} // namespace wallsnap
