#pragma once

#include <string>
#include <string_view>

// Paths are UTF-8 with forward slashes, as TMX has them. Nothing here touches the disk.
namespace wallsnap {

/// The file that `reference` names when it is read in `folder`. Backslashes count as slashes.
[[nodiscard]] std::string resolvePath(std::string_view folder, std::string_view reference);
/// How a file in `folder` names `path`: relatively, where the two have a root in common.
[[nodiscard]] std::string relativePath(std::string_view folder, std::string_view path);
/// Also true for a URL, a drive letter or a built-in resource, which moving a map must leave alone.
[[nodiscard]] bool isAbsolutePath(std::string_view path);
[[nodiscard]] std::string folderOf(std::string_view path);
[[nodiscard]] std::string fileNameOf(std::string_view path);

} // namespace wallsnap
