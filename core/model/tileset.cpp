#include "tileset.h"

#include "level_limits.h"
#include "outline.h"
#include "paths.h"
#include "text.h"

#include <limits>
#include <set>
#include <sstream>

namespace wallsnap {
namespace {

constexpr int kHighestTileId = static_cast<int>(withoutFlags(~Gid{0})) - 1;
constexpr int kLongestPx = limits::kPixelsPerSide;

Object shapeFrom(const Node& element, const std::string& folder, const TemplateSource& templates) {
    if (element.get("template").empty())
        return objectFrom(element);
    const std::string path = resolvePath(folder, element.get("template"));
    const Shared<Template> pattern = templates ? templates(path) : nullptr;
    return objectFrom(element, Key::None, pattern ? pattern : share(Template{path, true, {}, {}}));
}

Tile tileFrom(const Node& element, const std::string& folder, const ImageMeasure& measure,
              const TemplateSource& templates) {
    Tile tile;
    tile.type = typeOf(element);
    const Node* group = element.child("objectgroup");
    tile.properties = group != nullptr && group->child("properties") != nullptr
                          ? propertiesOf(withOwnProperties(element))
                          : propertiesOf(element);
    tile.probability = element.number("probability", 1);
    tile.image = imageFrom(element.child("image"), folder, measure);
    tile.part = {element.whole("x", 0, 0, kLongestPx), element.whole("y", 0, 0, kLongestPx),
                 element.whole("width", tile.image.size.width, 0, kLongestPx),
                 element.whole("height", tile.image.size.height, 0, kLongestPx)};
    if (group != nullptr)
        for (const Node* object : group->all("object"))
            if (!isNotFinite(*object, "x") && !isNotFinite(*object, "y"))
                tile.shapes.push_back(shapeFrom(*object, folder, templates));
    if (const Node* animation = element.child("animation"))
        for (const Node* frame : animation->all("frame"))
            tile.animation.push_back({frame->whole("tileid", 0, 0, kHighestTileId),
                                      frame->whole("duration", 0, 0, std::numeric_limits<int>::max())});
    return tile;
}

WangSet wangSetFrom(const Node& element) {
    WangSet set;
    set.name = element.get("name");
    set.tileId = element.whole("tile", -1, -1, kHighestTileId);
    set.xml = Node::element(element.name, element.attributes);
    if (const Node* properties = element.child("properties"))
        set.xml.append(*properties);
    for (const Node* colour : element.all("wangcolor"))
        set.colours.push_back({colour->get("name"), colour->get("color"), colour->whole("tile", -1, -1, kHighestTileId),
                               colour->number("probability", 1), *colour});
    for (const Node* tile : element.all("wangtile")) {
        const std::string list = tile->get("wangid");
        const std::vector<std::string_view> parts = split(list, ", ");
        WangSet::Entry entry{tile->whole("tileid", 0, 0, kHighestTileId), {}};
        // Before Tiled 1.5 this was one hex number over separate colour lists. Such sets are kept but not painted.
        if (parts.size() != entry.colours.size())
            continue;
        for (std::size_t i = 0; i < parts.size(); ++i) {
            const std::int64_t colour = parseWhole(parts[i]).value_or(0);
            if (colour <= 0 || colour > std::min<std::int64_t>(std::ssize(set.colours), WangSet::kMostColours))
                continue;
            entry.colours[i] = static_cast<std::uint8_t>(colour);
            (i % 2 == 0 ? set.hasEdges : set.hasCorners) = true;
        }
        set.tiles.push_back(entry);
    }
    return set;
}

double overhangOf(const Object& shape, PixelSize tile) {
    const Polygon box{{0, 0}, {shape.width, 0}, {0, shape.height}, {shape.width, shape.height}};
    double px = 0;
    for (const Point corner : shape.points.empty() ? box : shape.points) {
        const Point at = rotated(shape.position + corner, shape.position, shape.rotationDegrees);
        px = std::max({px, -at.x, -at.y, at.x - tile.width, at.y - tile.height});
    }
    return px / std::max(1, std::min(tile.width, tile.height));
}

/// Before Tiled 1.5, terrains were named in `<terraintypes>`, and each tile listed the ones at its four corners.
WangSet wangSetFromTerrains(const Node& types, const Node& tileset) {
    constexpr std::array<std::size_t, 4> kCorners{7, 1, 5, 3};
    constexpr std::array kSwatches{"#ff0000", "#00ff00", "#0000ff", "#ff7700",
                                   "#00e9ff", "#ff00d8", "#ffff00", "#a000ff"};
    WangSet set;
    set.name = "Terrains";
    set.hasCorners = true;
    for (const Node* terrain : types.all("terrain"))
        set.colours.push_back({terrain->get("name"), kSwatches[set.colours.size() % kSwatches.size()],
                               terrain->whole("tile", -1, -1, kHighestTileId), 1, *terrain});
    for (const Node* tile : tileset.all("tile")) {
        WangSet::Entry entry{tile->whole("id", 0, 0, kHighestTileId), {}};
        std::istringstream list(tile->get("terrain"));
        std::string part;
        for (std::size_t i = 0; i < kCorners.size() && std::getline(list, part, ','); ++i)
            if (const auto index = parseWhole(part);
                index && *index >= 0 && *index < std::min<std::int64_t>(std::ssize(set.colours), WangSet::kMostColours))
                entry.colours[kCorners[i]] = static_cast<std::uint8_t>(*index + 1);
        if (entry.colours != WangId{})
            set.tiles.push_back(entry);
    }
    return set;
}

/// The real image decides, as in Tiled. What the file declares serves only when the image is missing.
void cutSheet(Tileset& tileset) {
    const auto fitting = [&](int imagePx, int tilePx) {
        return tilePx > 0 ? std::max(0, (imagePx - tileset.margin + tileset.spacing) / (tilePx + tileset.spacing)) : 0;
    };
    tileset.columns = fitting(tileset.image.size.width, tileset.tileSize.width);
    const std::int64_t rows = fitting(tileset.image.size.height, tileset.tileSize.height);
    tileset.sheetTiles = static_cast<int>(std::min<std::int64_t>(tileset.columns * rows, kHighestTileId));
    const int declaredColumns = tileset.xml.whole("columns", 0, 0, kHighestTileId);
    const int declaredTiles = tileset.xml.whole("tilecount", 0, 0, kHighestTileId);
    if (tileset.sheetTiles == 0 && (tileset.image.missing || tileset.image.base64)) {
        tileset.columns = std::max(declaredColumns, 1);
        tileset.sheetTiles = declaredTiles;
    }
}

} // namespace

Image imageFrom(const Node* element, const std::string& folder, const ImageMeasure& measure) {
    Image image;
    if (element == nullptr)
        return image;
    image.transparent = element->get("trans");
    image.size =
        image.statedSize = {element->whole("width", 0, 0, kLongestPx), element->whole("height", 0, 0, kLongestPx)};
    if (const std::string source = element->get("source"); !source.empty()) {
        image.path = resolvePath(folder, source);
        Measured measured = measure(image.path);
        image.missing = !measured.size;
        image.size = measured.size.value_or(image.size);
        image.fault = std::move(measured.fault);
    } else if (const Node* data = element->child("data")) {
        image.base64 = share(data->text());
        Measured measured = measure("data:;base64," + *image.base64);
        if (image.size == PixelSize{})
            image.size = measured.size.value_or(PixelSize{});
        image.fault = std::move(measured.fault);
    }
    return image;
}

Tileset tilesetFrom(Node xml, std::string folder, const ImageMeasure& measure, const TemplateSource& templates) {
    Tileset tileset;
    tileset.xml = std::move(xml);
    tileset.folder = std::move(folder);
    const Node& element = tileset.xml;
    tileset.name = element.get("name");
    tileset.image = imageFrom(element.child("image"), tileset.folder, measure);
    const int smallest = tileset.image.isSet() ? 1 : 0;
    tileset.tileSize = {element.whole("tilewidth", 0, smallest, kLongestPx),
                        element.whole("tileheight", 0, smallest, kLongestPx)};
    tileset.largestTile = tileset.tileSize;
    tileset.margin = element.whole("margin", 0, 0, kLongestPx);
    tileset.spacing = element.whole("spacing", 0, 0, kLongestPx);
    tileset.objectAlignment = element.get("objectalignment");
    tileset.fitsGrid = element.get("tilerendersize") == "grid";
    tileset.keepsAspect = element.get("fillmode") == "preserve-aspect-fit";
    if (const Node* offset = element.child("tileoffset"))
        tileset.offset = {offset->number("x", 0), offset->number("y", 0)};
    if (tileset.image.isSet())
        cutSheet(tileset);
    for (const Node* each : element.all("tile")) {
        Tile tile = tileFrom(*each, tileset.folder, measure, templates);
        tileset.largestTile = {std::max(tileset.largestTile.width, tile.part.width),
                               std::max(tileset.largestTile.height, tile.part.height)};
        const PixelSize size = tile.part.width > 0 ? PixelSize{tile.part.width, tile.part.height} : tileset.tileSize;
        for (const Object& shape : tile.shapes)
            tileset.shapeOverhang = std::max(tileset.shapeOverhang, overhangOf(shape, size));
        tileset.tiles.insert_or_assign(each->whole("id", 0, 0, kHighestTileId), std::move(tile));
    }
    if (const Node* types = element.child("terraintypes"))
        tileset.wangSets.push_back(wangSetFromTerrains(*types, element));
    if (const Node* sets = element.child("wangsets"))
        for (const Node* set : sets->all("wangset"))
            tileset.wangSets.push_back(wangSetFrom(*set));
    return tileset;
}

ImageMeasure lastMeasureOf(const Tileset& tileset) {
    std::map<std::string, Measured> known;
    const auto remember = [&known](const Image& image) {
        if (image.isSet())
            known[image.base64 ? "data:;base64," + *image.base64 : image.path] = image.measured();
    };
    remember(tileset.image);
    for (const auto& entry : tileset.tiles)
        remember(entry.second.image);
    return [known = std::move(known)](const std::string& path) {
        const auto found = known.find(path);
        return found == known.end() ? Measured{} : found->second;
    };
}

std::vector<Shared<Template>> templatesOf(const Tileset& tileset) {
    std::vector<Shared<Template>> templates;
    std::set<std::string> seen;
    for (const auto& entry : tileset.tiles)
        for (const Object& shape : entry.second.shapes)
            if (shape.pattern && seen.insert(shape.pattern->path).second)
                templates.push_back(shape.pattern);
    return templates;
}

Tileset withXml(const Tileset& tileset, Node xml, const ImageMeasure& measure, const TemplateSource& templates) {
    std::map<std::string, Shared<Template>> known;
    for (const Shared<Template>& pattern : templatesOf(tileset))
        known[pattern->path] = pattern;
    const TemplateSource lastRead = [&known](const std::string& path) { return known[path]; };
    Tileset changed = tilesetFrom(std::move(xml), tileset.folder, measure ? measure : lastMeasureOf(tileset),
                                  templates ? templates : lastRead);
    changed.path = tileset.path;
    changed.style = tileset.style;
    changed.missing = tileset.missing;
    changed.lineage = tileset.lineage;
    return changed;
}

Node withOwnProperties(Node tile) {
    Node* group = tile.child("objectgroup");
    if (group == nullptr)
        return tile;
    const Node old = *group;
    group->removeAll("properties");
    for (const auto& [name, property] : membersOf(old))
        if (memberAt(tile, {&name, 1}) == nullptr)
            insertProperty(tile, *property).forgetLayout();
    return tile;
}

bool isAutomapTileset(std::string_view path) {
    return path == ":/automap-tiles.tsx" || path == "qrc:/automap-tiles.tsx";
}

Node& tileElement(Node& tileset, int id) {
    std::size_t index = 0;
    for (; index < tileset.children.size(); ++index)
        if (tileset.children[index].is("tile") && parseWhole(tileset.children[index].get("id")) == id)
            return tileset.children[index];
    for (index = 0; index < tileset.children.size(); ++index) {
        const Node& child = tileset.children[index];
        if (child.is("wangsets") || (child.is("tile") && parseWhole(child.get("id")) > id))
            break;
    }
    return tileset.insert(index, Node::element("tile", {{"id", std::to_string(id)}}));
}

const Tile* Tileset::tile(int id) const {
    const auto found = tiles.find(id);
    return found == tiles.end() ? nullptr : &found->second;
}

bool Tileset::contains(int id) const {
    if (missing || (image.missing && sheetTiles == 0))
        return true; // Nobody can tell, and the missing file is reported by itself.
    return image.isSet() ? id >= 0 && id < sheetTiles : tiles.contains(id);
}

std::vector<int> Tileset::ids() const {
    std::vector<int> all;
    if (image.isSet()) {
        for (int id = 0; id < sheetTiles; ++id)
            all.push_back(id);
    } else {
        for (const auto& entry : tiles)
            all.push_back(entry.first);
    }
    return all;
}

int Tileset::idCount() const {
    return std::max(sheetTiles, tiles.empty() ? 0 : tiles.rbegin()->first + 1);
}

const Image& Tileset::imageOf(int id) const {
    const Tile* own = tile(id);
    return own != nullptr && own->image.isSet() ? own->image : image;
}

ImageRect Tileset::partOf(int id) const {
    if (const Tile* own = tile(id); own != nullptr && own->image.isSet())
        return own->part;
    if (columns <= 0 || id >= sheetTiles || image.size == PixelSize{})
        return {0, 0, tileSize.width, tileSize.height};
    return {margin + id % columns * (tileSize.width + spacing), margin + id / columns * (tileSize.height + spacing),
            tileSize.width, tileSize.height};
}

const TilesetUse* useOf(const std::vector<TilesetUse>& tilesets, Gid gid) {
    const TilesetUse* best = nullptr;
    for (const TilesetUse& use : tilesets)
        if (use.firstGid <= withoutFlags(gid) && (best == nullptr || use.firstGid >= best->firstGid))
            best = &use;
    return best;
}

TileRef lookUp(const std::vector<TilesetUse>& tilesets, Gid gid) {
    const TilesetUse* use = useOf(tilesets, gid);
    if (use == nullptr)
        return {nullptr, 0, gid & kGidFlags};
    return {use->tileset.get(), static_cast<int>(withoutFlags(gid) - use->firstGid), gid & kGidFlags};
}

Shared<Tileset> editedTileset(const Shared<Tileset>& tileset, Node xml, const ImageMeasure& measure) {
    Tileset edited = withXml(*tileset, std::move(xml), measure);
    if (!edited.path.empty())
        edited.unedited = tileset->unedited ? tileset->unedited : tileset;
    return share(std::move(edited));
}

} // namespace wallsnap
