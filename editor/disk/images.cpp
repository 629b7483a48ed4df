#include "images.h"

#include "collision_art.h"
#include "collision_layer.h"
#include "disk.h"
#include "errors.h"
#include "paths.h"
#include "text.h"
#include "version_control.h"

#include <QFileInfo>
#include <QImageReader>
#include <QScopeGuard>

namespace wallsnap {

namespace {

constexpr std::string_view kEmbedded = "data:;base64,";
constexpr const char* kIsCutOff = "is cut off or damaged";

QImage decodeEmbedded(std::string_view base64) {
    return QImage::fromData(QByteArray::fromBase64(QByteArray(base64.data(), static_cast<qsizetype>(base64.size()))));
}

Measured ofSize(QSize size) {
    constexpr std::int64_t kMostPixels = std::int64_t{1} << 28;
    if (std::int64_t{size.width()} * size.height() > kMostPixels)
        return {.fault = "is " + std::to_string(size.width()) + " by " + std::to_string(size.height()) +
                         " px, and the limit is 2^28 pixels"};
    return size.isEmpty() ? Measured{} : Measured{PixelSize{size.width(), size.height()}};
}

std::string whyNoImage(const std::string& path) {
    constexpr qint64 kEnoughBytes = 1 << 20;
    QFile file(qs(path));
    if (!file.open(QIODevice::ReadOnly))
        return "cannot be read: " + file.errorString().toStdString();
    const std::string start = file.read(kEnoughBytes).toStdString();
    if (start.empty())
        return "is empty";
    if (isLfsPointer(start))
        return kIsLfsPointer;
    if (lineOfMergeMarker(start))
        return kHasMergeMarkers;
    return QImageReader::imageFormat(qs(path)).isEmpty() ? "is in no format that can be read" : kIsCutOff;
}

/// Its decoder fills in what is not there, and reports success.
bool isCutOffJpeg(const std::string& path) {
    QFile file(qs(path));
    if (!file.open(QIODevice::ReadOnly) || file.peek(2) != "\xFF\xD8")
        return false;
    const QByteArray bytes = file.readAll();
    return bytes.indexOf("\xFF\xD9", bytes.indexOf("\xFF\xDA")) < 0;
}

constexpr const char* kShowsItself = "is a map that shows itself";

Measured measureLevel(const std::string& path) try {
    const Level level = loadLevel(qs(path));
    for (const Dependency& file : dependenciesOf(level))
        if (file.missing)
            return {.fault = file.fault == kShowsItself
                                 ? kShowsItself
                                 : "is a map whose " + fileNameOf(file.path) + " " + file.whyMissing()};
    if (!level.isOrthogonal())
        return {.fault = "is a map that is not orthogonal"};
    return ofSize({floorToInt(level.pixelBounds().width), floorToInt(level.pixelBounds().height)});
} catch (const FileError& error) {
    return {.fault = std::string("is a map that cannot be read: ") + error.what()};
}

/// The maps that one map shows, and those that they show, are each read once.
Measured measureMap(const std::string& path) {
    thread_local std::map<QString, Measured> known;
    const auto forget = qScopeGuard([isOutermost = known.empty()] {
        if (isOutermost)
            known.clear();
    });
    const auto [entry, isNew] = known.try_emplace(realPathOf(qs(path)), Measured{.fault = kShowsItself});
    if (isNew)
        entry->second = measureLevel(path);
    return entry->second;
}

} // namespace

Measured measureImageAt(const std::string& path, ImageCheck check) {
    if (path.starts_with(kEmbedded)) {
        const QImage pixels = decodeEmbedded(std::string_view(path).substr(kEmbedded.size()));
        return pixels.isNull() ? Measured{.fault = kIsCutOff} : ofSize(pixels.size());
    }
    if (isMapAsImage(path))
        return measureMap(path);
    if (check == ImageCheck::Pixels && !isSvg(path)) // Drawing one may need fonts, and measuring it has parsed it all.
        return measureImageAt(path, QImageReader(qs(path)).read());
    QSize size = QImageReader(qs(path)).size();
    if (size.isEmpty()) // Not every format tells its size without being read.
        size = QImageReader(qs(path)).read().size();
    return size.isEmpty() ? Measured{.fault = whyNoImage(path)} : ofSize(size);
}

Measured measureImageAt(const std::string& path, const QImage& pixels) {
    Measured measured = measureImageAt(path, ImageCheck::Header);
    if (measured.size && !isMapAsImage(path) && (pixels.isNull() || isCutOffJpeg(path)))
        return {.fault = kIsCutOff};
    return measured;
}

QImage loadImage(const Image& image) {
    if (image.base64)
        return decodeEmbedded(*image.base64);
    if (QFileInfo(qs(image.path)).isFile())
        return isMapAsImage(image.path) ? QImage() : QImageReader(qs(image.path)).read();
    const std::optional<PixelSize> tile = collisionImageTileSize(image.path);
    return tile ? collisionImage(*tile) : QImage();
}

bool isMapAsImage(const std::string& path) {
    return lowerCase(path).ends_with(".tmx");
}

bool isSvg(const std::string& path) {
    return lowerCase(path).ends_with(".svg") || lowerCase(path).ends_with(".svgz");
}

} // namespace wallsnap
