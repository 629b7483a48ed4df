#include "marks.h"

#include <algorithm>
#include <array>

namespace wallsnap {

QColor faded(QRgb colour, double opacity) {
    QColor result(colour);
    result.setAlphaF(static_cast<float>(opacity));
    return result;
}

void paintLabel(QPainter& painter, QPointF anchor, const QString& text, Qt::Alignment side, QRgb colour) {
    const QRectF view = painter.window();
    if (!view.adjusted(-40, -40, 40, 40).contains(anchor))
        return;
    constexpr int kFlags = Qt::AlignCenter | Qt::TextWordWrap;
    QRectF plate =
        QFontMetricsF(painter.font()).boundingRect(view.adjusted(16, 0, -16, 0), kFlags, text).adjusted(-6, -2, 6, 2);
    plate.moveCenter(anchor);
    const auto along = [side](Qt::Alignment before, Qt::Alignment after) {
        return (side.testAnyFlags(after) ? 0.5 : 0) - (side.testAnyFlags(before) ? 0.5 : 0);
    };
    plate.translate(plate.width() * along(Qt::AlignLeft, Qt::AlignRight),
                    plate.height() * along(Qt::AlignTop, Qt::AlignBottom));
    plate.moveTo(std::max(2.0, std::min(plate.x(), view.width() - plate.width() - 2)),
                 std::max(2.0, std::min(plate.y(), view.height() - plate.height() - 2)));
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(colours::kInk, 0.86));
    painter.drawRoundedRect(plate, 4, 4);
    painter.setPen(colour == colours::kBlocked ? QColor(colour).lighter(135) : QColor(colour)); // Red is dark on ink.
    painter.drawText(plate, kFlags, text);
}

void paintLine(QPainter& painter, const QPolygonF& points, QRgb colour, double width, Qt::PenStyle style) {
    painter.setPen(QPen(faded(colours::kInk, 0.55), width + 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points);
    painter.setPen(QPen(QColor(colour), width, style, Qt::FlatCap, Qt::RoundJoin));
    painter.drawPolyline(points);
}

void paintArrow(QPainter& painter, QPointF from, QPointF to, QRgb colour) {
    constexpr double kHead = 7;
    const QLineF back(to, from);
    const auto barb = [&](double degrees) { return to + QLineF::fromPolar(kHead, back.angle() + degrees).p2(); };
    paintLine(painter, QPolygonF({from, to, barb(30), to, barb(-30)}), colour, 2);
}

void paintVerdict(QPainter& painter, QPointF centre, bool walkable, double radius) {
    const QRectF box(centre - QPointF(radius, radius), centre + QPointF(radius, radius));
    if (walkable) {
        painter.setPen(QPen(QColor(colours::kInk), 1.2));
        painter.setBrush(QColor(colours::kWalkable));
        painter.drawEllipse(box);
        painter.setPen(Qt::NoPen);
        painter.setBrush(Qt::white);
        painter.drawEllipse(centre, radius / 3, radius / 3);
        return;
    }
    const std::array cross{QLineF(box.topLeft(), box.bottomRight()), QLineF(box.topRight(), box.bottomLeft())};
    painter.setPen(QPen(Qt::white, radius + 0.5, Qt::SolidLine, Qt::RoundCap));
    painter.drawLines(cross.data(), 2);
    painter.setPen(QPen(QColor(colours::kBlocked), radius * 0.6, Qt::SolidLine, Qt::RoundCap));
    painter.drawLines(cross.data(), 2);
}

} // namespace wallsnap
