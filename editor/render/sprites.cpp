#include "sprites.h"

#include "outline.h"

namespace wallsnap {

Sprite::Sprite(QImage picture, const Rect& place, const Tile* tile)
    : picture_(std::move(picture).convertToFormat(QImage::Format_ARGB32_Premultiplied)), place_(place),
      animated_(tile != nullptr && !tile->animation.empty()) {
    const QImage dot = picture_.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    average_ = dot.convertToFormat(QImage::Format_ARGB32_Premultiplied).pixel(0, 0);
    // Qt copies an image that it knows to be opaque, and blends any other.
    bool opaque = true;
    for (int y = 0; opaque && y < picture_.height(); ++y) {
        const auto* line = reinterpret_cast<const QRgb*>(picture_.constScanLine(y));
        opaque = std::all_of(line, line + picture_.width(), [](QRgb pixel) { return qAlpha(pixel) == 255; });
    }
    if (opaque)
        picture_.reinterpretAsFormat(QImage::Format_RGB32);
}

const QImage& Sprite::scaled(QSize size) {
    if (size == picture_.size())
        return picture_;
    QImage& image = sizes_[static_cast<std::size_t>(size.width() % 2 + size.height() % 2 * 2)];
    if (image.size() != size)
        image = picture_.scaled(size, Qt::IgnoreAspectRatio,
                                size.width() < picture_.width() ? Qt::SmoothTransformation : Qt::FastTransformation);
    return image;
}

Sprite& Sprites::find(const Level& level, Gid gid) {
    auto found = sprites_.find(gid);
    if (found == sprites_.end()) {
        const TileRef tile = level.tile(gid);
        found = sprites_
                    .try_emplace(gid, tinted(art_.tile(tile, sizeOf(level, tile)), tint_), placeOf(level, tile),
                                 tile.tile())
                    .first;
    }
    return found->second;
}

void Sprites::forgetSizes() {
    for (auto& entry : sprites_)
        entry.second.forgetSizes();
}

} // namespace wallsnap
