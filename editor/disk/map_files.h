#pragma once

#include "atlas.h"
#include "disk.h"

namespace wallsnap {

/// For a `MapSource`: the real path of the file there. Empty if there is none.
[[nodiscard]] std::string realFileAt(const std::string& path);
/// Throws `FileError`, also for a map that is not orthogonal. `files` are asked for all but the map's own.
[[nodiscard]] Interpretation readMeaning(const QString& path, const Files& files, Progress* progress = nullptr);
/// The maps as they are saved. `files` must outlive it.
[[nodiscard]] MapSource savedMaps(const Files& files, Progress* progress = nullptr);

} // namespace wallsnap
