#pragma once

#include "interpretation.h"
#include "level_painter.h"

namespace wallsnap {

/// All that a view shows beneath its handles and characters: background, art, walls and grid.
struct Backdrop {
    const Interpretation* meaning = nullptr;
    const sim::Space* walls = nullptr; ///< In play, the run's.
    bool showWalls = false;
    bool showGrid = false;
    bool dark = false;
    Key focus = Key::None;
    // For play.
    bool playing = false;
    std::int64_t timeMs = 0;
    std::vector<Key> hiddenObjects = {};
    std::set<Key> takenCells = {}; ///< Tiles that were things.
    /// Drawn over all else. Whoever changes it invalidates the pages.
    std::function<void(QPainter&, const Pass&)> shading = {};

    /// Valid while the backdrop is.
    [[nodiscard]] Pass passOver(double scale, const QRect& area, std::optional<Point> viewCentre) const;
    /// Returns whether it drew an animated tile.
    bool paint(QPainter& painter, LevelPainter& art, double scale, const QRect& area,
               std::optional<Point> viewCentre = std::nullopt) const;
    [[nodiscard]] QColor outside() const { return dark ? QColor(0x15171c) : QColor(0xd3d7de); }
    /// Whether some visible layer moves with the camera.
    [[nodiscard]] bool hasParallax() const;
    /// The frame of every animated tile, which tells when they need drawing again.
    [[nodiscard]] std::vector<int> animationFrames() const;
};

} // namespace wallsnap
