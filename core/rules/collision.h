#pragma once

#include "outline.h"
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

/// Which cells are blocked, by all the rules in docs/level-format.md.
[[nodiscard]] sim::Terrain terrainOf(const Level& level, Progress* progress = nullptr);
/// Brings `areas` of a terrain of the level's shape up to date.
void updateTerrain(const Level& level, std::span<const CellRect> areas, sim::Terrain& terrain);
/// One entry for each rule and layer that blocks cells. A cell counts once, for the source that decided it.
[[nodiscard]] std::vector<CollisionSource> collisionSources(const Level& level);
[[nodiscard]] std::optional<CollisionSource> sourceAt(const Level& level, CellPos cell);

/// Whether an object on a layer that is not exempt is a wall. It blocks only if it also has an area.
[[nodiscard]] bool isMeantToBlock(const Level& level, const Object& object, bool onCollisionLayer, Key guessedHero);
/// The cells round a tile's shapes, from its own cell and at most `reach` away.
[[nodiscard]] CellRect cellsUnderShapes(std::span<const Polygon> shapes, PixelSize cell, int reach);
/// Whether an object with this name or type is a wall.
[[nodiscard]] bool isWallWord(std::string_view word);

} // namespace wallsnap
