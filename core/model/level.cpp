#include "level.h"

#include "errors.h"
#include "level_limits.h"
#include "paths.h"
#include "text.h"

#include <set>

namespace wallsnap {
namespace {

const Layer* findLayer(const std::vector<Shared<Layer>>& layers, Key key) {
    for (const Shared<Layer>& layer : layers) {
        if (layer->key == key)
            return layer.get();
        if (const Layer* inner = findLayer(layer->layers, key))
            return inner;
    }
    return nullptr;
}

void checkExtent(const CellRect& extent, PixelSize tile, int line) {
    if (extent.cols > limits::kCellsPerSide || extent.rows > limits::kCellsPerSide)
        throw ContentError(line, "the map spans " + std::to_string(extent.cols) + " by " + std::to_string(extent.rows) +
                                     " cells; the limit is " + std::to_string(limits::kCellsPerSide) + " a side");
    const Rect px = pixelsOf(extent, tile);
    if (std::max({px.width, px.height, -px.x, -px.y, px.right(), px.bottom()}) > limits::kPixelsPerSide)
        throw ContentError(line, "the map spans (" + formatNumber(px.x) + ", " + formatNumber(px.y) + ") to (" +
                                     formatNumber(px.right()) + ", " + formatNumber(px.bottom()) +
                                     ") px; the limit is " + std::to_string(limits::kPixelsPerSide) + " a side");
}

} // namespace

void Level::assign(Node element) {
    orientation = lowerCase(trimmed(element.get("orientation", "orthogonal")));
    infinite = element.flag("infinite", false);
    for (const char* attribute : {"width", "height", "tilewidth", "tileheight"})
        if (!element.has(attribute))
            throw ContentError(element.line, std::string("<map> has no ") + attribute);
    tileSize = {element.whole("tilewidth", 0, 1, limits::kPixelsPerSide),
                element.whole("tileheight", 0, 1, limits::kPixelsPerSide)};
    background = element.get("backgroundcolor");
    drawsLeftwards = element.get("renderorder").starts_with("left");
    drawsUpwards = element.get("renderorder").ends_with("up");
    parallaxOrigin = {parseNumber(element.get("parallaxoriginx")).value_or(0),
                      parseNumber(element.get("parallaxoriginy")).value_or(0)};
    properties = share(propertiesOf(element));
    xml = share(std::move(element));
    measure();
}

void Level::measure() {
    const int fewest = infinite ? 0 : 1;
    const CellRect declared{0, 0, xml->whole("width", 0, fewest, limits::kCellsPerSide),
                            xml->whole("height", 0, fewest, limits::kCellsPerSide)};
    CellRect chunks;
    if (infinite)
        for (const PlacedLayer& each : flatten(layers))
            if (each.layer->data)
                for (const Shared<DataBlock>& block : each.layer->data->blocks)
                    chunks = chunks.united(block->area);
    extent = chunks.empty() ? declared.united({0, 0, 1, 1}) : chunks;
    checkExtent(extent, tileSize, xml->line);
}

const std::vector<TilesetUse>& Level::tilesetsOf(const Object& object) const {
    const Object* owner = &object;
    while (owner->gidFromTemplate && owner->pattern->object.gidFromTemplate)
        owner = &owner->pattern->object;
    return owner->gidFromTemplate ? owner->pattern->tilesets : tilesets;
}

const Layer* Level::layer(Key key) const {
    return findLayer(layers, key);
}

std::optional<PlacedLayer> Level::placed(Key key) const {
    for (const PlacedLayer& each : flatten(layers))
        if (each.layer->key == key)
            return each;
    return std::nullopt;
}

const TilesetUse* Level::tileset(Key key) const {
    const auto found = std::ranges::find(tilesets, key, &TilesetUse::key);
    return found == tilesets.end() ? nullptr : &*found;
}

std::string rootOfGame(const Level& level) {
    if (level.game)
        return folderOf(level.game->path);
    return level.project ? level.project->folder : "";
}

const std::string& classOf(const Level& level, const Object& object) {
    const Tile* tile = object.type.empty() && object.gid != 0 ? level.tileOf(object).tile() : nullptr;
    return tile != nullptr ? tile->type : object.type;
}

const CustomType* customTypeOf(const Level& level, const Object& object) {
    return level.project ? classNamed(level, classOf(level, object), object.type.empty() ? "tile" : "object") : nullptr;
}

std::vector<PlacedObject> allObjects(const Level& level) {
    std::vector<PlacedObject> objects;
    for (const PlacedLayer& placed : flatten(level.layers))
        for (const Shared<Object>& object : placed.layer->objects)
            objects.push_back(PlacedObject::on(placed, *object));
    return objects;
}

std::optional<PlacedObject> findObject(const Level& level, Key key) {
    for (const PlacedLayer& placed : flatten(level.layers))
        for (const Shared<Object>& object : placed.layer->objects)
            if (object->key == key)
                return PlacedObject::on(placed, *object);
    return std::nullopt;
}

std::vector<Shared<Tileset>> allTilesets(const Level& level) {
    std::vector<Shared<Tileset>> tilesets;
    const auto add = [&tilesets](const std::vector<TilesetUse>& uses) {
        for (const TilesetUse& use : uses)
            if (std::ranges::find(tilesets, use.tileset) == tilesets.end())
                tilesets.push_back(use.tileset);
    };
    add(level.tilesets);
    for (const PlacedObject& placed : allObjects(level))
        for (const Template* each = placed.object->pattern.get(); each != nullptr; each = each->object.pattern.get())
            add(each->tilesets);
    return tilesets;
}

std::vector<Dependency> dependenciesOf(const Level& level) {
    const Property* format = findProperty(*level.properties, "wallsnap.format");
    const bool isFormatOne = !level.game && format != nullptr && parseNumber(format->value) == 1;
    std::vector<Dependency> files;
    std::set<std::string> seen;
    const auto add = [&](Dependency::Kind kind, const std::string& path, bool missing, const std::string& fault = {}) {
        if (!path.empty() && seen.insert(path).second)
            files.push_back({kind, path, missing, fault});
    };
    const auto addImage = [&add](const Image& image) {
        add(Dependency::Kind::Image, image.path, image.missing, image.fault);
    };
    const auto addTemplate = [&add](const Shared<Template>& pattern) {
        for (const Template* each = pattern.get(); each != nullptr; each = each->object.pattern.get())
            add(Dependency::Kind::Template, each->path, each->missing);
    };
    for (const Shared<Tileset>& tileset : allTilesets(level)) {
        if (!isAutomapTileset(tileset->path))
            add(Dependency::Kind::Tileset, tileset->path, tileset->missing);
        addImage(tileset->image);
        for (const auto& entry : tileset->tiles)
            addImage(entry.second.image);
        if (!isFormatOne) // Its rules read no template in a tile.
            std::ranges::for_each(templatesOf(*tileset), addTemplate);
    }
    for (const PlacedLayer& placed : flatten(level.layers)) {
        addImage(placed.layer->image);
        for (const Shared<Object>& object : placed.layer->objects)
            addTemplate(object->pattern);
    }
    return files;
}

std::vector<std::string> faultsOfEmbeddedImages(const Level& level) {
    std::vector<std::string> faults;
    const auto look = [&faults](const Image& image, const std::string& owner, const std::string& name) {
        if (image.base64 && !image.fault.empty())
            faults.push_back("inside the " + owner + " " + inQuotes(name) + " " + image.fault);
    };
    for (const Shared<Tileset>& tileset : allTilesets(level)) {
        look(tileset->image, "tileset", tileset->name);
        for (const auto& entry : tileset->tiles)
            look(entry.second.image, "tileset", tileset->name);
    }
    for (const PlacedLayer& placed : flatten(level.layers))
        look(placed.layer->image, "layer", placed.layer->name);
    return faults;
}

int tileReach(const Level& level) {
    constexpr double kFarthestCells = 256;
    const double shortSide = std::min(level.tileSize.width, level.tileSize.height);
    double overhangPx = 0;
    for (const TilesetUse& use : level.tilesets) {
        const Tileset& tileset = *use.tileset;
        const PixelSize size = tileset.fitsGrid ? level.tileSize : tileset.largestTile;
        // A diagonal flip swaps width and height.
        const double longSide = std::max(size.width, size.height);
        const double excess = std::max(0.0, longSide - shortSide) + tileset.shapeOverhang * longSide;
        overhangPx = std::max(overhangPx, excess + std::max(std::abs(tileset.offset.x), std::abs(tileset.offset.y)));
    }
    double beyondPx = 0;
    for (std::size_t i = 0; level.game && i < level.game->rules.size(); ++i)
        for (const Point corner : level.game->rules[i].shape)
            beyondPx = std::max({beyondPx, -corner.x, -corner.y, corner.x - shortSide, corner.y - shortSide});
    return static_cast<int>(std::ceil(std::min((overhangPx + beyondPx) / shortSide, kFarthestCells)));
}

} // namespace wallsnap
