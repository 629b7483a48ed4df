#pragma once

#include "document.h"
#include "writing.h"

namespace wallsnap {

/// All that one save writes, taken from a document so that the writing can happen on another thread. It goes by the
/// store's last look, and refuses to replace a file that has changed since.
class Save {
public:
    /// Edited tilesets are written too, but for those with a conflict.
    Save(Document& document, const QString& path, Guard guard = {});

    /// Each file is replaced whole or not at all. Throws `FileError` or `Cancelled`.
    void write(Progress* progress = nullptr);
    /// Tells the document and the store what was written, also after `write` failed part of the way.
    void finish(Document& document) const;
    /// What the user should know about the file; usually empty.
    [[nodiscard]] QString note() const { return qs(note_).trimmed(); }

private:
    std::shared_ptr<void> hold_;
    Level level_;
    Place place_;
    Guard guard_;
    std::optional<FileVersion> expected_;
    std::vector<UnsavedTileset> tilesets_;
    std::size_t tilesetsWritten_ = 0;
    bool mapWritten_ = false;
    std::string note_;
};

} // namespace wallsnap
