#include "tool_items.h"

namespace wallsnap {

Command ToolItem::commandFor(Toolbox& toolbox) const {
    return {"tool." + id,
            text,
            keys,
            id,
            [&toolbox, own = *this] { toolbox.setTool(own.tool, own.placed); },
            {},
            [&kit = toolbox.kit(), own = *this] {
                return kit.tool == own.tool && (own.placed == nullptr || kit.placed == own.placed);
            },
            tip};
}

std::vector<ToolItem> shapeToolItems() {
    const QString dragging = QObject::tr("Drag to draw it, with Shift as wide as high. A click fills the tile.");
    const QString clicking =
        QObject::tr("Click each point. Double-click or Enter finishes, Backspace takes one back, Shift keeps to 45°.");
    return {{ToolId::PlaceRectangle, "object-rectangle", QObject::tr("&Rectangle"), {"Shift+R"}, dragging},
            {ToolId::PlaceEllipse, "object-ellipse", QObject::tr("&Ellipse"), {"Shift+C"}, dragging},
            {ToolId::PlacePolygon, "object-polygon", QObject::tr("&Polygon"), {"O"}, clicking},
            {ToolId::PlacePolyline, "object-polyline", QObject::tr("Poly&line"), {"Shift+L"}, clicking}};
}

} // namespace wallsnap
