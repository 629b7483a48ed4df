#pragma once

#include "files.h"
#include "level.h"
#include "progress.h"

// All of these throw `FileError`. A tileset, template or image that is missing is no error: it is marked as such.
namespace wallsnap {

/// `name` is what messages call the file, and `folder` is where its relative paths start.
[[nodiscard]] Level readTmx(std::string bytes, const std::string& name, const std::string& folder, const Files& files,
                            Progress* progress = nullptr);
[[nodiscard]] Shared<Tileset> readTileset(const std::string& path, const Files& files);
/// A `.tsx` that is not, or not in this state, at `path`.
[[nodiscard]] Shared<Tileset> readTileset(std::string bytes, const std::string& path, const Files& files);
[[nodiscard]] Shared<Template> readTemplate(const std::string& path, const Files& files);

/// Declines any other orientation by name.
void requireOrthogonal(const Level& level, const std::string& name);

} // namespace wallsnap
