#pragma once

#include "art.h"
#include "level.h"

#include <unordered_map>

namespace wallsnap {

/// One gid of a tile layer, ready to draw.
class Sprite {
public:
    Sprite(QImage picture, const Rect& place, const Tile* tile);

    /// From the top-left corner of its cell, in map pixels.
    [[nodiscard]] const Rect& place() const { return place_; }
    [[nodiscard]] const QImage& picture() const { return picture_; }
    /// The picture at `size`. Cells land on whole device pixels, so one zoom needs up to four sizes.
    [[nodiscard]] const QImage& scaled(QSize size);
    /// Premultiplied. What the tile looks like from far away.
    [[nodiscard]] QRgb average() const { return average_; }
    [[nodiscard]] bool isAnimated() const { return animated_; }

    void forgetSizes() { sizes_ = {}; }

private:
    QImage picture_;
    Rect place_;
    std::array<QImage, 4> sizes_;
    QRgb average_ = 0;
    bool animated_;
};

/// The sprites of one tint. They hold as long as the level's tilesets do.
class Sprites {
public:
    Sprites(Art& art, const QColor& tint) : art_(art), tint_(tint) {}

    [[nodiscard]] Sprite& of(const Level& level, Gid gid) {
        std::pair<Gid, Sprite*>& recent = recent_[(gid ^ (gid >> 22U)) % recent_.size()];
        if (recent.first != gid || recent.second == nullptr)
            recent = {gid, &find(level, gid)};
        return *recent.second;
    }
    void forgetSizes();

private:
    [[nodiscard]] Sprite& find(const Level& level, Gid gid);

    Art& art_;
    QColor tint_;
    std::unordered_map<Gid, Sprite> sprites_;
    std::array<std::pair<Gid, Sprite*>, 1024> recent_{}; ///< Spares most cells the hash lookup.
};

} // namespace wallsnap
