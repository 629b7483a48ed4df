#pragma once

#include "conventions.h"
#include "exact_outline.h"

#include <unordered_map>

namespace wallsnap {

enum class LayerUse : std::uint8_t {
    Ordinary,
    Solid, ///< A collision layer: everything on it blocks.
    Exempt ///< Nothing on it blocks.
};

/// An object that is a wall, or another surface.
struct WallObject {
    Key layer = Key::None;
    Shared<Object> object;
    Outlines outlines; ///< In map pixels. Under rules 1 there is one, and it blocks only if it is no line.
    Surface surface = Surface::Wall;
    Rect bounds = boundsOf(outlines);

    /// Those of its outlines that are no lines.
    [[nodiscard]] std::vector<Polygon> polygons() const;
};

/// What each layer and object of a level is. It does not depend on the cells of tile layers.
struct Meanings {
    Edition edition = Edition::Two;
    std::unordered_map<Key, LayerUse> layers = {}; ///< Only those that are not ordinary.
    std::vector<WallObject> walls = {};            ///< In the order of the file, breakable ones too.
    std::vector<WallObject> otherSurfaces = {};
    std::unordered_map<Key, Surface> layerSurfaces = {}; ///< Of the layers that give one other than a wall.
    /// The object that plays the hero in a level with no `hero` and no `paddle`, if any does.
    Key guessedHero = Key::None;

    [[nodiscard]] LayerUse useOf(Key layer) const;
    [[nodiscard]] Surface surfaceOf(Key layer) const;
    /// How far a layer moves its tiles' areas.
    [[nodiscard]] Point offsetOf(const PlacedLayer& placed) const {
        return edition == Edition::One ? Point{} : placed.offset;
    }
};

[[nodiscard]] Meanings meaningsOf(const Level& level, const Rules& rules);

/// Its own, and those of the tile it wears that it does not override.
[[nodiscard]] std::vector<Property> propertiesWithTile(const Level& level, const Object& object);
/// What an object's type, or its tile's, makes it. Null if nothing.
[[nodiscard]] const Kind* kindOf(const Level& level, const Object& object);

} // namespace wallsnap
