#pragma once

#include "tmx_writer.h"

// Tiled's two other formats, for orthogonal maps. Neither has a place for comments or unknown XML.
namespace wallsnap {

void writeJson(const Level& level, const WriteOptions& options, const Sink& sink);
/// This format has no templates, so objects take what theirs give them.
void writeLua(const Level& level, const WriteOptions& options, const Sink& sink);

} // namespace wallsnap
