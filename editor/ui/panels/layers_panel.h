#pragma once

#include "actions.h"
#include "current_bench.h"
#include "prompts.h"

#include <QComboBox>
#include <QTreeWidget>

namespace wallsnap {

/// The layers as a tree, topmost first.
class LayersPanel : public QWidget {
public:
    LayersPanel(CurrentBench& current, const Actions& actions);

private:
    void rebuild();
    void showChoice();
    void chooseFromTree();
    void toggle(const QTreeWidgetItem* item, int column);

    CurrentBench& current_;
    QTreeWidget* tree_;
    std::map<Key, QTreeWidgetItem*> items_;
    QSlider* opacity_ = new QSlider(Qt::Horizontal);
    QComboBox* walls_ = new QComboBox;
    Deferred rebuilding_;
};

} // namespace wallsnap
