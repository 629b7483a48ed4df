#include "surface_painter.h"

#include "collision_art.h"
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

/// They reach the top of the cell, since all of it hurts.
void paintTallSpikes(QPainter& painter) {
    painter.fillRect(QRectF(-0.5, -0.5, 1, 1), faded(kindOf(Surface::Hazard)->argb, 0.16));
    painter.setPen(QPen(QColor(0x2a1420), 0.04, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(QColor(0xe6e9f0));
    for (const double x : {-0.25, 0.25})
        painter.drawPolygon(QPolygonF({{x - 0.24, 0.5}, {x, -0.48}, {x + 0.24, 0.5}}));
}

void paintRungs(QPainter& painter, QRgb colour) {
    for (const double y : {-0.3, 0.2})
        painter.fillRect(QRectF(-0.35, y, 0.7, 0.1), QColor(colour).darker(125));
    for (const double x : {-0.42, 0.3})
        painter.fillRect(QRectF(x, -0.5, 0.12, 1), QColor(colour).darker(150));
}

QPainterPath areaOf(const WallObject& surface, double scale) {
    QPainterPath area;
    for (const Polygon& polygon : surface.polygons()) {
        QPolygonF points;
        for (const Point point : polygon)
            points.append(QPoint(toDevice(point.x, scale), toDevice(point.y, scale)));
        area.addPolygon(points);
        area.closeSubpath();
    }
    return area;
}

/// With a light edge on top.
void paintBlock(QPainter& painter, const QPainterPath& area, const QColor& face, double scale) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(area, face.lighter(135));
    painter.setClipPath(area, Qt::IntersectClip);
    painter.fillPath(area.translated(0, std::max(1.0, std::round(scale))), face);
    painter.restore();
}

void paintStep(QPainter& painter, QRgb colour) {
    painter.fillRect(QRectF(-0.5, 0.22, 1, 0.08), QColor(colour));
    painter.fillRect(QRectF(-0.5, 0.3, 1, 0.2), faded(colours::kInk, 0.6));
    paintChevron(painter, colour);
}

} // namespace

void paintPaintedSurfaces(QPainter& painter, const Interpretation& meaning, const Pass& pass) {
    const Level& level = meaning.level();
    const bool isFromTheSide = meaning.cast().isPlatformer();
    const Key layer = meaning.meanings().otherSurfaces.empty() && !isFromTheSide ? Key::None : findSurfacesLayer(level);
    const Rect seen = toMap(pass.area, pass.scale).grown(1);
    const auto isPainted = [&](const WallObject& each) {
        return each.layer == layer && each.object->gid == 0 && each.bounds.touches(seen);
    };
    for (const WallObject& each : isFromTheSide ? std::span(meaning.wallObjects()) : std::span<const WallObject>())
        if (isPainted(each))
            paintBlock(painter, areaOf(each, pass.scale), QColor(kBuiltInWallColour), pass.scale);
    for (const WallObject& each : meaning.meanings().otherSurfaces) {
        if (!isPainted(each))
            continue;
        const QPainterPath area = areaOf(each, pass.scale);
        const QRgb colour = kindOf(each.surface)->argb;
        if (isFromTheSide && each.direction == sim::Direction::Up) {
            paintBlock(painter, area, QColor(colour).darker(130), pass.scale);
            continue;
        }
        painter.save();
        if (each.surface == Surface::Hazard && !isFromTheSide)
            painter.fillPath(area, QColor::fromRgba(kUnderSpikes));
        else if (!isFromTheSide || each.direction || level.tileSize.width * pass.scale < kSmallestMarkedCellPx)
            painter.fillPath(area, faded(colour, isFromTheSide ? 0.7 : 0.25));
        painter.setClipPath(area, Qt::IntersectClip);
        painter.setRenderHint(QPainter::Antialiasing);
        const bool isMarked = level.tileSize.width * pass.scale >= kSmallestMarkedCellPx &&
                              (each.direction || each.surface != Surface::OneWay);
        forEachCell(isMarked ? cellsAround(each.bounds, level.tileSize).intersected(cellsAround(seen, level.tileSize))
                             : CellRect{},
                    [&](CellPos cell) {
                        const QTransform before = painter.transform();
                        enterCell(painter,
                                  toDevice(pixelsOf(CellRect::spanning(cell, cell), level.tileSize), pass.scale),
                                  each.direction.value_or(sim::Direction::Down));
                        if (each.direction)
                            paintStep(painter, colour);
                        else if (each.surface == Surface::Ladder)
                            paintRungs(painter, colour);
                        else
                            isFromTheSide ? paintTallSpikes(painter) : paintSpikes(painter);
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
    if (!hasOneWays || meaning.cast().isPlatformer() || level.tileSize.width * pass.scale < kSmallestMarkedCellPx)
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
