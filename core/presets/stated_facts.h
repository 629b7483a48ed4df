#pragma once

#include "presets.h"

namespace wallsnap {

/// Writes down what Tiled works out for itself and loaders expect to read: versions, names, ids, tile counts and the
/// sizes of images. Nothing looks or plays differently for it. The tilesets must be embedded.
void stateFacts(Level& level, Notes& notes);

/// Takes out what Tiled puts up with and loaders throw on: tiles that no tileset has, objects at `nan`, and frames
/// that show nothing or last no time. The tilesets must be embedded.
void dropFaults(Level& level, Notes& notes);

} // namespace wallsnap
