#include "disk.h"

#include "collision_art.h"
#include "collision_layer.h"
#include "errors.h"
#include "level_limits.h"
#include "paths.h"
#include "png_writer.h"
#include "tmx_reader.h"

#include <QDir>
#include <QFileInfo>
#include <QImageReader>
#include <QSaveFile>

namespace wallsnap {
namespace {

constexpr std::string_view kEmbedded = "data:;base64,";

QImage decodeEmbedded(std::string_view base64) {
    return QImage::fromData(QByteArray::fromBase64(QByteArray(base64.data(), static_cast<qsizetype>(base64.size()))));
}

[[noreturn]] void refuseWriting(const QString& path, const QString& cause) {
    throw FileError(path.toStdString(), "cannot be written: " + cause.toStdString());
}

} // namespace

std::string storable(QString text) {
    return text.removeIf([](QChar c) { return (c < u' ' && c != u'\n' && c != u'\t') || c.unicode() >= 0xFFFE; })
        .toStdString();
}

bool DiskFiles::exists(const std::string& path) const {
    return QFileInfo(qs(path)).isFile();
}

std::string DiskFiles::read(const std::string& path) const {
    constexpr qint64 kPieceBytes = 1 << 16;
    QFile file(qs(path));
    if (QFileInfo(file).isDir())
        throw FileError(path, "this is a folder, not a file");
    if (!file.open(QIODevice::ReadOnly))
        throw FileError(path, "cannot be read: " + file.errorString().toStdString());
    std::string bytes;
    // A pipe has no size, so go on until nothing more comes.
    for (qint64 wanted = file.size() + 1;; wanted = kPieceBytes) {
        const auto held = static_cast<qint64>(bytes.size());
        if (std::max(held, file.size()) > limits::kFileBytes)
            throw FileError(path,
                            "the file is larger than " + std::to_string(limits::kFileBytes >> 20) + " MiB, the limit");
        bytes.resize(static_cast<std::size_t>(held + wanted));
        const qint64 got = file.read(bytes.data() + held, wanted);
        if (got < 0)
            throw FileError(path, "cannot be read: " + file.errorString().toStdString());
        bytes.resize(static_cast<std::size_t>(held + got));
        if (got < wanted && file.atEnd())
            return bytes;
    }
}

std::optional<PixelSize> DiskFiles::imageSize(const std::string& path) const {
    QSize size;
    if (path.starts_with(kEmbedded)) {
        size = decodeEmbedded(std::string_view(path).substr(kEmbedded.size())).size();
    } else if (exists(path)) {
        size = QImageReader(qs(path)).size();
        if (size.isEmpty()) // Not every format tells its size without being read.
            size = QImageReader(qs(path)).read().size();
    } else if (builtIn_ == BuiltInImage::AlwaysThere || isResource(qs(path))) {
        if (const std::optional<PixelSize> tile = collisionImageTileSize(path))
            size = collisionImage(*tile).size();
    }
    return size.isEmpty() ? std::nullopt : std::optional(PixelSize{size.width(), size.height()});
}

std::string realFolderOf(const QString& file) {
    const QDir folder = QFileInfo(file).dir();
    const QString real = folder.canonicalPath();
    return (real.isEmpty() ? QDir::cleanPath(folder.absolutePath()) : real).toStdString();
}

QString realPathOf(const QString& file) {
    return QDir(qs(realFolderOf(file))).filePath(QFileInfo(file).fileName());
}

Level loadLevel(const QString& path, BuiltInImage builtIn, Progress* progress) {
    const DiskFiles files(builtIn);
    const std::string name = path.toStdString();
    return readTmx(files.read(name), name, realFolderOf(path), files, progress);
}

QImage loadImage(const Image& image) {
    if (image.base64)
        return decodeEmbedded(*image.base64);
    if (QFileInfo(qs(image.path)).isFile())
        return QImageReader(qs(image.path)).read();
    const std::optional<PixelSize> tile = collisionImageTileSize(image.path);
    return tile ? collisionImage(*tile) : QImage();
}

void writeFile(const QString& path, const std::function<void(const Sink&)>& write) {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        refuseWriting(path,
                      QFileInfo(path).dir().exists() ? file.errorString() : QObject::tr("its folder does not exist"));
    write([&](std::string_view piece) {
        // Qt 6.4's commit() misses an error in its last flush, so nothing is left in the buffer.
        if (file.write(piece.data(), static_cast<qint64>(piece.size())) != static_cast<qint64>(piece.size()) ||
            !file.flush())
            refuseWriting(path, file.errorString());
    });
    if (!file.commit())
        refuseWriting(path, file.errorString());
}

void writeFile(const QString& path, std::string_view bytes) {
    writeFile(path, [bytes](const Sink& sink) { sink(bytes); });
}

void writePng(const QString& path, QImage image) {
    image.convertTo(QImage::Format_RGBA8888);
    writeFile(path, [&](const Sink& sink) {
        writePng({image.constBits(), static_cast<std::size_t>(image.sizeInBytes())},
                 static_cast<std::uint32_t>(image.width()), sink);
    });
}

FileStamp FileStamp::of(const QString& path) {
    const QFileInfo info(path);
    return info.isFile() ? FileStamp{info.lastModified(), info.size()} : FileStamp{};
}

} // namespace wallsnap
