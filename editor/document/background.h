#pragma once

#include "progress.h"

#include <QTimer>

#include <chrono>
#include <functional>
#include <future>

namespace wallsnap {

/// Strokes come in bursts, and work that each would cancel is not worth starting.
inline constexpr std::chrono::milliseconds kPauseBetweenStrokes{120};

/// Work on a snapshot, off the UI thread. Asking for it again cancels it, and only the latest result is delivered.
class Background {
public:
    /// Runs on the UI thread, with the result.
    using Delivery = std::function<void()>;
    /// What it captured is kept until it has ended, and let go on the UI thread.
    using Work = std::function<Delivery(Progress*)>;

    /// `snapshot` is called just before each start. `fail` is told of whatever the work throws.
    Background(std::function<Work()> snapshot, std::function<void(const QString& why)> fail);
    Background(const Background&) = delete;
    Background& operator=(const Background&) = delete;
    ~Background() { stop(); }

    void request(std::chrono::milliseconds delay = {});
    void cancel();
    /// Cancels, and waits for the thread.
    void stop();
    [[nodiscard]] bool isRunning() const { return result_.valid(); }
    [[nodiscard]] bool isWaiting() const { return wanted_; }

private:
    void start();
    void finish();

    std::function<Work()> snapshot_;
    std::function<void(const QString&)> fail_;
    bool wanted_ = false;
    Work work_;
    std::unique_ptr<Progress> progress_;
    QTimer delay_;
    QTimer ended_; ///< The thread starts it, through the event queue.
    std::future<Delivery> result_;
};

/// Runs `work`, and says in plain words why it threw. Empty if it did not; `Cancelled` passes through.
[[nodiscard]] QString failureOf(const std::function<void()>& work);

} // namespace wallsnap
