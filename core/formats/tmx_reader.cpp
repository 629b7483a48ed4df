#include "tmx_reader.h"

#include "errors.h"
#include "level_limits.h"
#include "text.h"
#include "tile_data.h"

#include <utility>

namespace wallsnap {
namespace {

class MapReader {
public:
    MapReader(const Files& files, Progress* progress, OnDamage onDamage)
        : library_(files, onDamage), progress_(progress) {}

    Level read(std::string bytes, const std::string& folder) {
        XmlDocument document = readRoot(std::move(bytes), "map");
        Node& root = document.root;
        level_.folder = folder;
        level_.style = share(std::move(document.style));
        Node header = Node::element(root.name, root.attributes);
        header.line = root.line;
        level_.assign(std::move(header));
        survey(root, 0);
        for (Node& child : root.children) {
            if (child.is("tileset")) {
                const Key key = level_.newKey();
                level_.tilesets.push_back(library_.use(std::exchange(child, Node::slot("tileset", key)), folder, key));
            }
        }
        level_.layers = takeLayers(root);
        level_.assign(std::move(root));
        return std::move(level_);
    }

private:
    [[nodiscard]] CellRect areaOf(const Node& layer) const {
        constexpr int kSide = limits::kCellsPerSide;
        const int fewest = level_.infinite ? 0 : 1;
        return {layer.whole("x", 0, -kSide, kSide), layer.whole("y", 0, -kSide, kSide),
                layer.whole("width", level_.extent.cols, fewest, kSide),
                layer.whole("height", level_.extent.rows, fewest, kSide)};
    }

    /// Checks depth and sizes before any cell is decoded.
    void survey(const Node& parent, int depth) {
        if (depth > limits::kNesting)
            throw ContentError(parent.line,
                               "groups are nested more than " + std::to_string(limits::kNesting) + " deep");
        for (const Node* group : parent.all("group"))
            survey(*group, depth + 1);
        for (const Node* layer : parent.all("layer")) {
            const CellRect whole = areaOf(*layer);
            if (const Node* data = layer->child("data")) {
                for (const CellRect& area : claimedAreas(*data, whole)) {
                    cells_ += area.count();
                    span_ = span_.united(area);
                    ticksInAll_ += lowerCase(data->get("encoding")) == "csv" ? area.rows + 1 : 1;
                }
            } else if (!level_.infinite) {
                cells_ += whole.count();
            }
            if (level_.infinite && std::max(span_.cols, span_.rows) > limits::kCellsPerSide)
                throw ContentError(layer->line, "the chunks span more than " + std::to_string(limits::kCellsPerSide) +
                                                    " cells a side, the limit");
            if (cells_ > limits::kCellsInAllLayers)
                throw ContentError(layer->line, "the layers hold more than " +
                                                    std::to_string(limits::kCellsInAllLayers) + " cells, the limit");
        }
    }

    std::vector<Shared<Layer>> takeLayers(Node& parent) {
        std::vector<Shared<Layer>> layers;
        for (Node& child : parent.children) {
            if (layerKindOf(child)) {
                const Key key = level_.newKey();
                layers.push_back(share(readLayer(std::exchange(child, Node::slot("layer", key)), key)));
            }
        }
        return layers;
    }

    Layer readLayer(Node element, Key key) {
        Layer layer;
        layer.key = key;
        if (element.is("group")) {
            layer.layers = takeLayers(element);
        } else if (element.is("imagelayer")) {
            layer.image = imageFrom(element.child("image"), level_.folder, library_.measure());
        } else if (element.is("layer")) {
            Node* data = element.child("data");
            const auto tick = [this] { report(progress_, ++ticks_ / ticksInAll_); };
            layer.data = share(data == nullptr ? TileData{}
                                               : readTileData(std::exchange(*data, Node::slot("data")), areaOf(element),
                                                              level_.infinite, tick));
            layer.cells = layer.data->asRead;
        } else {
            for (Node& child : element.children) {
                if (child.is("object")) {
                    const Key own = level_.newKey();
                    Node object = std::exchange(child, Node::slot("object", own));
                    layer.objects.push_back(share(library_.object(std::move(object), level_.folder, own)));
                }
            }
        }
        layer.assign(std::move(element));
        return layer;
    }

    Library library_;
    Progress* progress_;
    Level level_;
    CellRect span_;
    std::size_t cells_ = 0;
    double ticks_ = 0;
    double ticksInAll_ = 1;
};

} // namespace

Level readTmx(std::string bytes, const std::string& name, const std::string& folder, const Files& files,
              Progress* progress, OnDamage onDamage) try {
    return MapReader(files, progress, onDamage).read(std::move(bytes), folder);
} catch (const ContentError& error) {
    throw FileError(name, error);
}

void requireOrthogonal(const Level& level, const std::string& name) {
    if (!level.isOrthogonal())
        throw FileError(name, "the map's orientation is " + inQuotes(level.orientation) +
                                  ". Wallsnap edits and plays orthogonal maps; others can only be exported to .tmx");
}

} // namespace wallsnap
