#pragma once

#include "level.h"

namespace wallsnap {

/// The root element of a template file in `folder` that gives all that the object has, but for its place and its
/// references to other objects. Throws `ContentError` if its tile's tileset has no file, since Tiled demands one.
[[nodiscard]] Node templateFor(const Level& level, const Object& object, const std::string& folder);
/// Makes an object take all that from the template that was read from such a file.
void useTemplate(Level& level, Key key, const Shared<Template>& pattern);
/// An object at the origin that has nothing of its own.
[[nodiscard]] Object instanceOf(const Level& level, const Shared<Template>& pattern);
/// Adds one whose frame has its top-left corner at `corner`, in map pixels.
Key addInstance(Level& level, Key layer, const Shared<Template>& pattern, Point corner);
/// Those that the level's objects use, by path.
[[nodiscard]] std::vector<Shared<Template>> templatesOf(const Level& level);

} // namespace wallsnap
