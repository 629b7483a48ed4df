#pragma once

#include "level.h"

namespace wallsnap {

/// An object's XML with what its class, and those of its properties, give it. What it has from its template or its tile
/// is not repeated.
[[nodiscard]] Node xmlWithDefaults(const Level& level, const Object& object);
/// The same for the element of a map, layer, tileset or tile, in a file in `folder`. `use` says which.
[[nodiscard]] Node xmlWithDefaults(const Level& level, Node xml, const std::string& use, const std::string& folder);

/// Writes all such defaults into the level, for programs that do not read its project. The tilesets must be embedded.
void stateClassDefaults(Level& level);

/// Gives the members of class properties the types that the project has for them, so that a file's path can be rebased.
void typeClassMembers(Level& level);

} // namespace wallsnap
