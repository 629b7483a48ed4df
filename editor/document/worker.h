#pragma once

#include <QObject>

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace wallsnap {

/// One thread that does jobs in order, and can hand calls back to the UI thread. It is no `QThreadPool`, since
/// ThreadSanitizer cannot see the locks of a system's Qt, and would take every hand-over for a race.
class Worker : private QObject {
public:
    using Job = std::function<void()>;

    Worker() = default;
    /// Finishes the jobs, and drops the replies.
    ~Worker() override;

    void start(Job job);
    /// For a job: `call` runs later, on the thread that made this worker.
    void reply(Job call);
    [[nodiscard]] bool isBusy() const;
    void waitForDone() const;

private:
    void customEvent(QEvent* event) override;
    void work();

    mutable std::mutex mutex_;
    mutable std::condition_variable changed_;
    std::deque<Job> jobs_; ///< The first stays until it is done.
    std::deque<Job> replies_;
    bool ending_ = false;
    std::thread thread_;
};

} // namespace wallsnap
