#pragma once

#include "workbench.h"
#include <variant>

namespace wallsnap {

/// What a brush paints on.
struct Ground {
    Level& level;
    Key& artLayer; ///< If the level has no such layer, painting art makes one and sets this.
    std::uint32_t seed = 0;
    CellPos anchor = {}; ///< A stamp repeats from here.
};

/// What a brush needs, and what its stroke is called.
struct BrushTraits {
    QString undoText;
    Key surfaceLayer = Key::None; ///< Besides the layer for art. It may be hidden, since it blocks all the same.
    bool onArtLayer = true;
    bool keepsArtOffWalls = true; ///< Its art never goes on the collision layer, even if that is the current one.
    QString lack = {};            ///< Why it has nothing to paint with, if so.
};

/// Paints a built-in tile on the collision layer.
struct SurfaceBrush {
    const Kind* kind = nullptr; ///< Null erases.
    Key layer = Key::None;      ///< If the level has it yet.

    [[nodiscard]] BrushTraits traits() const;
    void paint(const Ground& ground, const Region& region) const;
};

/// Paints a surface in the form that the map's own game has for it, or takes it away.
struct MaterialBrush {
    const Kind* kind = nullptr;
    std::optional<Material> material;
    bool clears = false;
    Shared<Rules> rules;
    Stamp pattern = {}; ///< If it has tiles, only the cells of its walls are painted.
    // A stroke is painted anew each time it grows, so that it makes as few objects as one of its shape can.
    std::optional<Level> start = std::nullopt;
    Region stroke = {};

    [[nodiscard]] BrushTraits traits() const;
    void paint(const Ground& ground, const Region& region);
};

struct StampBrush {
    Stamp stamp;
    bool random = false;
    Key wallLayer = Key::None; ///< For a stamp of walls. Without, it goes on Wallsnap's own, which is made if need be.

    [[nodiscard]] BrushTraits traits() const;
    /// From then on the stamp counts in the level's tilesets.
    void paint(const Ground& ground, const Region& region);
};

struct TerrainBrush {
    std::optional<Terrain> terrain;

    [[nodiscard]] BrushTraits traits() const;
    void paint(const Ground& ground, const Region& region) const;
};

struct TileEraser {
    [[nodiscard]] static BrushTraits traits();
    static void paint(const Ground& ground, const Region& region);
};

/// What one stroke does to the cells that it touches.
using Brush = std::variant<SurfaceBrush, MaterialBrush, StampBrush, TerrainBrush, TileEraser>;

/// The brush for the left button, or for the right one if `opposite`.
[[nodiscard]] Brush brushOf(const Workbench& bench, bool opposite);

} // namespace wallsnap
