#pragma once

#include "node.h"

#include <string>

namespace wallsnap {

// A map's, a tileset's or a template's file, as XML or as JSON. Its content tells which, never its name.

/// These throw `ContentError`, the second unless the root element is `root`.
[[nodiscard]] XmlDocument readNodes(std::string bytes);
[[nodiscard]] XmlDocument readRoot(std::string bytes, const std::string& root);

[[nodiscard]] std::string nodesToString(const Node& root, const XmlStyle& style);

} // namespace wallsnap
