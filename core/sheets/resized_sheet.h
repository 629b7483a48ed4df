#pragma once

#include "level.h"

// A tile sheet whose image has grown or shrunk, at its right and bottom edges, since its tiles were placed.
namespace wallsnap {

/// Whether the tileset is one sheet, whose image is there and has another size than it states.
[[nodiscard]] bool isResized(const Tileset& tileset);
/// Whether its tile numbers now mean other pictures than they did.
[[nodiscard]] bool hasShiftedTiles(const Tileset& tileset);
/// Whether it has properties, shapes or an animation for a tile whose picture is no longer in the sheet.
[[nodiscard]] bool describesCutOffTiles(const Tileset& tileset);
/// Whether the level places such a tile, or one whose animation shows such a tile.
[[nodiscard]] bool placesCutOffTiles(const Level& level, const TilesetUse& use);

/// What becomes of an external tileset, whose other maps are not renumbered.
enum class TilesetFile : std::uint8_t {
    Changed,
    LeftAlone ///< The map gets a copy of its own.
};

/// States the new size, and renumbers the tiles, in the map and in the tileset, so that each keeps its picture.
void adoptNewSize(Level& level, Key tileset, TilesetFile file);

} // namespace wallsnap
