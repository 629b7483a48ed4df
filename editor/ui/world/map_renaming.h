#pragma once

#include "file_commands.h"

#include <QStringList>

namespace wallsnap {

/// Renames a map's file, and mends the warps to it in `maps`, and its entry in `world`. Open maps that this touches are
/// saved first, if the user agrees. Either all is written or nothing is. Returns whether it was; if not, the user knows
/// why.
[[nodiscard]] bool renameMap(QWidget* parent, Workspace& workspace, FileCommands& files, const QStringList& maps,
                             const QString& world, const QString& from, const QString& to);

} // namespace wallsnap
