#pragma once

#include "meanings.h"
#include "progress.h"

namespace wallsnap {

enum class CollisionRule : std::uint8_t { Tile, CollisionLayer, TileShape, Object, WalkableTile };

/// Why a cell is blocked or, for `WalkableTile`, why it is not.
struct CollisionSource {
    CollisionRule rule = CollisionRule::Tile;
    const Layer* layer = nullptr;
    const Object* object = nullptr;
    std::int64_t cells = 0;
};

/// Applies the rules of docs/level-format.md to the cells of a level. For `Interpretation`, which keeps the result.
struct Surveyor {
    const Level& level;
    const Rules& rules;
    const Meanings& meanings;

    [[nodiscard]] sim::Space terrain(Progress* progress) const;
    /// Brings `areas` of a terrain of the level's shape up to date.
    void update(std::span<const CellRect> areas, sim::Space& terrain) const;
    [[nodiscard]] std::vector<CollisionSource> sources() const;
    [[nodiscard]] std::optional<CollisionSource> sourceAt(CellPos cell) const;
};

/// All that a gid does to the walls.
struct TileMeaning {
    const Kind* kind = nullptr;
    std::vector<Polygon> shapes = {}; ///< Those that block, from the top-left corner of its cell.

    bool operator==(const TileMeaning&) const = default;
};

[[nodiscard]] TileMeaning meaningOf(const Level& level, const Rules& rules, Gid gid);
/// The cells round a tile's shapes, from its own cell and at most `reach` away.
[[nodiscard]] CellRect cellsUnderShapes(std::span<const Polygon> shapes, PixelSize cell, int reach);

} // namespace wallsnap
