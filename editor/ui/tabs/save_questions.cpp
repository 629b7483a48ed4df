#include "save_questions.h"

#include "background.h"
#include "paths.h"
#include "saving.h"

#include <QFileInfo>

namespace wallsnap {

namespace {

Choice cancelChoice() {
    return {QObject::tr("Cancel"), QMessageBox::RejectRole};
}

/// The two buttons that decide a conflict, and what they do.
struct Ways {
    QString mine;
    QString theirs;
    QString effect;
};

Ways waysOutOf(const Trouble& conflict) {
    if (!conflict.isWhole)
        return {QObject::tr("Keep &Mine"), QObject::tr("Take &Theirs"),
                QObject::tr("Changes that do not clash are kept either way.")};
    return {QObject::tr("&Write Mine Whole"), QObject::tr("&Discard My Edits"),
            QObject::tr("Nothing can be merged until the file is mended or back. Writing yours replaces all that is "
                        "there, and discarding drops the unsaved edits of every tab to this tileset.")};
}

/// Returns whether the save may go on.
bool askAboutConflicts(QWidget* parent, const Document& document) {
    enum Answer : std::uint8_t { kAlone, kMine, kTheirs, kCancel };
    std::vector<std::pair<std::string, int>> answers;
    for (const Trouble& trouble : document.troubles()) {
        if (trouble.kind != Trouble::Kind::Conflict)
            continue;
        const Ways ways = waysOutOf(trouble);
        const int answer = ask(parent, trouble.text,
                               ways.effect + " " + QObject::tr("You can also save the map alone, and decide later."),
                               {{QObject::tr("Save the Map &Alone")},
                                {ways.mine, QMessageBox::DestructiveRole},
                                {ways.theirs, QMessageBox::DestructiveRole},
                                cancelChoice()});
        if (answer == kCancel)
            return false;
        answers.emplace_back(trouble.path, answer);
    }
    for (const auto& [path, answer] : answers) {
        if (answer == kMine)
            document.store().keepMine(path);
        else if (answer == kTheirs)
            document.store().takeTheirs(path);
    }
    return true;
}

} // namespace

bool saveAsking(Workspace& workspace, const QString& path) {
    Document& document = workspace.document();
    const std::shared_ptr<void> hold = workspace.store().hold(); // The answers are about the files as they are now.
    if (document.livesAt(path) && document.changedOnDisk()) {
        if (!document.isSpoilt())
            workspace.map().keepMine();
        if (ask(&workspace, QObject::tr("Another program has changed %1 since it was opened.").arg(document.name()),
                QObject::tr("Saving replaces its version. Save As keeps both."),
                {{QObject::tr("&Overwrite"), QMessageBox::DestructiveRole}, cancelChoice()}) != 0)
            return false;
    }
    if (!askAboutConflicts(&workspace, document))
        return false;
    Save job(document, path, workspace.guard(&document));
    const bool saved = runWithProgress(&workspace, QObject::tr("Saving %1").arg(QFileInfo(path).fileName()),
                                       [&job](Progress* progress) { job.write(progress); });
    job.finish(document);
    if (saved && !job.note().isEmpty())
        workspace.canvas().tell(job.note());
    return saved;
}

Farewell askAboutUnsaved(Workspace& workspace) {
    const Document& document = workspace.document();
    const Choice discard{QObject::tr("&Discard"), QMessageBox::DestructiveRole};
    if (document.isDeleted() || document.isSpoilt()) {
        constexpr std::array kAnswers{Farewell::Save, Farewell::SaveAs, Farewell::Discard, Farewell::Cancel};
        return kAnswers.at(static_cast<std::size_t>(
            ask(&workspace,
                (document.isDeleted() ? QObject::tr("Another program has deleted %1.")
                                      : QObject::tr("The file of %1 can no longer be read."))
                    .arg(document.name()),
                QObject::tr("This is the last copy, and it is lost if you do not save it."),
                {{QObject::tr("&Save")}, {QObject::tr("Save &As…")}, discard, cancelChoice()})));
    }
    QStringList names;
    if (document.hasMapEdits() || document.store().workOf(document.author()).empty())
        names.append(document.name());
    for (const TilesetWork& work : document.store().workOf(document.author()))
        names.append(qs(fileNameOf(work.path)));
    constexpr std::array kAnswers{Farewell::Save, Farewell::Discard, Farewell::Cancel};
    return kAnswers.at(static_cast<std::size_t>(ask(
        &workspace, QObject::tr("Save the changes to %1?").arg(QLocale(QLocale::English).createSeparatedList(names)),
        QObject::tr("They are lost if you do not."), {{QObject::tr("&Save")}, discard, cancelChoice()})));
}

bool askAboutLastCopies(QWidget* parent, const Document& document, bool allClose, std::set<std::string>& settled) {
    constexpr int kMostNamed = 12;
    Store& store = document.store();
    const std::set<std::string> staying = allClose ? std::set<std::string>() : store.filesBesides(document.author());
    QStringList paths;
    for (const std::string& path : store.lastCopiesOf(document.author()))
        if (!staying.contains(path) && settled.insert(path).second)
            paths.append(qs(path));
    if (paths.isEmpty())
        return true;
    const int answer = ask(
        parent,
        QObject::tr("Another program has deleted or spoilt files that %1 needs, and Wallsnap has the last good copies:")
            .arg(document.name()),
        paths.mid(0, kMostNamed).join('\n') + (paths.size() > kMostNamed ? "\n…" : ""),
        {{QObject::tr("&Put Them Back")}, {QObject::tr("&Discard"), QMessageBox::DestructiveRole}, cancelChoice()});
    return answer == 1 || (answer == 0 && std::ranges::all_of(paths, [&](const QString& path) {
                               return putBack(parent, store, path.toStdString());
                           }));
}

bool putBack(QWidget* parent, Store& store, const std::string& path) {
    const QString why = failureOf([&] { store.putBack(path); });
    if (!why.isEmpty())
        showError(parent, QObject::tr("The file could not be put back."), why);
    return why.isEmpty();
}

} // namespace wallsnap
