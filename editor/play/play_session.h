#pragma once

#include "document.h"
#include "event_log.h"
#include "keys.h"
#include "known_maps.h"

#include <QElapsedTimer>
#include <QPointer>
#include <QTimer>

#include <functional>

namespace wallsnap {

/// A game being played, from a document on through its warps. It follows the edits of all open maps, and never writes
/// to them.
class PlaySession : public QObject {
    Q_OBJECT
public:
    /// Plays the inputs of `script`, if it has any, until they end or the user takes over.
    PlaySession(const Document& document, const KnownMaps& known, Replay script);

    /// Of the map that it is in, under the run's rules.
    [[nodiscard]] const Interpretation& meaning() const { return run_.meaning(); }
    /// Whether the run is in another map than the one that shows it. Until `showIn`, it stands still.
    [[nodiscard]] bool isAway() const { return run_.frame().map != shown_; }
    [[nodiscard]] bool isIn(const Document& document) const { return mapOf(document) == run_.frame().map; }
    /// For one that it `isIn`.
    void showIn(const Document& document);

    std::function<void(Replay)> keepRecording; ///< For whoever ends it.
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
    /// Something there was broken, taken or opened, or is back.
    void cellsChanged(const wallsnap::CellRect& cells);
    void wentAway();

private:
    [[nodiscard]] std::optional<MapId> mapOf(const Document& document) const;
    void follow(const Document& document, const Change& change);
    /// In a platformer, away from ladders and from warps that need it.
    [[nodiscard]] bool upWouldJump() const;
    [[nodiscard]] sim::Input takeInput();
    void tick();
    void catchUp();
    void settle();
    /// Those between two counts.
    void reportFeats(std::size_t before, std::size_t after);
    void announceFrame();

    QPointer<const Document> first_;
    Replay script_;
    Run run_;
    MapId shown_;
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
