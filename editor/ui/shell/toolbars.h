#pragma once

#include "menus.h"

class QMainWindow;

namespace wallsnap {

/// Files, inks, overlays and Play along the top; the tools down the side.
void addToolBars(QMainWindow& window, const MenuContext& context);

} // namespace wallsnap
