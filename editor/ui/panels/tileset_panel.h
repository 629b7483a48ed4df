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
    [[nodiscard]] Key chosen() const { return Key{choice_->currentData().toUInt()}; }

    CurrentBench& current_;
    QComboBox* choice_ = new QComboBox;
    PaletteView* palette_;
    QToolButton* marking_;
    QToolButton* shapes_;
    QToolButton* remove_;
    QLabel* note_ = plainLabel({}, true);
    std::vector<Gid> followed_;
};

} // namespace wallsnap
