#include "background.h"

#include <QScopeGuard>

namespace wallsnap {

Background::Background(std::function<Work()> snapshot, std::function<void(const QString&)> fail)
    : snapshot_(std::move(snapshot)), fail_(std::move(fail)) {
    delay_.setSingleShot(true);
    ended_.setSingleShot(true);
    QObject::connect(&delay_, &QTimer::timeout, &delay_, [this] { start(); });
    QObject::connect(&ended_, &QTimer::timeout, &ended_, [this] { finish(); });
}

void Background::request(std::chrono::milliseconds delay) {
    cancel();
    wanted_ = true;
    delay_.start(delay);
}

void Background::cancel() {
    wanted_ = false;
    delay_.stop();
    if (progress_)
        progress_->cancel();
}

void Background::stop() {
    cancel();
    if (isRunning())
        result_.wait();
}

void Background::start() {
    if (isRunning() || !wanted_ || delay_.isActive())
        return;
    wanted_ = false;
    progress_ = std::make_unique<Progress>();
    const QString why = failureOf([this] {
        work_ = snapshot_();
        result_ = std::async(std::launch::async, [this] {
            const auto tell =
                qScopeGuard([this] { QMetaObject::invokeMethod(&ended_, "start", Qt::QueuedConnection); });
            return work_(progress_.get());
        });
    });
    if (!why.isEmpty())
        fail_(why);
}

void Background::finish() {
    Delivery deliver;
    QString why;
    result_.wait();
    if (progress_->isCancelled())
        result_ = {};
    else
        why = failureOf([&] { deliver = result_.get(); });
    work_ = nullptr;
    if (deliver)
        deliver();
    else if (!why.isEmpty())
        fail_(why);
    start();
}

QString failureOf(const std::function<void()>& work) try {
    work();
    return {};
} catch (const Cancelled&) {
    throw;
} catch (const std::bad_alloc&) {
    return QObject::tr("There is not enough memory.");
} catch (const std::exception& error) {
    return *error.what() != '\0' ? QString::fromUtf8(error.what()) : QObject::tr("The cause is unknown.");
} catch (...) {
    return QObject::tr("The cause is unknown.");
}

} // namespace wallsnap
