#include "document.h"

#include <QFileInfo>

namespace wallsnap {

namespace {

bool isSame(const Level& a, const Level& b) {
    return saveAlike(a, b) && a.tilesets == b.tilesets;
}

} // namespace

/// The one undo command. Levels share all that an edit left alone, so keeping both costs only the difference.
class Document::Swap : public QUndoCommand {
public:
    Swap(Document& document, const QString& text, Level after, QString mergeKey)
        : QUndoCommand(text), document_(document), before_(document.committed_), after_(std::move(after)),
          mergeKey_(std::move(mergeKey)) {}

    void undo() override { document_.commit(before_); }
    void redo() override { document_.commit(after_); }
    [[nodiscard]] int id() const override { return mergeKey_.isEmpty() ? -1 : 1; }
    bool mergeWith(const QUndoCommand* other) override {
        const auto* next = dynamic_cast<const Swap*>(other);
        if (next == nullptr || next->mergeKey_ != mergeKey_)
            return false;
        after_ = next->after_;
        return true;
    }

private:
    Document& document_;
    Level before_;
    Level after_;
    QString mergeKey_;
};

Document::Document(Interpretation meaning, QString path, QString name, const std::optional<FileStamp>& stamp)
    : committed_(meaning.level()), shown_(std::move(meaning)), path_(std::move(path)), name_(std::move(name)),
      stamp_(stamp.value_or(FileStamp::of(path_))) {
    for (const TilesetUse& use : committed_.tilesets)
        if (!use.tileset->path.empty())
            tilesetFiles_.markSaved(use.tileset);
    tilesetFiles_.bringUpToDate(committed_);
    reinterpret(shown_, committed_);
    connect(&history_, &QUndoStack::cleanChanged, this, &Document::fileStateChanged);
}

Document::~Document() {
    history_.disconnect(); // It clears itself when destroyed, and would say so to listeners that are gone.
}

QString Document::name() const {
    if (!path_.isEmpty())
        return QFileInfo(path_).fileName();
    return name_.isEmpty() ? tr("Untitled") : name_;
}

bool Document::apply(const QString& text, const LevelEdit& edit, const QString& mergeKey) {
    Level after = committed_;
    try {
        edit(after);
    } catch (const std::exception& error) {
        emit refused(tr("%1 failed: %2").arg(text, qs(error.what())));
        return false;
    }
    if (isSame(committed_, after))
        return false;
    push(text, std::move(after), mergeKey);
    return true;
}

void Document::apply(const QString& text, Interpretation meaning) {
    if (isSame(committed_, meaning.level()))
        return;
    const Change change{diff(level(), meaning.level()), {meaning.level().extent}};
    shown_ = std::move(meaning);
    emit changed(change);
    push(text, level(), {});
}

void Document::push(const QString& text, Level after, const QString& mergeKey) {
    history_.push(new Swap(*this, text, std::move(after), mergeKey));
}

void Document::commit(Level level) {
    ++epoch_;
    // Keys are never used twice, or a selection could jump to a stranger after undo and another edit.
    level.lastKey = std::max(level.lastKey, committed_.lastKey);
    tilesetFiles_.bringUpToDate(level);
    committed_ = level;
    show(std::move(level));
    emit edited();
}

void Document::show(Level level) {
    if (const Change change = reinterpret(shown_, std::move(level)); !change.empty())
        emit changed(change);
}

bool Document::changedOnDisk() const {
    const FileStamp now = FileStamp::of(path_);
    return now.exists() && now != stamp_;
}

void Document::markSaved(const QString& path, const std::optional<FileStamp>& stamp) {
    path_ = path;
    stamp_ = stamp.value_or(FileStamp::of(path));
    history_.setClean();
    emit fileStateChanged();
}

void Document::refreshArt() {
    emit artChanged();
    commit(committed_);
}

Transaction::Transaction(Document& document)
    : document_(document), base_(document.committed_), epoch_(++document.epoch_) {}

Transaction::~Transaction() {
    if (isLive())
        document_.show(base_);
}

void Transaction::preview(const LevelEdit& edit) {
    if (!isLive())
        return;
    try {
        Level level = base_;
        edit(level);
        document_.show(std::move(level));
    } catch (const std::exception& error) {
        emit document_.refused(Document::tr("That cannot be done: %1").arg(qs(error.what())));
    }
}

void Transaction::commit(const QString& text) {
    if (isLive() && !isSame(base_, document_.level()))
        document_.push(text, document_.level(), {});
}

} // namespace wallsnap
