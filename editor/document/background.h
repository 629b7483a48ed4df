#pragma once

#include "progress.h"
#include "worker.h"

#include <functional>
#include <memory>

namespace wallsnap {

/// Work on a snapshot, off the UI thread. Starting it again cancels it, and only the latest result is delivered.
template <typename Result>
class Background {
public:
    using Work = std::function<Result(Progress*)>;

    explicit Background(std::function<void(Result)> deliver) : deliver_(std::move(deliver)) {}
    Background(const Background&) = delete;
    Background& operator=(const Background&) = delete;
    ~Background() { cancel(); }

    void start(Work work) {
        cancel();
        progress_ = std::make_shared<Progress>();
        worker_.start([this, work = std::move(work), progress = progress_] {
            try {
                report(progress.get(), 0);
                auto result = std::make_shared<Result>(work(progress.get()));
                worker_.reply([this, result, progress] {
                    if (progress->isCancelled())
                        return;
                    progress_.reset();
                    deliver_(std::move(*result));
                });
            } catch (const Cancelled&) {
                return;
            } catch (const std::bad_alloc&) {
                qWarning("There is not enough memory to check the level in the background.");
            }
        });
    }

    void cancel() {
        if (progress_)
            std::exchange(progress_, nullptr)->cancel();
    }
    [[nodiscard]] bool isBusy() const { return progress_ != nullptr; }

private:
    std::function<void(Result)> deliver_;
    std::shared_ptr<Progress> progress_;
    Worker worker_; ///< Last, so that it waits for its thread while the rest still exists.
};

} // namespace wallsnap
