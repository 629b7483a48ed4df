#pragma once

#include "conventions.h"
#include "toolbox.h"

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
    bool onCollisionLayer = false;
    bool onArtLayer = true;
    bool keepsArtOffWalls = true; ///< Its art never goes on the collision layer, even if that is the current one.
    QString lack = {};            ///< Why it has nothing to paint with, if so.
};

/// Paints a kind of tile on the collision layer.
struct SurfaceBrush {
    const Kind* kind = nullptr; ///< Null erases.
    std::optional<TerrainChoice> dressing;
    Shared<Rules> rules;

    [[nodiscard]] BrushTraits traits() const;
    void paint(const Ground& ground, const Region& region) const;
};

struct StampBrush {
    Stamp stamp;
    bool random = false;

    [[nodiscard]] BrushTraits traits() const;
    /// From then on the stamp counts in the level's tilesets.
    void paint(const Ground& ground, const Region& region);
};

struct TerrainBrush {
    std::optional<TerrainChoice> terrain;

    [[nodiscard]] BrushTraits traits() const;
    void paint(const Ground& ground, const Region& region) const;
};

struct TileEraser {
    [[nodiscard]] static BrushTraits traits();
    static void paint(const Ground& ground, const Region& region);
};

/// What one stroke does to the cells that it touches.
using Brush = std::variant<SurfaceBrush, StampBrush, TerrainBrush, TileEraser>;

/// The brush for the left button, or for the right one if `opposite`.
[[nodiscard]] Brush brushOf(const Kit& kit, bool opposite, Shared<Rules> rules);

} // namespace wallsnap
