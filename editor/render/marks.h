#pragma once

#include <QPainter>

// The small signs that overlays are made of. All take view coordinates, and read on any art.
namespace wallsnap {

namespace colours {
inline constexpr QRgb kAccent = 0xff3d8bfd;
inline constexpr QRgb kWalkable = 0xff22c07a;
inline constexpr QRgb kReach = 0xff7fe9ff;
inline constexpr QRgb kBlocked = 0xfff0435a;
inline constexpr QRgb kSnap = 0xffffb020;
inline constexpr QRgb kGhost = 0xffc678f5;
inline constexpr QRgb kInk = 0xff14171e;
} // namespace colours

[[nodiscard]] QColor faded(QRgb colour, double opacity);

/// Text on a dark plate. `side` says where the plate lies from `anchor`. It is kept inside the view.
void paintLabel(QPainter& painter, QPointF anchor, const QString& text, Qt::Alignment side, QRgb colour = 0xffffffff);
void paintArrow(QPainter& painter, QPointF from, QPointF to, QRgb colour);
/// A line with a dark edge.
void paintLine(QPainter& painter, const QPolygonF& points, QRgb colour, double width = 1.5,
               Qt::PenStyle style = Qt::SolidLine);
/// A ring for walkable and a cross for blocked, so that colour is not needed to tell them apart.
void paintVerdict(QPainter& painter, QPointF centre, bool walkable, double radius = 4.5);

} // namespace wallsnap
