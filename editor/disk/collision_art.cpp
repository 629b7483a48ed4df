#include "collision_art.h"

#include <QPainter>

namespace wallsnap {

QImage collisionImage(PixelSize tile) {
    QImage image(tile.width * 3, tile.height, QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    const int edge = std::max(1, std::min(tile.width, tile.height) / 16);
    const auto block = [&](const QRect& area, const QColor& face) {
        painter.fillRect(area, face.darker(135));
        painter.fillRect(area.adjusted(0, 0, -edge, -edge), face.lighter(118));
        painter.fillRect(area.adjusted(edge, edge, -edge, -edge), face);
    };
    painter.fillRect(tile.width / 2 - edge, tile.height / 2 - edge, 2 * edge, 2 * edge, QColor(60, 180, 120, 150));
    block({tile.width, 0, tile.width, tile.height}, QColor(kBuiltInWallColour));
    const QColor brick(0xd9884a);
    const int half = tile.height / 2;
    block({2 * tile.width, 0, tile.width, half}, brick);
    block({2 * tile.width, half, tile.width / 2, tile.height - half}, brick);
    block({2 * tile.width + tile.width / 2, half, tile.width - tile.width / 2, tile.height - half}, brick);
    return image;
}

} // namespace wallsnap
