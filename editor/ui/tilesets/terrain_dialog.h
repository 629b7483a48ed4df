#pragma once

#include "workbench.h"

#include <QWidget>

namespace wallsnap {

// What the user accepts in these is one undo step.

/// A new Wang set in the current tileset.
void makeTerrain(QWidget* parent, Workbench& bench);
/// The set that a terrain of the bench's level is in.
void editTerrain(QWidget* parent, Workbench& bench, const Terrain& terrain);

} // namespace wallsnap
