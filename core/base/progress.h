#pragma once

#include <atomic>
#include <exception>
#include <functional>

namespace wallsnap {

class Cancelled : public std::exception {
public:
    [[nodiscard]] const char* what() const noexcept override { return "cancelled"; }
};

/// Shared by long work and the thread that watches it.
class Progress {
public:
    void cancel() { cancelled_ = true; }
    [[nodiscard]] bool isCancelled() const { return cancelled_; }
    /// From 0 to 1.
    [[nodiscard]] double fraction() const { return fraction_; }

    /// Called by the work at points where it can stop. Throws `Cancelled` once `cancel` was called.
    friend void report(Progress* progress, double fraction);

private:
    std::atomic<bool> cancelled_ = false;
    std::atomic<double> fraction_ = 0;
};

inline void report(Progress* progress, double fraction) {
    if (progress == nullptr)
        return;
    progress->fraction_.store(fraction, std::memory_order_relaxed);
    if (progress->cancelled_)
        throw Cancelled();
}

using LongWork = std::function<void(Progress*)>;

} // namespace wallsnap
