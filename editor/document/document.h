#pragma once

#include "disk.h"
#include "place.h"
#include "store.h"

#include <QUndoStack>

namespace wallsnap {

using LevelEdit = std::function<void(Level&)>;

/// An open level, with its history and its place on disk. Its external tilesets, templates and images are the store's,
/// at every step of that history.
class Document : public QObject {
    Q_OBJECT
public:
    static constexpr std::size_t kInstantCells = std::size_t{512} * 512;

    /// `name` is what to call a level that has no file yet. The store must outlive the document.
    Document(Store& store, Interpretation meaning, Place place = {}, QString name = {});
    ~Document() override;

    /// What is shown: with the preview of a transaction, if one is open.
    [[nodiscard]] const Interpretation& meaning() const { return shown_; }
    [[nodiscard]] const Level& level() const { return shown_.level(); }
    [[nodiscard]] const Level& committed() const { return committed_; }
    [[nodiscard]] const sim::Space& terrain() const { return shown_.terrain(); }
    [[nodiscard]] const Cast& cast() const { return shown_.cast(); }

    /// Whether work on all of its cells is too slow for the UI thread.
    [[nodiscard]] bool isLarge() const { return level().extent.count() > kInstantCells; }
    [[nodiscard]] QUndoStack& history() { return history_; }

    [[nodiscard]] const Place& place() const { return place_; }
    [[nodiscard]] const QString& path() const { return place_.file; }
    /// Whether `file` leads to its own file, by the links that there are now.
    [[nodiscard]] bool livesAt(const QString& file) const {
        return !path().isEmpty() && realPathOf(file) == realPathOf(path());
    }
    [[nodiscard]] QString name() const;
    [[nodiscard]] Store& store() const { return store_; }
    [[nodiscard]] Author author() const { return author_; }
    [[nodiscard]] std::vector<Trouble> troubles() const { return store_.troublesOf(author_); }

    /// Whether the map itself is not as it was last read or saved.
    [[nodiscard]] bool hasMapEdits() const { return hasMapEdits_; }
    /// Whether closing it would lose anything of the map, or its edits to tilesets.
    [[nodiscard]] bool isModified() const {
        return hasMapEdits_ || isDeleted() || isSpoilt() || store_.hasUnsavedEdits(author_);
    }
    /// What its file held at the store's last look.
    [[nodiscard]] const FileVersion& onDisk() const { return onDisk_; }
    [[nodiscard]] bool isDeleted() const { return !path().isEmpty() && !onDisk_.exists(); }
    /// Whether its file holds a version that was found to be unreadable.
    [[nodiscard]] bool isSpoilt() const { return spoilt_.exists() && onDisk_ == spoilt_; }
    [[nodiscard]] bool changedOnDisk() const { return onDisk_.exists() && onDisk_ != place_.version; }

    /// One undo step, or none if nothing changes. Consecutive steps with the same `mergeKey` become one.
    /// The art of dressed walls follows the edit. An edit that throws changes nothing, and `refused` says why.
    bool apply(const QString& text, const LevelEdit& edit, const QString& mergeKey = {});
    /// The same for a level that was edited, and interpreted, on another thread.
    void apply(const QString& text, Interpretation meaning);

    /// Asked before each edit becomes a step. It may add to the edit, or return false to drop it.
    std::function<bool(const Level& before, Level& after)> vet;
    /// Takes what its file now holds, as one undo step.
    void reload(Opened opened);
    /// `saved` was written to `place`, which is the document's from now on.
    void markSaved(Level saved, Place place);
    /// No file holds any state of this map, until it is saved.
    void markUnsaved();
    /// What `onDisk()` is now could not be read.
    void markSpoilt();

signals:
    void changed(const wallsnap::Change& change);
    /// An undo step was made, undone or redone, or a file that the level rests on has changed.
    void edited();
    void fileStateChanged();
    /// Another program has written its file.
    void overwritten();
    void refused(const QString& why);

private:
    friend class Transaction;
    class Swap;

    void show(Level level);
    /// Returns what was shown.
    Interpretation show(Interpretation meaning);
    void bringUpToDate(Level& level);
    void commit(Level level);
    void step(const Level& level, const std::vector<EditId>& edits, bool applied);
    bool push(const QString& text, Level after, const QString& mergeKey,
              std::optional<Interpretation> left = std::nullopt);
    void follow(const std::set<std::string>& paths);
    void lookAtFile();

    Store& store_;
    Author author_;
    Level committed_;
    Interpretation shown_;
    Place place_;
    QString name_;
    FileVersion onDisk_;
    FileVersion spoilt_;
    std::optional<Level> saved_;
    bool hasMapEdits_ = false;
    bool isStepping_ = false;
    QUndoStack history_;
    std::uint64_t epoch_ = 0; ///< Counts transactions and commits. Only the latest transaction is live.
};

/// An edit in progress, such as a drag. Its preview is the real result. Destroying it without `commit` cancels it,
/// and so does any other edit or undo.
class Transaction {
public:
    explicit Transaction(Document& document);
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;
    ~Transaction();

    /// The level when the transaction began.
    [[nodiscard]] const Level& base() const { return base_; }
    /// Shows `base()` with `edit` applied.
    void preview(const LevelEdit& edit);
    void commit(const QString& text);

private:
    [[nodiscard]] bool isLive() const { return epoch_ == document_.epoch_; }

    Document& document_;
    Level base_;
    std::uint64_t epoch_;
};

} // namespace wallsnap
