#pragma once

#include "node.h"

namespace wallsnap {

/// Reads XML in any common encoding, and keeps its comments and layout. Throws `ContentError`.
[[nodiscard]] XmlDocument readXml(std::string bytes);

} // namespace wallsnap
