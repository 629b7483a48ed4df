#include "handle_painter.h"

#include "handles.h"
#include "marks.h"

#include <QPainter>

namespace wallsnap {
namespace {

void paintDot(QPainter& painter, QPointF at, double radius, const QColor& fill) {
    painter.setPen(QPen(QColor(colours::kInk), 1));
    painter.setBrush(fill);
    painter.drawEllipse(at, radius, radius);
}

void paintPlus(QPainter& painter, QPointF at, double arm, const QColor& colour) {
    painter.setPen(QPen(colour, 1.4));
    painter.drawLine(at - QPointF(arm, 0), at + QPointF(arm, 0));
    painter.drawLine(at - QPointF(0, arm), at + QPointF(0, arm));
}

void paintHandles(QPainter& painter, const Camera& camera, const Workbench& bench, const Grip& frame) {
    const double half = std::clamp(std::min(frame.rect.width, frame.rect.height) * camera.zoom() / 10, 1.5, 3.5);
    const std::vector<Handle> handles = handlesOf(bench, 1 / camera.zoom());
    for (const Handle& handle : handles)
        if (handle.role == Handle::Role::Turn || handle.role == Handle::Role::Box)
            paintLine(painter, QPolygonF({camera.toView(frame.handle(handle.side)), camera.toView(handle.at)}),
                      0xffffffff, 1);
    const Rect seen = camera.visible().grown(kGrabPx / camera.zoom());
    for (const Handle& handle : handles) {
        const QPointF at = camera.toView(handle.at);
        if (!seen.contains(handle.at))
            continue;
        switch (handle.role) {
        case Handle::Role::Side:
            painter.setPen(QColor(colours::kInk));
            painter.setBrush(Qt::white);
            painter.drawRect(QRectF(at - QPointF(half, half), QSizeF(2 * half, 2 * half)));
            break;
        case Handle::Role::Point: paintDot(painter, at, 4, Qt::white); break;
        case Handle::Role::NewPoint:
            paintDot(painter, at, 4.5, faded(colours::kInk, 0.7));
            paintPlus(painter, at, 2, Qt::white);
            break;
        case Handle::Role::Turn:
            paintDot(painter, at, 6.5, QColor(colours::kAccent));
            painter.setPen(QPen(Qt::white, 1.4));
            painter.drawArc(QRectF(at - QPointF(3, 3), QSizeF(6, 6)), 80 * 16, 280 * 16);
            break;
        case Handle::Role::Box:
            paintDot(painter, at, 6.5, QColor(colours::kAccent));
            paintPlus(painter, at, 3.5, Qt::white);
            break;
        }
    }
}

} // namespace

void paintSelection(QPainter& painter, const Camera& camera, const Workbench& bench) {
    std::vector<Key> keys = bench.selectedObjects();
    if (!showsObjects(bench.kit().tool) || keys.empty())
        return;
    std::ranges::sort(keys);
    for (const PlacedObject& placed : allObjects(bench.level())) {
        if (!std::ranges::binary_search(keys, placed.object->key))
            continue;
        const Grip frame =
            frameAround(gripOf(bench.level(), bench.document().cast(), placed), *placed.object, 1 / camera.zoom());
        QPolygonF corners;
        for (const CellPos side : {CellPos{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}})
            corners.append(camera.toView(frame.handle(side)) +
                           (frame.isSizeable() ? QPointF() : QPointF(side.col * 8, side.row * 8 - 7)));
        paintLine(painter, corners, 0xffffffff, 1, placed.object->points.empty() ? Qt::SolidLine : Qt::DotLine);
        if (keys.size() == 1 && bench.kit().tool == ToolId::Select)
            paintHandles(painter, camera, bench, frame);
    }
}

void paintSketch(QPainter& painter, const Camera& camera, const Polygon& points) {
    QPolygonF line;
    for (const Point point : points)
        line.append(camera.toView(point));
    paintLine(painter, line, colours::kAccent, 2);
    for (const QPointF at : line)
        paintDot(painter, at, 3, Qt::white);
}

} // namespace wallsnap
