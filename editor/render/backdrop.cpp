#include "backdrop.h"

#include "surface_painter.h"
#include "wall_painter.h"

namespace wallsnap {

Pass Backdrop::passOver(double scale, const QRect& area, std::optional<Point> viewCentre) const {
    Pass pass{scale, area, focus};
    if (playing) {
        pass.timeMs = timeMs;
        pass.viewCentre = viewCentre;
        pass.isBroken = [this](Key layer, CellPos cell, Gid gid) {
            return (walls->at(cell) == sim::Cell::Walkable && meaning->rounded().at(cell) == sim::Cell::Breakable &&
                    meaning->meaningOn(layer, gid).kind == &kindNamed("breakable")) ||
                   (!takenCells.empty() && takenCells.contains(keyOfCell(meaning->level(), layer, cell)));
        };
        pass.hiddenObjects = &hiddenObjects;
    }
    return pass;
}

bool Backdrop::paint(QPainter& painter, LevelPainter& art, double scale, const QRect& area,
                     std::optional<Point> viewCentre) const {
    const Level& level = meaning->level();
    const Pass pass = passOver(scale, area, viewCentre);
    painter.save();
    painter.setClipRect(area);
    const QRect inside = area & toDevice(level.pixelBounds(), scale);
    if (inside != area)
        painter.fillRect(area, outside());
    painter.fillRect(inside, dark ? QColor(0x252932) : QColor(0xf6f6f3));
    if (const QColor own = colourFrom(level.background); own.isValid())
        painter.fillRect(inside, own);
    const bool animated = art.paint(painter, level, pass);
    paintPaintedSurfaces(painter, *meaning, pass);
    if (showGrid)
        paintGrid(painter, level, pass);
    if (showWalls) {
        paintOtherSurfaces(painter, *meaning, pass);
        paintWalls(painter, *walls, pass);
    }
    if (shading)
        shading(painter, pass);
    painter.restore();
    return animated;
}

bool Backdrop::hasParallax() const {
    return std::ranges::any_of(flatten(meaning->level().layers), [](const PlacedLayer& placed) {
        return placed.visible && placed.parallax != Point{1, 1};
    });
}

std::vector<int> Backdrop::animationFrames() const {
    std::vector<int> frames;
    for (const TilesetUse& use : meaning->level().tilesets)
        for (const auto& [id, tile] : use.tileset->tiles)
            if (!tile.animation.empty())
                frames.push_back(frameAt({use.tileset.get(), id, 0}, timeMs).id);
    return frames;
}

} // namespace wallsnap
