#pragma once

#include "progress.h"

#include <QStringList>
#include <functional>

namespace wallsnap {

// Finding the maps of a game.

/// By its ending; and a `.json`, which may be anything, by its content. One that seems to be a damaged map counts.
[[nodiscard]] bool isMapFile(const QString& path);

enum class Depth : std::uint8_t { FolderAlone, AndBelow };
/// In the order of their names. Hidden folders and links to folders are left out.
[[nodiscard]] QStringList mapsInFolder(const QString& folder, Depth depth, Progress* progress = nullptr,
                                       const std::function<bool(const QString&)>& isMap = isMapFile);
/// Those that a Tiled `.world` lists, or has a pattern for. Throws `FileError`.
[[nodiscard]] QStringList mapsInWorld(const QString& file);

} // namespace wallsnap
