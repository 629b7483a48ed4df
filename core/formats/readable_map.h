#pragma once

#include "level_limits.h"
#include "tmx_writer.h"

namespace wallsnap {

enum class Compressing : std::uint8_t { Allowed, Forbidden };

/// Gives `store` what writes the map, as a file that is not too large to be read again. If it would be, `store` is
/// interrupted by an exception and called again with the tiles compressed, and the result says so in a sentence.
/// Throws `ContentError` if that does not help, or is forbidden.
[[nodiscard]] std::string writeReadableMap(const Level& level, MapSyntax syntax, WriteOptions options,
                                           Compressing compressing, const std::function<void(const Producer&)>& store,
                                           std::int64_t limitBytes = limits::kFileBytes);

} // namespace wallsnap
