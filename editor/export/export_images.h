#pragma once

#include "exporting.h"
#include "tmx_writer.h"

namespace wallsnap {

/// Writes the images that an export needs beside it, and returns the options that make the map name them. Throws
/// `FileError` or `ContentError`.
[[nodiscard]] WriteOptions writeImages(const Baked& map, const ExportOptions& options, Notes& notes,
                                       Progress* progress);

} // namespace wallsnap
