#pragma once

#include "tileset_parts.h"

#include <set>

namespace wallsnap {

/// Whose an edit is: one open map's.
enum class Author : std::uint32_t {};
enum class EditId : std::uint64_t {};

/// A tileset's file, and the edits that several maps have made to it. Each part keeps its own list of writes, and has
/// the value of the last that is applied. So taking an edit back never disturbs a later one, whoever made that.
class TilesetDraft {
public:
    explicit TilesetDraft(Node onDisk) : onDisk_(std::move(onDisk)), diskParts_(partsOf(onDisk_)) {}

    /// Returns whether it would change anything. It counts only once it is applied.
    bool record(EditId edit, Author author, const Parts& changes);
    /// Returns whether the edit is known here.
    bool setApplied(EditId edit, bool applied);
    /// Puts the edits of `author`, or of all, back as they were when last saved.
    void dropUnsaved(std::optional<Author> author);

    /// Another program wrote the file. Its changes are taken, but where one meets an unsaved edit that is a conflict,
    /// and the edit stays in force.
    void rebase(Node onDisk);
    /// Makes conflicts of the unsaved edits of `author` to these tiles, or to all.
    void contest(Author author, const std::optional<std::set<int>>& tiles);
    /// The tiles with a conflict that nobody has decided.
    [[nodiscard]] std::set<int> conflicts() const;
    void keepMine();
    void takeTheirs();
    /// The file now holds `live()`.
    void markSaved();

    [[nodiscard]] bool hasUnsavedEdits(Author author) const;
    /// How the tileset differs from its file; with an author, only in the parts that it has unsaved edits of.
    [[nodiscard]] Parts unsaved(std::optional<Author> author = std::nullopt) const;
    [[nodiscard]] const Node& onDisk() const { return onDisk_; }
    [[nodiscard]] Node live() const { return withParts(onDisk_, unsaved()); }

private:
    struct Write {
        EditId edit{};
        Author author{};
        PartValue value;
        bool applied = false;
        bool saved = false; ///< What `applied` was at the last save.
    };
    enum class Standing : std::uint8_t {
        Agreed,    ///< The saved writes lead to what the file has.
        Contested, ///< The file has another program's value.
        Overruled  ///< The same, and the user chose to write over it.
    };
    struct History {
        PartValue first;
        std::vector<Write> writes = {};
        Standing standing = Standing::Agreed;
        std::optional<PartValue> agreed = std::nullopt; ///< What the file had before the conflict, if that is known.

        [[nodiscard]] const PartValue& value() const;
        [[nodiscard]] const Write* unsavedWrite(std::optional<Author> author = std::nullopt) const;
    };

    void contestRemovedTiles(const Parts& theirs);
    void contestOppositeMarks(const Parts& theirs);
    void yieldWhereNothingIsAtStake();

    Node onDisk_;
    Parts diskParts_;
    std::map<PartKey, History> histories_;
};

} // namespace wallsnap
