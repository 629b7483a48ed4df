#pragma once

#include "interpretation.h"
#include "tileset_files.h"

#include <QUndoStack>

namespace wallsnap {

using LevelEdit = std::function<void(Level&)>;

/// An open level, with its history and its file.
class Document : public QObject {
    Q_OBJECT
public:
    static constexpr std::size_t kInstantCells = std::size_t{512} * 512;

    /// `path` is empty for a level that has no file yet, and then `name` is what to call it.
    explicit Document(Interpretation meaning, QString path = {}, QString name = {},
                      const std::optional<FileStamp>& stamp = std::nullopt);
    ~Document() override;

    /// What is shown: with the preview of a transaction, if one is open.
    [[nodiscard]] const Interpretation& meaning() const { return shown_; }
    [[nodiscard]] const Level& level() const { return shown_.level(); }
    [[nodiscard]] const Level& committed() const { return committed_; }
    [[nodiscard]] const sim::Terrain& terrain() const { return shown_.terrain(); }
    [[nodiscard]] const Cast& cast() const { return shown_.cast(); }

    /// Whether work on all of its cells is too slow for the UI thread.
    [[nodiscard]] bool isLarge() const { return level().extent.count() > kInstantCells; }
    [[nodiscard]] const QString& path() const { return path_; }
    [[nodiscard]] QString name() const;
    [[nodiscard]] bool isModified() const { return !history_.isClean(); }
    [[nodiscard]] QUndoStack& history() { return history_; }
    [[nodiscard]] TilesetFiles& tilesetFiles() { return tilesetFiles_; }

    /// One undo step, or none if nothing changes. Consecutive steps with the same `mergeKey` become one.
    /// An edit that throws changes nothing, and `refused` says why.
    bool apply(const QString& text, const LevelEdit& edit, const QString& mergeKey = {});
    /// The same for a level that was edited, and interpreted, on another thread.
    void apply(const QString& text, Interpretation meaning);

    /// Whether someone else wrote the file since it was read or saved.
    [[nodiscard]] bool changedOnDisk() const;
    [[nodiscard]] const FileStamp& stamp() const { return stamp_; }
    void markSaved(const QString& path, const std::optional<FileStamp>& stamp = std::nullopt);
    /// Shows the tilesets as `tilesetFiles()` now has them, and says that images changed.
    void refreshArt();

signals:
    void changed(const wallsnap::Change& change);
    /// An undo step was made, undone or redone.
    void edited();
    void fileStateChanged();
    void artChanged();
    void refused(const QString& why);

private:
    friend class Transaction;
    class Swap;

    void show(Level level);
    void commit(Level level);
    void push(const QString& text, Level after, const QString& mergeKey);

    Level committed_;
    Interpretation shown_;
    QString path_;
    QString name_;
    FileStamp stamp_;
    TilesetFiles tilesetFiles_;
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
