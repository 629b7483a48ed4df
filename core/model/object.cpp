#include "object.h"

#include "errors.h"
#include "text.h"
#include "tileset.h"

#include <limits>

namespace wallsnap {
namespace {

constexpr std::array<std::pair<std::string_view, Shape>, 6> kShapeElements{{{"ellipse", Shape::Ellipse},
                                                                            {"capsule", Shape::Capsule},
                                                                            {"point", Shape::Point},
                                                                            {"polygon", Shape::Polygon},
                                                                            {"polyline", Shape::Polyline},
                                                                            {"text", Shape::Text}}};

std::vector<Point> pointsOf(const Node& element) {
    std::vector<Point> points;
    const std::string list = element.get("points");
    for (const std::string_view pair : split(list, " \t\n")) {
        const std::vector<std::string_view> parts = split(pair, ",");
        const std::optional<double> x = parts.size() == 2 ? parseNumber(parts[0]) : std::nullopt;
        const std::optional<double> y = parts.size() == 2 ? parseNumber(parts[1]) : std::nullopt;
        if (!x || !y)
            throw ContentError(element.line, "<" + element.name + "> has " + inQuotes(pair) +
                                                 " among its points, which is not a pair of numbers x,y");
        points.push_back({*x, *y});
    }
    return points;
}

} // namespace

std::string typeOf(const Node& element) {
    const std::string type = element.get("type");
    return type.empty() ? element.get("class") : type;
}

const Node* Object::shapeElement() const {
    for (const auto& known : kShapeElements)
        if (const Node* element = xml.child(known.first))
            return element;
    return pattern ? pattern->object.shapeElement() : nullptr;
}

Object objectFrom(Node xml, Key key, Shared<Template> pattern) {
    Object object = pattern ? pattern->object : Object{};
    object.key = key;
    object.id = xml.whole("id", 0, 0, std::numeric_limits<int>::max());
    object.name = xml.get("name", object.name);
    if (!typeOf(xml).empty())
        object.type = typeOf(xml);
    const auto finite = [&xml](const char* attribute, double fallback) {
        return isNotFinite(xml, attribute) ? 0 : xml.number(attribute, fallback);
    };
    object.position = {finite("x", 0), finite("y", 0)};
    object.width = isNoNumber(xml, "width") ? 0 : xml.number("width", object.width);
    object.height = isNoNumber(xml, "height") ? 0 : xml.number("height", object.height);
    object.rotationDegrees = finite("rotation", object.rotationDegrees);
    object.opacity = xml.number("opacity", object.opacity);
    object.visible = xml.flag("visible", object.visible);
    object.gidFromTemplate = object.gid != 0 && !xml.has("gid");
    // Some tools write a flipped gid as a negative number.
    object.gid = static_cast<Gid>(
        xml.wide("gid", object.gid, std::numeric_limits<std::int32_t>::min(), std::numeric_limits<Gid>::max()));
    for (const auto& [name, shape] : kShapeElements) {
        if (const Node* element = xml.child(name)) {
            object.shape = shape;
            object.points = pointsOf(*element);
            break;
        }
    }
    std::vector<Property> properties = propertiesOf(xml);
    for (const Property& inherited : object.properties)
        if (findProperty(properties, inherited.name) == nullptr)
            properties.push_back(inherited);
    object.properties = std::move(properties);

    object.xml = std::move(xml);
    object.pattern = std::move(pattern);
    return object;
}

bool isNoNumber(const Node& xml, std::string_view attribute) {
    return xml.has(attribute) && !parseNumber(xml.get(attribute));
}

bool isNotFinite(const Node& xml, std::string_view attribute) {
    const std::string* found = xml.find(attribute);
    std::string_view text = found != nullptr ? trimmed(*found) : std::string_view();
    text.remove_prefix(text.starts_with('-') || text.starts_with('+') ? 1 : 0);
    return equalsIgnoringCase(text, "nan") || equalsIgnoringCase(text, "inf") || equalsIgnoringCase(text, "infinity");
}

std::string describe(const Object& object) {
    const std::string& label = object.name.empty() ? object.type : object.name;
    std::string number = object.id != 0 ? "object " + std::to_string(object.id) : "object";
    if (label.empty())
        return number;
    return (object.name.empty() && label.find_first_not_of("abcdefghijklmnopqrstuvwxyz-_") == std::string::npos
                ? label
                : inQuotes(label)) +
           " (" + number + ")";
}

} // namespace wallsnap
