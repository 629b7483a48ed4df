#include "tiled_exports.h"

#include "data_tree.h"
#include "ids.h"
#include "layer_edits.h"
#include "outline.h"
#include "packing.h"
#include "text.h"

namespace wallsnap {
namespace {

/// As Tiled writes a colour: lower case, with the alpha only if it is not opaque or `always`.
std::string hexColour(const std::string& text, bool always = false) {
    const std::optional<std::array<int, 4>> parts = colourParts(text);
    if (!parts)
        return text;
    std::string hex = "#";
    for (std::size_t i = always || (*parts)[0] != 255 ? 0 : 1; i < parts->size(); ++i)
        for (const int digit : {(*parts)[i] / 16, (*parts)[i] % 16})
            hex += "0123456789abcdef"[digit];
    return hex;
}

class JsonBuilder {
public:
    JsonBuilder(const Level& level, const WriteOptions& options, DataWriter& data)
        : level_(level), options_(options), data_(data) {}

    Json map() {
        const Node& xml = *level_.xml;
        Json json{{"type", "map"}, {"version", "1.8"}};
        json.update(headOf(level_));
        json["infinite"] = level_.infinite;
        json["compressionlevel"] = numberValue(xml, "compressionlevel", -1);
        copyText(json, xml, {"tiledversion", "class"});
        copyNumbers(json, xml, {"parallaxoriginx", "parallaxoriginy"}, 0);
        copyColour(json, xml, "backgroundcolor");
        if (const CellRect chunk = chunkSizeOf(level_); chunk != CellRect{0, 0, 16, 16})
            json["editorsettings"]["chunksize"] = {{"width", chunk.cols}, {"height", chunk.rows}};
        addProperties(json, xml, level_.folder);
        json["tilesets"] = Json::array();
        for (const TilesetUse& use : level_.tilesets) {
            Json& entry = json["tilesets"].emplace_back(Json{{"firstgid", use.firstGid}});
            if (use.reference)
                entry["source"] = options_.pathFor(use.reference->get("source"), level_.folder);
            else
                entry.update(tileset(*use.tileset));
        }
        json["layers"] = layers(level_.layers);
        return json;
    }

private:
    using Names = std::initializer_list<const char*>;

    static void copyText(Json& json, const Node& xml, Names names) {
        for (const char* name : names)
            if (!xml.get(name).empty())
                json[name] = xml.get(name);
    }
    static void copyNumbers(Json& json, const Node& xml, Names names, double standard) {
        if (std::ranges::any_of(names, [&](const char* name) { return numberValue(xml, name, standard) != standard; }))
            for (const char* name : names)
                json[name] = numberValue(xml, name, standard);
    }
    static void copyFlags(Json& json, const Node& xml, Names names, bool standard) {
        for (const char* name : names)
            if (flagValue(xml, name, standard) != standard)
                json[name] = !standard;
    }
    static void copyColour(Json& json, const Node& xml, const char* name) {
        if (xml.has(name))
            json[name] = hexColour(xml.get(name));
    }

    [[nodiscard]] Json valueOf(const Node& element, const std::string& folder) const {
        const Property property = propertyFrom(element);
        if (property.type == "file" && !property.value.empty())
            return options_.pathFor(property.value, folder);
        if (property.type == "color")
            return hexColour(property.value, true);
        if (property.type != "class" && property.type != "list")
            return plainValue(property);
        Json members = property.type == "class" ? Json::object() : Json::array();
        std::map<std::string, std::size_t> places;
        for (const auto& [name, member] : membersOf(element)) {
            if (members.is_object())
                addMember(members, name, valueOf(*member, folder), places);
            else
                members.push_back(typedValue(*member, folder));
        }
        return members;
    }

    [[nodiscard]] Json typedValue(const Node& element, const std::string& folder) const {
        Json json{{"type", element.get("type", "string")}, {"value", valueOf(element, folder)}};
        copyText(json, element, {"propertytype"});
        return json;
    }

    void addProperties(Json& json, const Node& owner, const std::string& folder) const {
        const auto members = membersOf(owner);
        for (const auto& [name, element] : std::map<std::string, const Node*>(members.rbegin(), members.rend()))
            json["properties"].emplace_back(Json{{"name", name}}).update(typedValue(*element, folder));
    }

    void addImage(Json& json, const Node& owner, const Image& image, const std::string& folder) const {
        const Node* element = owner.child("image");
        if (element == nullptr)
            return;
        json["image"] = image.base64 ? "data:image/" + element->get("format", "png") + ";base64," +
                                           std::string(trimmed(*image.base64))
                                     : (image.path.empty() ? "" : options_.pathFor(element->get("source"), folder));
        if (!owner.is("imagelayer") || image.size != PixelSize{})
            json.update({{"imagewidth", image.size.width}, {"imageheight", image.size.height}});
        if (!image.transparent.empty())
            json["transparentcolor"] = hexColour(image.transparent);
    }

    [[nodiscard]] Json object(const Object& object, const std::string& folder) const {
        const Node& xml = object.xml;
        Json json{{"id", object.id}, {"x", numberValue(object.position.x)}, {"y", numberValue(object.position.y)}};
        const auto own = [&](const char* name, const Json& value, bool overridden) {
            if (!object.pattern || overridden)
                json[name] = value;
        };
        if (object.pattern)
            json["template"] = options_.pathFor(xml.get("template"), folder);
        const PixelSize natural = object.gid != 0 ? sizeOf(level_, level_.tileOf(object)) : PixelSize{};
        own("name", object.name, xml.has("name"));
        own("type", object.type, !typeOf(xml).empty());
        own("width", numberValue(object.width != 0 ? object.width : natural.width),
            xml.has("width") || xml.has("height"));
        own("height", numberValue(object.height != 0 ? object.height : natural.height),
            xml.has("width") || xml.has("height"));
        own("rotation", numberValue(object.rotationDegrees), xml.has("rotation"));
        own("visible", object.visible, xml.has("visible"));
        if (object.gid != 0 && !object.gidFromTemplate)
            json["gid"] = object.gid;
        copyNumbers(json, xml, {"opacity"}, 1);
        addProperties(json, xml, folder);
        const Node* shape = object.shapeElement();
        if (shape == nullptr || xml.child(shape->name) == nullptr)
            return json;
        Json& value = json[shape->name] = true;
        if (object.shape == Shape::Text) {
            value = {{"text", shape->text()}};
            copyText(value, *shape, {"fontfamily", "halign", "valign"});
            copyNumbers(value, *shape, {"pixelsize"}, 16);
            copyFlags(value, *shape, {"wrap", "bold", "italic", "underline", "strikeout"}, false);
            copyFlags(value, *shape, {"kerning"}, true);
            copyColour(value, *shape, "color");
        } else if (object.shape == Shape::Polygon || object.shape == Shape::Polyline) {
            value = Json::array();
            for (const Point point : object.points)
                value.push_back({{"x", numberValue(point.x)}, {"y", numberValue(point.y)}});
        }
        return json;
    }

    [[nodiscard]] Json layerHead(const Node& xml, const std::string& folder) const {
        Json json{{"type", xml.is("layer") ? "tilelayer" : xml.name},
                  {"name", xml.get("name")},
                  {"x", 0},
                  {"y", 0},
                  {"visible", flagValue(xml, "visible", true)},
                  {"opacity", numberValue(xml, "opacity", 1)}};
        copyNumbers(json, xml, {"id"}, 0);
        copyNumbers(json, xml, {"offsetx", "offsety"}, 0);
        copyNumbers(json, xml, {"parallaxx"}, 1);
        copyNumbers(json, xml, {"parallaxy"}, 1);
        copyFlags(json, xml, {"locked", "repeatx", "repeaty"}, false);
        copyText(json, xml, {"class", "mode"});
        copyColour(json, xml, "tintcolor");
        addProperties(json, xml, folder);
        if (xml.is("objectgroup")) {
            json["draworder"] = xml.get("draworder", "topdown");
            copyColour(json, xml, "color");
            json["objects"] = Json::array();
        }
        return json;
    }

    void addCells(Json& json, const Layer& layer) {
        if (const Encoding encoding = data_.encodingOf(layer); isBase64(encoding))
            json.update(
                {{"encoding", "base64"}, {"compression", isCompressed(encoding) ? encodingName(encoding) : ""}});
        if (!level_.infinite) {
            json.update({{"width", level_.extent.cols},
                         {"height", level_.extent.rows},
                         {"data", data_.cells(layer, level_.extent)}});
            return;
        }
        CellRect bounds;
        json["chunks"] = Json::array();
        for (const CellRect& area : data_.chunksOf(layer))
            json["chunks"].push_back({{"x", area.col},
                                      {"y", area.row},
                                      {"width", area.cols},
                                      {"height", area.rows},
                                      {"data", data_.cells(layer, area)}});
        forEachTile(layer.cells, [&](CellPos cell, Gid) {
            bounds = bounds.united({floorDiv(cell.col, 16) * 16, floorDiv(cell.row, 16) * 16, 16, 16});
        });
        json.update({{"startx", bounds.col}, {"starty", bounds.row}, {"width", bounds.cols}, {"height", bounds.rows}});
    }

    Json layers(const std::vector<Shared<Layer>>& list) {
        Json all = Json::array();
        for (const Shared<Layer>& layer : list) {
            Json& json = all.emplace_back(layerHead(*layer->xml, level_.folder));
            for (const Shared<Object>& each : layer->objects)
                json["objects"].push_back(object(*each, level_.folder));
            if (layer->kind == LayerKind::Tiles) {
                addCells(json, *layer);
            } else if (layer->kind == LayerKind::Group) {
                json["layers"] = layers(layer->layers);
            } else if (layer->kind == LayerKind::Image) {
                json["image"] = "";
                addImage(json, *layer->xml, layer->image, level_.folder);
                if (layer->offset != Point{})
                    json.update({{"offsetx", numberValue(layer->offset.x)}, {"offsety", numberValue(layer->offset.y)}});
            }
        }
        return all;
    }

    [[nodiscard]] Json tile(const Node& xml, const Tile& tile, const std::string& folder) const {
        Json json{{"id", numberValue(xml, "id", 0)}};
        if (!tile.type.empty())
            json["type"] = tile.type;
        copyNumbers(json, xml, {"probability"}, 1);
        copyNumbers(json, xml, {"x", "y", "width", "height"}, 0);
        addProperties(json, xml, folder);
        addImage(json, xml, tile.image, folder);
        if (const Node* group = xml.child("objectgroup")) {
            json["objectgroup"] = layerHead(*group, folder);
            for (const Object& shape : tile.shapes)
                json["objectgroup"]["objects"].push_back(object(shape, folder));
        }
        for (const AnimationFrame& frame : tile.animation)
            json["animation"].push_back({{"tileid", frame.tileId}, {"duration", frame.durationMs}});
        return json;
    }

    [[nodiscard]] Json wangSet(const WangSet& set, const std::string& folder) const {
        Json json{{"name", set.name},
                  {"type", set.type()},
                  {"tile", set.tileId},
                  {"colors", Json::array()},
                  {"wangtiles", Json::array()}};
        addProperties(json, set.xml, folder);
        for (const WangSet::Colour& colour : set.colours)
            addProperties(json["colors"].emplace_back(Json{{"name", colour.name},
                                                           {"color", hexColour(colour.rgb)},
                                                           {"tile", colour.tileId},
                                                           {"probability", numberValue(colour.probability)}}),
                          colour.xml, folder);
        for (const WangSet::Entry& entry : set.tiles)
            json["wangtiles"].push_back({{"tileid", entry.tileId}, {"wangid", entry.colours}});
        return json;
    }

    [[nodiscard]] Json tileset(const Tileset& own) const {
        const Node& xml = own.xml;
        const bool sheet = own.image.isSet();
        const PixelSize size = sheet ? own.tileSize : own.largestTile;
        Json json{{"name", own.name},
                  {"tilewidth", size.width},
                  {"tileheight", size.height},
                  {"margin", own.margin},
                  {"spacing", own.spacing},
                  {"columns", sheet ? Json(own.columns) : numberValue(xml, "columns", 0)},
                  {"tilecount", own.tileCount()}};
        copyText(json, xml, {"class", "objectalignment", "tilerendersize", "fillmode"});
        copyColour(json, xml, "backgroundcolor");
        addImage(json, xml, own.image, own.folder);
        addProperties(json, xml, own.folder);
        if (own.offset != Point{})
            json["tileoffset"] = {{"x", numberValue(own.offset.x)}, {"y", numberValue(own.offset.y)}};
        if (const Node* grid = xml.child("grid"))
            json["grid"] = {{"orientation", grid->get("orientation", "orthogonal")},
                            {"width", numberValue(*grid, "width", 0)},
                            {"height", numberValue(*grid, "height", 0)}};
        if (const Node* allowed = xml.child("transformations"))
            for (const char* name : {"hflip", "vflip", "rotate", "preferuntransformed"})
                json["transformations"][name] = flagValue(*allowed, name, false);
        for (const Node* element : xml.all("tile"))
            if (Json entry =
                    tile(withOwnProperties(*element), *own.tile(element->whole("id", 0, 0, INT32_MAX)), own.folder);
                entry.size() > 1)
                json["tiles"].push_back(std::move(entry));
        for (const WangSet& set : own.wangSets)
            json["wangsets"].push_back(wangSet(set, own.folder));
        return json;
    }

    const Level& level_;
    const WriteOptions& options_;
    DataWriter& data_;
};

} // namespace

void writeJson(const Level& level, const WriteOptions& options, const Sink& sink) {
    Level numbered = level;
    addMissingIds(numbered);
    DataWriter data(numbered, options);
    data.write(JsonBuilder(numbered, options, data).map(), Syntax::Json, sink);
}

} // namespace wallsnap
