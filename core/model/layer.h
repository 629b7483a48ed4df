#pragma once

#include "tileset.h"

namespace wallsnap {

enum class LayerKind : std::uint8_t { Tiles, Objects, Image, Group };

/// How a tile layer's cells are written. The last three are compressed, then written as base64.
enum class Encoding : std::uint8_t { Xml, Csv, Base64, Zlib, Gzip, Zstd };

/// The `<data>` of a finite layer, or one `<chunk>` of an infinite one, as it was read.
struct DataBlock {
    CellRect area;
    Node xml;                          ///< Of a chunk, without its cells.
    std::optional<std::string> before; ///< The white space before the cells, and after them.
    std::optional<std::string> after;
    std::string rowBreak = "\n"; ///< What follows the comma at the end of a row of csv.
    std::string cellGap;         ///< What follows its other commas.
    bool spellsZero = false;     ///< An empty cell is `<tile gid="0"/>`, not `<tile/>`.
    std::string packed;          ///< Compressed text, written again as it is while its cells are unchanged.

    bool operator==(const DataBlock&) const = default;
};

struct TileData {
    Encoding encoding = Encoding::Csv;
    bool chunked = false;
    Node xml = Node::element("data"); ///< Without its cells or chunks.
    std::vector<Shared<DataBlock>> blocks;
    Cells asRead;
};

struct Layer {
    Key key = Key::None;
    Shared<Node> xml; ///< With slots in place of its data, objects or layers.

    LayerKind kind = LayerKind::Tiles;
    std::string name;
    bool visible = true;
    bool locked = false;
    double opacity = 1;
    std::string tint;
    std::string blendMode;
    Point offset;
    Point parallax{1, 1};
    std::vector<Property> properties;

    Cells cells;
    Shared<TileData> data;
    std::vector<Shared<Object>> objects;
    std::string outlineColour;
    bool drawsByIndex = false; ///< Else its objects are drawn from the top down.
    Image image;
    bool repeatsX = false;
    bool repeatsY = false;
    std::vector<Shared<Layer>> layers; ///< Bottom first.

    /// Takes `element` as its XML and derives its fields, but for its contents. Throws `ContentError`.
    void assign(Node element);
};

[[nodiscard]] std::optional<LayerKind> layerKindOf(const Node& element);

/// The groups round a layer, from the innermost out.
struct Enclosure {
    const Layer* group = nullptr;
    Shared<Enclosure> outer;
};

/// A layer with what its groups add to it.
struct PlacedLayer {
    const Layer* layer = nullptr;
    Key parent = Key::None;
    bool visible = true;
    bool locked = false;
    double opacity = 1;
    std::vector<std::string> tints;
    Point offset;
    Point parallax{1, 1};
    Shared<Enclosure> groups;
};

/// All layers in drawing order, each group before its own.
[[nodiscard]] std::vector<PlacedLayer> flatten(const std::vector<Shared<Layer>>& layers);

} // namespace wallsnap
