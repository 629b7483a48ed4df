#pragma once

#include "xml_writer.h"

#include <span>

namespace wallsnap {

/// Writes 8-bit RGBA pixels, not premultiplied, row by row, as a PNG file.
///
/// Tile art repeats exactly, so unfiltered rows pack as well as any. Qt's writer tries five filters on every row, which
/// takes most of an export's time.
void writePng(std::span<const std::uint8_t> rgba, std::uint32_t width, const Sink& sink);

} // namespace wallsnap
