#pragma once

#include "workbench.h"

class QWidget;

namespace wallsnap {

/// Shows the walls that rules 2 would change in a map of format 1, and upgrades it in one undo step if the user agrees.
void upgradeDialog(QWidget* parent, Workbench& bench);

} // namespace wallsnap
