#include "collision_layer.h"

#include "object_edits.h"
#include "paths.h"
#include "text.h"
#include "tileset_edits.h"

namespace wallsnap {
namespace {

constexpr int kBuiltInTiles = 3;
/// Larger cells get a smaller picture, which saves making a huge image for a huge grid.
constexpr int kLargestBuiltInPx = 1024;

Tileset builtInTileset(PixelSize cell, const std::string& folder) {
    const PixelSize tile{std::min(cell.width, kLargestBuiltInPx), std::min(cell.height, kLargestBuiltInPx)};
    const std::string name(kBuiltInName);
    const std::string file = name + "-" + std::to_string(tile.width) + "x" + std::to_string(tile.height) + ".png";
    const Tileset sheet =
        sheetTileset(name, resolvePath(folder, file), {tile.width * kBuiltInTiles, tile.height}, tile, 0, 0, folder);
    Node xml = sheet.xml;
    for (const Kind& kind : kinds())
        if (const AsTile* own = kind.tile())
            setProperty(tileElement(xml, own->builtInId), own->mark);
    return withXml(sheet, std::move(xml));
}

Key findIn(const std::vector<Shared<Layer>>& layers, CollisionChoice outer) {
    for (std::size_t above = layers.size(); above > 0; --above) {
        const Layer& layer = *layers[above - 1];
        const CollisionChoice own = collisionChoiceOf(layer);
        const CollisionChoice choice = own != CollisionChoice::Auto ? own : outer;
        if (layer.kind == LayerKind::Tiles && choice != CollisionChoice::None &&
            equalsIgnoringCase(layer.name, "Collision"))
            return layer.key;
        if (const Key inner = findIn(layer.layers, choice); inner != Key::None)
            return inner;
    }
    return Key::None;
}

} // namespace

std::optional<PixelSize> collisionImageTileSize(std::string_view path) {
    const std::string file = fileNameOf(path);
    if (!file.starts_with(kBuiltInName) || !file.ends_with(".png"))
        return std::nullopt;
    const std::vector<std::string_view> parts = split(std::string_view(file).substr(kBuiltInName.size()), "-x.");
    const std::int64_t width = parts.size() == 3 ? parseWhole(parts[0]).value_or(0) : 0;
    const std::int64_t height = parts.size() == 3 ? parseWhole(parts[1]).value_or(0) : 0;
    if (std::min(width, height) < 1 || std::max(width, height) > kLargestBuiltInPx)
        return std::nullopt;
    return PixelSize{static_cast<int>(width), static_cast<int>(height)};
}

Key findCollisionLayer(const Level& level) {
    return findIn(level.layers, CollisionChoice::Auto);
}

CollisionLayer ensureCollisionLayer(Level& level) {
    claimFormat(level);
    const auto isBuiltIn = [](const TilesetUse& use) { return isCollisionTileset(*use.tileset); };
    const bool hasArt = !std::ranges::all_of(level.tilesets, isBuiltIn);
    const auto own = std::ranges::find_if(level.tilesets, isBuiltIn);
    CollisionLayer layer{findCollisionLayer(level), own != level.tilesets.end() ? own->firstGid : 0};
    if (layer.firstGid == 0)
        layer.firstGid = addTileset(level, share(builtInTileset(level.tileSize, level.folder))).firstGid;
    if (layer.key == Key::None) {
        layer.key = addLayer(level, LayerKind::Tiles, "Collision");
        setLayerVisible(level, layer.key, !hasArt);
    }
    return layer;
}

Level emptyLevel(int cols, int rows, PixelSize tileSize, const std::string& folder) {
    Level level;
    level.folder = folder;
    level.assign(Node::element("map", {{"version", "1.8"},
                                       {"tiledversion", kTiledVersion},
                                       {"orientation", "orthogonal"},
                                       {"renderorder", "right-down"},
                                       {"width", std::to_string(cols)},
                                       {"height", std::to_string(rows)},
                                       {"tilewidth", std::to_string(tileSize.width)},
                                       {"tileheight", std::to_string(tileSize.height)},
                                       {"infinite", "0"},
                                       {"nextlayerid", "1"},
                                       {"nextobjectid", "1"}}));
    return level;
}

Level newRoom(int cols, int rows, PixelSize tileSize, const std::string& folder) {
    Level level = emptyLevel(cols, rows, tileSize, folder);
    const CollisionLayer layer = ensureCollisionLayer(level);
    // The floor stays empty: a walkable tile there would open a path through any solid art that is painted later.
    CellWriter writer;
    for (const CellRect& wall :
         {CellRect{0, 0, cols, 1}, {0, rows - 1, cols, 1}, {0, 0, 1, rows}, {cols - 1, 0, 1, rows}})
        forEachCell(wall, [&](CellPos cell) { writer.set(cell, layer.gidFor(kindNamed("wall"))); });
    setCells(level, layer.key, writer.result());
    const CellRect start{std::min(3, (cols - 1) / 2), std::min(3, (rows - 1) / 2), 1, 1};
    addCharacter(level, kindNamed("hero"),
                 newCharacterBox(level, kindNamed("hero"), pixelsOf(start, tileSize).centre()));
    return level;
}

} // namespace wallsnap
