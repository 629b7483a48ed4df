#include "shape_objects.h"

#include "forms.h"
#include "object_copies.h"
#include "object_edits.h"
#include "references.h"
#include "text.h"

namespace wallsnap {
namespace {

Node objectElementAt(Point position) {
    return Node::element("object",
                         {{"id", "0"}, {"x", formatNumber(tidy(position.x))}, {"y", formatNumber(tidy(position.y))}});
}

/// Where a cut falls, to a hundredth of a pixel.
Outline outlineOfPiece(const sim::Path& path, bool isLine) {
    Outline outline{{}, isLine};
    for (const sim::Vertex corner : path)
        if (const Point point = roundedTo(toPoint(corner), 100);
            outline.points.empty() || point != outline.points.back())
            outline.points.push_back(point);
    return outline;
}

double lengthOf(const sim::Form& form) {
    double px = 0;
    for (const sim::Edge& edge : form.edges())
        px += distanceBetween(toPoint(edge.from), toPoint(edge.to));
    return px;
}

Outlines outlinesIn(const Outline& outline, const Rect& area) {
    Outlines parts;
    const auto add = [&](const sim::Form& form) {
        const sim::Form part = partIn(form, area);
        for (const sim::Path& path : part.paths())
            parts.push_back(outlineOfPiece(path, !part.isFilled()));
    };
    const Shared<sim::Form> form = formOf(outline);
    add(*form);
    // Where a polygon runs out and back along one line it still blocks, but cutting leaves only what has an area.
    if (form->isFilled() && lengthOf(partIn(*form, boundsOf(outline.points).grown(1))) < lengthOf(*form) - 1) {
        Outline edge{outline.points, true};
        edge.points.push_back(outline.points.front());
        add(*formOf(edge));
    }
    return parts;
}

Object pieceOf(const Object& shape, const Outline& own) {
    Node xml = shapeObject(own).xml;
    xml.setUnless("name", shape.name, "");
    xml.setUnless("type", shape.type, "");
    xml.setUnless("visible", shape.visible ? "1" : "0", "1");
    for (const Object* owner = &shape; owner != nullptr; owner = owner->pattern ? &owner->pattern->object : nullptr)
        for (const auto& [name, property] : membersOf(owner->xml))
            if (memberAt(xml, {&name, 1}) == nullptr)
                insertProperty(xml, *property);
    // What Wallsnap does not know goes along too.
    const Rules::Words known{"id",      "name",  "type",    "class",    "template", "gid",        "x",
                             "y",       "width", "height",  "rotation", "visible",  "properties", "ellipse",
                             "capsule", "point", "polygon", "polyline", "text"};
    for (const auto& [name, value] : shape.xml.attributes)
        if (!isAmong(name, known))
            xml.set(name, value);
    for (const Node& child : shape.xml.children)
        if (child.kind != Node::Kind::Text && !isAmong(child.name, known))
            xml.append(child);
    return objectFrom(std::move(xml));
}

} // namespace

Object shapeObject(Shape shape, const Rect& frame) {
    Node xml = objectElementAt(frame.topLeft());
    xml.setNumber("width", tidy(frame.width));
    xml.setNumber("height", tidy(frame.height));
    if (shape != Shape::Rectangle)
        xml.append(Node::element(shape == Shape::Ellipse ? "ellipse" : "capsule"));
    return objectFrom(std::move(xml));
}

Object shapeObject(const Outline& outline) {
    return rectangleOf(*formOf(outline)) ? shapeObject(Shape::Rectangle, boundsOf(outline.points))
                                         : pathObject(outline);
}

Object pathObject(const Outline& outline) {
    const Point first = outline.points.at(0);
    Node xml = objectElementAt(first);
    writePoints(xml, outline.isLine ? Shape::Polyline : Shape::Polygon, moved(outline.points, Point{} - first));
    return objectFrom(std::move(xml));
}

Object tileObject(const Level& level, Gid gid, const Rect& frame) {
    const bool isTurned = (gid & kFlipDiagonal) != 0;
    // A quarter turn to the right is the diagonal flip and then the horizontal one.
    const Gid flips = !isTurned ? gid & kGidFlags
                                : ((gid & kFlipVertical) != 0 ? kFlipHorizontal : 0) |
                                      ((gid & kFlipHorizontal) != 0 ? 0 : kFlipVertical);
    Node xml = Node::element("object",
                             {{"id", "0"}, {"gid", std::to_string(withoutFlags(gid) | flips)}, {"x", "0"}, {"y", "0"}});
    xml.setNumber("width", tidy(isTurned ? frame.height : frame.width));
    xml.setNumber("height", tidy(isTurned ? frame.width : frame.height));
    xml.setUnless("rotation", isTurned ? "90" : "0", "0");
    const Object object = objectFrom(std::move(xml));
    return movedObject(object, frame.topLeft() - boundsOf(outlineOf(level, object)).topLeft());
}

Object movedObject(const Object& object, Point by) {
    Node xml = object.xml;
    if (by.x != 0)
        xml.setNumber("x", tidy(object.position.x + by.x));
    if (by.y != 0)
        xml.setNumber("y", tidy(object.position.y + by.y));
    return objectFrom(std::move(xml), object.key, object.pattern);
}

std::vector<Object> rebased(std::vector<Object> shapes, const std::string& from, const std::string& to) {
    for (Object& shape : shapes)
        rebasePaths(shape.xml, from, to);
    return shapes;
}

std::vector<Object> piecesIn(const Object& shape, const Rect& area) {
    const std::optional<Outline> outline = ownOutlineOf(shape);
    const Rect bounds = outline ? boundsOf(outline->points) : Rect::spanning(shape.position, shape.position);
    if (area.contains(bounds.topLeft()) && area.contains(bounds.bottomRight()))
        return bounds.x < area.right() && bounds.y < area.bottom() ? std::vector{shape} : std::vector<Object>();
    std::vector<Object> pieces;
    if (!outline)
        return pieces;
    for (const Outline& own : outlinesIn(*outline, area)) {
        if (own.points.size() < (own.isLine ? 2U : 3U))
            continue;
        pieces.push_back(pieceOf(shape, own));
    }
    return pieces;
}

bool isWallShape(const Object& shape, const Rules& rules) {
    return takesUpSpace(shape) && rules.blocks(shape);
}

void writePoints(Node& xml, Shape shape, const Polygon& points) {
    std::string list;
    for (const Point point : points)
        list += (list.empty() ? "" : " ") + formatNumber(tidy(point.x)) + "," + formatNumber(tidy(point.y));
    const char* name = shape == Shape::Polygon ? "polygon" : "polyline";
    Node* element = xml.child(name);
    (element != nullptr ? *element : xml.append(Node::element(name))).set("points", list);
}

std::vector<Object> linesOutside(const Object& line, const Rect& hole) {
    const Shared<sim::Form> whole = formOf(ownOutlineOf(line).value_or(Outline{{line.position}, true}));
    const sim::Form rest = linesWithout(
        *whole, {{toSubpixels(hole.x), toSubpixels(hole.y), toSubpixels(hole.width), toSubpixels(hole.height)}});
    if (std::ranges::equal(rest.edges(), whole->edges()))
        return {line};
    std::vector<Object> pieces;
    for (const sim::Path& path : rest.paths())
        pieces.push_back(pieceOf(line, outlineOfPiece(path, true)));
    return pieces;
}

void addPath(Level& level, const std::vector<Key>& followers, const Object& line) {
    const std::optional<PlacedObject> first = followers.empty() ? std::nullopt : findObject(level, followers.front());
    if (!first)
        return;
    const Key key = addObjects(level, first->layer->key, {share(movedObject(line, Point{} - first->offset))}).front();
    const std::optional<PlacedObject> added = findObject(level, key);
    editObjects(level, followers, [id = added ? added->object->id : 0](const PlacedObject&, Node& xml) {
        setProperty(xml, {"path", "object", std::to_string(id)});
    });
}

} // namespace wallsnap
