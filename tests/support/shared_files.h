#pragma once

#include "driver.h"

// Maps that share a tileset and a template, written as another program would write them.
namespace wallsnap::test {

inline constexpr int kSharedTiles = 4;

/// `marks` has `#` for a solid tile, `.` for a walkable one, and `-` for neither.
[[nodiscard]] std::string sharedTilesetText(const QString& marks);
[[nodiscard]] std::string sharedTemplateText(bool isWall);
/// Row 0 has each tile of `t.tsx`, row 1 the painted `walls`, and row 2 an object from `o.tx` in its first cell.
[[nodiscard]] std::string sharedMapText(const QString& walls = "....");

/// Writes those files with `t.png`, and opens a map under each name.
void openSharedMaps(Driver& ui, const QStringList& names);
void showTab(const Driver& ui, const QString& name);
[[nodiscard]] Document& documentOf(const Driver& ui, const QString& name);
/// In the form of `sharedTilesetText`, or "missing".
[[nodiscard]] QString marksIn(const Tileset& tileset);
[[nodiscard]] QString marksShownBy(const Document& document);
[[nodiscard]] QString marksOnDisk(const Driver& ui);
/// Points at the tile on the map, and presses its key.
void markTile(const Driver& ui, int tile, QChar mark = '#');

} // namespace wallsnap::test
