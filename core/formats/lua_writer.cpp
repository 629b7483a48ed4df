#include "tiled_exports.h"

#include "data_tree.h"
#include "ids.h"
#include "outline.h"
#include "packing.h"
#include "self_contained.h"

namespace wallsnap {
namespace {

class LuaBuilder {
public:
    LuaBuilder(const Level& level, const WriteOptions& options, DataWriter& data)
        : level_(level), options_(options), data_(data) {}

    Json map() {
        const Node& xml = *level_.xml;
        Json table{{"version", "1.5"}, {"luaversion", "5.1"}};
        table.update(headOf(level_));
        table["properties"] = properties(xml, level_.folder);
        addClass(table, xml);
        addColour(table, xml, "backgroundcolor");
        if (xml.has("parallaxoriginx") || xml.has("parallaxoriginy"))
            table["parallaxorigin"] = {{"x", numberValue(xml, "parallaxoriginx", 0)},
                                       {"y", numberValue(xml, "parallaxoriginy", 0)}};
        table["tilesets"] = Json::array();
        for (const TilesetUse& use : level_.tilesets) {
            Json& entry = table["tilesets"].emplace_back(Json{{"name", use.tileset->name}, {"firstgid", use.firstGid}});
            if (use.reference)
                entry["filename"] = options_.pathFor(use.reference->get("source"), level_.folder);
            else
                addTileset(entry, *use.tileset);
        }
        table["layers"] = layers(level_.layers);
        return table;
    }

private:
    static void addClass(Json& table, const Node& xml) {
        if (xml.has("class"))
            table["class"] = xml.get("class");
    }

    static Json colourList(const std::string& text) {
        const auto [a, r, g, b] = colourParts(text).value_or(std::array{255, 0, 0, 0});
        return a == 255 ? Json{r, g, b} : Json{r, g, b, a};
    }

    static void addColour(Json& table, const Node& xml, const char* name) {
        if (xml.has(name))
            table[name] = colourList(xml.get(name));
    }

    [[nodiscard]] Json properties(const Node& owner, const std::string& folder) const {
        const bool isList = (owner.is("property") || owner.is("item")) && owner.get("type") == "list";
        Json table = isList ? Json::array() : Json::object();
        std::map<std::string, std::size_t> places;
        for (const auto& [name, element] : membersOf(owner)) {
            const Property property = propertyFrom(*element);
            Json value = plainValue(property);
            if (property.type == "class" || property.type == "list")
                value = properties(*element, folder);
            else if (property.type == "object")
                value = {{"id", value}};
            else if (property.type == "file" && !property.value.empty())
                value = options_.pathFor(property.value, folder);
            if (isList)
                table.push_back(std::move(value));
            else
                addMember(table, name, std::move(value), places);
        }
        return table;
    }

    void addImage(Json& table, const Node& owner, const Image& image, const std::string& folder) const {
        const Node* element = owner.child("image");
        table["image"] = image.path.empty() ? "" : options_.pathFor(element->get("source"), folder);
        if (!image.transparent.empty())
            table["transparentcolor"] = (image.transparent.starts_with('#') ? "" : "#") + image.transparent;
    }

    [[nodiscard]] Json object(const Object& object, const std::string& folder) const {
        const Node* shape = object.shapeElement();
        const PixelSize natural = object.gid != 0 ? sizeOf(level_, level_.tileOf(object)) : PixelSize{};
        Json table{{"id", object.id},
                   {"name", object.name},
                   {"type", object.type},
                   {"shape", shape != nullptr ? shape->name : "rectangle"},
                   {"x", numberValue(object.position.x)},
                   {"y", numberValue(object.position.y)},
                   {"width", numberValue(object.width != 0 ? object.width : natural.width)},
                   {"height", numberValue(object.height != 0 ? object.height : natural.height)},
                   {"rotation", numberValue(object.rotationDegrees)},
                   {"visible", object.visible},
                   {"properties", properties(object.xml, folder)}};
        if (object.gid != 0)
            table["gid"] = object.gid;
        if (object.opacity != 1)
            table["opacity"] = object.opacity;
        for (const Point point : object.points)
            table[shape->name].push_back({{"x", numberValue(point.x)}, {"y", numberValue(point.y)}});
        if (object.shape != Shape::Text)
            return table;
        table["text"] = shape->text();
        for (const char* name : {"fontfamily", "halign", "valign"})
            if (shape->has(name))
                table[name] = shape->get(name);
        if (shape->has("pixelsize"))
            table["pixelsize"] = numberValue(*shape, "pixelsize", 16);
        for (const char* name : {"wrap", "bold", "italic", "underline", "strikeout", "kerning"})
            if (shape->has(name))
                table[name] = flagValue(*shape, name, false);
        addColour(table, *shape, "color");
        return table;
    }

    [[nodiscard]] Json layerHead(const Node& xml, const std::string& folder) const {
        Json table{{"type", xml.is("layer") ? "tilelayer" : xml.name},
                   {"name", xml.get("name")},
                   {"visible", flagValue(xml, "visible", true)},
                   {"opacity", numberValue(xml, "opacity", 1)},
                   {"offsetx", numberValue(xml, "offsetx", 0)},
                   {"offsety", numberValue(xml, "offsety", 0)},
                   {"parallaxx", numberValue(xml, "parallaxx", 1)},
                   {"parallaxy", numberValue(xml, "parallaxy", 1)},
                   {"properties", properties(xml, folder)}};
        if (xml.has("id"))
            table["id"] = numberValue(xml, "id", 0);
        if (xml.has("mode"))
            table["mode"] = xml.get("mode");
        addClass(table, xml);
        addColour(table, xml, "tintcolor");
        if (xml.is("objectgroup"))
            table.update({{"draworder", xml.get("draworder", "topdown")}, {"objects", Json::array()}});
        return table;
    }

    void addCells(Json& table, const Layer& layer) {
        const Encoding encoding = data_.encodingOf(layer);
        table.update({{"x", 0},
                      {"y", 0},
                      {"width", numberValue(*level_.xml, "width", 0)},
                      {"height", numberValue(*level_.xml, "height", 0)},
                      {"encoding", isBase64(encoding) ? "base64" : "lua"}});
        if (isCompressed(encoding))
            table["compression"] = encodingName(encoding);
        table[level_.infinite ? "chunks" : "data"] =
            level_.infinite ? Json::array() : data_.cells(layer, level_.extent);
        for (const CellRect& area : level_.infinite ? data_.chunksOf(layer) : std::vector<CellRect>())
            table["chunks"].push_back({{"x", area.col},
                                       {"y", area.row},
                                       {"width", area.cols},
                                       {"height", area.rows},
                                       {"data", data_.cells(layer, area)}});
    }

    Json layers(const std::vector<Shared<Layer>>& list) {
        Json all = Json::array();
        for (const Shared<Layer>& layer : list) {
            Json& table = all.emplace_back(layerHead(*layer->xml, level_.folder));
            for (const Shared<Object>& each : layer->objects)
                table["objects"].push_back(object(*each, level_.folder));
            if (layer->kind == LayerKind::Tiles) {
                addCells(table, *layer);
            } else if (layer->kind == LayerKind::Group) {
                table["layers"] = layers(layer->layers);
            } else if (layer->kind == LayerKind::Image) {
                addImage(table, *layer->xml, layer->image, level_.folder);
                table.update({{"offsetx", numberValue(layer->offset.x)},
                              {"offsety", numberValue(layer->offset.y)},
                              {"repeatx", flagValue(*layer->xml, "repeatx", false)},
                              {"repeaty", flagValue(*layer->xml, "repeaty", false)}});
            }
        }
        return all;
    }

    [[nodiscard]] Json tile(const Node& xml, const Tile& tile, const std::string& folder) const {
        Json table{{"id", numberValue(xml, "id", 0)}};
        if (!tile.type.empty())
            table["type"] = tile.type;
        if (!tile.properties.empty())
            table["properties"] = properties(xml, folder);
        if (tile.probability != 1)
            table["probability"] = numberValue(tile.probability);
        if (tile.image.isSet()) {
            addImage(table, xml, tile.image, folder);
            table.update({{"width", tile.part.width}, {"height", tile.part.height}});
            if (xml.has("x") || xml.has("y"))
                table.update({{"x", tile.part.x}, {"y", tile.part.y}});
        }
        if (const Node* group = xml.child("objectgroup")) {
            table["objectGroup"] = layerHead(*group, folder);
            for (const Object& shape : tile.shapes)
                table["objectGroup"]["objects"].push_back(object(shape, folder));
        }
        for (const AnimationFrame& frame : tile.animation)
            table["animation"].push_back({{"tileid", frame.tileId}, {"duration", frame.durationMs}});
        return table;
    }

    void addTileset(Json& table, const Tileset& own) const {
        const Node& xml = own.xml;
        const bool sheet = own.image.isSet();
        const PixelSize size = sheet ? own.tileSize : own.largestTile;
        const Node grid = xml.child("grid") != nullptr ? *xml.child("grid") : Node();
        table.update({{"tilewidth", size.width},
                      {"tileheight", size.height},
                      {"spacing", own.spacing},
                      {"margin", own.margin},
                      {"columns", sheet ? Json(own.columns) : numberValue(xml, "columns", 0)},
                      {"tilecount", own.tileCount()},
                      {"objectalignment", xml.get("objectalignment", "unspecified")},
                      {"tileoffset", {{"x", numberValue(own.offset.x)}, {"y", numberValue(own.offset.y)}}},
                      {"grid",
                       {{"orientation", grid.get("orientation", "orthogonal")},
                        {"width", numberValue(grid, "width", size.width)},
                        {"height", numberValue(grid, "height", size.height)}}},
                      {"properties", properties(xml, own.folder)},
                      {"wangsets", Json::array()},
                      {"tiles", Json::array()}});
        for (const char* name : {"tilerendersize", "fillmode"})
            if (xml.has(name))
                table[name] = xml.get(name);
        addClass(table, xml);
        addColour(table, xml, "backgroundcolor");
        if (sheet) {
            addImage(table, xml, own.image, own.folder);
            table.update({{"imagewidth", own.image.size.width}, {"imageheight", own.image.size.height}});
        }
        for (const WangSet& set : own.wangSets) {
            Json& entry = table["wangsets"].emplace_back(Json{{"name", set.name},
                                                              {"tile", set.tileId},
                                                              {"properties", properties(set.xml, own.folder)},
                                                              {"colors", Json::array()},
                                                              {"wangtiles", Json::array()}});
            for (const WangSet::Colour& colour : set.colours)
                entry["colors"].push_back({{"color", colourList(colour.rgb)},
                                           {"name", colour.name},
                                           {"probability", numberValue(colour.probability)},
                                           {"tile", colour.tileId},
                                           {"properties", properties(colour.xml, own.folder)}});
            for (const WangSet::Entry& each : set.tiles)
                entry["wangtiles"].push_back({{"wangid", each.colours}, {"tileid", each.tileId}});
        }
        for (const Node* element : xml.all("tile"))
            if (Json entry =
                    tile(withOwnProperties(*element), *own.tile(element->whole("id", 0, 0, INT32_MAX)), own.folder);
                entry.size() > 1)
                table["tiles"].push_back(std::move(entry));
    }

    const Level& level_;
    const WriteOptions& options_;
    DataWriter& data_;
};

} // namespace

void writeLua(const Level& level, const WriteOptions& options, const Sink& sink) {
    Level plain = level;
    addMissingIds(plain);
    detachTemplates(plain);
    DataWriter data(plain, options);
    data.write(LuaBuilder(plain, options, data).map(), Syntax::Lua, sink);
}

} // namespace wallsnap
