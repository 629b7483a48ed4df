#pragma once

#include "progress.h"

#include <QThreadPool>

#include <functional>
#include <memory>

namespace wallsnap {

/// Work on a snapshot, off the UI thread. Starting it again cancels it, and only the latest result is delivered.
template <typename Result>
class Background {
public:
    using Work = std::function<Result(Progress*)>;

    explicit Background(std::function<void(Result)> deliver) : deliver_(std::move(deliver)) {
        pool_.setMaxThreadCount(1);
    }
    Background(const Background&) = delete;
    Background& operator=(const Background&) = delete;
    ~Background() { cancel(); }

    void start(Work work) {
        cancel();
        progress_ = std::make_shared<Progress>();
        pool_.start([this, work = std::move(work), progress = progress_] {
            try {
                report(progress.get(), 0);
                auto result = std::make_shared<Result>(work(progress.get()));
                QMetaObject::invokeMethod(
                    &context_,
                    [this, result, progress] {
                        if (progress->isCancelled())
                            return;
                        progress_.reset();
                        deliver_(std::move(*result));
                    },
                    Qt::QueuedConnection);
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
    QObject context_;
    QThreadPool pool_; ///< Last, so that it waits for its thread while the rest still exists.
};

} // namespace wallsnap
