#pragma once

#include "clip.h"
#include "kinds.h"
#include "stamp_slots.h"
#include "terrains.h"

#include <QObject>

namespace wallsnap {

enum class ToolId : std::uint8_t {
    Select,
    Brush,
    Line,
    Rectangle,
    Ellipse,
    Fill,
    Eraser,
    Terrain,
    Slope,
    HalfSlope,
    SelectArea,
    Wand,
    SameTile,
    PlaceKind,
    PlaceRectangle,
    PlaceEllipse,
    PlacePolygon,
    PlacePolyline,
    PlacePoint,
    PlaceTile,
    PlaceText,
    PlaceTemplate,
    PickObject
};

/// What the painting tools paint with: a surface, or art.
using Ink = const Kind*;
inline constexpr Ink kArt = nullptr;

enum class Snap : std::uint8_t { Pixels, Grid, Free };

/// The choices that all open maps share.
struct Kit {
    static constexpr int kLargestBrush = 64;

    ToolId tool = ToolId::Brush;
    const Kind* placed = nullptr; ///< For `PlaceKind`.
    Ink ink = &kindNamed("wall");
    int brushSize = 1;
    bool random = false;
    bool drawsWalls = true;                         ///< For the tools that draw shapes.
    sim::Direction ledgeWay = sim::Direction::Down; ///< In which painted ledges are crossed.
    Snap snap = Snap::Pixels;
    Stamp stamp;
    std::optional<Terrain> terrain;
    Shared<Template> pattern; ///< For `PlaceTemplate`.
    bool operator==(const Kit&) const = default;
};

class Toolbox : public QObject {
    Q_OBJECT
public:
    [[nodiscard]] const Kit& kit() const { return kit_; }
    void change(const std::function<void(Kit&)>& edit);
    void setTool(ToolId tool, const Kind* placed = nullptr);
    /// Both also pick a tool that paints with it, unless one is picked.
    void setInk(Ink ink);
    void setStamp(Stamp stamp);

    StampSlots stampSlots;
    std::optional<Clip> clip;         ///< What was last copied or pasted.
    std::vector<Object> copiedShapes; ///< Of tiles, from their top-left corners. Paths start at the root.

signals:
    void changed();

private:
    Kit kit_;
};

[[nodiscard]] inline bool drawsShapes(ToolId tool) {
    return std::ranges::count(
               std::array{ToolId::PlaceRectangle, ToolId::PlaceEllipse, ToolId::PlacePolygon, ToolId::PlacePolyline},
               tool) > 0;
}

/// Whether the selected objects are marked. While they are not, no key removes them.
[[nodiscard]] inline bool showsObjects(ToolId tool) {
    return drawsShapes(tool) ||
           std::ranges::count(std::array{ToolId::Select, ToolId::PlaceKind, ToolId::PlacePoint, ToolId::PlaceTile,
                                         ToolId::PlaceText, ToolId::PlaceTemplate, ToolId::PickObject},
                              tool) > 0;
}

[[nodiscard]] inline bool paintsSlopes(ToolId tool) {
    return tool == ToolId::Slope || tool == ToolId::HalfSlope;
}

[[nodiscard]] inline bool usesInk(ToolId tool) {
    return std::ranges::count(std::array{ToolId::Brush, ToolId::Line, ToolId::Rectangle, ToolId::Ellipse, ToolId::Fill,
                                         ToolId::Eraser},
                              tool) > 0;
}

} // namespace wallsnap
