#pragma once

#include "files.h"
#include "level.h"
#include "progress.h"
#include "xml_writer.h"

#include <QDateTime>
#include <QImage>
#include <QString>

namespace wallsnap {

[[nodiscard]] inline QString qs(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// What the user typed or pasted, without the control characters that XML cannot hold.
[[nodiscard]] std::string storable(QString text);

/// Whether the built-in collision image counts as missing when its file is. The editor writes it again on saving.
enum class BuiltInImage : std::uint8_t { FromDisk, AlwaysThere };

class DiskFiles : public Files {
public:
    explicit DiskFiles(BuiltInImage builtIn = BuiltInImage::FromDisk) : builtIn_(builtIn) {}

    [[nodiscard]] bool exists(const std::string& path) const override;
    [[nodiscard]] std::string read(const std::string& path) const override;
    [[nodiscard]] std::optional<PixelSize> imageSize(const std::string& path) const override;
    [[nodiscard]] ImageMeasure measure() const {
        return [this](const std::string& path) { return imageSize(path); };
    }

private:
    BuiltInImage builtIn_;
};

/// The folder that holds `file`, with links resolved so that `..` means what it does on disk.
[[nodiscard]] std::string realFolderOf(const QString& file);
[[nodiscard]] QString realPathOf(const QString& file);
/// Whether `path` names an example or its art, which are inside the program.
[[nodiscard]] inline bool isResource(const QString& path) {
    return path.startsWith(u":/");
}

/// Throws `FileError`.
[[nodiscard]] Level loadLevel(const QString& path, BuiltInImage builtIn = BuiltInImage::FromDisk,
                              Progress* progress = nullptr);
/// Null if it cannot be read. The transparent colour is not applied.
[[nodiscard]] QImage loadImage(const Image& image);

/// Replaces the file with all that `write` produces, or throws `FileError` and leaves it as it was.
void writeFile(const QString& path, const std::function<void(const Sink&)>& write);
void writeFile(const QString& path, std::string_view bytes);
void writePng(const QString& path, QImage image);

/// Enough to notice that someone else wrote a file.
struct FileStamp {
    QDateTime modified;
    qint64 size = -1;

    [[nodiscard]] static FileStamp of(const QString& path);
    [[nodiscard]] bool exists() const { return size >= 0; }
    bool operator==(const FileStamp&) const = default;
};

} // namespace wallsnap
