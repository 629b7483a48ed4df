#pragma once

#include "layer_edits.h"
#include "references.h"
#include <set>

namespace wallsnap {

// What the user does to a tileset as a whole, and to the tiles of a collection.

/// How a sheet is divided.
struct SheetCut {
    PixelSize tileSize;
    int margin = 0;
    int spacing = 0;

    bool operator==(const SheetCut&) const = default;
};
[[nodiscard]] inline SheetCut cutOf(const Tileset& tileset) {
    return {tileset.tileSize, tileset.margin, tileset.spacing};
}
/// Each tile keeps its column and its row, in the map and in the tileset. What is said of one that is gone goes.
void recutSheet(Level& level, Key tileset, const SheetCut& cut);

struct ImageFile {
    std::string path;
    PixelSize size;
};
/// An embedded tileset with no tiles yet, for a map in `folder`.
[[nodiscard]] Tileset emptyCollection(const std::string& name, const std::string& folder);
/// Returns the ids of their tiles. An image that the collection has already is not added again.
std::vector<int> addImages(Level& level, Key collection, const std::vector<ImageFile>& images);
/// They are taken off the map too. Objects that are more than pictures lose just their tile.
void removeImages(Level& level, Key collection, const std::set<int>& ids);

/// No frames make it a still tile.
void setAnimation(Level& level, Key tileset, int id, const std::vector<AnimationFrame>& frames);

/// The root element of a tileset's own file in `folder`.
[[nodiscard]] Node tilesetFileFor(const Tileset& tileset, const std::string& folder, const Copies& copies);
/// Makes the map take a tileset from the file that `saved` was read from.
void useTilesetFile(Level& level, Key tileset, const Shared<Tileset>& saved);

} // namespace wallsnap
