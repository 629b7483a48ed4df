#include "resized_sheet.h"

#include "object_edits.h"
#include "self_contained.h"
#include "text.h"
#include "tileset_edits.h"

namespace wallsnap {

namespace {

int formerColumns(const Tileset& tileset) {
    if (const std::int64_t stated = parseWhole(tileset.xml.get("columns")).value_or(0); stated > 0)
        return static_cast<int>(stated);
    const int fitting = (tileset.image.statedSize.width - tileset.margin + tileset.spacing) /
                        (tileset.tileSize.width + tileset.spacing);
    return fitting > 0 ? fitting : std::max(tileset.columns, 1);
}

/// The present id of the picture that a former id meant.
class Renumbering {
public:
    explicit Renumbering(const Tileset& tileset)
        : before_(formerColumns(tileset)), now_(tileset.columns), count_(tileset.sheetTiles) {}

    [[nodiscard]] std::optional<int> operator()(std::int64_t id) const {
        const std::int64_t moved = id >= 0 && id <= withoutFlags(~Gid{0}) ? id / before_ * now_ + id % before_ : count_;
        return id % before_ < now_ && moved < count_ ? std::optional(static_cast<int>(moved)) : std::nullopt;
    }

private:
    int before_;
    int now_;
    int count_;
};

bool isFrom(const TileRef& tile, const Tileset& tileset) {
    return tile.tileset == &tileset ||
           (tile.tileset != nullptr && !tileset.path.empty() && tile.tileset->path == tileset.path);
}

} // namespace

bool isResized(const Tileset& tileset) {
    const Image& image = tileset.image;
    const auto differs = [](int stated, int real) { return stated != 0 && stated != real; };
    return !image.path.empty() && !image.missing &&
           (differs(image.statedSize.width, image.size.width) || differs(image.statedSize.height, image.size.height));
}

bool hasShiftedTiles(const Tileset& tileset) {
    return formerColumns(tileset) != tileset.columns;
}

bool describesCutOffTiles(const Tileset& tileset) {
    return std::ranges::any_of(tileset.tiles,
                               [idOf = Renumbering(tileset)](const auto& entry) { return !idOf(entry.first); });
}

bool placesCutOffTiles(const Level& level, const TilesetUse& use) {
    const Renumbering idOf(*use.tileset);
    bool found = false;
    const auto look = [&](const TileRef& tile) {
        if (!isFrom(tile, *use.tileset))
            return;
        found = found || !idOf(tile.id) ||
                (tile.tile() != nullptr &&
                 !std::ranges::all_of(tile.tile()->animation,
                                      [&idOf](const AnimationFrame& frame) { return idOf(frame.tileId).has_value(); }));
    };
    for (const PlacedLayer& placed : flatten(level.layers)) {
        forEachTile(placed.layer->cells, [&](CellPos, Gid gid) { look(level.tile(gid)); });
        for (const Shared<Object>& object : placed.layer->objects)
            if (object->gid != 0)
                look(level.tileOf(*object));
    }
    return found;
}

void adoptNewSize(Level& level, Key tileset, TilesetFile file) {
    separateTilesets(level);
    const Level before = level;
    const TilesetUse& use = *before.tileset(tileset);
    const Tileset& sheet = *use.tileset;
    const Renumbering idOf(sheet);
    if (hasShiftedTiles(sheet)) {
        std::vector<Key> wearers; // A template is never written, so its objects take the tile as their own.
        for (const PlacedObject& placed : allObjects(before))
            if (placed.object->gidFromTemplate && isFrom(before.tileOf(*placed.object), sheet))
                wearers.push_back(placed.object->key);
        editObjects(level, wearers, [&](const PlacedObject& placed, Node& xml) {
            const TileRef tile = before.tileOf(*placed.object);
            xml.set("gid", std::to_string((use.firstGid + static_cast<Gid>(tile.id)) | tile.flags));
        });
        renumberTiles(level, [&](Gid gid) {
            const TileRef tile = before.tile(gid);
            return isFrom(tile, sheet)
                       ? gid - static_cast<Gid>(tile.id) + static_cast<Gid>(idOf(tile.id).value_or(tile.id))
                       : gid;
        });
    }
    const auto restate = [&](Node& xml) {
        renumberTileIds(xml, idOf);
        xml.setNumber("tilecount", sheet.sheetTiles);
        xml.setNumber("columns", sheet.columns);
        xml.child("image")->setNumber("width", sheet.image.size.width);
        xml.child("image")->setNumber("height", sheet.image.size.height);
    };
    if (file == TilesetFile::Changed) {
        editTileset(level, tileset, restate);
        return;
    }
    for (const TilesetUse& each : before.tilesets) { // A map may list one file twice.
        if (isFrom({each.tileset.get()}, sheet)) {
            embedTilesets(level, each.key);
            editTileset(level, each.key, restate);
        }
    }
}

} // namespace wallsnap
