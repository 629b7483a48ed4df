#include "map_renaming.h"

#include "errors.h"
#include "map_files.h"
#include "prompts.h"
#include "readable_map.h"
#include "text.h"
#include "warp_edits.h"
#include "world_file.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

namespace wallsnap {
namespace {

/// A map's file with its warps mended.
struct Mended {
    QString file; ///< After the renaming.
    FileVersion version;
    std::string before;
    std::string after = {};
};

class Renaming {
public:
    Renaming(QString from, QString to) : from_(std::move(from)), to_(std::move(to)) {}

    [[nodiscard]] bool concerns(const Interpretation& meaning) const {
        return std::ranges::any_of(asVisited(meaning).cast().things,
                                   [&](const Thing& thing) { return isOld(meaning.level(), thing.destination.map); });
    }

    /// Writes nothing. Throws `FileError`.
    void prepare(const QStringList& maps, Progress* progress) {
        for (const QString& file : maps) {
            std::optional<Opened> opened;
            if (!failureOf([&] { opened = openLevel(file, progress, OnDamage::CountAsMissing); }).isEmpty())
                notes.append(
                    QObject::tr("%1 cannot be read, so its warps are as they were.").arg(QFileInfo(file).fileName()));
            if (!opened)
                continue;
            const Interpretation meaning = asVisited(opened->meaning);
            refuseToMislead(file, meaning);
            if (!concerns(meaning))
                continue;
            Level level = meaning.level();
            if (repointWarps(
                    level, meaning.cast(), [&](const std::string& map) { return isOld(level, map); },
                    to_.toStdString()) > 0)
                notes.append(
                    QObject::tr("%1 has tiles that are warps. Their tileset or the game file still has the old name.")
                        .arg(QFileInfo(file).fileName()));
            Mended& mended = mended_.emplace_back(
                Mended{file == from_ ? to_ : file, opened->place.version, DiskFiles().read(file.toStdString())});
            (void)writeReadableMap(level, opened->place.syntax, {level.folder}, Compressing::Forbidden,
                                   [&mended](const Producer& produce) {
                                       produce([&mended](std::string_view piece) { mended.after += piece; });
                                   });
        }
    }

    /// Throws `FileError`, after putting back what it had written.
    void write(const QString& worldPath) {
        std::vector<WorldFile> worlds = mendedWorlds(worldPath);
        if (QFile file(from_); !file.rename(to_))
            throw FileError(to_.toStdString(), file.errorString().toStdString());
        std::size_t written = 0;
        try {
            for (; written < mended_.size(); ++written)
                (void)Guard().replace(mended_[written].file, mended_[written].version,
                                      [&](const Sink& sink) { sink(mended_[written].after); });
        } catch (const FileError& error) {
            std::string left;
            for (const Mended& each : std::span(mended_).first(written))
                if (!failureOf([&] { writeFile(each.file, each.before); }).isEmpty())
                    left += " " + each.file.toStdString() + " still has the new name in its warps.";
            QFile::rename(to_, from_);
            throw left.empty() ? error : FileError(from_.toStdString(), error.what() + left);
        }
        for (WorldFile& world : worlds)
            if (const QString why = failureOf([&] { world.write({}); }); !why.isEmpty())
                notes.append(QObject::tr("A world still has the old name. %1").arg(why));
    }

    [[nodiscard]] bool hasMended(const QString& file) const {
        return std::ranges::count(mended_, file, &Mended::file) > 0;
    }

    QStringList notes;

private:
    [[nodiscard]] bool isOld(const Level& level, const std::string& map) const {
        return !map.empty() && qs(locateMap({realFileAt, {}}, level.folder, map)) == from_;
    }

    /// A name is looked for with several endings, and in the folders above, so it may come to mean another map.
    void refuseToMislead(const QString& file, const Interpretation& meaning) const {
        const auto afterwards = [this](const std::string& path) {
            const std::string now = realFileAt(path);
            return realPathOf(qs(path)) == to_ ? to_.toStdString() : (qs(now) == from_ ? "" : now);
        };
        const std::string& folder = meaning.level().folder;
        for (const Thing& thing : meaning.cast().things) {
            const std::string& name = thing.destination.map;
            const QString before = name.empty() ? QString() : qs(locateMap({realFileAt, {}}, folder, name));
            const std::string text = before == from_ ? respelt(name, to_.toStdString()) : name;
            if (!before.isEmpty() && qs(locateMap({afterwards, {}}, folder, text)) != (before == from_ ? to_ : before))
                throw FileError(file.toStdString(), "its warp to " + inQuotes(text) +
                                                        " would then lead to another map. Choose another name");
        }
    }

    /// The one that is shown, and those beside it.
    [[nodiscard]] std::vector<WorldFile> mendedWorlds(const QString& shown) {
        std::vector<WorldFile> worlds;
        for (const QFileInfo& file : QFileInfo(shown).dir().entryInfoList({"*.world"}, QDir::Files)) {
            const QString why = failureOf([&] {
                WorldFile world = WorldFile::read(file.filePath());
                if (std::ranges::any_of(world.entries(), [this](const WorldFile::Entry& entry) {
                        return entry.isByPattern && realPathOf(entry.file) == from_;
                    }))
                    notes.append(QObject::tr("%1 places maps by their names, so this one may have moved or left it.")
                                     .arg(file.fileName()));
                if (world.rename(from_, to_))
                    worlds.push_back(std::move(world));
            });
            if (!why.isEmpty())
                notes.append(why);
        }
        return worlds;
    }

    QString from_;
    QString to_;
    std::vector<Mended> mended_;
};

bool saveThoseConcerned(QWidget* parent, Workspace& workspace, FileCommands& files, const Renaming& renaming,
                        const QString& from) {
    std::vector<int> unsaved;
    QStringList names;
    for (int i = 0; i < workspace.count(); ++i)
        if (const Document& document = workspace.canvasAt(i).map().document();
            !document.path().isEmpty() && document.isModified() &&
            (document.path() == from || renaming.concerns(document.meaning())))
            names.append(workspace.canvasAt(unsaved.emplace_back(i)).map().document().name());
    if (!unsaved.empty() &&
        ask(parent, QObject::tr("Save %1 first?").arg(names.join(", ")),
            QObject::tr("Renaming writes to the files of the maps whose warps it mends."),
            {{QObject::tr("&Save and Rename")}, {QObject::tr("Cancel"), QMessageBox::RejectRole}}) != 0)
        return false;
    const int current = workspace.currentIndex();
    const bool saved =
        std::ranges::all_of(unsaved, [&](int index) { return workspace.setCurrentIndex(index), files.save(); });
    workspace.setCurrentIndex(current);
    return saved;
}

} // namespace

bool renameMap(QWidget* parent, Workspace& workspace, FileCommands& files, const QStringList& maps,
               const QString& world, const QString& from, const QString& to) {
    const QString failure = QObject::tr("The map was not renamed.");
    if (QFileInfo::exists(to) || workspace.knownMaps().documentAt(to) != nullptr) {
        showError(parent, failure, QObject::tr("There is a %1 already.").arg(QFileInfo(to).fileName()));
        return false;
    }
    workspace.map().stopPlay();
    Renaming renaming(from, to);
    if (!saveThoseConcerned(parent, workspace, files, renaming, from) ||
        !runWithProgress(parent, QObject::tr("Looking for warps"),
                         [&](Progress* progress) { renaming.prepare(maps, progress); }))
        return false;
    if (const QString why = failureOf([&] { renaming.write(world); }); !why.isEmpty()) {
        showError(parent, failure, why);
        return false;
    }
    if (Document* document = workspace.knownMaps().documentAt(from)) {
        Place place = document->place();
        place.file = place.openedAs = to;
        document->markSaved(document->committed(), std::move(place));
    }
    for (int i = 0; i < workspace.count(); ++i)
        if (const Document& document = workspace.canvasAt(i).map().document();
            renaming.hasMended(document.path()) && !document.hasMapEdits())
            files.reloadIn(workspace.canvasAt(i));
    if (!renaming.notes.isEmpty())
        showNotes(parent, QObject::tr("The map was renamed."), renaming.notes);
    return true;
}

} // namespace wallsnap
