#include "worker.h"

#include <QCoreApplication>

#include <utility>

namespace wallsnap {

Worker::~Worker() {
    {
        const std::scoped_lock lock(mutex_);
        ending_ = true;
    }
    changed_.notify_all();
    if (thread_.joinable())
        thread_.join();
}

void Worker::start(Job job) {
    const std::scoped_lock lock(mutex_);
    jobs_.push_back(std::move(job));
    if (!thread_.joinable())
        thread_ = std::thread(&Worker::work, this);
    changed_.notify_all();
}

void Worker::reply(Job call) {
    const std::scoped_lock lock(mutex_);
    replies_.push_back(std::move(call));
    QCoreApplication::postEvent(this, new QEvent(QEvent::User));
}

bool Worker::isBusy() const {
    const std::scoped_lock lock(mutex_);
    return !jobs_.empty();
}

void Worker::waitForDone() const {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return jobs_.empty(); });
}

void Worker::customEvent(QEvent* /*event*/) {
    std::unique_lock lock(mutex_);
    const Job call = std::move(replies_.front());
    replies_.pop_front();
    lock.unlock();
    call();
}

void Worker::work() {
    for (std::unique_lock lock(mutex_);;) {
        changed_.wait(lock, [this] { return ending_ || !jobs_.empty(); });
        if (jobs_.empty())
            return;
        Job job = std::move(jobs_.front());
        lock.unlock();
        std::exchange(job, nullptr)(); // What it captured is freed here too, outside the lock.
        lock.lock();
        jobs_.pop_front();
        changed_.notify_all();
    }
}

} // namespace wallsnap
