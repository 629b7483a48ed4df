#pragma once

#include <cstddef>
#include <cstdint>

namespace wallsnap::limits {

inline constexpr int kCellsPerSide = 16'384;
inline constexpr int kPixelsPerSide = 4'000'000;
inline constexpr std::int64_t kCellsInAllLayers = std::int64_t{1} << 28;
inline constexpr std::int64_t kFileBytes = std::int64_t{512} << 20;
inline constexpr int kNesting = 64;
inline constexpr int kReplayTicks = 10'000'000;
/// The largest size, and the highest speed, of a character.
inline constexpr int kCharacterPx = 4'096;
/// The newest `wallsnap.format` that this program knows.
inline constexpr int kFormat = 2;

/// The cells that a game file may make characters or things.
inline constexpr std::size_t kFigureCells = 65'536;

} // namespace wallsnap::limits
