#include "play_session.h"

#include "gamepad.h"

#include <wallsnap/sim/inner.h>

namespace wallsnap {

PlaySession::PlaySession(const Document& document, const KnownMaps& known, Replay script)
    : first_(&document), script_(std::move(script)),
      run_(document.path().toStdString(), meaningFor(script_, document.meaning()), script_.terms(), known.source()),
      shown_(run_.firstMap()) {
    // Twice a tick, so that ticks keep close to their time whatever the display's rate.
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(1000 / sim::kTicksPerSecond / 2);
    connect(&timer_, &QTimer::timeout, this, &PlaySession::catchUp);
    connect(&known, &KnownMaps::changed, this, &PlaySession::follow);
    settle();
}

std::optional<MapId> PlaySession::mapOf(const Document& document) const {
    return &document == first_ ? std::optional(run_.firstMap()) : run_.atlas().find(document.path().toStdString());
}

void PlaySession::showIn(const Document& document) {
    shown_ = run_.frame().map;
    // A tab that was only just opened has a copy of its own, and may show tilesets with unsaved marks.
    if (document.level().xml != meaning().level().xml)
        run_.follow(shown_, document.meaning(), {{true, true, {}, {}}, {document.level().extent}});
    settle();
}

void PlaySession::follow(const Document& document, const Change& change) {
    const std::optional<MapId> map = mapOf(document);
    if (!map)
        return;
    editedSinceTick_ = true;
    run_.follow(*map, document.meaning(), change);
    if (change.objects)
        emit stateChanged();
}

bool PlaySession::pressKey(int key) {
    if (!keys_.press(key, Keys::Time::clock::now()))
        return false;
    if (isWatching()) {
        script_.inputs = {};
        emit stateChanged();
    }
    return true;
}

void PlaySession::releaseKey(int key) {
    if (isRunning())
        keys_.releaseSoon(key, Keys::Time::clock::now());
    else
        keys_.release(key);
}

void PlaySession::point(Point at) {
    if (mouseSteers())
        keys_.point(toSubpixels(std::round(at.x)));
}

void PlaySession::click() {
    if (isOver()) // Or it would launch the ball of the next game.
        return;
    pressKey(Qt::Key_Space);
    releaseKey(Qt::Key_Space);
}

bool PlaySession::upWouldJump() const {
    const Frame& frame = run_.frame();
    const std::optional<std::size_t> hero = frame.cast->first(sim::Role::Hero);
    if (!hero || !frame.cast->isPlatformer())
        return false;
    const sim::Venue& venue = run_.venue();
    const sim::Box& box = frame.state.bodies[*hero].box;
    bool isAtADoor = false;
    venue.forEachThingIn(box, frame.state.clock, [&](std::size_t index) {
        const sim::Thing& thing = venue.fixtures().things[index];
        isAtADoor = isAtADoor || (thing.role == sim::ThingRole::Warp && thing.leadsOn && !thing.isAuto);
    });
    return !isAtADoor && !sim::isOnALadder(sim::SideView(venue), box);
}

sim::Input PlaySession::takeInput() {
    sim::Input input = keys_.take(Keys::Time::clock::now(), upWouldJump());
    const sim::Input pad = readGamepads();
    for (const auto key :
         {&sim::Input::up, &sim::Input::down, &sim::Input::left, &sim::Input::right, &sim::Input::action})
        input.*key = input.*key || pad.*key;
    if (pad.left || pad.right)
        input.pointerX.reset();
    return input;
}

void PlaySession::tick() {
    const std::size_t feats = run_.frame().featCount;
    const bool scripted = isWatching();
    if (!run_.advance(scripted ? script_.inputs.at(run_.tick() + 1) : takeInput()))
        return;
    editedSinceTick_ = false;
    log_.add(run_.frame(), watched_);
    log_.forgetBefore(run_.firstTick());
    reportFeats(feats, run_.frame().featCount);
    paused_ = paused_ || (scripted && !isWatching() && !isOver());
}

void PlaySession::catchUp() {
    constexpr double kMostTicksAtOnce = 6; // After a stall the game goes on; it does not race to make up for it.
    const double seconds = static_cast<double>(clock_.nsecsElapsed()) / 1e9;
    clock_.start();
    ticksOwed_ = std::min(ticksOwed_ + seconds * sim::kTicksPerSecond * (slow_ ? 0.2 : 1), kMostTicksAtOnce);
    if (ticksOwed_ < 1)
        return;
    for (; ticksOwed_ >= 1 && isRunning() && !isAway(); --ticksOwed_)
        tick();
    announceFrame();
    if (!isRunning() || isAway())
        settle();
}

void PlaySession::settle() {
    ticksOwed_ = 0;
    clock_.start();
    if (isRunning() && !isAway())
        timer_.start();
    else
        timer_.stop();
    emit stateChanged();
}

void PlaySession::reportFeats(std::size_t before, std::size_t after) {
    for (std::size_t i = std::min(before, after); i < std::max(before, after); ++i)
        if (const Feat& feat = run_.feats()[i]; feat.map == shown_)
            emit cellsChanged(feat.cells);
}

void PlaySession::announceFrame() {
    if (isAway())
        emit wentAway();
    else
        emit ticked();
}

void PlaySession::setPaused(bool paused) {
    paused_ = paused;
    settle();
}

void PlaySession::stepForward() {
    // After a rewind the old future is shown again, unless a key or an edit asks for a new one.
    if (run_.tick() == run_.lastTick() || keys_.anyPressed(Keys::Time::clock::now()) || editedSinceTick_) {
        tick();
        seek(run_.tick());
    } else {
        seek(run_.tick() + 1);
    }
}

void PlaySession::seek(int tick) {
    const std::size_t feats = run_.frame().featCount;
    run_.seek(tick);
    reportFeats(feats, run_.frame().featCount);
    setPaused(true);
    announceFrame();
}

void PlaySession::restart() {
    reportFeats(run_.frame().featCount, 0);
    run_.restart();
    log_.clear();
    setPaused(false);
    announceFrame();
}

void PlaySession::setStepper(sim::Stepper stepper) {
    script_.stepper = stepper != meaning().cast().scene.stepper ? std::optional(stepper) : std::nullopt;
    run_.setStepper(script_.stepper);
    emit stateChanged();
}
std::optional<std::size_t> PlaySession::watchedBody() const {
    const Cast& cast = *run_.frame().cast;
    if (const auto chosen = cast.indexOf(watched_); chosen && cast.scene.characters[*chosen].role != sim::Role::Goal)
        return chosen;
    for (const sim::Role role : {sim::Role::Hero, sim::Role::Ball, sim::Role::Paddle, sim::Role::Patrol})
        if (const std::optional<std::size_t> index = cast.first(role))
            return index;
    return std::nullopt;
}

void PlaySession::watch(Key character) {
    watched_ = character;
    emit ticked();
}

Replay PlaySession::recording() const {
    Replay replay{run_.inputs(), {}, script_.stepper, script_.start, run_.atlas().meaning(run_.firstMap()).edition()};
    replay.inputs.truncate(run_.tick());
    return replay;
}

} // namespace wallsnap
