#pragma once

#include "current_bench.h"
#include "prompts.h"

#include <QComboBox>
#include <QGroupBox>
#include <QListWidget>

namespace wallsnap {

/// The terrains of the map's Wang sets: one for the terrain brush, and two for walls that dress themselves.
class TerrainPanel : public QWidget {
public:
    explicit TerrainPanel(CurrentBench& current);

private:
    void rebuild();
    void offerFloors();
    void chooseDressing();

    CurrentBench& current_;
    std::vector<TilesetUse> shown_;
    std::vector<TerrainChoice> terrains_;
    QLabel* none_;
    QListWidget* list_ = new QListWidget;
    QGroupBox* dressing_;
    QComboBox* wall_ = new QComboBox;
    QComboBox* floor_ = new QComboBox;
};

} // namespace wallsnap
