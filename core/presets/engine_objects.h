#pragma once

#include "presets.h"

// Objects as engines take them. Templates must be detached.
namespace wallsnap {

/// With their boxes as the properties `width` and `height`.
void turnCharactersIntoPoints(Level& level, const Cast& cast, Notes& notes);
/// Gives a character that has no name that of its kind.
void nameCharacters(Level& level, const Cast& cast);
/// States each tile object's size, and hangs it from its bottom-left corner where it was.
void hangFromBottomLeft(Level& level);
/// melonJS takes a layer with `collision` in its name for walls, gives a solid body to every tile object and every
/// shape with no name, makes each named one from a class that the game has registered, and ignores an object layer's
/// offset. For a level with no groups and no walls yet.
void fitObjectsToMelon(Level& level, Notes& notes);

} // namespace wallsnap
