#include "stored_image.h"

#include "disk.h"

#include <QFile>

namespace wallsnap {

bool StoredImage::look(const std::string& path) {
    const FileStamp now = FileStamp::of(qs(path));
    if (std::exchange(stamp_, now) == now)
        return false;
    const DiskFiles files(BuiltInImage::AlwaysThere);
    Image source;
    source.path = path;
    const QImage pixels = loadImage(source);
    measured_ = files.exists(path) ? measureImageAt(path, pixels) : files.measureImage(path);
    picture_ = measured_.size ? pixels.convertToFormat(QImage::Format_ARGB32_Premultiplied) : QImage();
    if (QFile file(qs(path)); !picture_.isNull() && file.open(QIODevice::ReadOnly))
        bytes_ = file.readAll();
    return true;
}

} // namespace wallsnap
