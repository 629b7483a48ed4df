#pragma once

#include "images.h"
#include "library.h"
#include "progress.h"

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
    explicit DiskFiles(BuiltInImage builtIn = BuiltInImage::FromDisk, ImageCheck check = ImageCheck::Header)
        : builtIn_(builtIn), check_(check) {}

    [[nodiscard]] bool exists(const std::string& path) const override;
    [[nodiscard]] std::string read(const std::string& path) const override;
    [[nodiscard]] std::vector<std::string> projectsIn(const std::string& folder) const override;
    [[nodiscard]] Measured measureImage(const std::string& path) const override;
    [[nodiscard]] ImageMeasure measure() const {
        return [this](const std::string& path) { return measureImage(path); };
    }

private:
    BuiltInImage builtIn_;
    ImageCheck check_;
};

/// The one name of a file, whether or not it exists: absolute, with every link followed and no `..` left.
[[nodiscard]] QString realPathOf(const QString& file);
[[nodiscard]] std::string realFolderOf(const QString& file);
/// As a map should name it: only the folders are resolved, so a link to a tileset or an image stays that link.
[[nodiscard]] QString namedPathOf(const QString& file);
/// Whether `path` names an example or its art, which are inside the program.
[[nodiscard]] inline bool isResource(const QString& path) {
    return path.startsWith(u":/");
}

/// The map in `bytes`, which came from `path`, with its game file and project. Its paths start beside the file itself,
/// or beside a link to it if more of them are found from there. Throws `FileError`.
[[nodiscard]] Level readLevel(std::string bytes, const QString& path, const Files& files, Progress* progress,
                              OnDamage onDamage);
/// Throws `FileError`.
[[nodiscard]] Level loadLevel(const QString& path, const Files& files = DiskFiles());

} // namespace wallsnap
