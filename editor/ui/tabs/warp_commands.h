#pragma once

#include "file_commands.h"

namespace wallsnap {

/// Null unless the one selected object is a warp.
[[nodiscard]] const Thing* selectedWarp(const Workbench& bench);
/// Asks for a map, and then for a click in it. Offers the way back.
void pickDestination(Workspace& workspace, FileCommands& files);
/// Shows where the selected warp leads.
void followWarp(Workspace& workspace, FileCommands& files);
/// Plays a replay from the map that it starts in: the current one if `home` is empty.
void watchFrom(Workspace& workspace, FileCommands& files, const std::string& home, Replay replay,
               const QString& message);

} // namespace wallsnap
