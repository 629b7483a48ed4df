#pragma once

#include "tileset.h"

#include <QColor>
#include <QImage>

namespace wallsnap {

class Store;

/// A TMX colour: `#RRGGBB` or `#AARRGGBB`, with or without the `#`. Invalid if the text is none.
[[nodiscard]] QColor colourFrom(const std::string& text);
/// The product of a layer's and its groups' tints. White changes nothing.
[[nodiscard]] QColor tintFrom(const std::vector<std::string>& tints);
[[nodiscard]] QImage tinted(QImage image, const QColor& tint);

/// Gives an image's pixels, premultiplied; null if it cannot be read.
using Pictures = std::function<QImage(const Image&)>;

/// The images of a level, each fetched once.
class Art {
public:
    /// Without `pictures`, it reads the files itself.
    explicit Art(Pictures pictures = {}) : pictures_(std::move(pictures)) {}

    /// With its transparent colour applied. Null if it cannot be read.
    [[nodiscard]] const QImage& image(const Image& source);
    /// A tile's picture, flipped as its gid says. One that is missing gets a placeholder of `fallback` size.
    [[nodiscard]] QImage tile(const TileRef& tile, PixelSize fallback);
    void clear() { images_.clear(); }

private:
    Pictures pictures_;
    std::map<std::tuple<std::string, Shared<std::string>, std::string>, QImage> images_;
};

/// The tile that an animation shows after `timeMs`; `tile` itself if it has none.
[[nodiscard]] TileRef frameAt(const TileRef& tile, std::int64_t timeMs);

[[nodiscard]] std::optional<int> frameAt(const std::vector<AnimationFrame>& frames, std::int64_t timeMs);

[[nodiscard]] Pictures picturesOf(Store& store);

} // namespace wallsnap
