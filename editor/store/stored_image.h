#pragma once

#include "file_version.h"
#include "plane.h"

#include <QImage>

namespace wallsnap {

/// An image's file, decoded once for all who draw it.
class StoredImage {
public:
    /// Measures `path` if its stamp has changed, and returns whether it had.
    bool look(const std::string& path);

    /// Nothing if it cannot be read.
    [[nodiscard]] const std::optional<PixelSize>& size() const { return size_; }
    /// Premultiplied. Null if it cannot be read.
    [[nodiscard]] const QImage& picture(const std::string& path);
    /// Whether the file is gone or spoilt, and `bytes()` has what it last held.
    [[nodiscard]] bool isLastCopy() const { return !size_ && !bytes_.isEmpty(); }
    [[nodiscard]] const QByteArray& bytes() const { return bytes_; }

private:
    std::optional<FileStamp> stamp_;
    std::optional<PixelSize> size_;
    std::optional<QImage> picture_;
    QByteArray bytes_;
};

} // namespace wallsnap
