#include "disk.h"

#include "collision_art.h"
#include "collision_layer.h"
#include "errors.h"
#include "level_limits.h"
#include "paths.h"
#include "tmx_reader.h"

#include <QDir>
#include <QFileInfo>
#include <QImageReader>

#include <filesystem>

namespace wallsnap {
namespace {

constexpr std::string_view kEmbedded = "data:;base64,";

QImage decodeEmbedded(std::string_view base64) {
    return QImage::fromData(QByteArray::fromBase64(QByteArray(base64.data(), static_cast<qsizetype>(base64.size()))));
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

QString realPathOf(const QString& file) {
    namespace fs = std::filesystem;
    constexpr int kMostLinks = 40;
    if (file.isEmpty() || isResource(file))
        return file;
    std::error_code error;
    fs::path path = fs::absolute(QFileInfo(file).filesystemFilePath(), error);
    // One pass stops following links at the first part that does not exist, and leaves a link that leads nowhere.
    for (int pass = 0; pass < kMostLinks; ++pass) {
        fs::path next = fs::weakly_canonical(path, error);
        if (error)
            next = path.lexically_normal();
        if (fs::is_symlink(next, error))
            next = next.parent_path() / fs::read_symlink(next, error);
        if (std::exchange(path, next) == next)
            break;
    }
    return QFileInfo(path).filePath();
}

std::string realFolderOf(const QString& file) {
    return QFileInfo(realPathOf(file)).path().toStdString();
}

QString namedPathOf(const QString& file) {
    return QDir(realPathOf(QFileInfo(file).path())).filePath(QFileInfo(file).fileName());
}

Level readLevel(std::string bytes, const QString& path, BuiltInImage builtIn, Progress* progress, OnDamage onDamage) {
    const DiskFiles files(builtIn);
    const std::string name = path.toStdString();
    const std::string besideLink = realPathOf(QFileInfo(path).path()).toStdString();
    if (besideLink == realFolderOf(path))
        return readTmx(std::move(bytes), name, besideLink, files, progress, onDamage);
    // Some tools keep files in a store, under other names, and leave only links where the files belong.
    const auto missingIn = [](const Level& level) {
        return std::ranges::count(dependenciesOf(level), true, &Dependency::missing);
    };
    Level level = readTmx(bytes, name, realFolderOf(path), files, progress, onDamage);
    if (missingIn(level) > 0)
        if (Level linked = readTmx(std::move(bytes), name, besideLink, files, progress, onDamage);
            missingIn(linked) < missingIn(level))
            return linked;
    return level;
}

Level loadLevel(const QString& path, BuiltInImage builtIn, Progress* progress) {
    return readLevel(DiskFiles().read(path.toStdString()), path, builtIn, progress, OnDamage::Refuse);
}

QImage loadImage(const Image& image) {
    if (image.base64)
        return decodeEmbedded(*image.base64);
    if (QFileInfo(qs(image.path)).isFile())
        return QImageReader(qs(image.path)).read();
    const std::optional<PixelSize> tile = collisionImageTileSize(image.path);
    return tile ? collisionImage(*tile) : QImage();
}

} // namespace wallsnap
