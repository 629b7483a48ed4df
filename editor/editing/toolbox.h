#pragma once

#include "stamp.h"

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
    PlaceHero,
    PlacePatrol,
    PlaceBall,
    PlacePaddle,
    PlaceGoal,
    PlaceRectangle,
    PlacePoint,
    PlaceTile
};

/// What the painting tools paint with.
enum class Ink : std::uint8_t { Wall, Breakable, Tiles };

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
};

/// The choices that all open maps share.
struct Kit {
    static constexpr int kLargestBrush = 64;

    ToolId tool = ToolId::Brush;
    Ink ink = Ink::Wall;
    int brushSize = 1;
    bool random = false;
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
    void setTool(ToolId tool);
    /// Both also pick a tool that paints with it, unless one is picked.
    void setInk(Ink ink);
    void setStamp(Stamp stamp);

    std::array<Stamp, 9> savedStamps;
    std::optional<Clip> clip;

signals:
    void changed();

private:
    Kit kit_;
};

[[nodiscard]] constexpr bool usesInk(ToolId tool) {
    return tool >= ToolId::Brush && tool <= ToolId::Eraser;
}

} // namespace wallsnap
