#pragma once

#include "tileset.h"

#include <QImage>

namespace wallsnap {

/// How closely an image is looked at. Only its pixels show that it is cut off, and they take far longer to read.
enum class ImageCheck : std::uint8_t { Header, Pixels };

/// Of a file that exists, or of `data:;base64,` and an embedded image.
[[nodiscard]] Measured measureImageAt(const std::string& path, ImageCheck check);
/// `Pixels` for one who has read the file's `pixels` anyway.
[[nodiscard]] Measured measureImageAt(const std::string& path, const QImage& pixels);
/// Null if it cannot be read, or is a map. The transparent colour is not applied.
[[nodiscard]] QImage loadImage(const Image& image);

/// Tiled takes a map wherever it takes an image.
[[nodiscard]] bool isMapAsImage(const std::string& path);
[[nodiscard]] bool isSvg(const std::string& path);

} // namespace wallsnap
