#pragma once

#include "workbench.h"

#include <QWidget>

namespace wallsnap {

/// Edits the frames of the stamp's first tile. If it has none yet, they start as the stamp's tiles.
void animateTile(QWidget* parent, Workbench& bench);

} // namespace wallsnap
