#pragma once

#include <wallsnap/sim/game.h>

#include <iosfwd>
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace wallsnap::sim {

/// Where a warp leads.
struct Passage {
    std::size_t level = 0; ///< An index into the levels that were read together.
    Vertex centre = {};

    bool operator==(const Passage&) const = default;
};

/// All that play needs of one map. The `id` of each character, thing and mover is that of its object in the map,
/// or 0 for one that a game file makes of a tile.
struct Level {
    std::string name; ///< The path of the map's file, from the first map's folder.
    Space walls;
    std::shared_ptr<const Fixtures> fixtures; ///< Never null.
    Troupe troupe;
    std::map<std::size_t, Passage> passages; ///< By the index of the warp among the things.
};

/// Reads what `wallsnap export MAP OUT.sim` wrote: that map, and then all that its warps lead to. Throws
/// `std::runtime_error`, whose text is `name`, the line and the cause.
[[nodiscard]] std::vector<Level> readLevels(std::istream& file, const std::string& name);

} // namespace wallsnap::sim
