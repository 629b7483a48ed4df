#include "json_forms.h"

#include "layer.h"
#include "text.h"

#include <algorithm>
#include <map>

namespace wallsnap {

namespace {

std::map<std::string, ElementForm, std::less<>> elementForms() {
    using enum JsonField::Type;
    using enum JsonBranch::Count;
    const auto layer = [](const std::vector<JsonField>& own) {
        std::vector<JsonField> fields{{"id", Number}, {"name"}, {"class"}, {"x", Number, "0"}, {"y", Number, "0"}};
        fields.insert(fields.end(), own.begin(), own.end());
        fields.insert(fields.end(), {{"visible", Flag, "1"},
                                     {"locked", Flag},
                                     {"opacity", Number, "1"},
                                     {"tintcolor"},
                                     {"offsetx", Number},
                                     {"offsety", Number},
                                     {"parallaxx", Number},
                                     {"parallaxy", Number},
                                     {"mode"}});
        return fields;
    };
    const JsonBranch settings{"editorsettings", "editorsettings", One};
    // clang-format off
    return {
        {"map", {"map",
            {{"version"}, {"tiledversion"}, {"class"}, {"orientation"}, {"renderorder"},
             {"compressionlevel", Number, "-1"}, {"width", Number}, {"height", Number}, {"tilewidth", Number},
             {"tileheight", Number}, {"infinite", Flag}, {"hexsidelength", Number}, {"staggeraxis"}, {"staggerindex"},
             {"skewx", Number}, {"skewy", Number}, {"parallaxoriginx", Number}, {"parallaxoriginy", Number},
             {"backgroundcolor"}, {"nextlayerid", Number}, {"nextobjectid", Number}},
            {settings, {"tilesets", "tileset", ListEvenIfEmpty}, {"layers", "layer", ListEvenIfEmpty}}}},
        {"editorsettings", {"", {}, {{"chunksize", "chunksize", One}, {"export", "export", One}}}},
        {"chunksize", {"", {{"width", Number}, {"height", Number}}}},
        {"export", {"", {{"target"}, {"format"}}}},
        {"tileset", {"tileset",
            {{"firstgid", Number}, {"source"}, {"version"}, {"tiledversion"}, {"name"}, {"class"}, {"tilewidth", Number},
             {"tileheight", Number}, {"spacing", Number, "0"}, {"margin", Number, "0"}, {"tilecount", Number},
             {"columns", Number}, {"backgroundcolor"}, {"objectalignment"}, {"tilerendersize"}, {"fillmode"}},
            {settings, {"tileoffset", "tileoffset", One}, {"grid", "grid", One},
             {"transformations", "transformations", One}, {"terrains", "terrain", List, "terraintypes"},
             {"tiles", "tile"}, {"wangsets", "wangset", List, "wangsets"}}, true}},
        {"tileoffset", {"", {{"x", Number}, {"y", Number}}}},
        {"grid", {"", {{"orientation"}, {"width", Number}, {"height", Number}}}},
        {"transformations", {"", {{"hflip", Flag}, {"vflip", Flag}, {"rotate", Flag}, {"preferuntransformed", Flag}}}},
        {"terrain", {"", {{"name"}, {"tile", Number}}}},
        {"tile", {"",
            {{"id", Number}, {"type"}, {"terrain", Numbers}, {"probability", Number}, {"x", Number}, {"y", Number},
             {"width", Number}, {"height", Number}},
            {{"objectgroup", "objectgroup", One}, {"animation", "frame", List, "animation"}}, true}},
        {"frame", {"", {{"tileid", Number}, {"duration", Number}}}},
        {"wangset", {"", {{"name"}, {"class"}, {"type"}, {"tile", Number}},
            {{"colors", "wangcolor", ListEvenIfEmpty}, {"wangtiles", "wangtile", ListEvenIfEmpty}}}},
        {"wangcolor", {"", {{"name"}, {"class"}, {"color"}, {"tile", Number}, {"probability", Number}}}},
        {"wangtile", {"", {{"tileid", Number}, {"wangid", Numbers}}}},
        {"layer", {"tilelayer", layer({{"width", Number}, {"height", Number}})}},
        {"chunk", {"", {{"x", Number}, {"y", Number}, {"width", Number}, {"height", Number}}}},
        {"objectgroup", {"objectgroup",
            layer({{"color"}, {"draworder", Text, "topdown"}, {"width", Number}, {"height", Number}}),
            {{"objects", "object", ListEvenIfEmpty}}}},
        {"imagelayer", {"imagelayer", layer({{"repeatx", Flag}, {"repeaty", Flag}}), {}, true}},
        {"group", {"group", layer({}), {{"layers", "layer", ListEvenIfEmpty}}}},
        {"object", {"",
            {{"id", Number}, {"template"}, {"name", Text, ""}, {"type", Text, ""}, {"gid", Number}, {"x", Number},
             {"y", Number}, {"width", Number, "0"}, {"height", Number, "0"}, {"rotation", Number, "0"},
             {"opacity", Number}, {"visible", Flag, "1"}},
            {{"text", "text", One}}}},
        {"text", {"",
            {{"fontfamily"}, {"pixelsize", Number}, {"wrap", Flag}, {"color"}, {"bold", Flag}, {"italic", Flag},
             {"underline", Flag}, {"strikeout", Flag}, {"kerning", Flag}, {"halign"}, {"valign"}}}},
        {"template", {"template", {}, {{"tileset", "tileset", One}, {"object", "object", One}}}}};
    // clang-format on
}

bool hasPlaceFor(const ElementForm& form, const Node& parent, const Node& child) {
    const auto isOneOf = [&child](const auto& names) { return std::ranges::count(names, child.name) > 0; };
    return child.is("properties") || (form.hasImage && child.is("image")) || (parent.is("layer") && child.is("data")) ||
           (parent.is("object") && (isOneOf(kMarkerShapes) || isOneOf(kPointShapes))) ||
           std::ranges::any_of(form.branches, [&child](const JsonBranch& branch) {
               return child.is(branch.wrapper.empty() ? branch.element : branch.wrapper);
           });
}

} // namespace

const ElementForm* formOfElement(std::string_view element) {
    static const auto kForms = elementForms();
    const auto found = kForms.find(element);
    return found != kForms.end() ? &found->second : nullptr;
}

std::string keyOfType(const JsonValue& owner) {
    const JsonValue* type = owner.find("type");
    const JsonValue* other = owner.find("class");
    return other != nullptr && (type == nullptr || (type->text == "\"\"" && other->text != "\"\"")) ? "class" : "type";
}

std::string typeOfValue(const JsonValue& value) {
    if (value.form != JsonValue::Form::Scalar)
        return value.isObject() ? "class" : "list";
    if (value.isNumber())
        return parseWhole(value.text) ? "int" : "float";
    return value.isFlag() ? "bool" : "string";
}

std::string attributeOf(const JsonValue& value, const JsonField& field) {
    if (field.type == JsonField::Type::Numbers && value.form == JsonValue::Form::Numbers) {
        std::string list;
        for (const std::string_view number : split(value.text, ", \n\t"))
            (list += number == "-1" ? "" : number) += ','; // A corner with no terrain.
        return list.substr(0, list.size() - 1);
    }
    if (field.type == JsonField::Type::Flag && value.isFlag())
        return value.text == "true" ? "1" : "0";
    // Some writers have only one kind of number, and 16.0 for a width.
    const std::optional<double> number =
        value.isNumber() && field.type == JsonField::Type::Number ? parseNumber(value.text) : std::nullopt;
    return number ? formatNumber(*number) : value.plain();
}

void addWhatJsonCannotHold(const Node& node, std::set<std::string>& names) {
    const ElementForm* form = formOfElement(node.name);
    for (const Attribute& attribute : node.attributes)
        if (form != nullptr && attribute.name != "class" &&
            std::ranges::count(form->fields, attribute.name, &JsonField::key) == 0)
            names.insert(attribute.name);
    for (const Node& child : node.children) {
        if (child.kind == Node::Kind::Verbatim)
            names.insert("comments");
        else if (child.kind == Node::Kind::Element && form != nullptr && !hasPlaceFor(*form, node, child))
            names.insert("<" + child.name + ">");
        else if (child.kind == Node::Kind::Element)
            addWhatJsonCannotHold(child, names);
    }
}

void addWhatXmlCannotHold(const Node& node, std::set<std::string>& names) {
    if (node.kind == Node::Kind::Foreign && !node.origin->saysNothing())
        names.insert(node.name);
    for (const Node& child : node.children)
        addWhatXmlCannotHold(child, names);
}

} // namespace wallsnap
