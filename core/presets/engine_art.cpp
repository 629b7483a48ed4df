#include "engine_art.h"

#include "outline.h"
#include "text.h"
#include "tileset_edits.h"
#include "unique_names.h"
#include <utility>

namespace wallsnap {
namespace {

Drawing drawingOf(const Image& image, const ImageRect& part) {
    return {{part.width, part.height}, {{image, part}}};
}

Drawing drawingOf(const Image& image) {
    return drawingOf(image, {0, 0, image.size.width, image.size.height});
}

bool needsBaking(const Image& image) {
    const std::string path = lowerCase(image.path);
    const bool isCommon = path.ends_with(".png") || path.ends_with(".jpg") || path.ends_with(".jpeg");
    return image.isSet() && !image.missing && image.fault.empty() && (!isCommon || !image.transparent.empty());
}

void setImage(Node& owner, Node image) {
    if (Node* old = owner.child("image"))
        *old = std::move(image);
    else
        owner.append(std::move(image));
}

int idOfTile(const Node& tile) {
    return tile.whole("id", 0, 0, INT32_MAX);
}

void forgetPart(Node& tile) {
    for (const char* attribute : {"x", "y", "width", "height"})
        tile.remove(attribute);
}

/// The XML of each tile by its id, as the tileset reads them.
std::map<int, Node> tileElementsOf(const Tileset& tileset) {
    std::map<int, Node> tiles;
    for (const Node* tile : tileset.xml.all("tile"))
        tiles.insert_or_assign(idOfTile(*tile), *tile);
    return tiles;
}

void redraw(TilesetUse& use, Node xml, const Drawings& drawings) {
    if (xml != use.tileset->xml)
        use.tileset = share(withXml(*use.tileset, std::move(xml), drawings.measureWith(*use.tileset)));
}

/// Gives the ids from 0 to `ids`, in their order, and drops all others.
void keepOnly(Node& xml, const std::vector<int>& ids) {
    renumberTileIds(xml, [&ids](std::int64_t id) {
        const auto found = std::ranges::lower_bound(ids, id);
        return found != ids.end() && *found == id ? std::optional(static_cast<int>(found - ids.begin())) : std::nullopt;
    });
    for (Node& tile : xml.children)
        if (const Node* animation = tile.child("animation"); animation != nullptr && animation->all("frame").empty())
            tile.removeAll("animation");
}

/// A new tileset, with the tiles of `origin` that it holds. Without `ids`, it holds them all under their own ids.
struct Successor {
    TilesetUse use;
    TilesetUse origin;
    std::optional<std::vector<int>> ids = std::nullopt;
};

/// Makes these the level's tilesets, one straight after the other.
void replaceTilesets(Level& level, const std::vector<Successor>& successors) {
    const std::vector<TilesetUse> before = std::exchange(level.tilesets, {});
    std::map<Gid, Gid> moved;
    std::map<Key, Gid> firstGids;
    Gid next = 1;
    for (const auto& [use, origin, ids] : successors) {
        level.tilesets.emplace_back(use).firstGid = firstGids[origin.key] = next;
        for (std::size_t i = 0; ids && i < ids->size(); ++i)
            moved[origin.firstGid + static_cast<Gid>((*ids)[i])] = next + static_cast<Gid>(i);
        next += static_cast<Gid>(use.tileset->idCount());
    }
    renumberTiles(level, [&](Gid gid) {
        const TilesetUse& old = *useOf(before, gid);
        const auto found = moved.find(gid);
        return found != moved.end() ? found->second : gid - old.firstGid + firstGids.at(old.key);
    });
}

/// The tiles of a collection by size, in lots that fit a texture on any device.
std::vector<std::vector<int>> lotsOf(const Level& level, const Tileset& collection) {
    constexpr int kLargestSheetPx = 2048;
    std::vector<std::vector<int>> lots;
    std::map<std::pair<int, int>, std::size_t> open;
    for (const int id : collection.ids()) {
        const auto [width, height] = sizeOf(level, {&collection, id});
        const int side = std::max(1, kLargestSheetPx / std::max(width, height));
        const auto [lot, isNew] = open.try_emplace({width, height}, lots.size());
        if (isNew || std::ssize(lots[lot->second]) == std::ptrdiff_t{side} * side) {
            lot->second = lots.size();
            lots.emplace_back();
        }
        lots[lot->second].push_back(id);
    }
    return lots;
}

void addSheetsOf(Level& level, const TilesetUse& use, Drawings& drawings, std::vector<Successor>& successors) {
    const Tileset& collection = *use.tileset;
    std::map<int, Node> tiles = tileElementsOf(collection);
    Node bare = collection.xml;
    for (const char* name : {"tile", "grid", "wangsets"})
        bare.removeAll(name);
    bare.remove("margin");
    bare.remove("spacing");
    for (const std::vector<int>& ids : lotsOf(level, collection)) {
        const PixelSize size = sizeOf(level, {&collection, ids.front()});
        const int count = static_cast<int>(ids.size());
        const int columns = static_cast<int>(std::ceil(std::sqrt(count)));
        Drawing sheet{{columns * size.width, (count + columns - 1) / columns * size.height}, {}};
        Node xml = bare;
        xml.setNumber("tilewidth", size.width);
        xml.setNumber("tileheight", size.height);
        for (int i = 0; const int id : ids) {
            if (const Image& image = collection.imageOf(id); image.isSet())
                sheet.pieces.push_back(
                    {image, collection.partOf(id), i % columns * size.width, i / columns * size.height});
            Node& tile = xml.append(std::move(tiles.at(id)));
            tile.removeAll("image");
            forgetPart(tile);
            ++i;
        }
        keepOnly(xml, ids);
        const std::string stem = collection.name + "-" + std::to_string(size.width) + "x" + std::to_string(size.height);
        xml.set("name", stem);
        xml.insert(0, drawings.add(stem, std::move(sheet)));
        Tileset tileset = tilesetFrom(std::move(xml), collection.folder, drawings.measureWith({}));
        successors.push_back({{level.newKey(), 0, nullptr, share(std::move(tileset))}, use, ids});
    }
}

void padMargin(Node& xml, const Tileset& sheet, Drawings& drawings) {
    if (sheet.image.missing || sheet.sheetTiles == 0)
        return;
    const auto needed = [&sheet](int tiles, int tilePx) {
        return 2 * sheet.margin + tiles * (tilePx + sheet.spacing) - sheet.spacing;
    };
    Drawing padded = drawingOf(sheet.image);
    padded.size = {std::max(padded.size.width, needed(sheet.columns, sheet.tileSize.width)),
                   std::max(padded.size.height, needed(sheet.sheetTiles / sheet.columns, sheet.tileSize.height))};
    if (padded.size != sheet.image.size)
        setImage(xml, drawings.add(stemOf(sheet.image, sheet.name), std::move(padded)));
}

std::set<Key> tilesetsInTileLayers(const Level& level) {
    std::set<Key> keys;
    Gid last = 0;
    for (const PlacedLayer& placed : flatten(level.layers))
        forEachTile(placed.layer->cells, [&](CellPos, Gid gid) {
            if (const TilesetUse* use = std::exchange(last, gid) != gid ? useOf(level.tilesets, gid) : nullptr)
                keys.insert(use->key);
        });
    return keys;
}

} // namespace

void bakeImages(Level& level, Drawings& drawings) {
    const auto bake = [&drawings](Node& owner, const Image& image, const std::string& name) {
        if (needsBaking(image))
            setImage(owner, drawings.add(stemOf(image, name), drawingOf(image)));
    };
    for (TilesetUse& use : level.tilesets) {
        const Tileset& tileset = *use.tileset;
        Node xml = tileset.xml;
        bake(xml, tileset.image, tileset.name);
        for (Node& tile : xml.children)
            if (tile.is("tile") && tile.child("image") != nullptr)
                bake(tile, tileset.imageOf(idOfTile(tile)), tileset.name + "-" + tile.get("id"));
        redraw(use, std::move(xml), drawings);
    }
    changeLayers(level, [&](const PlacedLayer& placed) -> std::optional<Layer> {
        if (!needsBaking(placed.layer->image))
            return std::nullopt;
        Layer layer = *placed.layer;
        Node xml = *layer.xml;
        bake(xml, layer.image, layer.name);
        layer.image = imageFrom(xml.child("image"), level.folder, drawings.measureWith({}));
        layer.assign(std::move(xml));
        return layer;
    });
}

void closeGidGaps(Level& level, Drawings& drawings) {
    std::vector<Successor> successors;
    for (const TilesetUse& use : level.tilesets) {
        Successor& next = successors.emplace_back(Successor{use, use});
        const Tileset& collection = *use.tileset;
        if (collection.image.isSet())
            continue;
        Node xml = collection.xml;
        xml.removeAll("tile");
        for (auto& [id, tile] : tileElementsOf(collection)) {
            const Image& image = collection.imageOf(id);
            const ImageRect part = collection.partOf(id);
            if (!image.isSet())
                setImage(tile, drawings.add("blank", {sizeOf(level, {&collection, id}), {}}));
            else if (!image.missing && sizeOf(level, {&collection, id}) != image.size)
                setImage(tile,
                         drawings.add(stemOf(image, collection.name) + "-" + tile.get("id"), drawingOf(image, part)));
            forgetPart(tile);
            xml.append(std::move(tile));
        }
        keepOnly(xml, next.ids.emplace(collection.ids()));
        redraw(next.use, std::move(xml), drawings);
    }
    replaceTilesets(level, successors);
}

void packCollections(Level& level, Packing which, Drawings& drawings, Notes& notes) {
    const std::set<Key> inLayers = tilesetsInTileLayers(level);
    const auto stays = [&](const TilesetUse& use) {
        return use.tileset->image.isSet() || (which == Packing::InTileLayers && !inLayers.contains(use.key));
    };
    if (std::ranges::all_of(level.tilesets, stays))
        return;
    std::vector<Successor> successors;
    for (const TilesetUse& use : level.tilesets) {
        if (stays(use)) {
            successors.push_back({use, use});
        } else if (!use.tileset->tiles.empty()) {
            addSheetsOf(level, use, drawings, successors);
            notes.push_back("The collection " + inQuotes(use.tileset->name) +
                            " goes out as sheets, one for each size of tile and named after it.");
        }
    }
    replaceTilesets(level, successors);
}

void fitSheetsToPhaser(Level& level, Drawings& drawings, Notes& notes) {
    const std::set<Key> inLayers = tilesetsInTileLayers(level);
    for (TilesetUse& use : level.tilesets) {
        const Tileset& sheet = *use.tileset;
        Node xml = sheet.xml;
        padMargin(xml, sheet, drawings);
        const Point lift{0 - sheet.offset.x, sheet.tileSize.height - level.tileSize.height - sheet.offset.y};
        if (inLayers.contains(use.key) && lift != sheet.offset) {
            xml.removeAll("tileoffset");
            xml.insert(0, Node::element("tileoffset", {{"x", formatNumber(lift.x)}, {"y", formatNumber(lift.y)}}));
            notes.push_back(
                "The tileset " + inQuotes(sheet.name) +
                " has a tile offset as Phaser's WebGL renderer reads it. Its canvas renderer cannot draw such tiles.");
        }
        redraw(use, std::move(xml), drawings);
    }
}

void nameTilesetsApart(Level& level, Notes& notes) {
    UniqueNames names;
    std::set<std::string> seen;
    for (const TilesetUse& use : level.tilesets)
        names.reserve(use.tileset->name);
    for (const TilesetUse& use : std::vector(level.tilesets)) {
        if (const std::string& old = use.tileset->name; old.empty() || !seen.insert(old).second) {
            const std::string name = names.take(old.empty() ? "tiles" : old);
            editTileset(level, use.key, [&name](Node& xml) { xml.set("name", name); });
            notes.push_back("A tileset called " + inQuotes(old) + " goes out as " + inQuotes(name) +
                            ", a name of its own.");
        }
    }
}

} // namespace wallsnap
