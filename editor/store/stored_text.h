#pragma once

#include "file_version.h"
#include "tileset_draft.h"

namespace wallsnap {

/// A file of text that maps rest on. A tileset's has the edits that open maps have made to it.
class StoredText {
public:
    enum class Role : std::uint8_t { TilesetOrTemplate, Game, Project };

    explicit StoredText(Role role) : role_(role) {}

    /// Reads `path` if it is not the known version. Returns whether anything changed.
    bool look(const std::string& path);

    /// Whether there is a version to show: the last that could be read, unless the file is gone and nobody edited it.
    [[nodiscard]] bool isThere() const { return !bytes_.empty() && (version_.exists() || isEdited()); }
    /// That version, with the edits.
    [[nodiscard]] std::string text() const;
    [[nodiscard]] const FileVersion& version() const { return version_; }
    /// Why the file cannot be read; empty if it can, or is gone.
    [[nodiscard]] const QString& damage() const { return damage_; }
    [[nodiscard]] bool isBroken() const { return !version_.exists() || !damage_.isEmpty(); }
    /// Whether `lastGood()` is nowhere on disk. A file with merge markers still holds both sides.
    [[nodiscard]] bool isLastCopy() const { return !bytes_.empty() && isBroken() && !isBeingMerged_; }
    /// As last read or written, without the edits.
    [[nodiscard]] const std::string& lastGood() const { return bytes_; }

    /// Whether `text()` says something else than the file did.
    [[nodiscard]] bool isEdited() const { return draft_ && !draft_->unsaved().empty(); }
    /// Null until `edit` is called.
    [[nodiscard]] TilesetDraft* draft() { return draft_ ? &*draft_ : nullptr; }
    [[nodiscard]] const TilesetDraft* draft() const { return draft_ ? &*draft_ : nullptr; }
    /// If the file was never read, it is taken to have held `assumed`. Throws `ContentError`.
    TilesetDraft& edit(const std::string& assumed);
    [[nodiscard]] std::string textOf(const Node& tileset) const;

    /// Whether saving would undo what another program did, and nobody has chosen that.
    [[nodiscard]] bool hasConflict() const;
    void keepMine();
    void takeTheirs();
    /// The file is `version` and holds `text()`.
    void markSaved(const FileVersion& version);

private:
    void take(std::string bytes, const std::string& path);

    Role role_;
    FileVersion version_;
    std::string bytes_;
    QString damage_;
    bool isBeingMerged_ = false;
    bool mayReplaceBroken_ = false;
    XmlStyle style_;
    std::optional<TilesetDraft> draft_;
};

} // namespace wallsnap
