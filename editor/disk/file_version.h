#pragma once

#include <QCryptographicHash>
#include <QDateTime>

#include <string_view>

namespace wallsnap {

/// What a file's entry says. It is quick to get, but changes without the content, and rarely the other way round.
struct FileStamp {
    QDateTime modified;
    QDateTime entryChanged; ///< Unlike `modified`, no program can put this back.
    qint64 size = -1;

    /// Also of a folder.
    [[nodiscard]] static FileStamp of(const QString& path);
    [[nodiscard]] bool exists() const { return size >= 0; }
    bool operator==(const FileStamp&) const = default;
};

/// What a file held at some time. Two versions are equal if the bytes are.
struct FileVersion {
    static constexpr auto kHash = QCryptographicHash::Sha1;

    QByteArray digest; ///< Empty if there was no file.
    FileStamp stamp;

    /// Take `stamp` before reading the bytes, or a write in between would count as seen.
    [[nodiscard]] static FileVersion of(std::string_view bytes, const FileStamp& stamp);
    /// What `path` holds now. A large file is read only if its stamp is not that of `known`.
    [[nodiscard]] static FileVersion now(const QString& path, const FileVersion& known);

    [[nodiscard]] bool exists() const { return !digest.isEmpty(); }
    [[nodiscard]] bool operator==(const FileVersion& other) const { return digest == other.digest; }
};

} // namespace wallsnap
