#pragma once

#include "cells.h"
#include "properties.h"

namespace wallsnap {

struct Template;

enum class Shape : std::uint8_t { Rectangle, Ellipse, Capsule, Point, Polygon, Polyline, Text };

/// An `<object>`, with what it takes from its template filled in.
struct Object {
    Key key = Key::None;
    Node xml;
    Shared<Template> pattern;

    int id = 0;
    std::string name;
    std::string type;
    Point position;
    double width = 0;
    double height = 0;
    double rotationDegrees = 0;
    double opacity = 1;
    bool visible = true;
    Shape shape = Shape::Rectangle;
    std::vector<Point> points; ///< Of a polygon or polyline, from `position`.
    Gid gid = 0;
    bool gidFromTemplate = false; ///< Then it counts in the template's tileset, not in the map's.
    std::vector<Property> properties;

    /// The element that gives the shape, such as `<text>`, from here or from the template.
    [[nodiscard]] const Node* shapeElement() const;
    /// A point, or a rectangle with no size as old maps have for one.
    [[nodiscard]] bool isPoint() const {
        return gid == 0 && (shape == Shape::Point || (shape == Shape::Rectangle && width == 0 && height == 0));
    }
};

/// Derives an object's fields. A size that is no number counts as 0: whether that is damage depends on what the object
/// is. Throws `ContentError`.
[[nodiscard]] Object objectFrom(Node xml, Key key = Key::None, Shared<Template> pattern = nullptr);
/// `type`, or `class` as Tiled 1.9 calls it.
[[nodiscard]] std::string typeOf(const Node& element);
[[nodiscard]] bool isNoNumber(const Node& xml, std::string_view attribute);
/// Whether it is `nan` or an infinity, which Tiled writes and reads again.
[[nodiscard]] bool isNotFinite(const Node& xml, std::string_view attribute);
/// For messages: `hero (object 3)`, `"Gate" (object 12)`.
[[nodiscard]] std::string describe(const Object& object);

} // namespace wallsnap
