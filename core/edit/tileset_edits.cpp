#include "tileset_edits.h"

#include "errors.h"
#include "object_edits.h"
#include "paths.h"
#include "references.h"
#include "text.h"
#include "tileset_parts.h"

namespace wallsnap {
namespace {

/// Gids that no tileset holds count too: a new tileset must not give them a meaning.
Gid firstFreeGid(const Level& level) {
    Gid highest = 0;
    for (const TilesetUse& use : level.tilesets)
        highest = std::max(highest, use.firstGid + static_cast<Gid>(std::max(use.tileset->idCount(), 1)) - 1);
    for (const PlacedLayer& placed : flatten(level.layers)) {
        forEachTile(placed.layer->cells, [&](CellPos, Gid gid) { highest = std::max(highest, withoutFlags(gid)); });
        for (const Shared<Object>& object : placed.layer->objects)
            highest = std::max(highest, withoutFlags(object->gid));
    }
    return highest + 1;
}

Gid mapped(const std::function<Gid(Gid)>& map, Gid gid) {
    const Gid plain = withoutFlags(gid) == 0 ? 0 : map(withoutFlags(gid));
    return plain == 0 ? 0 : plain | (gid & kGidFlags);
}

bool hasSamePictures(const Tileset& a, const Tileset& b) {
    const auto sameImage = [&](const auto& entry) {
        return b.imageOf(entry.first).path == a.imageOf(entry.first).path;
    };
    return a.name == b.name && a.image.path == b.image.path && a.tileSize == b.tileSize && a.margin == b.margin &&
           a.spacing == b.spacing && std::ranges::all_of(a.tiles, sameImage);
}

bool sameTileset(const Tileset& a, const Tileset& b) {
    return a.path.empty() && b.path.empty() ? hasSamePictures(a, b) : a.path == b.path;
}

} // namespace

TilesetUse addTileset(Level& level, Shared<Tileset> tileset) {
    TilesetUse use{level.newKey(), firstFreeGid(level), nullptr, std::move(tileset)};
    if (((use.firstGid + static_cast<Gid>(use.tileset->idCount())) & kGidFlags) != 0)
        throw ContentError(0, "the map has no tile numbers left for another tileset");
    if (!use.tileset->path.empty()) {
        use.reference = share(Node::element("tileset", {{"firstgid", std::to_string(use.firstGid)},
                                                        {"source", relativePath(level.folder, use.tileset->path)}}));
    } else if (use.tileset->folder != level.folder) {
        Tileset moved = *use.tileset;
        rebasePaths(moved.xml, moved.folder, level.folder);
        moved.folder = level.folder;
        use.tileset = share(std::move(moved));
    }
    level.tilesets.push_back(use);
    return use;
}

TilesetUse adoptTileset(Level& level, const Shared<Tileset>& tileset) {
    for (const TilesetUse& use : level.tilesets)
        if (use.tileset->lineage == tileset->lineage && use.tileset->path == tileset->path)
            return use;
    for (const TilesetUse& use : level.tilesets)
        if (sameTileset(*use.tileset, *tileset))
            return use;
    return addTileset(level, tileset);
}

TilesetUse adoptTilesetOfTiles(Level& level, const Shared<Tileset>& tileset) {
    const auto isTheSame = [&tileset](const TilesetUse& use) { return sameTileset(*use.tileset, *tileset); };
    const auto other = std::ranges::find_if(level.tilesets, [&tileset](const TilesetUse& use) {
        return use.tileset->path.empty() != tileset->path.empty() && hasSamePictures(*tileset, *use.tileset);
    });
    return other != level.tilesets.end() && std::ranges::none_of(level.tilesets, isTheSame)
               ? *other
               : adoptTileset(level, tileset);
}

void replaceTileset(Level& level, Key key, const Shared<Tileset>& tileset) {
    for (TilesetUse& use : level.tilesets) // A map can list one file twice.
        if (use.key == key || (!tileset->path.empty() && use.tileset->path == tileset->path))
            use.tileset = tileset;
}

void separateTilesets(Level& level) {
    const std::vector<TilesetUse> before = level.tilesets;
    std::ranges::stable_sort(level.tilesets, {}, &TilesetUse::firstGid);
    Gid next = 1;
    for (TilesetUse& use : level.tilesets) {
        use.firstGid = std::max(use.firstGid, next);
        next = use.firstGid + static_cast<Gid>(use.tileset->idCount());
        if ((next & kGidFlags) != 0)
            throw ContentError(0, "the map has too few tile numbers for its tilesets");
    }
    renumberTiles(level, [&](Gid gid) {
        const TilesetUse* old = useOf(before, gid);
        return old != nullptr ? gid - old->firstGid + level.tileset(old->key)->firstGid : gid;
    });
}

void editTileset(Level& level, Key key, const NodeEdit& edit) {
    const TilesetUse* use = level.tileset(key);
    if (use == nullptr)
        return;
    if (use->tileset->missing)
        throw ContentError(0, "the tileset " + fileNameOf(use->tileset->path) + " is missing; locate it first");
    if (isAutomapTileset(use->tileset->path))
        throw ContentError(0, "the automapping tileset is part of Tiled, and cannot be changed");
    Node xml = use->tileset->xml;
    edit(xml);
    if (xml != use->tileset->xml)
        replaceTileset(level, key, editedTileset(use->tileset, std::move(xml)));
}

void removeTileset(Level& level, Key key) {
    const std::vector<TilesetUse> before = level.tilesets;
    renumberTiles(level, [&](Gid gid) {
        const TilesetUse* use = useOf(before, gid);
        return use != nullptr && use->key == key ? 0 : gid;
    });
    std::erase_if(level.tilesets, [key](const TilesetUse& use) { return use.key == key; });
}

void editTiles(Level& level, Key key, const std::vector<int>& ids, const NodeEdit& edit) {
    editTileset(level, key, [&](Node& xml) {
        editTileElements(xml, {ids.begin(), ids.end()}, [&edit](Node& tile, int) {
            tile = withOwnProperties(std::move(tile));
            edit(tile);
        });
    });
}

Tileset sheetTileset(const std::string& name, const std::string& imagePath, PixelSize imageSize, PixelSize tileSize,
                     int margin, int spacing, const std::string& folder) {
    Node xml = Node::element("tileset", {{"name", name},
                                         {"tilewidth", std::to_string(tileSize.width)},
                                         {"tileheight", std::to_string(tileSize.height)}});
    xml.setUnless("spacing", std::to_string(spacing), "0");
    xml.setUnless("margin", std::to_string(margin), "0");
    xml.append(Node::element("image", {{"source", relativePath(folder, imagePath)},
                                       {"width", std::to_string(imageSize.width)},
                                       {"height", std::to_string(imageSize.height)}}));
    Tileset tileset =
        tilesetFrom(std::move(xml), folder, [imageSize](const std::string&) { return Measured{imageSize}; });
    tileset.xml.set("tilecount", std::to_string(tileset.sheetTiles));
    tileset.xml.set("columns", std::to_string(tileset.columns));
    return tileset;
}

void renumberTileIds(Node& tileset, const std::function<std::optional<int>(std::int64_t)>& idOf) {
    std::vector<Node> kept;
    for (Node& child : tileset.children) {
        const bool isAbout = child.is("tile") || child.is("frame") || child.is("wangtile");
        const char* attribute = child.is("tile") ? "id" : (isAbout ? "tileid" : "tile");
        if (const std::optional<std::int64_t> id = parseWhole(child.get(attribute))) {
            if (isAbout && !idOf(*id))
                continue;
            child.setNumber(attribute, idOf(*id).value_or(-1));
        }
        renumberTileIds(kept.emplace_back(std::move(child)), idOf);
    }
    tileset.children = std::move(kept);
}

void renumberCells(Level& level, const std::function<Gid(Gid)>& map) {
    changeLayers(level, [&map](const PlacedLayer& placed) {
        CellWriter writer(placed.layer->cells);
        std::optional<Layer> layer;
        forEachTile(placed.layer->cells, [&](CellPos cell, Gid gid) {
            if (const Gid now = mapped(map, gid); now != gid) {
                writer.set(cell, now);
                if (!layer)
                    layer = *placed.layer;
            }
        });
        if (layer)
            layer->cells = writer.result();
        return layer;
    });
}

void renumberTiles(Level& level, const std::function<Gid(Gid)>& map) {
    renumberCells(level, map);
    std::vector<Key> changed;
    std::vector<Key> emptied;
    for (const PlacedObject& placed : allObjects(level))
        if (const Object& object = *placed.object; !object.gidFromTemplate && mapped(map, object.gid) != object.gid)
            (mapped(map, object.gid) == 0 ? emptied : changed).push_back(object.key);
    editObjects(level, changed, [&](const PlacedObject& placed, Node& xml) {
        xml.set("gid", std::to_string(mapped(map, placed.object->gid)));
    });
    removeObjects(level, emptied);
}

} // namespace wallsnap
