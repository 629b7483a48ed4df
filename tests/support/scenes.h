#pragma once

#include "suite.h"

// Levels that tests and benchmarks generate.
namespace wallsnap::test {

/// Rooms and caves in three layers of the example tiles: floor, walls, and sparse decoration. It has a hero.
[[nodiscard]] Level generatedLevel(int side, std::uint32_t seed = 1);
/// A maze of one-cell corridors, from its top-left cell to its bottom-right one.
[[nodiscard]] QStringList mazeRows(int side, std::uint32_t seed);

/// Writes a sheet, and a `.tsx` for it whose corner Wang set has all 16 tiles between Grass and Rock. Returns its path.
[[nodiscard]] QString writeWangTileset(const QString& folder);

} // namespace wallsnap::test
