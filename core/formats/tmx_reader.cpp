#include "tmx_reader.h"

#include "conventions.h"
#include "errors.h"
#include "level_limits.h"
#include "paths.h"
#include "text.h"
#include "tile_data.h"
#include "xml_reader.h"

#include <utility>

namespace wallsnap {
namespace {

XmlDocument readRoot(std::string bytes, const std::string& root) {
    XmlDocument document = readXml(std::move(bytes));
    if (!document.root.is(root))
        throw ContentError(document.root.line, "this is not a " + root + ": it starts with <" + document.root.name +
                                                   ">, not <" + root + ">");
    return document;
}

/// Tiled can also keep tilesets and templates as JSON. Those are not read, and count as missing.
bool isReadable(const std::string& path, const Files& files) {
    const std::string lower = lowerCase(path);
    return !lower.ends_with(".tsj") && !lower.ends_with(".tj") && !lower.ends_with(".json") && files.exists(path);
}

/// Reads the files that a map names, each once.
class Library {
public:
    explicit Library(const Files& files) : files_(files) {}

    [[nodiscard]] ImageMeasure measure() {
        return [this](const std::string& path) {
            const auto found = images_.find(path);
            return found != images_.end() ? found->second : images_[path] = files_.imageSize(path);
        };
    }

    Shared<Tileset> parseTileset(std::string bytes, const std::string& path) try {
        XmlDocument document = readRoot(std::move(bytes), "tileset");
        if (document.root.has("source"))
            throw ContentError(document.root.line, "a tileset file cannot refer to another");
        Tileset tileset = derive(std::move(document.root), folderOf(path));
        tileset.path = path;
        tileset.style = std::move(document.style);
        return share(std::move(tileset));
    } catch (const ContentError& error) {
        throw FileError(path, error);
    }

    Shared<Tileset> tileset(const std::string& path) {
        Shared<Tileset>& known = tilesets_[path];
        if (!known && isReadable(path, files_)) {
            known = parseTileset(files_.read(path), path);
        } else if (!known) {
            Tileset missing;
            missing.path = path;
            missing.name = fileNameOf(path);
            missing.missing = true;
            known = share(std::move(missing));
        }
        return known;
    }

    TilesetUse use(Node element, const std::string& folder, Key key) {
        const auto firstGid = static_cast<Gid>(element.wide("firstgid", 1, 1, withoutFlags(~Gid{0})));
        if (const std::string source = element.get("source"); !source.empty())
            return {key, firstGid, share(std::move(element)), tileset(resolvePath(folder, source))};
        return {key, firstGid, nullptr, share(derive(std::move(element), folder))};
    }

    Object object(Node element, const std::string& folder, Key key) {
        const std::string source = element.get("template");
        Shared<Template> own = source.empty() ? nullptr : pattern(resolvePath(folder, source));
        Object read = objectFrom(std::move(element), key, std::move(own));
        requireReadableSize(read);
        return read;
    }

    Shared<Template> pattern(const std::string& path) {
        if (const auto found = templates_.find(path); found != templates_.end()) {
            if (!found->second)
                throw FileError(path, "the template refers to itself");
            return found->second;
        }
        if (++templateDepth_ > limits::kNesting)
            throw FileError(path,
                            "templates refer to templates more than " + std::to_string(limits::kNesting) + " deep");
        templates_[path] = nullptr;
        Shared<Template> read = share(isReadable(path, files_) ? parseTemplate(path) : Template{path, true, {}, {}});
        --templateDepth_;
        return templates_[path] = read;
    }

private:
    Tileset derive(Node element, const std::string& folder) {
        Tileset tileset = tilesetFrom(std::move(element), folder, measure());
        for (const auto& entry : tileset.tiles)
            std::ranges::for_each(entry.second.shapes, requireReadableSize);
        return tileset;
    }

    Template parseTemplate(const std::string& path) try {
        const Node root = readRoot(files_.read(path), "template").root;
        if (root.child("object") == nullptr)
            throw ContentError(root.line, "the template has no <object>");
        Template read{path, false, object(*root.child("object"), folderOf(path), Key::None), {}};
        for (const Node* element : root.all("tileset"))
            read.tilesets.push_back(use(*element, folderOf(path), Key::None));
        return read;
    } catch (const ContentError& error) {
        throw FileError(path, error);
    }

    const Files& files_;
    std::map<std::string, Shared<Tileset>> tilesets_;
    std::map<std::string, Shared<Template>> templates_; ///< Null while it is being read.
    std::map<std::string, std::optional<PixelSize>> images_;
    int templateDepth_ = 0;
};

class MapReader {
public:
    MapReader(const Files& files, Progress* progress) : library_(files), progress_(progress) {}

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
                for (const CellRect& area : claimedAreas(*data, whole, level_.infinite)) {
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
              Progress* progress) try {
    return MapReader(files, progress).read(std::move(bytes), folder);
} catch (const ContentError& error) {
    throw FileError(name, error);
}

Shared<Tileset> readTileset(const std::string& path, const Files& files) {
    return Library(files).tileset(path);
}

Shared<Tileset> readTileset(std::string bytes, const std::string& path, const Files& files) {
    return Library(files).parseTileset(std::move(bytes), path);
}

Shared<Template> readTemplate(const std::string& path, const Files& files) {
    return Library(files).pattern(path);
}

void requireOrthogonal(const Level& level, const std::string& name) {
    if (!level.isOrthogonal())
        throw FileError(name, "the map's orientation is " + inQuotes(level.orientation) +
                                  ". Wallsnap edits and plays orthogonal maps; others can only be exported to .tmx");
}

} // namespace wallsnap
