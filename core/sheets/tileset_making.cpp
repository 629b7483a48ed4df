#include "tileset_making.h"

#include "collision_layer.h"
#include "paths.h"
#include "resized_sheet.h"
#include "text.h"
#include "tileset_edits.h"
#include "tileset_parts.h"
#include "worn_tiles.h"

namespace wallsnap {

namespace {

/// Other maps may still have the id of a removed image, which a new one must not take.
constexpr const char* kNextIdProperty = "wallsnap.nextTile";

int nextIdIn(const Tileset& collection) {
    const std::vector<Property> properties = propertiesOf(collection.xml);
    const Property* next = findProperty(properties, kNextIdProperty);
    return static_cast<int>(std::clamp<std::int64_t>(next != nullptr ? parseWhole(next->value).value_or(0) : 0,
                                                     collection.idCount(), std::max(collection.idCount(), 1 << 24)));
}

/// A collection states how many tiles it has, and the size of the largest.
void restateCollection(Level& level, Key key) {
    const Shared<Tileset> tileset = level.tileset(key)->tileset;
    PixelSize largest{1, 1};
    for (const auto& entry : tileset->tiles)
        largest = {std::max(largest.width, entry.second.part.width),
                   std::max(largest.height, entry.second.part.height)};
    editTileset(level, key, [&](Node& xml) {
        xml.setNumber("tilewidth", largest.width);
        xml.setNumber("tileheight", largest.height);
        xml.setNumber("tilecount", tileset->tileCount());
    });
}

} // namespace

void recutSheet(Level& level, Key tileset, const SheetCut& cut) {
    const Shared<Tileset> before = level.tileset(tileset)->tileset;
    if (cutOf(*before) == cut)
        return;
    editTileset(level, tileset, [&](Node& xml) {
        xml.setNumber("columns", before->columns); // The tiles are renumbered from these.
        xml.setNumber("tilewidth", cut.tileSize.width);
        xml.setNumber("tileheight", cut.tileSize.height);
        xml.setUnless("spacing", std::to_string(cut.spacing), "0");
        xml.setUnless("margin", std::to_string(cut.margin), "0");
    });
    adoptNewSize(level, tileset, TilesetFile::Changed);
}

Tileset emptyCollection(const std::string& name, const std::string& folder) {
    Node xml = Node::element(
        "tileset", {{"name", name}, {"tilewidth", "1"}, {"tileheight", "1"}, {"tilecount", "0"}, {"columns", "0"}});
    xml.append(Node::element("grid", {{"orientation", "orthogonal"}, {"width", "1"}, {"height", "1"}}));
    return tilesetFrom(std::move(xml), folder, {});
}

std::vector<int> addImages(Level& level, Key collection, const std::vector<ImageFile>& images) {
    const Shared<Tileset> before = level.tileset(collection)->tileset;
    std::map<std::string, int> idByPath;
    for (const auto& [id, tile] : before->tiles)
        idByPath.emplace(tile.image.path, id);
    std::vector<int> ids;
    std::map<int, const ImageFile*> added;
    std::set<int> addedIds;
    for (const ImageFile& image : images) {
        const auto [entry, isNew] =
            idByPath.try_emplace(image.path, nextIdIn(*before) + static_cast<int>(added.size()));
        if (isNew)
            added[*addedIds.insert(entry->second).first] = &image;
        ids.push_back(entry->second);
    }
    Node xml = before->xml;
    editTileElements(xml, addedIds, [&](Node& tile, int id) {
        tile.append(Node::element("image", {{"width", std::to_string(added[id]->size.width)},
                                            {"height", std::to_string(added[id]->size.height)},
                                            {"source", relativePath(before->folder, added[id]->path)}}));
    });
    const ImageMeasure measure = [&, known = lastMeasureOf(*before)](const std::string& path) {
        const auto found = idByPath.find(path);
        return found != idByPath.end() && added.contains(found->second) ? Measured{added[found->second]->size}
                                                                        : known(path);
    };
    replaceTileset(level, collection, editedTileset(before, std::move(xml), measure));
    restateCollection(level, collection);
    separateTilesets(level);
    return ids;
}

void removeImages(Level& level, Key collection, const std::set<int>& ids) {
    const Level before = level;
    const auto goes = [&](Gid gid) {
        const TileRef tile = before.tile(gid);
        return tile.tileset == before.tileset(collection)->tileset.get() && ids.contains(tile.id);
    };
    removeTilesKeepingObjects(level, goes);
    editTileset(level, collection, [&ids, &old = *before.tileset(collection)->tileset](Node& xml) {
        if (!old.path.empty() && ids.contains(old.idCount() - 1))
            setProperty(xml, {kNextIdProperty, "int", std::to_string(nextIdIn(old))});
        renumberTileIds(xml, [&ids](std::int64_t id) {
            return ids.contains(static_cast<int>(id)) ? std::nullopt : std::optional(static_cast<int>(id));
        });
    });
    restateCollection(level, collection);
}

void setAnimation(Level& level, Key tileset, int id, const std::vector<AnimationFrame>& frames) {
    editTiles(level, tileset, {id}, [&frames](Node& tile) {
        tile.removeAll("animation");
        if (frames.empty())
            return;
        Node& animation = tile.append(Node::element("animation"));
        for (const AnimationFrame& frame : frames)
            animation.append(Node::element(
                "frame", {{"tileid", std::to_string(frame.tileId)}, {"duration", std::to_string(frame.durationMs)}}));
    });
}

Node tilesetFileFor(const Tileset& tileset, const std::string& folder, const Copies& copies) {
    Node xml = tileset.xml;
    rewritePaths(xml, [&](const std::string& path, const Node&) {
        return movedReference(path, tileset.folder, folder, copies);
    });
    xml.remove("firstgid");
    if (!xml.has("version"))
        xml.attributes.insert(xml.attributes.begin(), {{"version", "1.8"}, {"tiledversion", kTiledVersion}});
    xml.forgetLayout();
    return xml;
}

void useTilesetFile(Level& level, Key tileset, const Shared<Tileset>& saved) {
    TilesetUse& use = *std::ranges::find(level.tilesets, tileset, &TilesetUse::key);
    use.tileset = saved;
    use.reference = share(Node::element(
        "tileset", {{"firstgid", std::to_string(use.firstGid)}, {"source", relativePath(level.folder, saved->path)}}));
}

} // namespace wallsnap
