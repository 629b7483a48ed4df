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

/// Returns whether the save may go on.
bool askAboutConflicts(QWidget* parent, const Document& document) {
    enum Answer : std::uint8_t { kAlone, kMine, kTheirs, kCancel };
    std::vector<std::pair<std::string, int>> answers;
    for (const Trouble& trouble : document.troubles()) {
        if (trouble.kind != Trouble::Kind::Conflict)
            continue;
        const int answer = ask(
            parent, trouble.text,
            QObject::tr(
                "Changes that do not clash are kept either way. You can also save the map alone, and decide later."),
            {{QObject::tr("Save the Map &Alone")},
             {QObject::tr("Keep &Mine"), QMessageBox::DestructiveRole},
             {QObject::tr("Take &Theirs"), QMessageBox::DestructiveRole},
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
    if (realPathOf(path) == document.path() && document.changedOnDisk()) {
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
    if (document.isDeleted()) {
        constexpr std::array kAnswers{Farewell::Save, Farewell::SaveAs, Farewell::Discard, Farewell::Cancel};
        return kAnswers.at(static_cast<std::size_t>(
            ask(&workspace, QObject::tr("Another program has deleted %1.").arg(document.name()),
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
    QStringList paths;
    for (const Trouble& trouble : document.troubles())
        if (trouble.kind == Trouble::Kind::Deleted &&
            (allClose || !store.isUsedBesides(trouble.path, document.author())) && settled.insert(trouble.path).second)
            paths.append(qs(trouble.path));
    if (paths.isEmpty())
        return true;
    const int answer =
        ask(parent,
            QObject::tr("Another program has deleted files that %1 needs, and these are the last copies:")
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
