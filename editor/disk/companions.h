#pragma once

#include "tmx_writer.h"
#include "writing.h"

// The images that are written beside a map.
namespace wallsnap {

enum class Companions : std::uint8_t {
    Needed,   ///< Those that exist only inside the program: the built-in tiles of a new map, an example's art.
    Collision ///< Those, and the built-in tiles whenever the map goes to another folder.
};

/// Writes them into `folder`, and returns the options that make the map name them. No file is ever
/// overwritten: an equal one is used, and a different one makes the copy take another name. Throws `FileError`.
[[nodiscard]] WriteOptions writeCompanions(const Level& level, const std::string& folder, Companions which);

} // namespace wallsnap
