#pragma once

#include "workbench.h"

class QComboBox;
class QWidget;

namespace wallsnap {

struct NewMap {
    int cols = 0;
    int rows = 0;
    PixelSize tileSize;
    bool takesTilesets = false;
    Movement movement = Movement::TopDown;
};

/// Its index is a `Movement`.
[[nodiscard]] QComboBox* viewBox(Movement chosen);

/// `shared` are the tileset files of the map in front, which the new one is offered.
[[nodiscard]] std::optional<NewMap> askForNewMap(QWidget* parent, const std::vector<Shared<Tileset>>& shared);

// Each of these asks, and then makes one undo step.
void resizeMapDialog(QWidget* parent, Workbench& bench);
void offsetMapDialog(QWidget* parent, Workbench& bench);
void solidLayersDialog(QWidget* parent, Workbench& bench);
/// Other missing files that lie beside the chosen one are found too.
void locateFileDialog(QWidget* parent, Workbench& bench, const std::string& missing);

} // namespace wallsnap
