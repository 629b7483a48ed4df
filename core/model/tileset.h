#pragma once

#include "object.h"

#include <functional>
#include <variant>

namespace wallsnap {

/// What was found at an image's path.
struct Measured {
    std::optional<PixelSize> size = std::nullopt; ///< Nothing if it cannot be read.
    std::string fault = {}; ///< Why not, as words that follow its name. Empty if there is no such file.
    bool operator==(const Measured&) const = default;
};
using ImageMeasure = std::function<Measured(const std::string& path)>;

struct Image {
    std::string path;           ///< Resolved. Empty for an embedded image.
    Shared<std::string> base64; ///< The file of an embedded image.
    std::string transparent;    ///< A colour in hex, or empty.
    PixelSize size;             ///< As measured; else as the file declares it.
    PixelSize statedSize;       ///< As the file declares it. A side that it leaves out is 0.
    bool missing = false;
    std::string fault; ///< As in `Measured`.

    [[nodiscard]] Measured measured() const { return {missing ? std::nullopt : std::optional(size), fault}; }
    [[nodiscard]] bool isSet() const { return !path.empty() || base64 != nullptr; }
    bool operator==(const Image&) const = default;
};

[[nodiscard]] Image imageFrom(const Node* element, const std::string& folder, const ImageMeasure& measure);

struct AnimationFrame {
    int tileId = 0;
    int durationMs = 0;
};

/// A part of an image.
struct ImageRect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
};

/// What a `<tile>` element says. Most tiles of a sheet have none.
struct Tile {
    std::string type;
    std::vector<Property> properties;

    double probability = 1;
    Image image; ///< In a collection of images.
    ImageRect part;
    std::vector<Object> shapes;
    std::vector<AnimationFrame> animation;
};

/// The colour at each edge and corner of a tile, clockwise from the top edge. 0 is none.
using WangId = std::array<std::uint8_t, 8>;

struct WangSet {
    static constexpr std::size_t kMostColours = 254;

    struct Colour {
        std::string name;
        std::string rgb;
        int tileId = -1;
        double probability = 1;
        Node xml;
    };
    struct Entry {
        int tileId = 0;
        WangId colours{};
    };
    std::string name;
    int tileId = -1;
    Node xml; ///< Without its colours and tiles.
    bool hasEdges = false;
    bool hasCorners = false;
    std::vector<Colour> colours; ///< Colour 1 comes first.
    std::vector<Entry> tiles;

    /// `corner`, `edge` or `mixed`.
    [[nodiscard]] std::string type() const {
        return xml.get("type", hasEdges == hasCorners ? "mixed" : (hasEdges ? "edge" : "corner"));
    }
};

struct Tileset {
    Node xml;
    std::string folder; ///< Where its relative paths start.
    std::string path;   ///< Of its `.tsx` file. Empty if it is embedded.
    XmlStyle style;     ///< Of that file.
    bool missing = false;
    /// Shared by all the versions of one tileset, however it is edited or its paths are moved.
    Shared<std::monostate> lineage = share(std::monostate{});
    /// For an external one that was edited: the version that the first edit began from.
    Shared<Tileset> unedited;

    std::string name;
    PixelSize tileSize;
    PixelSize largestTile;
    double shapeOverhang =
        0; ///< How far a collision shape sticks out of its tile at most, in that tile's shorter sides.
    int margin = 0;
    int spacing = 0;
    int columns = 0;
    int sheetTiles = 0; ///< How many tiles the sheet is cut into. 0 for a collection.
    Point offset;
    std::string objectAlignment;
    bool fitsGrid = false;    ///< Tiles are drawn at the size of the map's cells.
    bool keepsAspect = false; ///< A resized tile keeps its proportions.
    Image image;
    std::map<int, Tile> tiles;
    std::vector<WangSet> wangSets;

    [[nodiscard]] const Tile* tile(int id) const;
    [[nodiscard]] bool contains(int id) const;
    /// All tile ids, in order.
    [[nodiscard]] std::vector<int> ids() const;
    [[nodiscard]] int tileCount() const { return image.isSet() ? sheetTiles : static_cast<int>(tiles.size()); }
    /// One more than the highest id.
    [[nodiscard]] int idCount() const;
    [[nodiscard]] const Image& imageOf(int id) const;
    [[nodiscard]] ImageRect partOf(int id) const;
};

/// Gives the template at a path. Null if it is not known, which counts as missing.
using TemplateSource = std::function<Shared<Template>(const std::string& path)>;

/// Derives a tileset's fields. Throws `ContentError`.
[[nodiscard]] Tileset tilesetFrom(Node xml, std::string folder, const ImageMeasure& measure,
                                  const TemplateSource& templates = {});
/// Those that its tiles' shapes name, each once.
[[nodiscard]] std::vector<Shared<Template>> templatesOf(const Tileset& tileset);
/// Answers for the tileset's images as they were last measured.
[[nodiscard]] ImageMeasure lastMeasureOf(const Tileset& tileset);
/// `tileset` with new XML. Its images and templates count as they were last read, unless a source is given.
[[nodiscard]] Tileset withXml(const Tileset& tileset, Node xml, const ImageMeasure& measure = {},
                              const TemplateSource& templates = {});
/// Before Tiled 1.1, a tile's properties could stand on its object group. Moves them to the tile, whose own win.
[[nodiscard]] Node withOwnProperties(Node tile);
/// Tiled's tileset for automapping rules, which is inside that program and has no file.
[[nodiscard]] bool isAutomapTileset(std::string_view path);
/// The `<tile>` element for `id`, added in order if there is none.
[[nodiscard]] Node& tileElement(Node& tileset, int id);

/// A tileset's place in a map or template.
struct TilesetUse {
    Key key = Key::None;
    Gid firstGid = 1;
    Shared<Node> reference; ///< The `<tileset source=...>` element, if the tileset is external.
    Shared<Tileset> tileset;
    bool operator==(const TilesetUse&) const = default;
};

/// A `.tx` file.
struct Template {
    std::string path;
    bool missing = false;
    Object object;
    std::vector<TilesetUse> tilesets;
};

/// A gid, looked up.
struct TileRef {
    const Tileset* tileset = nullptr; ///< Null if the gid is below every tileset.
    int id = 0;
    Gid flags = 0;

    [[nodiscard]] bool exists() const { return tileset != nullptr && tileset->contains(id); }
    [[nodiscard]] const Tile* tile() const { return tileset != nullptr ? tileset->tile(id) : nullptr; }
};

[[nodiscard]] const TilesetUse* useOf(const std::vector<TilesetUse>& tilesets, Gid gid);
[[nodiscard]] TileRef lookUp(const std::vector<TilesetUse>& tilesets, Gid gid);

/// `withXml` for an edit, which an external tileset remembers.
[[nodiscard]] Shared<Tileset> editedTileset(const Shared<Tileset>& tileset, Node xml, const ImageMeasure& measure = {});

} // namespace wallsnap
