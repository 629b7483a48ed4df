#pragma once

#include "actions.h"
#include "current_bench.h"
#include "dressing.h"
#include "prompts.h"

#include <QComboBox>
#include <QListWidget>

namespace wallsnap {

/// The terrains of the map's Wang sets: one for the terrain brush, and one that dresses the walls.
class TerrainPanel : public QWidget {
public:
    TerrainPanel(CurrentBench& current, const Actions& actions);

private:
    void refresh();
    void rebuild();
    void showDressing();
    void chooseDressing();

    CurrentBench& current_;
    std::vector<Terrain> terrains_;
    QLabel* none_ = plainLabel({}, true);
    QListWidget* list_ = new QListWidget;
    QWidget* dressing_ = new QWidget;
    QFormLayout* form_ = new QFormLayout(dressing_);
    QComboBox* wall_ = new QComboBox;
    QComboBox* floor_ = new QComboBox;
    std::optional<Dressing> shown_;
};

} // namespace wallsnap
