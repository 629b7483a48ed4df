#include "picking.h"

#include "outline.h"

#include <QPainterPathStroker>
#include <QPolygonF>

namespace wallsnap {
namespace {

/// Characters are always drawn, so they can be picked on a hidden layer too.
bool isPickable(const Cast& cast, const PlacedObject& placed) {
    return !placed.locked && (placed.visible || cast.indexOf(placed.object->key));
}

bool covers(const Level& level, const PlacedObject& placed, Point point, double radius) {
    const Object& object = *placed.object;
    const Point local = point - placed.offset;
    if (!spanOf(level, object).grown(2 * radius).contains(local))
        return false;
    QPolygonF polygon;
    for (const Point corner : outlineOf(level, object))
        polygon.append({corner.x, corner.y});
    if (object.isPoint() || (hasArea(object) && polygon.containsPoint({local.x, local.y}, Qt::OddEvenFill)))
        return true;
    QPainterPath path;
    path.addPolygon(polygon);
    QPainterPathStroker stroker;
    stroker.setWidth(2 * radius);
    return stroker.createStroke(path).contains(QPointF(local.x, local.y));
}

} // namespace

Point Grip::handle(CellPos side) const {
    return rotated(rect.centre() + Point{side.col * rect.width / 2, side.row * rect.height / 2}, pivot,
                   rotationDegrees);
}

Grip gripOf(const Level& level, const Cast& cast, const PlacedObject& placed) {
    if (cast.indexOf(placed.object->key))
        return {toRect(boxOf(level, placed)), {}, 0, true, placed.object->gid != 0 && cast.edition != Edition::One};
    return {frameOf(level, *placed.object).moved(placed.offset), placed.object->position + placed.offset,
            placed.object->rotationDegrees, false};
}

Key objectAt(const Document& document, Point point, double radius) {
    Key character = Key::None;
    Key other = Key::None;
    for (const PlacedObject& placed : allObjects(document.level())) {
        if (!isPickable(document.cast(), placed))
            continue;
        const Grip grip = gripOf(document.level(), document.cast(), placed);
        if (grip.isCharacter && grip.rect.grown(radius / 2).contains(point))
            character = placed.object->key;
        else if (covers(document.level(), placed, point, radius))
            other = placed.object->key;
    }
    return character != Key::None ? character : other;
}

std::vector<Key> objectsTouching(const Document& document, const Rect& area) {
    std::vector<Key> keys;
    for (const PlacedObject& placed : allObjects(document.level())) {
        const Grip grip = gripOf(document.level(), document.cast(), placed);
        const Rect bounds =
            grip.isCharacter ? grip.rect : boundsOf(outlineOf(document.level(), *placed.object)).moved(placed.offset);
        if (isPickable(document.cast(), placed) && bounds.touches(area))
            keys.push_back(placed.object->key);
    }
    return keys;
}

} // namespace wallsnap
