#pragma once

#include "level.h"

namespace wallsnap {

/// A property of one object that names another.
struct Link {
    PlacedObject from;
    PlacedObject to;
    std::string property;
};

/// Those of members of classes and lists too. One that names nothing is left out.
[[nodiscard]] std::vector<Link> linksOf(const Level& level);

} // namespace wallsnap
