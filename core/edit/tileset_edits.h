#pragma once

#include "layer_edits.h"

namespace wallsnap {

/// Puts a tileset after every gid that the map uses. It stays external if it has a path.
TilesetUse addTileset(Level& level, Shared<Tileset> tileset);
/// The map's own use of this tileset or of an equal one, added if there is none.
TilesetUse adoptTileset(Level& level, const Shared<Tileset>& tileset);
/// The same for tiles that are being painted. They also suit a tileset that has been saved to a file since, or
/// embedded.
TilesetUse adoptTilesetOfTiles(Level& level, const Shared<Tileset>& tileset);
void replaceTileset(Level& level, Key key, const Shared<Tileset>& tileset);
/// Moves later tilesets up where one has grown into their gids. Every cell keeps its tile.
void separateTilesets(Level& level);
void editTileset(Level& level, Key key, const NodeEdit& edit);
/// Edits the `<tile>` element of each id. One that ends up saying nothing is left out.
void editTiles(Level& level, Key key, const std::vector<int>& ids, const NodeEdit& edit);
/// Also erases its tiles and removes its tile objects.
void removeTileset(Level& level, Key key);
/// An embedded tileset that cuts up the image at `imagePath`, for a map in `folder`.
[[nodiscard]] Tileset sheetTileset(const std::string& name, const std::string& imagePath, PixelSize imageSize,
                                   PixelSize tileSize, int margin, int spacing, const std::string& folder);

/// Replaces each tile id in a tileset's XML. What is about a tile that has no new id goes.
void renumberTileIds(Node& tileset, const std::function<std::optional<int>(std::int64_t)>& idOf);
/// Replaces each gid of the tile layers. `map` gets it without flags, and the flags stay.
void renumberCells(Level& level, const std::function<Gid(Gid)>& map);
/// The same for tile objects too. One whose gid becomes 0 is removed.
void renumberTiles(Level& level, const std::function<Gid(Gid)>& map);

} // namespace wallsnap
