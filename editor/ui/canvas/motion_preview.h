#pragma once

#include "workbench.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include <functional>
#include <optional>
#include <vector>

namespace wallsnap {

/// Sets what is selected in motion along its path, or all that follows a selected line. It runs for one lap after each
/// choice or edit, so that an idle window has no timer.
class MotionPreview : public QObject {
public:
    /// Is told who moves, and for how many ticks they have. At the end, nothing.
    using Show = std::function<void(const std::vector<Key>&, std::optional<int>)>;

    MotionPreview(Workbench& bench, Show show, QObject* parent);

private:
    void restart();
    void advance();

    Workbench& bench_;
    Show show_;
    std::vector<Key> moving_;
    std::int64_t ticks_ = 0; ///< That it runs for.
    QElapsedTimer clock_;
    QTimer timer_;
};

} // namespace wallsnap
