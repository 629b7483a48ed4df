#include "tool.h"

namespace wallsnap {

Tool toolFor(ToolId id) {
    switch (id) {
    case ToolId::Select: return objectTool();
    case ToolId::PickObject: return pickTool();
    case ToolId::Brush:
    case ToolId::Line:
    case ToolId::Eraser:
    case ToolId::Terrain: return brushTool();
    case ToolId::Rectangle:
    case ToolId::Ellipse: return shapeTool();
    case ToolId::Slope:
    case ToolId::HalfSlope: return slopeTool();
    case ToolId::Fill: return fillTool();
    case ToolId::SelectArea:
    case ToolId::Wand:
    case ToolId::SameTile: return cellSelectTool();
    case ToolId::PlacePolygon:
    case ToolId::PlacePolyline: return pathTool();
    case ToolId::PlaceKind:
    case ToolId::PlaceEllipse:
    case ToolId::PlaceRectangle:
    case ToolId::PlacePoint:
    case ToolId::PlaceTile:
    case ToolId::PlaceText:
    case ToolId::PlaceTemplate: break;
    }
    return placeTool();
}

CellPos cellUnder(const Workbench& bench, const Pointer& pointer) {
    const Level& level = bench.level();
    const bool onArt = bench.kit().ink == kArt || bench.kit().tool == ToolId::Terrain;
    const std::optional<PlacedLayer> placed = onArt ? level.placed(bench.currentLayer()) : std::nullopt;
    const CellPos cell = cellAt(pointer.position - (placed ? placed->offset : Point{}), level.tileSize);
    // Zoomed far out, the pointer can be millions of cells away, and shapes up to there would never finish.
    constexpr int kFarthestOutside = 2048;
    const CellRect range = level.extent.grown(kFarthestOutside);
    return {std::clamp(cell.col, range.col, range.right()), std::clamp(cell.row, range.row, range.bottom())};
}

Point snapped(const Workbench& bench, const Pointer& pointer, Point point) {
    if ((bench.kit().snap == Snap::Grid) != pointer.control) {
        const PixelSize cell = bench.level().tileSize;
        return {std::round(point.x / cell.width) * cell.width, std::round(point.y / cell.height) * cell.height};
    }
    return roundedTo(point, bench.kit().snap == Snap::Free ? 4 : 1);
}

QString sizeText(double width, double height) {
    return QString("%1 × %2").arg(width).arg(height);
}

} // namespace wallsnap
