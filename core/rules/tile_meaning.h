#pragma once

#include "meanings.h"

namespace wallsnap {

/// All that a gid does to the surfaces.
struct TileMeaning {
    const Kind* kind = nullptr;  ///< By its marks.
    Surface own = Surface::None; ///< By its class or its other properties. It beats what the layer gives.
    // All three count from the top-left corner of its cell.
    Outlines blocking = {}; ///< Those of its shapes that are walls, where it is one.
    Outlines shapes = {};
    Outline cell = {};

    const GameRule* rule = nullptr; ///< The one that fits it.
    bool conventions = true;        ///< If not, `own` is all the surface that it is, on any layer.
    const Kind* figure = nullptr;   ///< The character or the thing that a rule makes it.

    std::optional<sim::Direction> direction = std::nullopt; ///< Its own, flipped with it.

    [[nodiscard]] Surface surfaceOn(LayerUse use, Surface ofLayer) const;
    bool operator==(const TileMeaning&) const = default;
};

[[nodiscard]] TileMeaning meaningOf(const Reading& reading, const LayerRules& onLayer, Gid gid);
/// The `direction` among some properties, turned as the flags of a gid turn a picture.
[[nodiscard]] std::optional<sim::Direction> directionAmong(const std::vector<Property>& properties, Gid flags = 0);

/// The cells round a tile's shapes, from its own cell and at most `reach` away.
[[nodiscard]] CellRect cellsUnderShapes(std::span<const Polygon> shapes, PixelSize cell, int reach);

} // namespace wallsnap
