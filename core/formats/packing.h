#pragma once

#include "layer.h"

// Cells as base64 text, compressed or not.
namespace wallsnap {

[[nodiscard]] std::string toBase64(std::string_view bytes);
/// White space is skipped. Nothing if anything else is wrong.
[[nodiscard]] std::optional<std::string> fromBase64(std::string_view text);

/// `level` is brought into the range that the method has.
[[nodiscard]] std::string compress(std::string_view raw, Encoding encoding, int level);
/// `level` is the map's `compressionlevel`, or -1.
[[nodiscard]] std::string packCells(const Cells& cells, const CellRect& area, Encoding encoding, int level);
/// Never inflates more than `area` holds. Throws `ContentError`.
void unpackCells(std::string_view text, const CellRect& area, Encoding encoding, int line, CellWriter& cells);

/// `xml`, `csv`, `base64`, `zlib`, `gzip` or `zstd`.
[[nodiscard]] std::string encodingName(Encoding encoding);
[[nodiscard]] std::optional<Encoding> encodingFromName(std::string_view name);
[[nodiscard]] constexpr bool isCompressed(Encoding encoding) {
    return encoding == Encoding::Zlib || encoding == Encoding::Gzip || encoding == Encoding::Zstd;
}
[[nodiscard]] constexpr bool isBase64(Encoding encoding) {
    return encoding == Encoding::Base64 || isCompressed(encoding);
}

} // namespace wallsnap
