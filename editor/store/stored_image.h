#pragma once

#include "file_version.h"
#include "images.h"

namespace wallsnap {

/// An image's file, decoded once for all who draw it.
class StoredImage {
public:
    /// Reads `path` if its stamp has changed, and returns whether it had.
    bool look(const std::string& path);

    [[nodiscard]] const Measured& measured() const { return measured_; }
    /// Premultiplied. Null if it cannot be read.
    [[nodiscard]] const QImage& picture() const { return picture_; }
    /// Whether the file is gone or spoilt, and `bytes()` has what it last held.
    [[nodiscard]] bool isLastCopy() const { return !measured_.size && !bytes_.isEmpty(); }
    [[nodiscard]] const QByteArray& bytes() const { return bytes_; }

private:
    std::optional<FileStamp> stamp_;
    Measured measured_;
    QImage picture_;
    QByteArray bytes_;
};

/// By real path.
using StoredImages = std::map<std::string, StoredImage>;

} // namespace wallsnap
