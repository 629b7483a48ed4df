#pragma once

#include "actions.h"
#include "toolbox.h"

namespace wallsnap {

/// A tool as menus and toolbars show it. `id` also names its icon.
struct ToolItem {
    ToolId tool;
    QString id;
    QString text;
    QStringList keys;
    QString tip;
    const Kind* placed = nullptr;

    /// The command that picks it.
    [[nodiscard]] Command commandFor(Toolbox& toolbox) const;
};

/// The same on a map and in a tile.
[[nodiscard]] std::vector<ToolItem> shapeToolItems();

} // namespace wallsnap
