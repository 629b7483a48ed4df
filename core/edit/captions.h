#pragma once

#include "level.h"

namespace wallsnap {

// Text objects.

/// `frame` is in map pixels. The letters suit the map's tiles, or a lower frame.
Key addCaption(Level& level, Key layer, const Rect& frame, const std::string& text);
/// These leave other objects alone.
void setCaptionText(Level& level, const std::vector<Key>& keys, const std::string& text);
/// `attribute` is one of `<text>`.
void setCaptionStyle(Level& level, const std::vector<Key>& keys, const std::string& attribute,
                     const std::string& value);

} // namespace wallsnap
