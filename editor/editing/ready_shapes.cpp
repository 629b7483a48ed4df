#include "ready_shapes.h"

#include "shape_objects.h"
#include "tracing.h"

#include <QObject>

namespace wallsnap {

Object ReadyShape::fitting(const Rect& picture) const {
    Outline outline{corners};
    for (Point& point : outline.points)
        point = {point.x * picture.width, point.y * picture.height};
    return shapeObject(outline);
}

std::vector<ReadyShape> readyShapes() {
    const auto block = [](double left, double top, double right, double bottom) {
        return Polygon{{left, top}, {right, top}, {right, bottom}, {left, bottom}};
    };
    return {{"top", QObject::tr("Top Half"), block(0, 0, 1, 0.5)},
            {"bottom", QObject::tr("Bottom Half"), block(0, 0.5, 1, 1)},
            {"left", QObject::tr("Left Half"), block(0, 0, 0.5, 1)},
            {"right", QObject::tr("Right Half"), block(0.5, 0, 1, 1)},
            {"topLeft", QObject::tr("Top Left Quarter"), block(0, 0, 0.5, 0.5)},
            {"topRight", QObject::tr("Top Right Quarter"), block(0.5, 0, 1, 0.5)},
            {"bottomLeft", QObject::tr("Bottom Left Quarter"), block(0, 0.5, 0.5, 1)},
            {"bottomRight", QObject::tr("Bottom Right Quarter"), block(0.5, 0.5, 1, 1)},
            {"slopeUp", QObject::tr("Rising Slope"), {{0, 1}, {1, 0}, {1, 1}}},
            {"slopeDown", QObject::tr("Falling Slope"), {{0, 0}, {1, 1}, {0, 1}}},
            {"ceilingUp", QObject::tr("Rising Ceiling"), {{0, 0}, {1, 0}, {0, 1}}},
            {"ceilingDown", QObject::tr("Falling Ceiling"), {{0, 0}, {1, 0}, {1, 1}}},
            {"lowUp", QObject::tr("Gentle Rising Slope, Foot"), {{0, 1}, {1, 0.5}, {1, 1}}},
            {"highUp", QObject::tr("Gentle Rising Slope, Top"), {{0, 0.5}, {1, 0}, {1, 1}, {0, 1}}},
            {"highDown", QObject::tr("Gentle Falling Slope, Top"), {{0, 0}, {1, 0.5}, {1, 1}, {0, 1}}},
            {"lowDown", QObject::tr("Gentle Falling Slope, Foot"), {{0, 0.5}, {1, 1}, {0, 1}}},
            {"whole", QObject::tr("Whole Tile"), block(0, 0, 1, 1)}};
}

std::vector<Object> shapesFromAlpha(const QImage& picture) {
    constexpr int kHalfOpaque = 128;
    std::vector<Object> shapes;
    for (Polygon& ring : traced({picture.width(), picture.height()}, [&picture](CellPos at) {
             return qAlpha(picture.pixel(at.col, at.row)) >= kHalfOpaque;
         }))
        shapes.push_back(shapeObject(Outline{std::move(ring)}));
    return shapes;
}

} // namespace wallsnap
