#pragma once

#include "actions.h"
#include "palette_view.h"
#include "prompts.h"

#include <QComboBox>
#include <QToolButton>

namespace wallsnap {

/// Chooses among the map's tilesets, and shows one in a palette.
class TilesetPanel : public QWidget {
public:
    TilesetPanel(CurrentBench& current, const Actions& actions);

    void startMarking() { marking_->setChecked(true); }

private:
    void rebuild();
    void showChosen();
    void followStamp();

    CurrentBench& current_;
    QComboBox* choice_ = new QComboBox;
    PaletteView* palette_;
    QToolButton* marking_;
    QToolButton* shapes_;

    QLabel* note_ = plainLabel({}, true);
    std::vector<Gid> followed_;
};

} // namespace wallsnap
