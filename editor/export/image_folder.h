#pragma once

#include "writing.h"

#include <QJsonObject>
#include <QLockFile>
#include <QSet>

namespace wallsnap {

/// A folder that exports put images into. A list in it says which files those are and what each was made from, so
/// that an export can replace its own earlier copy of an image, and never any other file.
class ImageFolder {
public:
    /// Keeps other exports waiting until it is destroyed. Throws `FileError`.
    ImageFolder(const QString& folder, const Guard& guard);

    /// Returns the path of a file that holds `bytes`: `name`, with a number if that is someone else's. `origin` is any
    /// text that stays the same when the image is repainted. Throws `FileError`.
    [[nodiscard]] QString place(const QString& name, std::string_view origin, std::string_view bytes);
    [[nodiscard]] bool hasPlaced(const QString& name) const { return placed_.contains(name); }
    /// Writes the list, if it has changed. Throws `FileError`.
    void record() const;

private:
    [[nodiscard]] FileVersion& versionOf(const QString& path);

    QString folder_;
    const Guard& guard_;
    QLockFile lock_;
    QJsonObject asRead_;
    QJsonObject list_;
    QSet<QString> placed_; ///< The names that this export uses.
    std::map<QString, FileVersion> versions_;
};

} // namespace wallsnap
