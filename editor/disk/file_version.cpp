#include "file_version.h"

#include <QFileInfo>

namespace wallsnap {

FileStamp FileStamp::of(const QString& path) {
    const QFileInfo info(path);
    return info.exists() ? FileStamp{info.lastModified(), info.metadataChangeTime(), info.size()} : FileStamp{};
}

FileVersion FileVersion::of(std::string_view bytes, const FileStamp& stamp) {
    return {QCryptographicHash::hash(bytes, kHash), stamp};
}

FileVersion FileVersion::now(const QString& path, const FileVersion& known) {
    // A smaller file can be written twice within one tick of the file system's clock.
    constexpr qint64 kLargeBytes = 4 << 20;
    const FileStamp stamp = FileStamp::of(path);
    if (stamp.size > kLargeBytes && stamp == known.stamp)
        return known;
    if (!QFileInfo(path).isFile())
        return {};
    QFile file(path);
    QCryptographicHash hash(kHash);
    return {file.open(QIODevice::ReadOnly) && hash.addData(&file) ? hash.result() : "unreadable", stamp};
}

} // namespace wallsnap
