#pragma once

#include "conventions.h"

// The layer that the collision brushes paint, and the built-in tileset that they paint it with.
namespace wallsnap {

struct CollisionLayer {
    Key key = Key::None;
    Gid firstGid = 0;

    [[nodiscard]] Gid gidFor(const Kind& kind) const { return firstGid + static_cast<Gid>(kind.tile()->builtInId); }
};

/// The topmost tile layer called `Collision` that counts as one.
[[nodiscard]] Key findCollisionLayer(const Level& level);
/// Adds the layer and the tileset where they are missing. Over someone's art, the new layer is hidden.
[[nodiscard]] CollisionLayer ensureCollisionLayer(Level& level);

/// The tile size of the built-in image, if `path` names one.
[[nodiscard]] std::optional<PixelSize> collisionImageTileSize(std::string_view path);

/// The release of Tiled whose format a new map has. Some loaders refuse a map that names none.
inline constexpr const char* kTiledVersion = "1.8.0";

/// An empty map with no layers. Throws `ContentError` past the limits.
[[nodiscard]] Level emptyLevel(int cols, int rows, PixelSize tileSize, const std::string& folder);
/// A room with walls round it and a hero in it.
[[nodiscard]] Level newRoom(int cols, int rows, PixelSize tileSize, const std::string& folder);

} // namespace wallsnap
