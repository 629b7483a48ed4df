#include "document.h"

#include "background.h"
#include "dressing.h"
#include "relocate.h"

#include <QFileInfo>
#include <QScopedValueRollback>
#include <utility>

namespace wallsnap {

/// The one undo command. Levels share all that an edit left alone, so keeping both costs only the difference. Edits to
/// external tilesets are the store's, since other maps may have edited those since.
class Document::Swap : public QUndoCommand {
public:
    Swap(Document& document, const QString& text, Level after, std::optional<EditId> edit, QString mergeKey,
         std::optional<Interpretation> left)
        : QUndoCommand(text), document_(document), before_(document.committed_), after_(std::move(after)),
          mergeKey_(std::move(mergeKey)), left_(std::move(left)) {
        if (edit)
            edits_.push_back(*edit);
    }

    void undo() override {
        exchangeMeanings();
        isUndone_ = true;
        document_.step(before_, edits_, false);
    }
    void redo() override {
        if (std::exchange(isUndone_, false))
            exchangeMeanings();
        document_.step(after_, edits_, true);
        after_ = document_.committed_;
    }
    [[nodiscard]] int id() const override { return mergeKey_.isEmpty() ? -1 : 1; }
    bool mergeWith(const QUndoCommand* other) override {
        const auto* next = dynamic_cast<const Swap*>(other);
        if (next == nullptr || next->mergeKey_ != mergeKey_)
            return false;
        after_ = next->after_;
        edits_.insert(edits_.end(), next->edits_.begin(), next->edits_.end());
        return true;
    }

private:
    /// A step that took another thread to interpret keeps the meaning that it left, and only what has changed since is
    /// worked out again.
    void exchangeMeanings() {
        if (left_)
            left_ = document_.show(std::move(*left_));
    }

    Document& document_;
    Level before_;
    Level after_;
    std::vector<EditId> edits_;
    QString mergeKey_;
    std::optional<Interpretation> left_;
    bool isUndone_ = false;
};

Document::Document(Store& store, Interpretation meaning, Place place, QString name)
    : store_(store), author_(store.join()), committed_(meaning.level()), shown_(std::move(meaning)),
      place_(std::move(place)), name_(std::move(name)), onDisk_(place_.version) {
    bringUpToDate(committed_);
    reinterpret(shown_, committed_);
    saved_ = committed_;
    connect(&store, &Store::changed, this, &Document::follow);
    connect(&store, &Store::looked, this, &Document::lookAtFile);
}

Document::~Document() {
    history_.disconnect(); // It clears itself when destroyed, and would say so to listeners that are gone.
    store_.disconnect(this);
    store_.leave(author_);
}

QString Document::name() const {
    if (!path().isEmpty())
        return QFileInfo(path()).fileName();
    return name_.isEmpty() ? tr("Untitled") : name_;
}

bool Document::apply(const QString& text, const LevelEdit& edit, const QString& mergeKey) {
    Level after = committed_;
    if (const QString why = failureOf([&] {
            edit(after);
            followWalls(committed_, after);
        });
        !why.isEmpty()) {
        emit refused(tr("%1 failed: %2").arg(text, why));
        return false;
    }
    return push(text, std::move(after), mergeKey);
}

void Document::apply(const QString& text, Interpretation meaning) {
    Interpretation left = show(std::move(meaning));
    if (!push(text, level(), {}, std::move(left)))
        show(committed_);
}

void Document::reload(Opened opened) {
    // The file names what it names, even if that was once copied.
    for (const Dependency& file : dependenciesOf(opened.meaning.level()))
        place_.copies.erase(file.path);
    const QScopedValueRollback<decltype(vet)> unasked(vet, {});
    apply(tr("Reload"), std::move(opened.meaning));
    markSaved(committed_, std::move(opened.place));
}

bool Document::push(const QString& text, Level after, const QString& mergeKey, std::optional<Interpretation> left) {
    if (const std::shared_ptr<void> held = vet ? store_.hold() : nullptr; vet && !vet(committed_, after))
        return false;
    std::optional<EditId> edit;
    if (const QString why = failureOf([&] { edit = store_.record(after, author_); }); !why.isEmpty()) {
        emit refused(tr("%1 failed: %2").arg(text, why));
        return false;
    }
    if (!edit && saveAlike(committed_, after))
        return false;
    history_.push(new Swap(*this, text, std::move(after), edit, mergeKey, std::move(left)));
    return true;
}

void Document::step(const Level& level, const std::vector<EditId>& edits, bool applied) {
    {
        const QScopedValueRollback stepping(isStepping_, true);
        store_.setApplied(edits, applied);
    }
    commit(level);
}

void Document::bringUpToDate(Level& level) {
    if (!path().isEmpty())
        relocate(level, place_.folder, place_.copies, store_.measure());
    store_.link(level, author_, path());
}

void Document::commit(Level level) {
    ++epoch_;
    // Keys are never used twice, or a selection could jump to a stranger after undo and another edit.
    level.lastKey = std::max(level.lastKey, committed_.lastKey);
    bringUpToDate(level);
    committed_ = level;
    hasMapEdits_ = !saved_ || !saveAlike(*saved_, committed_);
    show(std::move(level));
    emit edited();
    emit fileStateChanged();
}

void Document::show(Level level) {
    Change change;
    // Undo and the watcher come here straight from Qt, which no exception may reach. The edit itself is safe.
    if (const QString why = failureOf([&] { change = reinterpret(shown_, std::move(level)); }); !why.isEmpty())
        emit refused(tr("The latest change cannot be shown, though it can be saved or undone: %1").arg(why));
    else if (!change.empty())
        emit changed(change);
}

Interpretation Document::show(Interpretation meaning) {
    std::swap(shown_, meaning);
    emit changed({{true, true, {}, {level().extent}}, {level().extent}});
    return meaning;
}

void Document::follow(const std::set<std::string>& paths) {
    if (isStepping_)
        return;
    if (store_.restsOn(author_, paths))
        commit(committed_);
    else
        emit fileStateChanged(); // It may have edited a tileset that it no longer shows.
}

void Document::lookAtFile() {
    if (path().isEmpty())
        return;
    const FileVersion now = FileVersion::now(path(), onDisk_);
    if (std::exchange(onDisk_, now) == now)
        return;
    emit fileStateChanged();
    if (changedOnDisk())
        emit overwritten();
}

void Document::markSaved(Level saved, Place place) {
    for (const auto& [original, copy] : place_.copies) {
        const auto again = place.copies.find(copy);
        place.copies.try_emplace(original, again != place.copies.end() ? again->second : copy);
    }
    place_ = std::move(place);
    onDisk_ = place_.version;
    relocate(saved, place_.folder, place_.copies, store_.measure());
    saved_ = std::move(saved);
    commit(committed_);
}

void Document::markUnsaved() {
    saved_.reset();
    hasMapEdits_ = true;
    emit fileStateChanged();
}

void Document::markSpoilt() {
    spoilt_ = onDisk_;
    emit fileStateChanged();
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
    const QString why = failureOf([&] {
        Level level = base_;
        edit(level);
        followWalls(base_, level);
        document_.show(std::move(level));
    });
    if (!why.isEmpty())
        emit document_.refused(Document::tr("That cannot be done: %1").arg(why));
}

void Transaction::commit(const QString& text) {
    if (isLive())
        document_.push(text, document_.level(), {});
}

} // namespace wallsnap
