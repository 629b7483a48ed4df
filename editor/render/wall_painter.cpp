#include "wall_painter.h"

#include "camera.h"
#include "forms.h"
#include "kinds.h"

#include <QPainterPath>

namespace wallsnap {

namespace {

// The art keeps its colours under a faint fill. The edge has a dark line beside its bright one, so it shows on any art.
constexpr int kFillAlpha = 22;
constexpr int kOutlinedFillAlpha = 45; ///< Where cells are too small for more than a line round them.
constexpr int kFarFillAlpha = 100;
constexpr QRgb kDarkEdge = 0xb01e0008;

/// Other surfaces are few and small, and must be told from walls at a glance.
int fillAlphaOf(const QColor& colour) {
    return colour == QColor(kindNamed("wall").argb) ? kFillAlpha : 4 * kFillAlpha;
}

bool isDetailed(const sim::GridShape& shape, double scale) {
    return std::min(shape.cellWidthPx, shape.cellHeightPx) * scale >= 2 * LevelPainter::kSmallestCellPx;
}

/// A light line beside a dark one, every so many pixels along a diagonal.
constexpr std::size_t kHatchPx = 16;
constexpr std::array<QRgb, 2> kHatch{0x48ffebeb, 0x4832000a};

void paintShapes(QPainter& painter, const sim::Space& terrain, const Pass& pass, const QColor& colour) {
    constexpr int kPenPx = 3;
    const sim::GridShape& shape = terrain.shape();
    const CellRect cells = cellsAround(toMap(pass.area.adjusted(-kPenPx, -kPenPx, kPenPx, kPenPx), pass.scale),
                                       {shape.cellWidthPx, shape.cellHeightPx});
    const std::vector<const sim::Shape*> shapes =
        terrain.shapes().in({{cells.col, cells.row}, {cells.right() - 1, cells.bottom() - 1}});
    if (shapes.empty())
        return;

    const auto faintly = [&colour](int alpha) { return QColor(colour.red(), colour.green(), colour.blue(), alpha); };
    QImage hatch(kHatchPx, kHatchPx, QImage::Format_ARGB32);
    forEachCell({0, 0, hatch.width(), hatch.height()}, [&](CellPos at) {
        const std::size_t line = static_cast<std::size_t>(at.col + at.row + 1) % kHatchPx;
        hatch.setPixel(at.col, at.row, line < kHatch.size() ? kHatch[line] : faintly(fillAlphaOf(colour)).rgba());
    });
    const bool detailed = isDetailed(shape, pass.scale);
    const QBrush fill = detailed ? QBrush(hatch) : QBrush(faintly(kFarFillAlpha));
    painter.save();
    painter.setClipRect(toDevice(toRect(wholeOf(shape)), pass.scale), Qt::IntersectClip);
    painter.setRenderHint(QPainter::Antialiasing, detailed);
    for (const sim::Shape* each : shapes) {
        if (const Rect bounds = toRect(each->bounds());
            !detailed && std::max(bounds.width, bounds.height) * pass.scale < kPenPx) {
            painter.fillRect(toDevice(bounds, pass.scale), fill);
            continue;
        }
        QPainterPath path;
        for (const sim::Path& corners : each->form->paths()) {
            QPolygonF points;
            for (const sim::Vertex corner : corners)
                points.append(toQt(toPoint(corner + each->at)) * pass.scale);
            path.addPolygon(points);
            if (each->form->isFilled())
                path.closeSubpath();
        }
        if (each->form->isFilled())
            painter.fillPath(path, fill);
        if (detailed)
            painter.strokePath(path, QPen(QColor::fromRgba(kDarkEdge), kPenPx));
        painter.strokePath(path, QPen(colour, detailed ? kPenPx / 2.0 : 1));
    }
    painter.restore();
}

} // namespace

void paintWalls(QPainter& painter, const sim::Space& terrain, const Pass& pass, const Kind& blocked) {
    const sim::GridShape& shape = terrain.shape();
    const PixelSize cell{shape.cellWidthPx, shape.cellHeightPx};
    const QRect area = pass.area & toDevice(toRect(wholeOf(shape)), pass.scale);
    if (area.isEmpty())
        return;
    paintShapes(painter, terrain, pass, QColor(blocked.argb));
    // Two more pixels all round tell which pixels lie on the edge of a wall, and which beside it.
    const std::vector<int> cols = cellsUnderPixels(area.x() - 2, area.width() + 4, pass.scale, 0, cell.width);
    const std::vector<int> rows = cellsUnderPixels(area.y() - 2, area.height() + 4, pass.scale, 0, cell.height);
    const bool detailed = isDetailed(shape, pass.scale);
    const bool outlined = std::min(cell.width, cell.height) * pass.scale >= LevelPainter::kSmallestCellPx;
    const int nearAlpha = fillAlphaOf(QColor(blocked.argb));
    const int alpha = detailed ? nearAlpha : std::max(nearAlpha, outlined ? kOutlinedFillAlpha : kFarFillAlpha);
    const auto shades = [alpha](QRgb colour) {
        const auto [r, g, b] = std::array{qRed(colour), qGreen(colour), qBlue(colour)};
        return std::array{qPremultiply(qRgba(r, g, b, alpha)), qPremultiply(kHatch[0]), qPremultiply(kHatch[1]),
                          qRgb(r, g, b), qPremultiply(kDarkEdge)};
    };
    std::array<std::array<QRgb, 5>, 256> colours; // for every value of a cell
    colours.fill(shades(kindNamed("wall").argb));
    for (const Kind& kind : kinds())
        if (kind.tile() != nullptr)
            colours[static_cast<std::size_t>(kind.tile()->cell)] =
                kind.argb != 0 ? shades(kind.argb) : std::array<QRgb, 5>{};

    colours[static_cast<std::size_t>(sim::Cell::Blocked)] = shades(blocked.argb);

    std::array<std::vector<sim::Cell>, 5> lines; // The third is the present one.
    const auto sample = [&](std::size_t y) {
        std::rotate(lines.begin(), lines.begin() + 1, lines.end());
        if (y > 0 && rows[y] == rows[y - 1]) {
            lines[4] = lines[3];
            return;
        }
        lines[4].resize(cols.size());
        std::ranges::transform(cols, lines[4].begin(), [&](int col) { return terrain.at({col, rows[y]}); });
    };
    for (std::size_t y = 0; y < 4; ++y)
        sample(y);
    QImage image(area.size(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    for (int y = 0; y < area.height(); ++y) {
        sample(static_cast<std::size_t>(y) + 4);
        auto* pixel = reinterpret_cast<QRgb*>(image.scanLine(y));
        const sim::Cell* here = lines[2].data();
        const sim::Cell* const end = here + cols.size() - 2;
        const auto nextWall = [&](std::size_t from) {
            return static_cast<std::size_t>(
                std::find_if(here + from, end, [](sim::Cell each) { return each != sim::Cell::Walkable; }) - here);
        };
        for (std::size_t x = nextWall(2); here + x != end; x = nextWall(x + 1)) {
            const sim::Cell kind = here[x];
            const auto differs = [&](std::size_t by) {
                return here[x - by] != kind || here[x + by] != kind || lines[2 - by][x] != kind ||
                       lines[2 + by][x] != kind;
            };
            constexpr std::array<std::size_t, kHatchPx> kShades{1, 2};
            std::size_t shade = 0;
            if (outlined && differs(1))
                shade = 3;
            else if (detailed)
                shade =
                    differs(2) ? 4 : kShades[(static_cast<std::size_t>(area.x() + area.y() + y) + x - 1) % kHatchPx];
            pixel[x - 2] = colours[static_cast<std::size_t>(kind)][shade];
        }
    }
    painter.drawImage(area.topLeft(), image);
}

void paintGrid(QPainter& painter, const Level& level, const Pass& pass) {
    if (std::min(level.tileSize.width, level.tileSize.height) * pass.scale < 2 * LevelPainter::kSmallestCellPx)
        return;
    const QRect area = level.infinite ? pass.area : pass.area & toDevice(level.pixelBounds(), pass.scale);
    const CellRect cells = area.isEmpty() ? CellRect{} : cellsAround(toMap(area, pass.scale), level.tileSize).grown(1);
    // A dark line and a light one, since either alone is lost on some art.
    for (const auto& [shift, colour] : {std::pair{0, QColor(20, 24, 34, 44)}, {1, QColor(255, 255, 255, 30)}}) {
        for (int col = cells.col; col < cells.right(); ++col)
            painter.fillRect(area & QRect(toDevice(1.0 * col * level.tileSize.width, pass.scale) + shift, area.y(), 1,
                                          area.height()),
                             colour);
        for (int row = cells.row; row < cells.bottom(); ++row)
            painter.fillRect(area & QRect(area.x(), toDevice(1.0 * row * level.tileSize.height, pass.scale) + shift,
                                          area.width(), 1),
                             colour);
    }
}

} // namespace wallsnap
