#include "store.h"

#include "disk.h"
#include "errors.h"
#include "paths.h"
#include "project_file.h"
#include "writing.h"

#include <QDir>
#include <QGuiApplication>

namespace wallsnap {

namespace {

StoredText::Role roleOf(const std::string& path) {
    const std::string name = fileNameOf(path);
    if (name == kGameFileName)
        return StoredText::Role::Game;
    return name.ends_with(kProjectEnding) || name == kObjectTypesName ? StoredText::Role::Project
                                                                      : StoredText::Role::TilesetOrTemplate;
}

QString conflictText(const std::string& path, const StoredText& file) {
    constexpr int kMostNamed = 5;
    const QString name = qs(fileNameOf(path));
    if (!file.version().exists())
        return QObject::tr("Another program has deleted %1, which you have edited.").arg(name);
    if (!file.damage().isEmpty())
        return QObject::tr("You have edited %1, but its file can no longer be read: %2.").arg(name, file.damage());
    QStringList parts;
    for (const int tile : file.draft()->conflicts())
        parts.append(tile == PartKey::kWholeTileset ? QObject::tr("the image or settings")
                                                    : QObject::tr("tile %1").arg(tile));
    if (parts.size() > kMostNamed)
        parts = parts.first(kMostNamed) << QObject::tr("%1 more").arg(parts.size() - kMostNamed);
    return QObject::tr("You and another program have both changed %1 of %2.")
        .arg(QLocale(QLocale::English).createSeparatedList(parts), name);
}

} // namespace

Store::Store() : library_(*this, OnDamage::CountAsMissing) {
    connect(&watcher_, &Watcher::stirred, this, [this] {
        // Reloading would cancel a stroke. A dialog began from the old version, so its edit must meet the change as a
        // conflict.
        if (QGuiApplication::mouseButtons() != Qt::NoButton || QGuiApplication::modalWindow() != nullptr)
            watcher_.stir();
        else
            look();
    });
    // Not every file system tells of changes.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive)
            watcher_.stir();
    });
}

const std::string& Store::realOf(const std::string& path) const {
    const auto [entry, isNew] = reals_.try_emplace(path);
    if (isNew)
        entry->second = realPathOf(qs(path)).toStdString();
    return entry->second;
}

StoredText& Store::textAt(const std::string& path) const {
    const auto [entry, isNew] = texts_.try_emplace(realOf(path), roleOf(path));
    if (isNew)
        entry->second.look(path);
    return entry->second;
}

StoredImage& Store::imageAt(const std::string& path) const {
    const auto [entry, isNew] = images_.try_emplace(realOf(path));
    if (isNew)
        entry->second.look(path);
    return entry->second;
}

bool Store::hasObjectTypes(const std::string& path) const {
    if (const auto [entry, isNew] = texts_.try_emplace(realOf(path), StoredText::Role::Project); isNew)
        entry->second.look(path);
    return exists(path);
}

std::vector<std::string> Store::projectsIn(const std::string& folder) const {
    const auto found = projects_.find(folder);
    return found != projects_.end() ? found->second : projects_[folder] = DiskFiles().projectsIn(folder);
}

bool Store::restsOn(Author author, const std::set<std::string>& paths) const {
    return std::ranges::any_of(users_.at(author).paths,
                               [&paths](const std::string& path) { return paths.contains(path); });
}

Measured Store::measureImage(const std::string& path) const {
    return path.starts_with("data:") ? DiskFiles().measureImage(path) : imageAt(path).measured();
}

QImage Store::picture(const Image& image) {
    return image.path.empty() ? loadImage(image).convertToFormat(QImage::Format_ARGB32_Premultiplied)
                              : imageAt(image.path).picture();
}

Author Store::join() {
    return users_.try_emplace(Author{++lastAuthor_}).first->first;
}

void Store::leave(Author author) {
    std::set<std::string> dropped;
    for (auto& [real, file] : texts_) {
        if (file.draft() != nullptr && file.draft()->hasUnsavedEdits(author)) {
            file.draft()->dropUnsaved(author);
            dropped.insert(real);
        }
    }
    users_.erase(author);
    announce(std::move(dropped));

    // What no map shows is let go, unless an undo may still need its edits.
    std::set<std::string> kept;
    for (const auto& user : users_)
        kept.merge(filesOf(user.first));
    std::erase_if(texts_, [&](const auto& entry) {
        return !kept.contains(entry.first) && (entry.second.draft() == nullptr || users_.empty());
    });
    std::erase_if(images_, [&](const auto& entry) { return !kept.contains(entry.first); });
    std::set<std::string> forgotten;
    for (const auto& [name, real] : reals_)
        if (!kept.contains(real) && !texts_.contains(real))
            forgotten.insert(name);
    std::erase_if(reals_, [&](const auto& entry) { return forgotten.contains(entry.first); });
    std::erase_if(projects_,
                  [&](const auto& entry) { return forgotten.contains(resolvePath(entry.first, kObjectTypesName)); });
    library_.forget(forgotten);
    watchFiles();
}

void Store::link(Level& level, Author author, const QString& mapFile) {
    library_.link(level);
    // Only texts that could be read get this far, so a damaged game file throws nothing here.
    const Surroundings around = mapFile.isEmpty() ? Surroundings{} : library_.surroundings(level.folder);
    level.game = around.game;
    level.project = around.project;
    User user{mapFile, around.paths};
    User& known = users_.at(author);
    bool lostOne = false;
    for (const Dependency& file : dependenciesOf(level)) {
        user.paths.insert(file.path);
        lostOne = lostOne || (file.missing && file.kind != Dependency::Kind::Image && holdsLastCopy(realOf(file.path)));
    }
    if (lostOne) // What a deleted file named is still this map's, though the level no longer says so.
        user.paths.insert(known.paths.begin(), known.paths.end());
    if (known.mapFile != user.mapFile || known.paths != user.paths) {
        known = std::move(user);
        watchFiles();
    }
}

std::set<std::string> Store::filesOf(Author author) const {
    std::set<std::string> files;
    for (const std::string& path : users_.at(author).paths)
        files.insert(realOf(path));
    for (const auto& [real, file] : texts_)
        if (file.draft() != nullptr && file.draft()->hasUnsavedEdits(author))
            files.insert(real);
    return files;
}

std::set<std::string> Store::filesBesides(Author author) const {
    std::set<std::string> files;
    for (const auto& user : users_)
        if (user.first != author)
            files.merge(filesOf(user.first));
    return files;
}

bool Store::holdsLastCopy(const std::string& real) const {
    const auto text = texts_.find(real);
    const auto image = images_.find(real);
    return (text != texts_.end() && text->second.isLastCopy()) ||
           (image != images_.end() && image->second.isLastCopy());
}

std::set<std::string> Store::lastCopiesOf(Author author) const {
    std::set<std::string> files = filesOf(author);
    std::erase_if(files, [this](const std::string& real) { return !holdsLastCopy(real); });
    return files;
}

void Store::watchFiles() {
    std::set<QString> files;
    for (const auto& [name, real] : reals_)
        files.insert({qs(name), qs(real)});
    for (const auto& user : users_)
        files.insert(user.second.mapFile);
    std::erase_if(files, [](const QString& file) { return isResource(file) || QDir::isRelativePath(file); });
    watcher_.watch(files);
}

void Store::announce(std::set<std::string> files) {
    if (files.empty())
        return;
    for (const auto& [name, real] : reals_)
        if (files.contains(real))
            files.insert(name);
    library_.forget(files);
    emit changed(files);
}

void Store::look() {
    if (!hold_.expired()) {
        watcher_.stir();
        return;
    }
    std::set<std::string> files;
    for (auto& [name, real] : reals_)
        if (const std::string now = realPathOf(qs(name)).toStdString(); std::exchange(real, now) != now)
            files.insert(name);
    const bool relinked = !files.empty();
    bool anyImage = relinked;
    for (auto& [folder, projects] : projects_)
        if (const std::vector<std::string> now = DiskFiles().projectsIn(folder); std::exchange(projects, now) != now)
            files.insert(resolvePath(folder, kObjectTypesName)); // Whoever looked for projects there looked for this.
    for (auto& [real, image] : images_) {
        if (image.look(real)) {
            files.insert(real);
            anyImage = true;
        }
    }
    for (auto& [real, file] : texts_)
        if (file.look(real))
            files.insert(real);
    if (anyImage)
        emit imagesChanged();
    announce(std::move(files));
    if (relinked)
        watchFiles();
    emit looked();
}

std::shared_ptr<void> Store::hold() {
    std::shared_ptr<void> held = hold_.expired() ? std::make_shared<bool>() : hold_.lock();
    hold_ = held;
    return held;
}

std::optional<EditId> Store::record(const Level& level, Author author) {
    const EditId edit{++lastEdit_};
    bool any = false;
    for (const TilesetUse& use : level.tilesets) {
        if (const Shared<Tileset>& before = use.tileset->unedited) {
            TilesetDraft& draft = textAt(before->path).edit(nodesToString(before->xml, before->style));
            any = draft.record(edit, author, changesBetween(partsOf(before->xml), partsOf(use.tileset->xml))) || any;
        }
    }
    return any ? std::optional(edit) : std::nullopt;
}

void Store::setApplied(const std::vector<EditId>& edits, bool applied) {
    std::set<std::string> files;
    for (auto& [real, file] : texts_)
        for (const EditId edit : edits)
            if (file.draft() != nullptr && file.draft()->setApplied(edit, applied))
                files.insert(real);
    announce(std::move(files));
}

bool Store::hasUnsavedEdits(Author author) const {
    return std::ranges::any_of(texts_, [author](const auto& entry) {
        return entry.second.draft() != nullptr && entry.second.draft()->hasUnsavedEdits(author);
    });
}

std::vector<UnsavedTileset> Store::unsaved(Author author) const {
    std::vector<UnsavedTileset> tilesets;
    const std::set<std::string> files = filesOf(author);
    for (const auto& [real, file] : texts_)
        if (files.contains(real) && file.draft() != nullptr)
            tilesets.push_back({real, file.text(), file.version(), file.isEdited()});
    return tilesets;
}

void Store::markSaved(const std::string& path, const FileVersion& version) {
    textAt(path).markSaved(version);
    announce({realOf(path)});
}

std::vector<TilesetWork> Store::workOf(Author author) const {
    std::vector<TilesetWork> work;
    for (const auto& [real, file] : texts_)
        if (const TilesetDraft* draft = file.draft(); draft != nullptr && !draft->unsaved(author).empty())
            work.push_back({real, file.textOf(draft->onDisk()),
                            file.textOf(withParts(draft->onDisk(), draft->unsaved(author))), draft->conflicts()});
    return work;
}

void Store::recover(const TilesetWork& work, Author author) try {
    TilesetDraft& draft = textAt(work.path).edit(work.before.value_or("<tileset/>"));
    const Node onDisk = draft.onDisk();

    // The edits meet the file as they would have if it had changed while they were open.
    TilesetDraft trial(work.before ? readRoot(*work.before, "tileset").root : onDisk);
    const EditId edit{++lastEdit_};
    trial.record(edit, author, changesBetween(partsOf(trial.onDisk()), partsOf(readRoot(work.after, "tileset").root)));
    trial.setApplied(edit, true);
    trial.rebase(onDisk);
    draft.record(edit, author, trial.unsaved());
    draft.setApplied(edit, true);
    draft.contest(author, work.contested);
    draft.contest(author, trial.conflicts());
    announce({realOf(work.path)});
    watchFiles();
} catch (const ContentError& error) {
    throw FileError(work.path, error);
}

std::vector<Trouble> Store::troublesOf(Author author) const {
    std::vector<Trouble> troubles;
    for (const std::string& path : filesOf(author)) {
        const auto text = texts_.find(path);

        const StoredText* file = text != texts_.end() ? &text->second : nullptr;
        if (file != nullptr && file->hasConflict())
            troubles.push_back({Trouble::Kind::Conflict, path, conflictText(path, *file), file->isBroken()});
        if (file != nullptr && !file->damage().isEmpty())
            troubles.push_back({Trouble::Kind::Damaged, path, file->damage() + "."});
        if (holdsLastCopy(path) && !QFile::exists(qs(path)))
            troubles.push_back(
                {Trouble::Kind::Deleted, path, tr("Another program has deleted %1.").arg(qs(fileNameOf(path)))});
    }
    std::stable_partition(troubles.begin(), troubles.end(),
                          [](const Trouble& trouble) { return trouble.kind == Trouble::Kind::Conflict; });
    return troubles;
}

void Store::keepMine(const std::string& path) {
    textAt(path).keepMine();
    announce({realOf(path)});
}

void Store::takeTheirs(const std::string& path) {
    textAt(path).takeTheirs();
    announce({realOf(path)});
}

void Store::putBack(const std::string& path) {
    const std::string bytes =
        texts_.contains(realOf(path)) ? textAt(path).lastGood() : imageAt(path).bytes().toStdString();
    const QString real = qs(realOf(path));
    QString aside = real + ".damaged";
    for (int n = 2; QFile::exists(aside); ++n)
        aside = real + QString(".damaged-%1").arg(n);
    if (QFileInfo(real).isFile() && !QFile::rename(real, aside))
        throw FileError(path, "cannot be moved to " + aside.toStdString());
    restoreFolderOf(real);
    (void)Guard().replace(qs(path), FileVersion{}, [&bytes](const Sink& sink) { sink(bytes); });
    look();
}

} // namespace wallsnap
