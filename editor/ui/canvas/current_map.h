#pragma once

#include "canvas.h"
#include "current_bench.h"

#include <QPointer>

namespace wallsnap {

/// The map in front, for what also needs its view, checks and play.
class CurrentMap : public CurrentBench {
    Q_OBJECT
public:
    CurrentMap(Store& store, Toolbox& toolbox, const ViewOptions& options);

    [[nodiscard]] Canvas& canvas() const { return *canvas_; }
    [[nodiscard]] OpenMap& map() const { return canvas_->map(); }
    [[nodiscard]] PlaySession* play() const { return map().play(); }
    [[nodiscard]] const ViewOptions& options() const { return options_; }

    /// Ends the play of the one before, and tells all listeners.
    void follow(Canvas& canvas);

signals:
    void playStartedOrStopped();
    void ticked();
    void runLeft();
    void viewChanged();
    void pointerMoved();
    void menuWanted(QPoint onScreen);

private:
    const ViewOptions& options_;
    QPointer<Canvas> canvas_;
};

} // namespace wallsnap
