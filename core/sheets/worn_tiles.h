#pragma once

#include "level.h"

// Putting tiles on objects and taking them off.
namespace wallsnap {

/// Makes a character show a tile, or with 0 none. It keeps its box, and all that its old tile made it.
void wearTile(Level& level, Key key, Gid gid);
/// Makes any tile object a plain rectangle.
void takeTileOff(Level& level, Key key);
void takeTilesOff(Level& level, const std::function<bool(const Object&)>& which);
/// Erases some tiles, and the tile objects that are only pictures of them. All others lose just their tile.
void removeTilesKeepingObjects(Level& level, const std::function<bool(Gid)>& goes);
/// The same for all of a tileset, which goes too.
void removeTilesetKeepingObjects(Level& level, Key tileset);

} // namespace wallsnap
