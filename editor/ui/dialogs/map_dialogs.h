#pragma once

#include "workbench.h"

class QWidget;

namespace wallsnap {

struct NewMap {
    int cols = 0;
    int rows = 0;
    PixelSize tileSize;
};

[[nodiscard]] std::optional<NewMap> askForNewMap(QWidget* parent);

// Each of these asks, and then makes one undo step.
void resizeMapDialog(QWidget* parent, Workbench& bench);
void offsetMapDialog(QWidget* parent, Workbench& bench);
void solidLayersDialog(QWidget* parent, Workbench& bench);
/// Other missing files that lie beside the chosen one are found too.
void locateFileDialog(QWidget* parent, Workbench& bench, const std::string& missing);

} // namespace wallsnap
