#pragma once

#include "node.h"

#include <functional>

// Where XML names other files.
namespace wallsnap {

/// Replaces each path in `node` and below it: of images, tilesets, templates and `file` properties.
void rewritePaths(Node& node, const std::function<std::string(const std::string& reference, const Node& owner)>& map);
/// Makes the relative paths of XML that was read in `from` right for `to`.
void rebasePaths(Node& node, const std::string& from, const std::string& to);

} // namespace wallsnap
