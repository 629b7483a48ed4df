#pragma once

#include "file_commands.h"

namespace wallsnap {

/// Brings up the window that shows all the maps of the current one's game, or else those of a `.world` file.
void showWorld(Workspace& workspace, FileCommands& files, const QString& file = {});

} // namespace wallsnap
