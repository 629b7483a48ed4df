#pragma once

#include "workbench.h"

class QWidget;

namespace wallsnap {

/// Adds a `.tsx`, or an image after asking how it is cut into tiles, and puts its first tile on the brush.
void addTilesetFrom(QWidget* parent, Workbench& bench, const QString& path);
void chooseAndAddTileset(QWidget* parent, Workbench& bench, const QString& folder);

} // namespace wallsnap
