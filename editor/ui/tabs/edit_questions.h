#pragma once

#include "workbench.h"

#include <QWidget>

namespace wallsnap {

/// Asks before an edit that does more than the user may expect, and returns whether it is to be made.
[[nodiscard]] bool askAboutEdit(QWidget* parent, const Workbench& bench, const Level& before, Level& after);

} // namespace wallsnap
