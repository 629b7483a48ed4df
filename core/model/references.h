#pragma once

#include "node.h"

#include <functional>
#include <map>

// Where XML names other files.
namespace wallsnap {

/// Replaces each path in `node` and below it: of images, tilesets, templates, `file` properties and Tiled's last
/// export.
void rewritePaths(Node& node, const std::function<std::string(const std::string& reference, const Node& owner)>& map);
/// Makes the relative paths of XML that was read in `from` right for `to`.
void rebasePaths(Node& node, const std::string& from, const std::string& to);

/// Files, by path, that are to be named by a copy's path.
using Copies = std::map<std::string, std::string>;

/// How a file in `to` names what one in `from` called `reference`.
[[nodiscard]] std::string movedReference(const std::string& reference, const std::string& from, const std::string& to,
                                         const Copies& copies);

} // namespace wallsnap
