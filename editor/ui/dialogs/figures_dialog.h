#pragma once

#include "workbench.h"

#include <optional>
#include <vector>

class QWidget;

namespace wallsnap {

/// Asks for a jump in an engine's own figures, and returns the hero's properties that give the same one.
[[nodiscard]] std::optional<std::vector<Property>> askForFigures(QWidget* parent, PixelSize tile);
/// Gives them to the selected heroes, or else to the first.
void pasteFigures(QWidget* parent, Workbench& bench);

} // namespace wallsnap
