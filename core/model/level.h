#pragma once

#include "game.h"
#include "layer.h"
#include "project.h"

namespace wallsnap {

/// A TMX map. A cheap value: copies share everything, and nothing shared ever changes, so a copy can go to the undo
/// stack or to another thread as it is.
struct Level {
    Shared<Node> xml; ///< With slots in place of its tilesets and layers.
    Shared<XmlStyle> style = share(XmlStyle{});
    std::string folder; ///< Where its relative paths start, wherever it is saved later.

    std::string orientation;
    bool infinite = false;
    PixelSize tileSize;
    CellRect extent;        ///< The map's cells. For an infinite map, the bounding box of its chunks.
    std::string background; ///< A colour in hex, or empty.
    bool drawsLeftwards = false;
    bool drawsUpwards = false;
    Point parallaxOrigin;
    Shared<std::vector<Property>> properties;

    std::vector<TilesetUse> tilesets;
    std::vector<Shared<Layer>> layers; ///< Bottom first.
    std::uint32_t lastKey = 0;

    // The nearest in its folder or above, if any. Like its external tilesets, they are no part of its file.
    Shared<Game> game;
    Shared<Project> project;

    /// Takes `element` as its XML and derives its fields. Throws `ContentError`.
    void assign(Node element);
    /// Derives `extent` again after the chunks of an infinite map changed. Throws `ContentError` past the limits.
    void measure();
    [[nodiscard]] Key newKey() { return Key{++lastKey}; }

    [[nodiscard]] bool isOrthogonal() const { return orientation == "orthogonal"; }
    [[nodiscard]] Rect pixelBounds() const { return pixelsOf(extent, tileSize); }
    [[nodiscard]] TileRef tile(Gid gid) const { return lookUp(tilesets, gid); }
    /// Those in which an object's gid counts: the map's, or a template's.
    [[nodiscard]] const std::vector<TilesetUse>& tilesetsOf(const Object& object) const;
    [[nodiscard]] TileRef tileOf(const Object& object) const { return lookUp(tilesetsOf(object), object.gid); }
    [[nodiscard]] const Layer* layer(Key key) const;
    [[nodiscard]] std::optional<PlacedLayer> placed(Key key) const;
    [[nodiscard]] const TilesetUse* tileset(Key key) const;
};

/// An object, with where it lies.
struct PlacedObject {
    const Object* object = nullptr;
    const Layer* layer = nullptr;
    Point offset; ///< Of its layer and groups.
    bool visible = true;
    bool locked = false;
    Shared<Enclosure> groups = nullptr;

    [[nodiscard]] static PlacedObject on(const PlacedLayer& placed, const Object& object) {
        return {&object, placed.layer, placed.offset, placed.visible && object.visible, placed.locked, placed.groups};
    }
};

/// The folder of its game file, or else of its project. Empty if it has neither.
[[nodiscard]] std::string rootOfGame(const Level& level);
/// The class of an object, or else that of its tile.
[[nodiscard]] const std::string& classOf(const Level& level, const Object& object);
/// What the level's project says of a class that a `use` may have. Null if nothing.
[[nodiscard]] inline const CustomType* classNamed(const Level& level, std::string_view name, const std::string& use) {
    return level.project ? level.project->classFor(name, use) : nullptr;
}
[[nodiscard]] const CustomType* customTypeOf(const Level& level, const Object& object);

/// In the order of the file.
[[nodiscard]] std::vector<PlacedObject> allObjects(const Level& level);
[[nodiscard]] std::optional<PlacedObject> findObject(const Level& level, Key key);

/// The map's own tilesets, then those of its templates.
[[nodiscard]] std::vector<Shared<Tileset>> allTilesets(const Level& level);

/// A file that a level needs besides its own.
struct Dependency {
    enum class Kind : std::uint8_t { Tileset, Template, Image };
    Kind kind = Kind::Image;
    std::string path;
    bool missing = false;
    std::string fault = {}; ///< Why a file that is there counts as missing.

    /// For a missing one: the words that follow its name.
    [[nodiscard]] std::string whyMissing() const { return fault.empty() ? "is missing" : fault; }
};

/// Each file once.
[[nodiscard]] std::vector<Dependency> dependenciesOf(const Level& level);

/// For each that cannot be decoded, the words that follow "an image".
[[nodiscard]] std::vector<std::string> faultsOfEmbeddedImages(const Level& level);

/// How far beyond its own cell, in cells, a tile of a tile layer can reach with its picture or its shapes.
[[nodiscard]] int tileReach(const Level& level);

} // namespace wallsnap
