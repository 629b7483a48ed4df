#include "json_nodes.h"

#include "json_forms.h"
#include "layer.h"
#include "text.h"

#include <algorithm>
#include <map>
#include <set>

namespace wallsnap {

namespace {

/// Text that is not of the type stays text.
JsonValue scalarOf(const std::string& text, JsonField::Type type) {
    if (const std::optional<double> number = parseNumber(text); number && type == JsonField::Type::Number)
        return parseWhole(text) ? JsonValue{JsonValue::Form::Scalar, std::to_string(parseWhole(text).value_or(0))}
                                : JsonValue::number(*number);
    if (const std::optional<bool> flag = parseBool(text); flag && type == JsonField::Type::Flag)
        return JsonValue::flag(*flag);
    if (type != JsonField::Type::Numbers || text.find(',') == std::string::npos)
        return JsonValue::string(text);
    JsonValue list{JsonValue::Form::Numbers, {}};
    for (std::size_t at = 0, end = 0; end != std::string::npos; at = end + 1) {
        end = text.find(',', at);
        list.text += (at > 0 ? ", " : "") + formatNumber(parseNumber(text.substr(at, end - at)).value_or(-1));
    }
    return list;
}

const JsonValue* asItWas(const Node& node, std::string_view key) {
    return node.origin ? node.origin->find(key) : nullptr;
}

/// Whether a key that Tiled always writes belongs here. A file that did without it goes on so.
bool expects(const Node& node, std::string_view key) {
    const JsonValue* old = asItWas(node, key);
    return !node.origin || !node.origin->isObject() || (old != nullptr && !old->isNull());
}

JsonValue objectFor(const Node& node) {
    JsonValue json = JsonValue::object();
    json.model = node.origin.get();
    return json;
}

std::optional<JsonValue> takeMember(JsonValue& object, std::string_view key) {
    const auto found = std::ranges::find(object.parts, key, &JsonValue::key);
    if (found == object.parts.end())
        return std::nullopt;
    JsonValue member = std::move(*found);
    object.parts.erase(found);
    return member;
}

void addForeignMembers(const Node& node, JsonValue& json) {
    std::set<std::string> taken;
    for (const Node& child : node.children) {
        if (child.kind != Node::Kind::Foreign)
            continue;
        for (std::size_t i = taken.size(); i < json.parts.size(); ++i)
            taken.insert(json.parts[i].key);
        if (!taken.contains(child.name))
            json.add(child.name, *child.origin).model = child.origin.get();
    }
}

class JsonMaker {
public:
    JsonMaker(Dialect dialect, const CellsToJson& cells) : dialect_(dialect), cells_(cells) {}

    [[nodiscard]] JsonValue element(const Node& node) const {
        const ElementForm& form = *formOfElement(node.name);
        JsonValue json = objectFor(node);
        if (const JsonValue* old = form.type.empty() ? nullptr : asItWas(node, "type"))
            json.add("type", *old);
        else if (!form.type.empty() && !node.origin && !node.has("firstgid"))
            json.add("type", JsonValue::string(form.type));
        addFields(node, form, json);
        addProperties(node, json);
        if (form.hasImage)
            addImage(node, json);
        for (const JsonBranch& branch : form.branches)
            addBranch(node, branch, json);
        if (node.is("object"))
            addShape(node, json);
        else if (node.is("text"))
            json.add("text", JsonValue::string(node.text()));
        else if (node.is("layer") && cells_)
            cells_(node, json);
        addForeignMembers(node, json);
        return json;
    }

private:
    void addFields(const Node& node, const ElementForm& form, JsonValue& json) const {
        const bool isBare = node.has("template") || node.has("source");
        for (const JsonField& field : form.fields) {
            const bool isType = field.key == "type" && (node.is("object") || node.is("tile"));
            std::string key = field.key;
            if (isType && (asItWas(node, "type") != nullptr || asItWas(node, "class") != nullptr))
                key = keyOfType(*node.origin);
            else if (isType && dialect_ == Dialect::JsonWithClass)
                key = "class";
            const bool isStated = node.has(field.key) || (isType && node.has("class"));
            if (!isStated &&
                (field.standard == nullptr || node.has("template") || (isBare && !node.origin) || !expects(node, key)))
                continue;
            const std::string text = !isStated ? field.standard : (isType ? typeOf(node) : node.get(field.key));
            const JsonValue* old = asItWas(node, key);
            json.add(key, old != nullptr && !old->isNull() && attributeOf(*old, field) == text
                              ? *old
                              : scalarOf(text, field.type));
        }
    }

    void addBranch(const Node& node, const JsonBranch& branch, JsonValue& json) const {
        JsonValue list = JsonValue::array();
        for (const Node* parent : branch.wrapper.empty() ? std::vector{&node} : node.all(branch.wrapper))
            for (const Node& child : parent->children)
                if (branch.element == "layer" ? layerKindOf(child).has_value() : child.is(branch.element))
                    list.parts.push_back(element(child));
        if (list.parts.empty() && (branch.count != JsonBranch::Count::ListEvenIfEmpty || !expects(node, branch.key)))
            return;
        const JsonValue* old = asItWas(node, branch.key);
        if (branch.count == JsonBranch::Count::One)
            json.add(branch.key, std::move(list.parts.front()));
        else if (branch.key == "tiles" && dialect_ == Dialect::OldJson &&
                 (old == nullptr || old->saysNothing() || !old->isArray()))
            addOldTiles(std::move(list), json,
                        asItWas(node, "tileproperties") == nullptr || asItWas(node, "tilepropertytypes") != nullptr);
        else
            json.add(branch.key, std::move(list));
    }

    static void addOldTiles(JsonValue list, JsonValue& tileset, bool statesTypes) {
        std::map<std::string, JsonValue> tables;
        for (JsonValue& tile : list.parts) {
            const std::string id = takeMember(tile, "id").value_or(JsonValue::number(0)).plain();
            const auto addTo = [&](const std::string& table, JsonValue value) {
                tables.try_emplace(table, JsonValue::object()).first->second.add(id, std::move(value));
            };
            for (const std::string key : {"properties", "propertytypes"})
                if (std::optional<JsonValue> member = takeMember(tile, key))
                    addTo("tile" + key, std::move(*member));
            if (!tile.parts.empty() || tile.model != nullptr)
                addTo("tiles", std::move(tile));
        }
        if (!statesTypes)
            tables.erase("tilepropertytypes");
        for (auto& [key, table] : tables)
            tileset.add(key, std::move(table));
    }

    static void addImage(const Node& node, JsonValue& json) {
        const Node* image = node.child("image");
        if (image == nullptr) {
            if (node.is("imagelayer") && expects(node, "image"))
                json.add("image", JsonValue::string(""));
            return;
        }
        const Node* data = image->child("data");
        json.add("image", JsonValue::string(data == nullptr ? image->get("source")
                                                            : "data:image/" + image->get("format", "png") + ";base64," +
                                                                  std::string(trimmed(data->text()))));
        for (const std::string side : {"width", "height"})
            if (image->has(side))
                json.add("image" + side, scalarOf(image->get(side), JsonField::Type::Number));
        if (const std::string colour = image->get("trans"); image->has("trans"))
            json.add("transparentcolor",
                     JsonValue::string(colour.starts_with('#') || colour.empty() ? colour : "#" + colour));
    }

    static void addShape(const Node& object, JsonValue& json) {
        for (const char* name : kMarkerShapes)
            if (object.child(name) != nullptr)
                json.add(name, JsonValue::flag(true));
        for (const char* name : kPointShapes) {
            if (object.child(name) == nullptr)
                continue;
            const std::string text = object.child(name)->get("points");
            const std::vector<std::string_view> numbers = split(text, ", \t\n");
            const JsonValue* old = asItWas(object, name);
            JsonValue& points = json.add(name, JsonValue::array());
            for (std::size_t i = 0; i < numbers.size() / 2; ++i) {
                // While no point is added or removed, each keeps any other keys that it has.
                JsonValue& point = points.parts.emplace_back(
                    old != nullptr && old->parts.size() == numbers.size() / 2 ? old->parts[i] : JsonValue::object());
                for (const auto& [axis, number] : {std::pair{"x", numbers[2 * i]}, {"y", numbers[2 * i + 1]}}) {
                    (void)takeMember(point, axis);
                    point.add(axis, scalarOf(std::string(number), JsonField::Type::Number));
                }
            }
        }
    }

    void addProperties(const Node& owner, JsonValue& json) const {
        const std::vector<std::pair<std::string, const Node*>> properties = membersOf(owner);
        const JsonValue* old = asItWas(owner, "properties");
        if (owner.child("properties") == nullptr)
            return;
        if (old != nullptr && !old->saysNothing() ? old->isArray() : dialect_ != Dialect::OldJson) {
            JsonValue& list = json.add("properties", JsonValue::array());
            for (const auto& entry : properties)
                list.parts.push_back(typedValue(*entry.second));
            return;
        }
        json.add("properties", membersAsObject(owner));
        JsonValue types = JsonValue::object();
        for (const auto& [name, property] : properties)
            types.add(name, JsonValue::string(property->get("type", "string")));
        if (old == nullptr || old->saysNothing() || asItWas(owner, "propertytypes") != nullptr)
            json.add("propertytypes", std::move(types));
    }

    [[nodiscard]] JsonValue membersAsObject(const Node& owner) const {
        JsonValue members = JsonValue::object();
        for (const auto& [name, member] : membersOf(owner))
            members.add(name, valueOf(*member));
        for (const Node* list : owner.all("properties"))
            addForeignMembers(*list, members);
        return members;
    }

    [[nodiscard]] JsonValue valueOf(const Node& element) const {
        const Property property = propertyFrom(element);
        if (property.type == "class")
            return membersAsObject(element);
        if (property.type == "list") {
            JsonValue items = JsonValue::array();
            for (const Node* item : element.all("item"))
                items.parts.push_back(typedValue(*item));
            return items;
        }
        // A member of a class, or a property of an old file, was read from its value alone.
        if (element.origin && !element.origin->isObject() && element.origin->plain() == property.value)
            return {JsonValue::Form::Scalar, element.origin->text};
        if (const JsonValue* old = asItWas(element, "value"); old != nullptr && old->form == JsonValue::Form::Scalar &&
                                                              old->plain() == property.value &&
                                                              typeAsItWas(element) == property.type)
            return *old;
        const bool isNumber = property.type == "int" || property.type == "float" || property.type == "object";
        return scalarOf(property.value,
                        isNumber ? JsonField::Type::Number
                                 : (property.type == "bool" ? JsonField::Type::Flag : JsonField::Type::Text));
    }

    [[nodiscard]] static std::string typeAsItWas(const Node& element) {
        const JsonValue* stated = asItWas(element, "type");
        const JsonValue* value = asItWas(element, "value");
        return stated != nullptr && !stated->isNull() ? stated->plain()
                                                      : (value != nullptr ? typeOfValue(*value) : "string");
    }

    [[nodiscard]] JsonValue typedValue(const Node& element) const {
        JsonValue json = objectFor(element);
        if (element.has("name"))
            json.add("name", JsonValue::string(element.get("name")));
        if (element.has("propertytype"))
            json.add(asItWas(element, "propertyType") != nullptr ? "propertyType" : "propertytype",
                     JsonValue::string(element.get("propertytype")));
        if (const std::string type = element.get("type", "string");
            expects(element, "type") || type != typeAsItWas(element))
            json.add("type", JsonValue::string(type));
        const bool isEmpty = !element.has("value") && std::ranges::all_of(element.children, [](const Node& child) {
            return child.kind == Node::Kind::Foreign;
        });
        if (!isEmpty || (expects(element, "value") && std::ranges::count(element.children, "value", &Node::name) == 0))
            json.add("value", valueOf(element));
        addForeignMembers(element, json);
        return json;
    }

    Dialect dialect_;
    const CellsToJson& cells_;
};

} // namespace

JsonValue toJson(const Node& root, Dialect dialect, const CellsToJson& cells) {
    JsonValue json = JsonMaker(dialect, cells).element(root);
    dress(json);
    if (root.origin)
        json.lead = root.origin->lead;
    return json;
}

} // namespace wallsnap
