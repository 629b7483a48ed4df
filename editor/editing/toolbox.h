#pragma once

#include "kinds.h"
#include "stamp.h"
#include "tileset_draft.h"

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
    SelectArea,
    Wand,
    SameTile,
    PlaceKind,
    PlaceRectangle,
    PlaceEllipse,
    PlacePolygon,
    PlacePolyline,
    PlacePoint,
    PlaceTile
};

/// What the painting tools paint with: a surface, or art.
using Ink = const Kind*;
inline constexpr Ink kArt = nullptr;

enum class Snap : std::uint8_t { Pixels, Grid, Free };

/// Colours of one Wang set. 0 is no terrain.
struct TerrainChoice {
    Shared<Tileset> tileset;
    std::size_t set = 0;
    std::uint8_t colour = 0;
    std::uint8_t floor = 0; ///< For dressing walls: what takes a wall's place.
    bool operator==(const TerrainChoice&) const = default;
};

/// What was cut or copied. It carries its tilesets, so it can be pasted into another map.
struct Clip {
    Stamp tiles;
    CellPos origin;

    Level source; ///< For the objects' tiles and paths.
    std::vector<Shared<Object>> objects;
    Author author = {}; ///< With `file`, which map it came from.
    QString file = {};
};

/// The choices that all open maps share.
struct Kit {
    static constexpr int kLargestBrush = 64;

    ToolId tool = ToolId::Brush;
    const Kind* placed = nullptr; ///< For `PlaceKind`.
    Ink ink = &kindNamed("wall");
    int brushSize = 1;
    bool random = false;
    bool drawsWalls = true; ///< For the tools that draw shapes.
    Snap snap = Snap::Pixels;
    Stamp stamp;
    std::optional<TerrainChoice> terrain;
    std::optional<TerrainChoice> dressing; ///< If set, painting walls also lays their art.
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

    std::array<Stamp, 9> savedStamps;
    std::optional<Clip> clip;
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

[[nodiscard]] inline bool usesInk(ToolId tool) {
    return std::ranges::count(std::array{ToolId::Brush, ToolId::Line, ToolId::Rectangle, ToolId::Ellipse, ToolId::Fill,
                                         ToolId::Eraser},
                              tool) > 0;
}

} // namespace wallsnap
