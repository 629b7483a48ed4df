#pragma once

#include "disk.h"
#include "file_version.h"
#include "xml_writer.h"

namespace wallsnap {

/// Replaces the file, or the target of a link, with all that `produce` gives; or throws `FileError` and leaves it as it
/// was. For the program's own files: what the user names is written by a `Guard`.
void writeFile(const QString& path, const Producer& produce);
void writeFile(const QString& path, std::string_view bytes);

/// For a file that was there before. If it fails, writing says why.
void restoreFolderOf(const QString& path);

[[nodiscard]] Producer pngOf(QImage image);

/// Knows the files that must not be written over, under any of their names.
class Guard {
public:
    void protect(const QString& path, std::string why);
    /// The tilesets, templates and images of a level, whether or not they could be read.
    void protectFilesOf(const Level& level, const std::string& why);

    /// Why `path` must not be written; empty if it may.
    [[nodiscard]] std::string objectionTo(const QString& path) const;
    /// Throws that as a `FileError`.
    void require(const QString& path) const;

    /// `writeFile`, unless there is an objection.
    void write(const QString& path, const Producer& produce) const;
    /// The same, but refused too if the file is no longer `expected` when all is ready. Returns what it now holds.
    [[nodiscard]] FileVersion replace(const QString& path, const std::optional<FileVersion>& expected,
                                      const Producer& produce) const;

private:
    struct Ward {
        QString path;
        std::string why;
        bool isUnread = false; ///< A tileset, template or map whose own files are not known.
    };

    std::vector<Ward> wards_;
};

} // namespace wallsnap
