#pragma once

#include "progress.h"
#include "tile_meaning.h"

namespace wallsnap {

enum class CollisionRule : std::uint8_t { Tile, CollisionLayer, TileShape, Object, WalkableTile, GameFile };

/// Why a cell is blocked or, for `WalkableTile`, why it is not.
struct CollisionSource {
    CollisionRule rule = CollisionRule::Tile;
    const Layer* layer = nullptr;
    const Object* object = nullptr;
    std::int64_t cells = 0;
};

/// A level's walls.
struct Solids {
    sim::Space exact;
    std::optional<sim::Space> rounded = std::nullopt; ///< To whole cells. Nothing until that has made a difference.
    sim::Space cleared =
        sim::Space(exact.shape()); ///< Blocked where a tile of a collision layer takes the shapes away.

    [[nodiscard]] const sim::Space& metBy(sim::Stepper stepper) const {
        return stepper == sim::Stepper::Classic && rounded ? *rounded : exact;
    }
};

[[nodiscard]] inline sim::GridShape gridOf(const Level& level, const CellRect& extent) {
    return {extent.cols, extent.rows, level.tileSize.width, level.tileSize.height, {extent.col, extent.row}};
}

/// Applies the rules of docs/level-format.md to the cells of a level. For `Interpretation`, which keeps the result.
struct Surveyor {
    const Level& level;
    const Rules& rules;
    const Meanings& meanings;

    [[nodiscard]] Reading reading() const { return {level, rules, meanings.edition}; }
    [[nodiscard]] Solids solids(Progress* progress) const;
    /// Brings `areas` of solids of the level's shape up to date.
    void update(std::span<const CellRect> areas, Solids& solids) const;
    /// Where a surface other than a wall is, in some cells. Its whole cells are `Blocked`. Nothing if it is nowhere
    /// there.
    [[nodiscard]] std::optional<sim::Space> areaOf(Surface surface, const CellRect& within) const;
    /// By the direction in which they can be crossed. A tile's is a shape of its own.
    [[nodiscard]] std::array<sim::Shapes, 4> ledgesIn(const CellRect& within) const;
    /// None in a top-down level.
    [[nodiscard]] sim::Shapes laddersIn(const CellRect& within) const;

    [[nodiscard]] std::vector<CollisionSource> sources() const;
    [[nodiscard]] std::optional<CollisionSource> sourceAt(CellPos cell) const;
};

} // namespace wallsnap
