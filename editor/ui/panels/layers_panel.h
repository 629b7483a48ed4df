#pragma once

#include "actions.h"
#include "workspace.h"

#include <QComboBox>
#include <QTreeWidget>

namespace wallsnap {

/// The layers as a tree, topmost first.
class LayersPanel : public QWidget {
public:
    LayersPanel(Workspace& workspace, const Actions& actions);

private:
    void rebuild();
    void showChoice();
    void chooseFromTree();
    void toggle(const QTreeWidgetItem* item, int column);

    Workspace& workspace_;
    QTreeWidget* tree_;
    QSlider* opacity_ = new QSlider(Qt::Horizontal);
    QComboBox* walls_ = new QComboBox;
    Deferred rebuilding_;
};

} // namespace wallsnap
