#pragma once

#include "workbench.h"

namespace wallsnap {

/// The workbench in front, for panels: they listen here once, and always hear about the current one.
class CurrentBench : public QObject {
    Q_OBJECT
public:
    CurrentBench(Store& store, Toolbox& toolbox);

    /// False only until the first map is open.
    [[nodiscard]] bool isSet() const { return bench_ != nullptr; }
    [[nodiscard]] Workbench& bench() const { return *bench_; }
    [[nodiscard]] Document& document() const { return bench_->document(); }
    [[nodiscard]] const Level& level() const { return bench_->level(); }
    [[nodiscard]] Store& store() const { return store_; }
    [[nodiscard]] Toolbox& toolbox() const { return toolbox_; }

signals:
    /// Another map is the current one. All the other signals follow it.
    void switched();
    void levelChanged(const wallsnap::Change& change);
    void artChanged();
    void objectsChosen();
    void fieldWanted(const QString& id);
    void commandWanted(const QString& id);
    /// Anything that menus and panels show, other than the level and the tick.
    void stateChanged();

protected:
    /// Stops hearing the one before. Emits nothing.
    void listenTo(Workbench& bench);

    /// Passes a signal on, until another workbench is listened to.
    template <typename Sender, typename Self>
    void relay(const Sender& sender, void (Sender::*from)(), void (Self::*to)()) {
        connect(&sender, from, listener_.get(), [self = static_cast<Self*>(this), to] { (self->*to)(); });
    }

private:
    Store& store_;
    Toolbox& toolbox_;
    Workbench* bench_ = nullptr;
    std::unique_ptr<QObject> listener_;
};

} // namespace wallsnap
