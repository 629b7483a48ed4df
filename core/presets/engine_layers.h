#pragma once

#include "presets.h"

namespace wallsnap {

/// Moves everything so that the first cell is 0, 0.
void makeFinite(Level& level, Notes& notes);

/// Replaces each group by its layers, which take over its looks and properties. With a `separator`, its name goes
/// before theirs.
void dissolveGroups(Level& level, std::optional<char> separator);

/// Makes each member of a class or list a property `owner.member`, and gives unset values a form that can be parsed.
void makePropertiesPlain(Level& level, Notes& notes);

} // namespace wallsnap
