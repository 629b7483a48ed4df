#pragma once

#include "actions.h"
#include "current_map.h"

#include <QStatusBar>

namespace wallsnap {

/// The cell and pixel under the pointer and what is there; with the pointer elsewhere, how to use the tool.
class StatusBar : public QStatusBar {
public:
    StatusBar(CurrentMap& current, const Actions& actions);

private:
    void refresh();

    CurrentMap& current_;
    const Actions& actions_;
    QLabel* place_ = plainLabel();
    QLabel* zoom_ = plainLabel();
    Deferred refreshing_;
};

} // namespace wallsnap
