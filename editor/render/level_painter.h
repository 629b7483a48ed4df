#pragma once

#include "sprites.h"

#include <QPainter>

namespace wallsnap {

/// What to draw, and how large.
struct Pass {
    double scale = 1;      ///< Device pixels for each map pixel.
    QRect area;            ///< In device pixels from the map's origin. The painter's own coordinates are the same.
    Key focus = Key::None; ///< If set, all other layers are dimmed.
    // The rest is for play.
    std::optional<std::int64_t> timeMs = std::nullopt;
    std::optional<Point> viewCentre = std::nullopt;             ///< Moves the layers that have parallax.
    std::function<bool(Key layer, CellPos, Gid)> isBroken = {}; ///< Such tiles are left out.
    const std::vector<Key>* hiddenObjects = nullptr;
    /// If set, only the layers and objects that pass are drawn, and only onto what the painter's image has already.
    std::function<bool(const Layer&, const Object*)> covers = {};
};

/// Draws a level's art as Tiled does. The canvas, the minimap and PNG export all use it.
class LevelPainter {
public:
    /// Below this many device pixels, a cell is drawn as its average colour.
    static constexpr double kSmallestCellPx = 4;

    explicit LevelPainter(Pictures pictures = {}) : art_(std::move(pictures)) {}

    /// Returns whether it drew an animated tile.
    bool paint(QPainter& painter, const Level& level, const Pass& pass);
    /// Draws a tile or text object. The painter's coordinates are its layer's pixels.
    bool paintObject(QPainter& painter, const Level& level, const Object& object, const QColor& tint,
                     std::optional<std::int64_t> timeMs);

    [[nodiscard]] Art& art() { return art_; }
    /// After image files changed.
    void forgetImages();

private:
    struct LayerPass {
        const Level& level;
        const Layer& layer;
        const Pass& pass;
        Point offset;
        QColor tint;
    };
    [[nodiscard]] Sprites& spritesFor(const QColor& tint);
    bool paintTiles(QPainter& painter, const LayerPass& job);
    void paintTilesFromAfar(QPainter& painter, const LayerPass& job);
    bool paintObjects(QPainter& painter, const LayerPass& job);
    void paintImage(QPainter& painter, const LayerPass& job);

    Art art_;
    std::map<QRgb, Sprites> sprites_;
    std::map<std::tuple<Shared<Tileset>, int, Gid, QRgb>, QImage> objectPictures_;
    std::map<std::pair<qint64, QRgb>, QImage> tintedImages_;
    std::vector<TilesetUse> tilesets_; ///< What the sprites were made from.
    PixelSize tileSize_;
    double scale_ = 0;
};

/// The device pixel at which map position `px` falls. Everything rounds this way, so cells meet without seams.
[[nodiscard]] inline int toDevice(double px, double scale) {
    return floorToInt(px * scale + 0.5);
}
[[nodiscard]] inline QRect toDevice(const Rect& map, double scale) {
    return {QPoint(toDevice(map.x, scale), toDevice(map.y, scale)),
            QPoint(toDevice(map.right(), scale) - 1, toDevice(map.bottom(), scale) - 1)};
}
[[nodiscard]] inline Rect toMap(const QRect& device, double scale) {
    return {device.x() / scale, device.y() / scale, device.width() / scale, device.height() / scale};
}
/// For each of `count` device pixels from `first`, the column or row of the cell that holds its middle.
[[nodiscard]] std::vector<int> cellsUnderPixels(int first, int count, double scale, double offsetPx, int cellPx);

} // namespace wallsnap
