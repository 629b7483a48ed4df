#include "json_nodes.h"

#include "errors.h"
#include "json_forms.h"
#include "properties.h"
#include "text.h"

#include <algorithm>
#include <map>

namespace wallsnap {

namespace {

/// The members of a JSON object that nothing has read yet.
class Unread {
public:
    explicit Unread(JsonValue& object) {
        if (!object.isObject())
            throw ContentError(object.line,
                               (object.key.empty() ? "an item" : inQuotes(object.key)) + " is not an object");
        for (JsonValue& member : object.parts)
            members_[member.key] = &member;
    }

    /// One that is null stays unread.
    JsonValue* take(std::string_view key) {
        const auto found = members_.find(key);
        return found != members_.end() && !found->second->isNull() ? members_.extract(found).mapped() : nullptr;
    }
    /// So does one that says nothing.
    JsonValue* takeFilled(std::string_view key) {
        const auto found = members_.find(key);
        return found != members_.end() && !found->second->saysNothing() ? take(key) : nullptr;
    }
    [[nodiscard]] const std::map<std::string_view, JsonValue*>& rest() const { return members_; }

private:
    std::map<std::string_view, JsonValue*> members_;
};

std::vector<JsonValue>& itemsOf(JsonValue& list) {
    if (!list.isArray())
        throw ContentError(list.line, inQuotes(list.key) + " is not a list of objects");
    return list.parts;
}

class NodeMaker {
public:
    explicit NodeMaker(JsonValue root) : root_(std::make_shared<JsonValue>(std::move(root))) {}

    [[nodiscard]] JsonValue& root() const { return *root_; }
    [[nodiscard]] bool sawOldForms() const { return sawOldForms_; }

    Node element(const std::string& name, JsonValue& json) {
        const ElementForm& form = *formOfElement(name);
        Unread unread(json);
        Node node = nodeFor(name, json);
        if (!form.type.empty())
            unread.take("type");
        addFields(node, form, json, unread);
        bool hasProperties = false;
        for (const JsonBranch& branch : form.branches) {
            // TMX has them after a few small elements, and before all else.
            if (branch.count != JsonBranch::Count::One || name != "tileset" || branch.key == "transformations")
                if (!std::exchange(hasProperties, true))
                    addPropertiesAndImage(node, form, unread);
            addBranch(node, branch, unread);
        }
        if (!hasProperties)
            addPropertiesAndImage(node, form, unread);
        addOwnContent(node, unread);
        addForeign(node, unread);
        return node;
    }

    Node propertyList(JsonValue& json, const JsonValue* types = nullptr) {
        Node list = Node::element("properties");
        list.line = json.line;
        if (json.isObject())
            addMembers(list, json, types);
        else
            for (JsonValue& item : itemsOf(json))
                list.append(typedValue("property", item));
        return list;
    }

private:
    [[nodiscard]] Node nodeFor(const std::string& name, const JsonValue& json) const {
        Node node = Node::element(name);
        node.line = json.line;
        node.origin = {root_, &json};
        return node;
    }

    [[nodiscard]] Node foreign(const JsonValue& member) const {
        Node node = nodeFor(member.key, member);
        node.kind = Node::Kind::Foreign;
        node.content = trimmed(jsonToString(member, {}));
        return node;
    }

    void addForeign(Node& node, const Unread& unread) const {
        for (const auto& member : unread.rest())
            node.append(foreign(*member.second));
    }

    static void addFields(Node& node, const ElementForm& form, const JsonValue& json, Unread& unread) {
        const bool hasOneType = node.is("object") || node.is("tile");
        for (const JsonField& field : form.fields) {
            const JsonValue* value = unread.take(hasOneType && field.key == "type" ? keyOfType(json) : field.key);
            if (value == nullptr)
                continue;
            std::string text = attributeOf(*value, field);
            if (field.standard == nullptr || text != field.standard || node.has("template"))
                node.set(field.key, std::move(text));
        }
    }

    void addBranch(Node& node, const JsonBranch& branch, Unread& unread) {
        JsonValue* json =
            branch.count == JsonBranch::Count::List ? unread.takeFilled(branch.key) : unread.take(branch.key);
        if (branch.key == "tiles" && (json != nullptr ? json->isObject() : unread.rest().contains("tileproperties"))) {
            addOldTiles(node, json, unread);
        } else if (json != nullptr && branch.count == JsonBranch::Count::One) {
            node.append(element(branch.element, *json));
        } else if (json != nullptr) {
            Node& parent = branch.wrapper.empty() ? node : node.append(Node::element(branch.wrapper));
            for (JsonValue& item : itemsOf(*json))
                parent.append(element(branch.element == "layer" ? elementOfLayer(item) : branch.element, item));
        }
    }

    static std::string elementOfLayer(const JsonValue& json) {
        const JsonValue* type = json.find("type");
        const std::string own = type != nullptr ? type->plain() : "";
        for (const char* name : {"layer", "objectgroup", "imagelayer", "group"})
            if (formOfElement(name)->type == own)
                return name;
        throw ContentError(json.line, "a layer has the type " + inQuotes(own) +
                                          ", not tilelayer, objectgroup, imagelayer or group");
    }

    void addOldTiles(Node& tileset, JsonValue* tiles, Unread& unread) {
        sawOldForms_ = true;
        std::map<std::pair<std::size_t, std::string>, Node> byId; // The shorter number first.
        const auto membersOf = [](JsonValue* json) {
            return json != nullptr ? Unread(*json).rest() : std::map<std::string_view, JsonValue*>();
        };
        for (const auto& [id, json] : membersOf(tiles))
            byId[{id.size(), json->key}] = element("tile", *json);
        const auto types = membersOf(unread.takeFilled("tilepropertytypes"));
        for (const auto& [id, json] : membersOf(unread.takeFilled("tileproperties")))
            byId.try_emplace({id.size(), json->key}, Node::element("tile"))
                .first->second.insert(0, propertyList(*json, types.contains(id) ? types.at(id) : nullptr));
        for (auto& [id, tile] : byId) {
            tile.remove("id");
            tile.attributes.insert(tile.attributes.begin(), {"id", id.second});
            tileset.append(std::move(tile));
        }
    }

    void addPropertiesAndImage(Node& node, const ElementForm& form, Unread& unread) {
        if (JsonValue* json = unread.takeFilled("properties")) {
            sawOldForms_ = sawOldForms_ || json->isObject();
            node.append(propertyList(*json, json->isObject() ? unread.takeFilled("propertytypes") : nullptr));
        }
        const JsonValue* source = form.hasImage ? unread.take("image") : nullptr;
        if (source == nullptr)
            return;
        Node& image = node.append(Node::element("image"));
        image.line = source->line;
        constexpr std::string_view kStart = "data:image/";
        constexpr std::string_view kEnd = ";base64,";
        const std::string path = source->plain();
        if (const std::size_t end = path.find(kEnd); path.starts_with(kStart) && end != std::string::npos) {
            image.set("format", path.substr(kStart.size(), end - kStart.size()));
            image.append(Node::element("data", {{"encoding", "base64"}})).setText(path.substr(end + kEnd.size()));
        } else {
            image.set("source", path);
        }
        if (const JsonValue* colour = unread.take("transparentcolor"))
            image.set("trans", colour->plain().substr(colour->plain().starts_with('#') ? 1 : 0));
        for (const std::string side : {"width", "height"})
            if (const JsonValue* px = unread.take("image" + side))
                image.set(side, attributeOf(*px, {side, JsonField::Type::Number}));
    }

    void addOwnContent(Node& node, Unread& unread) {
        if (node.is("object"))
            addShape(node, unread);
        else if (node.is("layer"))
            addData(node, unread);
        else if (const JsonValue* text = node.is("text") ? unread.take("text") : nullptr)
            node.setText(text->plain());
        else if (JsonValue* cells = node.is("chunk") ? unread.take("data") : nullptr)
            addCells(node, *cells);
    }

    static void addShape(Node& object, Unread& unread) {
        for (const char* name : kMarkerShapes)
            if (unread.takeFilled(name) != nullptr)
                object.append(Node::element(name));
        for (const char* name : kPointShapes) {
            JsonValue* points = unread.take(name);
            if (points == nullptr)
                continue;
            std::string list;
            for (const JsonValue& point : itemsOf(*points))
                for (const auto& [axis, gap] : {std::pair{"x", " "}, {"y", ","}})
                    list += (list.empty() ? "" : gap) + (point.find(axis) != nullptr ? point.find(axis)->plain() : "?");
            object.append(Node::element(name, {{"points", list}})).line = points->line;
        }
    }

    static void addCells(Node& holder, JsonValue& cells) {
        if (cells.form != JsonValue::Form::Numbers && !cells.isString() && !cells.saysNothing())
            throw ContentError(cells.line, "the data is neither a list of numbers nor base64 text");
        holder.line = cells.line;
        holder.setText(cells.form == JsonValue::Form::Numbers ? std::exchange(cells.text, {})
                                                              : (cells.isString() ? cells.plain() : ""));
    }

    void addData(Node& layer, Unread& unread) {
        JsonValue* chunks = unread.rest().contains("data") ? unread.takeFilled("chunks") : unread.take("chunks");
        JsonValue* cells = chunks == nullptr ? unread.take("data") : nullptr;
        if (chunks == nullptr && cells == nullptr)
            return;
        Node& data = layer.append(Node::element("data"));
        data.line = layer.line;
        const JsonValue* sample = chunks != nullptr && !chunks->parts.empty() ? chunks->parts[0].find("data") : cells;
        const JsonValue* encoding = unread.take("encoding");
        data.set("encoding", encoding != nullptr && !encoding->plain().empty()
                                 ? encoding->plain()
                                 : (sample != nullptr && sample->isString() ? "base64" : "csv"));
        if (const JsonValue* compression = unread.take("compression"))
            data.setUnless("compression", compression->plain(), "");
        if (chunks == nullptr) {
            addCells(data, *cells);
            return;
        }
        for (const char* derived : {"startx", "starty"})
            unread.take(derived);
        for (JsonValue& chunk : itemsOf(*chunks))
            data.append(element("chunk", chunk));
    }

    [[nodiscard]] static bool fits(const JsonValue& value, const std::string& type) {
        if (type == "list")
            return value.isArray() && std::ranges::all_of(value.parts, [](const JsonValue& item) {
                       return item.find("value") != nullptr;
                   });
        return type == "class" ? value.isObject() : value.form == JsonValue::Form::Scalar && !value.isNull();
    }

    void setValue(Node& property, JsonValue& value) {
        if (value.form == JsonValue::Form::Scalar)
            setPropertyValue(property, value.plain());
        else if (value.isObject() && !value.parts.empty())
            property.append(propertyList(value));
        else
            for (JsonValue& item : value.parts)
                property.append(typedValue("item", item));
    }

    /// Those of a class, which do not state their types, or an old file's properties.
    void addMembers(Node& list, JsonValue& object, const JsonValue* types) {
        std::map<std::string_view, std::string> stated;
        for (std::size_t i = 0; types != nullptr && i < types->parts.size(); ++i)
            stated[types->parts[i].key] = types->parts[i].plain();
        const Unread members(object);
        for (const auto& [name, value] : members.rest()) {
            const std::string type = stated.contains(name) ? stated[name] : typeOfValue(*value);
            if (!fits(*value, type)) {
                list.append(foreign(*value));
                continue;
            }
            Node& property = list.append(Node::element("property", {{"name", value->key}}));
            property.line = value->line;
            if (value->form == JsonValue::Form::Scalar)
                property.origin = {root_, value};
            property.setUnless("type", type, "string");
            setValue(property, *value);
        }
    }

    Node typedValue(const std::string& name, JsonValue& json) {
        Unread unread(json);
        Node node = nodeFor(name, json);
        JsonValue* value = json.find("value");
        if (const JsonValue* own = name == "property" ? unread.take("name") : nullptr)
            node.set("name", own->plain());
        const JsonValue* stated = unread.take("type");
        const std::string type =
            stated != nullptr ? stated->plain() : (value != nullptr ? typeOfValue(*value) : "string");
        node.setUnless("type", type, "string");
        for (const char* key : {"propertyType", "propertytype"}) // A project has the first.
            if (const JsonValue* custom = node.has("propertytype") ? nullptr : unread.take(key))
                node.set("propertytype", custom->plain());
        if (value != nullptr && fits(*value, type))
            setValue(node, *unread.take("value"));
        addForeign(node, unread);
        return node;
    }

    std::shared_ptr<JsonValue> root_;
    bool sawOldForms_ = false;
};

} // namespace

std::string elementOfRoot(const JsonValue& root) {
    const JsonValue* type = root.find("type");
    for (const char* name : {"map", "tileset", "template"})
        if (type != nullptr && type->isString() && type->plain() == name)
            return name;
    if (root.find("tilewidth") == nullptr)
        return root.find("object") != nullptr && type == nullptr ? "template" : "";
    return root.find("layers") != nullptr ? "map" : "tileset";
}

XmlDocument readJson(std::string bytes) {
    JsonFile file = readJsonText(std::move(bytes));
    const std::string name = elementOfRoot(file.root);
    if (name.empty())
        throw ContentError(file.root.line, "this JSON is no map, tileset or template of Tiled's");
    NodeMaker maker(std::move(file.root));
    XmlDocument document{maker.element(name, maker.root()), std::move(file.style)};
    const std::string tiled = document.root.get("tiledversion");
    if (maker.sawOldForms() || tiled.starts_with("1.0.") || tiled.starts_with("1.1."))
        document.style.dialect = Dialect::OldJson;
    else if (document.root.get("version") == "1.9")
        document.style.dialect = Dialect::JsonWithClass;
    return document;
}

Node propertiesFromJson(JsonValue list) {
    NodeMaker maker(std::move(list));
    return maker.propertyList(maker.root());
}

} // namespace wallsnap
