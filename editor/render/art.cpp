#include "art.h"

#include "disk.h"
#include "errors.h"
#include "level_painter.h"
#include "store.h"

#include <QPainter>

namespace wallsnap {
namespace {

QImage pictureOfMap(const Image& source) try {
    const Level level = loadLevel(qs(source.path));
    const QRect area = toDevice(level.pixelBounds(), 1);
    QImage picture(source.size.width, source.size.height, QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.translate(-area.topLeft());
    LevelPainter().paint(painter, level, {1, area});
    return picture;
} catch (const FileError&) {
    return {}; // It has changed since it was measured.
}

/// A crossed box, in a colour of its own for each tile so that the map's shapes can still be made out.
QImage placeholder(PixelSize size, int id) {
    constexpr int kLargestPx = 128;
    QImage image(std::clamp(size.width, 1, kLargestPx), std::clamp(size.height, 1, kLargestPx),
                 QImage::Format_ARGB32_Premultiplied);
    const QColor colour = QColor::fromHsv((300 + id % 360 * 47) % 360, 70, 190);
    image.fill(colour);
    QPainter painter(&image);
    painter.setPen(colour.darker(140));
    const QRect box = image.rect().adjusted(0, 0, -1, -1);
    painter.drawRect(box);
    painter.drawLine(image.rect().topLeft(), image.rect().bottomRight());
    painter.drawLine(image.rect().topRight(), image.rect().bottomLeft());
    return image;
}

} // namespace

QColor colourFrom(const std::string& text) {
    if (text.empty())
        return {};
    const QColor named = QColor::fromString(qs(text));
    return named.isValid() ? named : QColor::fromString("#" + qs(text));
}

QColor tintFrom(const std::vector<std::string>& tints) {
    QColor product = Qt::white;
    for (const std::string& text : tints)
        if (const QColor tint = colourFrom(text); tint.isValid() && text.starts_with('#')) // as Tiled insists
            product = QColor::fromRgbF(product.redF() * tint.redF(), product.greenF() * tint.greenF(),
                                       product.blueF() * tint.blueF(), product.alphaF() * tint.alphaF());
    return product;
}

QImage tinted(QImage image, const QColor& tint) {
    if (tint == Qt::white)
        return image;
    const QRgb by = qPremultiply(tint.rgba());
    const auto times = [](int a, int b) { return (a * b + 127) / 255; };
    for (int y = 0; y < image.height(); ++y)
        for (QRgb& pixel :
             std::span(reinterpret_cast<QRgb*>(image.scanLine(y)), static_cast<std::size_t>(image.width())))
            pixel = qRgba(times(qRed(pixel), qRed(by)), times(qGreen(pixel), qGreen(by)),
                          times(qBlue(pixel), qBlue(by)), times(qAlpha(pixel), qAlpha(by)));
    return image;
}

const QImage& Art::image(const Image& source) {
    const auto [entry, isNew] = images_.try_emplace({source.path, source.base64, source.transparent});
    QImage& image = entry->second;
    if (!isNew)
        return image;
    if (isMapAsImage(source.path))
        image = source.missing ? QImage() : pictureOfMap(source);
    else
        image =
            (pictures_ ? pictures_(source) : loadImage(source)).convertToFormat(QImage::Format_ARGB32_Premultiplied);
    if (const QColor key = colourFrom(source.transparent); key.isValid()) {
        for (int y = 0; y < image.height(); ++y) {
            auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
            std::replace(line, line + image.width(), key.rgb(), QRgb{0});
        }
    }

    image.setDevicePixelRatio(1);
    return image;
}

QImage Art::tile(const TileRef& tile, PixelSize fallback) {
    QImage picture;
    if (tile.exists()) {
        const QImage& sheet = image(tile.tileset->imageOf(tile.id));
        const ImageRect part = tile.tileset->partOf(tile.id);
        if (const QRect area(part.x, part.y, part.width, part.height);
            sheet.rect().intersects(area) && area.width() <= sheet.width() && area.height() <= sheet.height())
            picture = sheet.copy(area);
    }
    if (picture.isNull())
        return placeholder(fallback, tile.id);
    if ((tile.flags & kFlipDiagonal) != 0)
        picture = picture.transformed(QTransform().rotate(90)).mirrored(true, false);
    return std::move(picture).mirrored((tile.flags & kFlipHorizontal) != 0, (tile.flags & kFlipVertical) != 0);
}

std::optional<int> frameAt(const std::vector<AnimationFrame>& frames, std::int64_t timeMs) {
    std::int64_t cycleMs = 0;
    for (const AnimationFrame& frame : frames)
        cycleMs += frame.durationMs;
    std::int64_t left = cycleMs > 0 ? timeMs % cycleMs : -1;
    for (const AnimationFrame& frame : frames)
        if ((left -= frame.durationMs) < 0)
            return frame.tileId;
    return std::nullopt;
}

TileRef frameAt(const TileRef& tile, std::int64_t timeMs) {
    const Tile* own = tile.tile();
    return own != nullptr ? TileRef{tile.tileset, frameAt(own->animation, timeMs).value_or(tile.id), tile.flags} : tile;
}

Pictures picturesOf(Store& store) {
    return [&store](const Image& image) { return store.picture(image); };
}

} // namespace wallsnap
