#include "tmx_writer.h"

#include "json_forms.h"
#include "json_nodes.h"
#include "packing.h"
#include "text.h"
#include "tile_data.h"

namespace wallsnap {

namespace {

class TmjWriter {
public:
    TmjWriter(const Level& level, const WriteOptions& options)
        : level_(level), options_(options),
          packed_(compressAhead(level, options.encoding, WriteOptions::compressionLevel(level),
                                [&options] { report(options.progress, 0); })) {}

    void write(const Sink& sink) {
        Node map = options_.rebased(*level_.xml, level_.folder);
        for (const TilesetUse& use : level_.tilesets)
            map.append(options_.elementOf(use, level_.folder));
        addLayers(map, level_.layers);
        XmlStyle style = *level_.style;
        style.prolog.clear();
        if (!style.isJson())
            style = {.prolog = "", .crlf = style.crlf};
        XmlWriter buffer(style, sink);
        printJson(toJson(map, style.dialect,
                         [this](const Node& layer, JsonValue& json) { addData(*layers_.at(layer.key), layer, json); }),
                  style, [&buffer](std::string_view piece) { buffer.raw(piece); });
        buffer.finish();
    }

private:
    void addLayers(Node& parent, const std::vector<Shared<Layer>>& layers) {
        for (const Shared<Layer>& layer : layers) {
            Node& element = parent.append(options_.rebased(*layer->xml, level_.folder));
            layers_[element.key = layer->key] = layer.get();
            for (const Shared<Object>& object : layer->objects)
                element.append(options_.rebased(object->xml, level_.folder));
            addLayers(element, layer->layers);
        }
    }

    [[nodiscard]] JsonValue cellsOf(const Layer& layer, const DataBlock& block, Encoding encoding) const {
        if (isBase64(encoding))
            return JsonValue::string(base64Of(layer, block, encoding, packed_));
        const bool keepsLayout = level_.style->isJson() && layer.data->encoding == Encoding::Csv && block.before;
        JsonValue cells{JsonValue::Form::Numbers};
        cells.produce = [this, &layer, keepsLayout, own = block](const Sink& sink, const std::string& newLine) mutable {
            if (!keepsLayout)
                own = {.area = own.area,
                       .xml = {},
                       .before = "",
                       .after = "",
                       .rowBreak = newLine.empty() ? "" : newLine + "   ",
                       .cellGap = newLine.empty() ? "" : " ",
                       .packed = {}};
            sink(own.before.value_or(""));
            writeCsv(sink, layer.cells, own, [this] { report(options_.progress, 0); });
            sink(own.after.value_or(""));
        };
        return cells;
    }

    void addData(const Layer& layer, const Node& element, JsonValue& json) const {
        const TileData& data = *layer.data;
        const Encoding encoding = options_.encoding.value_or(data.encoding);
        const auto old = [&element](const char* key) { return element.origin ? element.origin->find(key) : nullptr; };
        if (data.blocks.empty() && !data.chunked && element.origin) {
            for (const char* key : {"data", "encoding", "compression"})
                if (old(key) != nullptr && data.xml.line != 0)
                    json.add(key, *old(key));
            return;
        }
        if (isBase64(encoding) || old("encoding") != nullptr)
            json.add("encoding", JsonValue::string(isBase64(encoding) ? "base64" : "csv"));
        if (isCompressed(encoding) || old("compression") != nullptr ||
            (isBase64(encoding) && old("encoding") == nullptr))
            json.add("compression", JsonValue::string(isCompressed(encoding) ? encodingName(encoding) : ""));
        if (data.chunked) {
            addChunks(layer, encoding, element, json);
        } else if (data.blocks.empty()) {
            DataBlock empty;
            empty.area = level_.extent;
            empty.packed = isCompressed(encoding) ? packCells(layer.cells, empty.area, encoding, -1) : "";
            json.add("data", cellsOf(layer, empty, encoding));
        } else {
            json.add("data", cellsOf(layer, *data.blocks.front(), encoding));
        }
    }

    void addChunks(const Layer& layer, Encoding encoding, const Node& element, JsonValue& json) const {
        JsonValue chunks = JsonValue::array();
        CellRect bounds;
        bool areAsRead = element.origin && element.origin->find("chunks") != nullptr &&
                         element.origin->find("chunks")->parts.size() == layer.data->blocks.size();
        for (const Shared<DataBlock>& block : layer.data->blocks) {
            chunks.parts.emplace_back(toJson(block->xml, Dialect::Json)).add("data", cellsOf(layer, *block, encoding));
            bounds = bounds.united(block->area);
            areAsRead = areAsRead && block->xml.origin;
        }
        json.add("chunks", std::move(chunks));
        for (const auto& [key, cells] : {std::pair{"startx", bounds.col},
                                         {"starty", bounds.row},
                                         {"width", bounds.cols},
                                         {"height", bounds.rows}}) {
            const JsonValue* old = areAsRead ? element.origin->find(key) : nullptr;
            if (!areAsRead)
                std::erase_if(json.parts, [own = key](const JsonValue& member) { return member.key == own; });
            if (json.find(key) == nullptr && (old != nullptr || !areAsRead))
                json.add(key, old != nullptr ? *old : JsonValue::number(cells));
        }
    }

    const Level& level_;
    const WriteOptions& options_;
    PackedBlocks packed_;
    std::unordered_map<Key, const Layer*> layers_;
};

} // namespace

void writeTmj(const Level& level, const WriteOptions& options, const Sink& sink) {
    TmjWriter(level, options).write(sink);
}

std::optional<MapSyntax> syntaxNamedBy(std::string_view path) {
    const std::string name = lowerCase(path);
    if (name.ends_with(".tmj") || name.ends_with(".json"))
        return MapSyntax::Json;
    return name.ends_with(".tmx") || name.ends_with(".xml") ? std::optional(MapSyntax::Tmx) : std::nullopt;
}

std::string lossesIn(const Level& level, MapSyntax syntax) {
    std::set<std::string> names;
    const auto look = [&](const Node& node) {
        (syntax == MapSyntax::Json ? addWhatJsonCannotHold : addWhatXmlCannotHold)(node, names);
    };
    look(*level.xml);
    if (syntax == MapSyntax::Json && (level.style->prolog + level.style->epilog).find("<!--") != std::string::npos)
        names.insert("comments");
    for (const TilesetUse& use : level.tilesets)
        look(use.reference ? *use.reference : use.tileset->xml);
    for (const PlacedLayer& placed : flatten(level.layers)) {
        look(*placed.layer->xml);
        if (const Shared<TileData>& data = placed.layer->data) {
            look(data->xml);
            for (const Shared<DataBlock>& block : data->blocks)
                look(block->xml);
        }
        for (const Shared<Object>& object : placed.layer->objects)
            look(object->xml);
    }
    return names.empty() ? ""
                         : std::string(syntax == MapSyntax::Json ? "JSON" : "TMX") + " has no place for " +
                               listOf(names) + ", which the file leaves out.";
}

} // namespace wallsnap
