#include "tmx_writer.h"

#include "text.h"
#include "tile_data.h"

#include <unordered_map>

namespace wallsnap {
namespace {

/// The tilesets, layers, objects or data that take the place of one kind of slot.
struct Batch {
    std::string_view slotName;
    std::vector<Key> keys;
    std::function<void(std::size_t)> write;
};

template <typename Items, typename KeyOf>
std::vector<Key> keysOf(const Items& items, const KeyOf& keyOf) {
    std::vector<Key> keys;
    keys.reserve(items.size());
    for (const auto& item : items)
        keys.push_back(std::invoke(keyOf, item));
    return keys;
}

bool isSlotFor(const Node& node, std::string_view name) {
    return node.kind == Node::Kind::Slot && node.name == name;
}

/// Deals parts out to their slots. A part stays where its own slot is, so the comments and unknown elements round it
/// stay round it; new and reordered parts go to the next slot that keeps the order.
class Dealer {
public:
    Dealer(const Batch& parts, const Node& parent) : parts_(parts) {
        for (std::size_t i = 0; i < parts.keys.size(); ++i)
            places_[parts.keys[i]] = i;
        for (const Node& child : parent.children)
            if (isSlotFor(child, parts.slotName))
                lastSlot_ = &child;
    }

    void dealTo(const Node& slot) {
        if (!isSlotFor(slot, parts_.slotName))
            return;
        const auto own = places_.find(slot.key);
        const std::size_t upTo = own != places_.end() ? own->second + 1 : 0;
        while (next_ < (&slot == lastSlot_ ? parts_.keys.size() : upTo))
            parts_.write(next_++);
    }

private:
    const Batch& parts_;
    std::unordered_map<Key, std::size_t> places_;
    const Node* lastSlot_ = nullptr;
    std::size_t next_ = 0;
};

class MapWriter {
public:
    MapWriter(const Level& level, const WriteOptions& options, const Sink& sink)
        : level_(level), options_(options),
          style_(level.style->isJson() ? XmlStyle{.crlf = level.style->crlf, .dialect = level.style->dialect}
                                       : *level.style),
          writer_(style_, sink) {
        for (const PlacedLayer& placed : flatten(level.layers))
            if (const Shared<TileData>& data = placed.layer->data)
                for (const Shared<DataBlock>& block : data->blocks)
                    ticksInAll_ += options.encoding.value_or(data->encoding) == Encoding::Csv ? block->area.rows : 1;
    }

    void write() {
        packed_ = compressAhead(level_, options_.encoding, WriteOptions::compressionLevel(level_), [this] { tick(); });
        const auto writeTileset = [this](std::size_t i) {
            writer_.write(options_.elementOf(level_.tilesets[i], level_.folder));
        };
        writeParent(*level_.xml,
                    {{"tileset", keysOf(level_.tilesets, &TilesetUse::key), writeTileset}, partsFor(level_.layers)});
        writer_.finish();
    }

private:
    void tick() { report(options_.progress, ++ticks_ / ticksInAll_); }

    [[nodiscard]] Node rebased(Node node) const { return options_.rebased(std::move(node), level_.folder); }

    Batch partsFor(const std::vector<Shared<Layer>>& layers) {
        return {"layer", keysOf(layers, &Layer::key), [this, &layers](std::size_t i) { writeLayer(*layers[i]); }};
    }

    void writeLayer(const Layer& layer) {
        const auto writeData = [&](std::size_t) {
            writeTileData(writer_, layer, options_.encoding.value_or(layer.data->encoding), packed_,
                          [this] { tick(); });
        };
        const auto writeObject = [&](std::size_t i) { writer_.write(rebased(layer.objects[i]->xml)); };
        // A layer that came with no `<data>` gets none until it is painted.
        const bool hasData =
            layer.data && (layer.data->xml.line != 0 || layer.data->chunked || !layer.data->blocks.empty());
        writeParent(*layer.xml, {{"data", std::vector<Key>(hasData ? 1 : 0), writeData},
                                 {"object", keysOf(layer.objects, &Object::key), writeObject},
                                 partsFor(layer.layers)});
    }

    void writeParent(const Node& original, const std::vector<Batch>& groups) {
        Node parent = rebased(original);
        const bool hadSlots = std::ranges::count(parent.children, Node::Kind::Slot, &Node::kind) > 0;
        for (const Batch& parts : groups) {
            const auto isOwn = [&](const Node& node) { return isSlotFor(node, parts.slotName); };
            if (parts.keys.empty()) {
                std::erase_if(parent.children, isOwn);
            } else if (std::ranges::none_of(parent.children, isOwn)) {
                // Tilesets must come before the layers that use them.
                const auto place =
                    std::ranges::find_if(parent.children, [](const Node& node) { return isSlotFor(node, "layer"); });
                parent.insert(static_cast<std::size_t>(place - parent.children.begin()),
                              Node::slot(std::string(parts.slotName)));
            }
        }
        if (parent.children.empty()) {
            if (hadSlots)
                parent.tail.reset();
            writer_.write(parent);
            return;
        }
        std::vector<Dealer> dealers;
        dealers.reserve(groups.size());
        for (const Batch& parts : groups)
            dealers.emplace_back(parts, parent);
        writer_.open(parent);
        for (const Node& child : parent.children) {
            writer_.write(child);
            for (Dealer& dealer : dealers)
                dealer.dealTo(child);
        }
        writer_.close(parent, parent.tail);
    }

    const Level& level_;
    const WriteOptions& options_;
    XmlStyle style_;
    XmlWriter writer_;
    PackedBlocks packed_;
    std::atomic<int> ticks_ = 0;
    double ticksInAll_ = 1;
};

} // namespace

std::string WriteOptions::pathFor(const std::string& reference, const std::string& from) const {
    std::string path = movedReference(reference, from, folder, copies);
    if (forwardSlashes)
        std::ranges::replace(path, '\\', '/');
    return path;
}

Node WriteOptions::rebased(Node node, const std::string& from) const {
    rewritePaths(node, [&](const std::string& path, const Node&) { return pathFor(path, from); });
    return node;
}

Node WriteOptions::elementOf(const TilesetUse& use, const std::string& from) const {
    Node element = rebased(use.reference ? *use.reference : use.tileset->xml, from);
    if (!element.has("firstgid"))
        element.attributes.insert(element.attributes.begin(), {"firstgid", "1"});
    element.setNumber("firstgid", use.firstGid);
    return element;
}

int WriteOptions::compressionLevel(const Level& level) {
    return static_cast<int>(
        std::clamp<std::int64_t>(parseWhole(level.xml->get("compressionlevel")).value_or(-1), -1, 22));
}

void writeTmx(const Level& level, const WriteOptions& options, const Sink& sink) {
    MapWriter(level, options, sink).write();
}

std::string tmxToString(const Level& level, const WriteOptions& options) {
    std::string text;
    writeTmx(level, options, [&text](std::string_view piece) { text += piece; });
    return text;
}

} // namespace wallsnap
