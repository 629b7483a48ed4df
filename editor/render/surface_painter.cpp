#include "surface_painter.h"

#include "marks.h"
#include "names.h"
#include "painted_surfaces.h"
#include "wall_painter.h"

#include <QPainterPath>

namespace wallsnap {
namespace {

constexpr double kSmallestMarkedCellPx = 8;

/// Makes the painter's square from -0.5 to 0.5 that cell, turned so that `way` is down.
void enterCell(QPainter& painter, const QRectF& cell, sim::Direction way) {
    constexpr std::array kDegrees{180, 0, 90, -90};
    painter.translate(cell.center());
    painter.scale(cell.width(), cell.height());
    painter.rotate(kDegrees[static_cast<std::size_t>(way)]);
}

void paintChevron(QPainter& painter, QRgb colour) {
    const QPolygonF chevron({{-0.2, -0.14}, {0, 0.06}, {0.2, -0.14}});
    for (const auto& [pen, width] : {std::pair{faded(colours::kInk, 0.6), 0.15}, {QColor(colour), 0.08}}) {
        painter.setPen(QPen(pen, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(chevron);
    }
}

void paintSpikes(QPainter& painter) {
    painter.setPen(QPen(QColor(0x2a1420), 0.04, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(QColor(0xe6e9f0));
    for (const double x : {-0.24, 0.24})
        for (const double y : {-0.05, 0.43})
            painter.drawPolygon(QPolygonF({{x - 0.17, y}, {x, y - 0.38}, {x + 0.17, y}}));
}

void paintStep(QPainter& painter, QRgb colour) {
    painter.fillRect(QRectF(-0.5, 0.22, 1, 0.08), QColor(colour));
    painter.fillRect(QRectF(-0.5, 0.3, 1, 0.2), faded(colours::kInk, 0.6));
    paintChevron(painter, colour);
}

} // namespace

void paintPaintedSurfaces(QPainter& painter, const Interpretation& meaning, const Pass& pass) {
    const Level& level = meaning.level();
    const Key layer = meaning.meanings().otherSurfaces.empty() ? Key::None : findSurfacesLayer(level);
    const Rect seen = toMap(pass.area, pass.scale).grown(1);
    for (const WallObject& each : meaning.meanings().otherSurfaces) {
        if (each.layer != layer || each.object->gid != 0 || !each.bounds.touches(seen))
            continue;
        QPainterPath area;
        for (const Polygon& polygon : each.polygons()) {
            QPolygonF points;
            for (const Point point : polygon)
                points.append(QPoint(toDevice(point.x, pass.scale), toDevice(point.y, pass.scale)));
            area.addPolygon(points);
        }
        const QRgb colour = kindOf(each.surface)->argb;
        painter.save();
        painter.fillPath(area, each.surface == Surface::Hazard ? QColor::fromRgba(kUnderSpikes) : faded(colour, 0.25));
        painter.setClipPath(area, Qt::IntersectClip);
        painter.setRenderHint(QPainter::Antialiasing);
        const bool isMarked = level.tileSize.width * pass.scale >= kSmallestMarkedCellPx &&
                              (each.direction || each.surface == Surface::Hazard);
        forEachCell(isMarked ? cellsAround(each.bounds, level.tileSize).intersected(cellsAround(seen, level.tileSize))
                             : CellRect{},
                    [&](CellPos cell) {
                        const QTransform before = painter.transform();
                        enterCell(painter,
                                  toDevice(pixelsOf(CellRect::spanning(cell, cell), level.tileSize), pass.scale),
                                  each.direction.value_or(sim::Direction::Down));
                        each.direction ? paintStep(painter, colour) : paintSpikes(painter);
                        painter.setTransform(before);
                    });
        painter.restore();
    }
}

void paintSpikesIn(QPainter& painter, const QRectF& box) {
    const double side = std::min(box.width(), box.height());
    painter.save();
    enterCell(painter, {box.center() - QPointF(side, side) / 2, QSizeF(side, side)}, sim::Direction::Down);
    paintSpikes(painter);
    painter.restore();
}

void paintOtherSurfaces(QPainter& painter, const Interpretation& meaning, const Pass& pass) {
    constexpr int kEdgePx = 4;
    const Level& level = meaning.level();
    const CellRect cells =
        cellsAround(toMap(pass.area.adjusted(-kEdgePx, -kEdgePx, kEdgePx, kEdgePx), pass.scale), level.tileSize)
            .intersected(level.extent);
    bool hasOneWays = false;
    for (const Surface surface : {Surface::Ladder, Surface::OneWay, Surface::Hazard}) {
        const std::optional<sim::Space> area = meaning.areaOf(surface, cells);
        if (area)
            paintWalls(painter, *area, pass, *kindOf(surface));
        hasOneWays = hasOneWays || (area && surface == Surface::OneWay);
    }
    if (!hasOneWays || level.tileSize.width * pass.scale < kSmallestMarkedCellPx)
        return;
    const std::array<sim::Shapes, 4> ledges = meaning.ledgesIn(cells);
    forEachCell(cells, [&](CellPos cell) {
        const Rect own = pixelsOf(CellRect::spanning(cell, cell), level.tileSize);
        for (const sim::Direction way : kDirections) {
            // A line on the side of a cell belongs to the next one.
            const sim::Box box = toBox(own).moved(sim::Axis::X, -1).moved(sim::Axis::Y, -1);
            if (!ledges[static_cast<std::size_t>(way)].anyUnder(
                    box, {cell, cell}, [&box](const sim::Shape& shape) { return shape.overlaps(box); }))
                continue;
            painter.save();
            painter.setRenderHint(QPainter::Antialiasing);
            enterCell(painter, toDevice(own, pass.scale), way);
            paintChevron(painter, kindOf(Surface::OneWay)->argb);
            painter.restore();
        }
    });
}

} // namespace wallsnap
