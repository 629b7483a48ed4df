#pragma once

#include "file_version.h"
#include "json_text.h"
#include "writing.h"

#include <QRect>
#include <QString>

#include <vector>

namespace wallsnap {

/// A Tiled `.world`: where some maps lie beside each other. All else in it stays as it was written.
class WorldFile {
public:
    struct Entry {
        QString file;
        QPoint corner;            ///< In pixels.
        bool isByPattern = false; ///< Its name gives its place.
    };

    /// One that does not exist yet is empty. Throws `FileError`.
    [[nodiscard]] static WorldFile readOrNew(const QString& path);
    [[nodiscard]] static WorldFile read(const QString& path);

    /// Those that it lists, and then those that a pattern fits. Throws `FileError`.
    [[nodiscard]] std::vector<Entry> entries() const;

    /// Lists the map if it does not yet. A null `place` takes it off the list.
    void place(const QString& file, const QRect& place);
    /// Returns whether it lists the map.
    bool rename(const QString& from, const QString& to);
    /// Refused if another program has written it since it was read. Throws `FileError`.
    void write(const Guard& guard);

private:
    [[nodiscard]] QString fileNamedBy(const JsonValue& name) const;
    [[nodiscard]] JsonValue* find(const QString& file);

    QString path_;
    FileVersion version_;
    JsonFile json_;
};

} // namespace wallsnap
