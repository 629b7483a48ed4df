#include "play_session.h"

namespace wallsnap {

namespace {

std::optional<Interpretation> otherMeaningFor(const Replay& replay, const Interpretation& meaning) {
    Interpretation own = meaningFor(replay, meaning);
    return own.edition() != meaning.edition() ? std::optional(std::move(own)) : std::nullopt;
}

} // namespace

PlaySession::PlaySession(const Document& document, Replay script)
    : document_(document), script_(std::move(script)), ownMeaning_(otherMeaningFor(script_, document.meaning())),
      run_(newRun()) {
    giveGhostItsWalls();
    // Twice a tick, so that ticks keep close to their time whatever the display's rate.
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(1000 / sim::kTicksPerSecond / 2);
    connect(&timer_, &QTimer::timeout, this, &PlaySession::catchUp);
    connect(&document, &Document::changed, this, &PlaySession::follow);
    settle();
}

Run PlaySession::newRun() const {
    const Cast cast = castFor(script_, meaning());
    return {cast, meaning().terrain(cast.scene.stepper)};
}

void PlaySession::takeCast() {
    const sim::Stepper was = run_.cast().scene.stepper;
    run_.setCast(castFor(script_, meaning()));
    if (const sim::Stepper now = run_.cast().scene.stepper; now != was) {
        run_.setWalls(meaning().terrain(now), meaning().level().extent);
        giveGhostItsWalls();
    }
}

void PlaySession::giveGhostItsWalls() {
    const sim::Space& other =
        run_.cast().scene.stepper == sim::Stepper::Swept ? meaning().rounded() : meaning().exact();
    run_.setGhostWalls(&meaning().rounded() != &meaning().exact() ? std::optional(other) : std::nullopt);
}

void PlaySession::follow(const Change& shown) {
    editedSinceTick_ = true;
    const Change change = ownMeaning_ ? reinterpret(*ownMeaning_, document_.level()) : shown;
    for (const CellRect& area : change.walls)
        run_.setWalls(meaning().terrain(run_.cast().scene.stepper), area.intersected(meaning().level().extent));
    if (!change.walls.empty())
        giveGhostItsWalls();
    if (change.objects) {
        takeCast();
        emit stateChanged();
    }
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

void PlaySession::tick() {
    const std::size_t broken = run_.broken().size();
    const bool scripted = isWatching();
    if (!run_.advance(scripted ? script_.inputs.at(run_.tick() + 1) : keys_.take(Keys::Time::clock::now())))
        return;
    editedSinceTick_ = false;
    log_.add(run_.frame(), watched_);
    log_.forgetBefore(run_.firstTick());
    reportBroken(run_.broken().subspan(broken));
    paused_ = paused_ || (scripted && !isWatching() && !isOver());
}

void PlaySession::catchUp() {
    constexpr double kMostTicksAtOnce = 6; // After a stall the game goes on; it does not race to make up for it.
    const double seconds = static_cast<double>(clock_.nsecsElapsed()) / 1e9;
    clock_.start();
    ticksOwed_ = std::min(ticksOwed_ + seconds * sim::kTicksPerSecond * (slow_ ? 0.2 : 1), kMostTicksAtOnce);
    if (ticksOwed_ < 1)
        return;
    for (; ticksOwed_ >= 1 && isRunning(); --ticksOwed_)
        tick();
    emit ticked();
    if (!isRunning())
        settle();
}

void PlaySession::settle() {
    ticksOwed_ = 0;
    clock_.start();
    if (isRunning())
        timer_.start();
    else
        timer_.stop();
    emit stateChanged();
}

void PlaySession::reportBroken(std::span<const CellPos> cells) {
    for (const CellPos cell : cells)
        emit cellBroken(cell);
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
    const std::span<const CellPos> before = run_.broken();
    run_.seek(tick);
    const std::span<const CellPos> after = run_.broken();
    reportBroken(before.size() > after.size() ? before.subspan(after.size()) : after.subspan(before.size()));
    setPaused(true);
    emit ticked();
}

void PlaySession::restart() {
    reportBroken(run_.broken());
    run_ = newRun();
    giveGhostItsWalls();
    log_.clear();
    setPaused(false);
    emit ticked();
}

void PlaySession::setStepper(sim::Stepper stepper) {
    script_.stepper = stepper != document_.cast().scene.stepper ? std::optional(stepper) : std::nullopt;
    takeCast();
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
    Replay replay{run_.inputs(), {}, script_.stepper, script_.start, meaning().edition()};
    replay.inputs.truncate(run_.tick());
    return replay;
}

} // namespace wallsnap
