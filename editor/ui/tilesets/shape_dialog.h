#pragma once

#include "workbench.h"

class QWidget;

namespace wallsnap {

/// Lets the user draw the collision shapes of the stamp's tiles. What they accept is one undo step.
void editTileShapes(QWidget* parent, Workbench& bench, const Stamp& stamp);

} // namespace wallsnap
