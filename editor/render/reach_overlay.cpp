#include "reach_overlay.h"

#include "level_painter.h"
#include "marks.h"

namespace wallsnap {

void paintReach(QPainter& painter, const Camera& camera, const Reach& reach) {
    constexpr double kLabelledCellPx = 7;
    const QRect view(QPoint(), camera.viewport());
    const Point corner = camera.toMap({0, 0});
    const std::vector<int> cols = cellsUnderPixels(0, view.width(), camera.zoom(), -corner.x, reach.cellSize.width);
    const std::vector<int> rows = cellsUnderPixels(0, view.height(), camera.zoom(), -corner.y, reach.cellSize.height);
    const QRgb reached = qPremultiply(faded(colours::kWalkable, 0.3).rgba());
    const QRgb cutOff = qPremultiply(qRgba(30, 20, 70, 125));
    QImage image(view.size(), QImage::Format_ARGB32_Premultiplied);
    std::vector<QRgb> line(cols.size());
    for (std::size_t y = 0; y < rows.size(); ++y) {
        if (y == 0 || rows[y] != rows[y - 1])
            std::ranges::transform(cols, line.begin(), [&](int col) {
                return reach.covered.at({col, rows[y]}) ? reached : (reach.walkable.at({col, rows[y]}) ? cutOff : 0);
            });
        auto* pixels = reinterpret_cast<QRgb*>(image.scanLine(static_cast<int>(y)));
        std::ranges::copy(line, pixels);
        for (std::size_t x = 0; y % 6 == 0 && x < line.size(); x += 6)
            if (line[x] == cutOff)
                pixels[x] = 0xffb9aef0;
    }
    painter.drawImage(0, 0, image);

    QRegion labelled; // Where gaps crowd, the first label stays legible.
    for (const Gap& gap : reach.gaps) {
        const QRectF area = camera.toView(pixelsOf(gap.cells, reach.cellSize));
        if (!area.intersects(view))
            continue;
        painter.fillRect(area, faded(colours::kSnap, 0.75));
        const QRect label = QRect(-26, -24, 52, 22).translated(QPointF(area.center().x(), area.top()).toPoint());
        if (camera.zoom() * reach.cellSize.width >= kLabelledCellPx && !labelled.intersects(label)) {
            labelled += label;
            paintLabel(painter, {area.center().x(), area.top() - 2}, QString("%1 px").arg(gap.sizePx), Qt::AlignTop,
                       colours::kSnap);
        }
    }
}

} // namespace wallsnap
