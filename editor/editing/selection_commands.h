#pragma once

#include "workbench.h"

// What the Edit menu does. Each acts on the selected cells if there are any, else on the selected objects.
namespace wallsnap {

void copySelection(Workbench& bench);
void deleteSelection(Workbench& bench);
/// Tiles become the stamp and objects land at `at`. Without `at`, both go where they were copied from.
void paste(Workbench& bench, std::optional<Point> at);
void duplicateSelection(Workbench& bench);
/// The objects get all that their templates gave them.
void detachSelection(Workbench& bench);
/// Objects move by pixels, or by cells if `far`. Tiles move by cells.
void nudgeSelection(Workbench& bench, CellPos direction, bool far);
void selectAll(Workbench& bench);
void selectNone(Workbench& bench);
void invertSelection(Workbench& bench);

/// Whether there are selected objects, and they may be changed. If one is locked, says so.
[[nodiscard]] bool mayEditObjects(Workbench& bench);
/// The current layer if it holds objects, else the topmost one that does, else a new one.
[[nodiscard]] Key layerForObjects(Level& level, const Workbench& bench);

} // namespace wallsnap
