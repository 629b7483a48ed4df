#include "stored_image.h"

#include "disk.h"

#include <QFile>

namespace wallsnap {

bool StoredImage::look(const std::string& path) {
    const FileStamp now = FileStamp::of(qs(path));
    if (std::exchange(stamp_, now) == now)
        return false;
    size_ = DiskFiles(BuiltInImage::AlwaysThere).imageSize(path);
    picture_.reset();
    if (QFile file(qs(path)); size_ && file.open(QIODevice::ReadOnly))
        bytes_ = file.readAll();
    return true;
}

const QImage& StoredImage::picture(const std::string& path) {
    if (picture_)
        return *picture_;
    Image source;
    source.path = path;
    picture_ = loadImage(source).convertToFormat(QImage::Format_ARGB32_Premultiplied);

    return *picture_;
}

} // namespace wallsnap
