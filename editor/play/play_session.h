#pragma once

#include "document.h"
#include "event_log.h"
#include "keys.h"

#include <QElapsedTimer>
#include <QTimer>

namespace wallsnap {

/// A document being played. It follows the document's edits, and never writes to it.
class PlaySession : public QObject {
    Q_OBJECT
public:
    /// Plays the inputs of `script`, if it has any, until they end or the user takes over.
    PlaySession(const Document& document, Replay script);

    /// The document's, unless the script brings other rules.
    [[nodiscard]] const Interpretation& meaning() const { return ownMeaning_ ? *ownMeaning_ : document_.meaning(); }
    [[nodiscard]] const Run& run() const { return run_; }
    [[nodiscard]] EventLog& log() { return log_; }
    [[nodiscard]] const EventLog& log() const { return log_; }
    [[nodiscard]] bool isOver() const { return run_.frame().state.status != sim::Status::Playing; }
    [[nodiscard]] bool isPaused() const { return paused_; }
    [[nodiscard]] bool isRunning() const { return !paused_ && !isOver(); }
    [[nodiscard]] bool isWatching() const { return run_.tick() < script_.inputs.ticks(); }
    [[nodiscard]] bool isAtEndOfReplay() const { return run_.tick() > 0 && run_.tick() == script_.inputs.ticks(); }
    /// Whether the mouse is the paddle's now, and so cannot paint.
    [[nodiscard]] bool mouseSteers() const { return (!paused_ || isOver()) && run_.cast().first(sim::Role::Paddle); }

    /// `key` is a `Qt::Key`. Returns whether it steers.
    bool pressKey(int key);
    void releaseKey(int key);
    void releaseKeys() { keys_.releaseAll(); }
    void point(Point at);
    void click();

    void setPaused(bool paused);
    /// These three pause.
    void stepForward();
    void stepBack() { seek(run_.tick() - 1); }
    void seek(int tick);
    void restart();

    /// Slow motion is 12 ticks a second.
    void setSlow(bool slow) { slow_ = slow; }
    [[nodiscard]] bool isSlow() const { return slow_; }
    /// For this run only.
    void setStepper(sim::Stepper stepper);
    /// The character whose probes are shown, as an index into the present frame.
    [[nodiscard]] std::optional<std::size_t> watchedBody() const;
    void watch(Key character);

    /// The run up to the present tick, without expectations.
    [[nodiscard]] Replay recording() const;

signals:
    /// Another frame is the present one.
    void ticked();
    /// It was paused, resumed or ended, or its stepper changed.
    void stateChanged();
    void cellBroken(wallsnap::CellPos cell);

private:
    [[nodiscard]] Run newRun() const;
    void takeCast();
    void giveGhostItsWalls();
    void follow(const Change& shown);
    void tick();
    void catchUp();
    void settle();
    void reportBroken(std::span<const CellPos> cells);

    const Document& document_;
    Replay script_;
    std::optional<Interpretation> ownMeaning_;
    Run run_;
    Keys keys_;
    EventLog log_;
    Key watched_ = Key::None;
    bool paused_ = false;
    bool slow_ = false;
    bool editedSinceTick_ = false;
    double ticksOwed_ = 0;
    QTimer timer_;
    QElapsedTimer clock_;
};

} // namespace wallsnap
