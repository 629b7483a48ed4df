#pragma once

#include "current_map.h"

#include <QListView>

namespace wallsnap {

/// What the present tick saw for the watched character, and the log of the run.
class PlayPanel : public QWidget {
public:
    explicit PlayPanel(CurrentMap& current);

private:
    void refresh();

    CurrentMap& current_;
    QLabel* position_ = plainLabel({}, true);
    QLabel* probes_ = plainLabel();
    QLabel* parting_ = plainLabel({}, true);
    QListView* log_ = new QListView;
};

} // namespace wallsnap
