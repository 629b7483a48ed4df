#include "wall_painter.h"

#include "kinds.h"

namespace wallsnap {

void paintWalls(QPainter& painter, const sim::Space& terrain, const Pass& pass) {
    const sim::GridShape& shape = terrain.shape();
    const PixelSize cell{shape.cellWidthPx, shape.cellHeightPx};
    const CellRect extent = extentOf(shape);
    const QRect area = pass.area & toDevice(pixelsOf(extent, cell), pass.scale);
    if (area.isEmpty())
        return;
    // One more pixel all round tells which pixels lie on the edge of a wall.
    const std::vector<int> cols = cellsUnderPixels(area.x() - 1, area.width() + 2, pass.scale, 0, cell.width);
    const std::vector<int> rows = cellsUnderPixels(area.y() - 1, area.height() + 2, pass.scale, 0, cell.height);
    const bool detailed = std::min(cell.width, cell.height) * pass.scale >= 2 * LevelPainter::kSmallestCellPx;
    const auto shades = [detailed](QRgb colour) {
        const auto [r, g, b] = std::array{qRed(colour), qGreen(colour), qBlue(colour)};
        // A light line beside a dark one, so that the hatching shows on red roofs too.
        return std::array{qPremultiply(qRgba(r, g, b, detailed ? 70 : 130)), qPremultiply(qRgba(255, 235, 235, 120)),
                          qPremultiply(qRgba(50, 0, 10, 110)), qPremultiply(qRgba(r, g, b, 240))};
    };
    std::array<std::array<QRgb, 4>, 256> colours; // for every value of a cell
    colours.fill(shades(kindNamed("wall").argb));
    for (const Kind& kind : kinds())
        if (kind.tile() != nullptr)
            colours[static_cast<std::size_t>(kind.tile()->cell)] =
                kind.argb != 0 ? shades(kind.argb) : std::array<QRgb, 4>{};

    std::array<std::vector<sim::Cell>, 3> lines; // above, here, below
    const auto sample = [&](std::size_t y) {
        std::rotate(lines.begin(), lines.begin() + 1, lines.end());
        if (y > 0 && rows[y] == rows[y - 1]) {
            lines[2] = lines[1];
            return;
        }
        lines[2].resize(cols.size());
        std::ranges::transform(cols, lines[2].begin(), [&](int col) { return terrain.at({col, rows[y]}); });
    };
    sample(0);
    sample(1);
    QImage image(area.size(), QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < area.height(); ++y) {
        sample(static_cast<std::size_t>(y) + 2);
        auto* pixel = reinterpret_cast<QRgb*>(image.scanLine(y));
        const sim::Cell* here = lines[1].data();
        for (std::size_t x = 1; x + 1 < cols.size(); ++x) {
            const sim::Cell kind = here[x];
            std::size_t shade = 0;
            if (detailed && kind != sim::Cell::Walkable) {
                const bool edge =
                    here[x - 1] != kind || here[x + 1] != kind || lines[0][x] != kind || lines[2][x] != kind;
                constexpr std::array<std::size_t, 16> kHatch{1, 2};
                shade = edge ? 3 : kHatch[(static_cast<std::size_t>(area.x() + area.y() + y) + x) % kHatch.size()];
            }
            *pixel++ = colours[static_cast<std::size_t>(kind)][shade];
        }
    }
    painter.drawImage(area.topLeft(), image);
}

void paintGrid(QPainter& painter, const Level& level, const Pass& pass, const QColor& colour) {
    if (std::min(level.tileSize.width, level.tileSize.height) * pass.scale < 2 * LevelPainter::kSmallestCellPx)
        return;
    const QRect area = level.infinite ? pass.area : pass.area & toDevice(level.pixelBounds(), pass.scale);
    const CellRect cells = area.isEmpty() ? CellRect{} : cellsAround(toMap(area, pass.scale), level.tileSize).grown(1);
    for (int col = cells.col; col < cells.right(); ++col)
        painter.fillRect(
            area & QRect(toDevice(1.0 * col * level.tileSize.width, pass.scale), area.y(), 1, area.height()), colour);
    for (int row = cells.row; row < cells.bottom(); ++row)
        painter.fillRect(
            area & QRect(area.x(), toDevice(1.0 * row * level.tileSize.height, pass.scale), area.width(), 1), colour);
}

} // namespace wallsnap
