#pragma once

#include "document.h"

namespace wallsnap {

/// All that one save writes, taken from a document so that the writing can happen on another thread.
class Save {
public:
    Save(Document& document, QString path);

    /// The external tilesets that are written too, because they were edited.
    [[nodiscard]] const std::vector<Shared<Tileset>>& tilesets() const { return tilesets_; }
    /// The files that someone else changed, and that this save would overwrite.
    [[nodiscard]] const QStringList& conflicts() const { return conflicts_; }

    /// Each file is replaced whole or not at all. Throws `FileError` or `Cancelled`.
    void write(Progress* progress = nullptr);
    /// Tells the document what was written, also after `write` failed part of the way.
    void finish(Document& document) const;

private:
    Level level_;
    QString path_;
    std::vector<Shared<Tileset>> tilesets_;
    QStringList conflicts_;
    std::size_t tilesetsWritten_ = 0;
    bool mapWritten_ = false;
};

} // namespace wallsnap
