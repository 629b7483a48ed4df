#include "figures.h"

#include "marks.h"

namespace wallsnap {
namespace {

void paintFace(QPainter& painter, const QRectF& box, sim::Direction facing) {
    constexpr std::array<QPointF, 4> kLooks{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
    const QPointF look = kLooks[static_cast<std::size_t>(facing)];
    const double eye = std::min(box.width(), box.height()) * 0.16;
    const QPointF between =
        box.center() + QPointF(look.x() * (box.width() / 2 - eye * 2.5), look.y() * (box.height() / 2 - eye * 2));
    painter.setPen(Qt::NoPen);
    for (const double side : {-1.1, 1.1}) {
        const QPointF centre = between + QPointF(side * eye, 0);
        painter.setBrush(Qt::white);
        painter.drawEllipse(centre, eye, eye * 1.15);
        painter.setBrush(QColor(colours::kInk));
        painter.drawEllipse(centre + look * eye * 0.45, eye * 0.55, eye * 0.6);
    }
}

void paintFlag(QPainter& painter, const QRectF& box) {
    const double unit = std::min(box.width(), box.height());
    const auto at = [&](double x, double y) { return box.center() + QPointF(x, y) * unit; };
    painter.setPen(QPen(QColor(colours::kInk), unit * 0.07, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(Qt::white);
    painter.drawPolygon(QPolygonF({at(-0.2, 0.3), at(-0.2, -0.3), at(0.28, -0.13), at(-0.2, 0.04)}));
}

void paintFigure(QPainter& painter, const QRectF& box, const Kind& kind, sim::Direction facing, bool inWall) {
    const Figure figure = kind.object()->figure;
    const QColor colour(inWall ? colours::kBlocked : kind.argb);
    const double unit = std::min(box.width(), box.height());
    const double line = std::max(1.0, unit / 18);
    const double corner = figure == Figure::Disc ? unit / 2 : unit / 7;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour.darker(190), line));
    painter.setBrush(colour);
    painter.drawRoundedRect(box.adjusted(line / 2, line / 2, -line / 2, -line / 2), corner, corner);
    if (figure == Figure::Face)
        paintFace(painter, box, facing);
    else if (figure == Figure::Flag)
        paintFlag(painter, box);
}

} // namespace

void Figures::paint(QPainter& painter, const Camera& camera, const Kind& kind, const Rect& box, sim::Direction facing,
                    bool inWall) {
    constexpr int kLargestCachedPx = 512;
    constexpr std::size_t kMostLooks = 256;
    constexpr int kSmallestPx = 3;
    const QRectF view = camera.toView(box);
    const QSize size = (view.size() * camera.devicePixelRatio()).toSize().expandedTo({kSmallestPx, kSmallestPx});
    if (std::max(size.width(), size.height()) > kLargestCachedPx) {
        paintFigure(painter, view, kind, facing, inWall);
        return;
    }
    if (looks_.size() > kMostLooks)
        looks_.clear();
    QImage& look = looks_[{&kind, facing, inWall, size.width(), size.height()}];
    if (look.isNull() || look.devicePixelRatio() != camera.devicePixelRatio()) {
        look = QImage(size, QImage::Format_ARGB32_Premultiplied);
        look.fill(Qt::transparent);
        QPainter inner(&look);
        paintFigure(inner, look.rect(), kind, facing, inWall);
        inner.end();
        look.setDevicePixelRatio(camera.devicePixelRatio());
    }
    painter.drawImage(QPointF((view.topLeft() * camera.devicePixelRatio()).toPoint()) / camera.devicePixelRatio(),
                      look);
}

} // namespace wallsnap
