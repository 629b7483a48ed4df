#include "file_commands.h"

#include "collision_layer.h"
#include "dressing.h"
#include "map_dialogs.h"
#include "recovery_file.h"
#include "save_questions.h"
#include "side_room.h"
#include "tileset_edits.h"

#include <QApplication>
#include <QFileDialog>
#include <QSettings>
#include <QStandardPaths>

namespace wallsnap {
namespace {

QString tmxFilter() {
    return QObject::tr("Tiled maps (*.tmx *.tmj *.json);;All files (*)");
}

QString freeUntitledName(const Workspace& workspace) {
    QStringList taken;
    for (int i = 0; i < workspace.count(); ++i)
        taken.append(workspace.canvasAt(i).map().document().name());
    QString name = QObject::tr("Untitled");
    for (int number = 2; taken.contains(name); ++number)
        name = QObject::tr("Untitled %1").arg(number);
    return name;
}

} // namespace

FileCommands::FileCommands(Workspace& workspace)
    : workspace_(workspace),
      recovery_(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery") {
    connect(&workspace, &QTabWidget::tabCloseRequested, this, &FileCommands::close);
    connect(&workspace.current(), &CurrentMap::runLeft, this, &FileCommands::followRun, Qt::QueuedConnection);
    connect(&recovery_, &Recovery::failed, this, [this](const QString& why) {
        workspace_.canvas().tell(tr("Unsaved work is not protected against a crash until this is mended. %1").arg(why));
    });
}

OpenMap& FileCommands::adopt(std::unique_ptr<Document> document) {
    finishTyping();
    const int before = workspace_.currentIndex();
    const bool givesWay = before >= 0 && workspace_.map().isPlaceholder &&
                          workspace_.document().history().count() == 0 && !workspace_.document().isModified();
    OpenMap& map = workspace_.add(std::move(document));
    if (givesWay)
        workspace_.remove(before);
    recovery_.protect(map.document());
    Canvas& canvas = workspace_.canvas();
    connect(
        &map.document(), &Document::overwritten, &canvas, [this, &canvas] { onMapChanged(canvas); },
        Qt::QueuedConnection);
    workspace_.toolbox().change([](Kit& kit) {
        kit.tool = ToolId::Brush;
        kit.ink = &kindNamed("wall");
    });
    if (const std::vector<std::string> warnings = warningsOf(map.document().level(), map.document().cast());
        !warnings.empty())
        canvas.tell(qs(warnings.front()));
    return map;
}

void FileCommands::newMap() {
    const Level before = workspace_.level();
    std::vector<Shared<Tileset>> shared;
    for (const TilesetUse& use : before.tilesets)
        if (!use.tileset->path.empty() && !use.tileset->missing && !isAutomapTileset(use.tileset->path) &&
            canBeDressed(before))
            shared.push_back(use.tileset);
    const std::optional<NewMap> wanted = askForNewMap(&workspace_, shared);
    const std::string folder = realFolderOf(usualFolder() + "/new.tmx");
    std::optional<Interpretation> made;
    if (wanted && runWithProgress(&workspace_, tr("Making the map"), [&](Progress* progress) {
            Level level = (wanted->movement == Movement::Platformer ? newSideView : newRoom)(wanted->cols, wanted->rows,
                                                                                             wanted->tileSize, folder);
            for (const Shared<Tileset>& tileset : wanted->takesTilesets ? shared : std::vector<Shared<Tileset>>())
                adoptTileset(level, tileset);
            if (const std::optional<Dressing> dressing = dressingOf(before);
                dressing && wanted->takesTilesets && !dressing->wall.tileset->path.empty())
                dressWalls(level, *dressing);
            made = interpret(std::move(level), standardRules(), progress);
        }))
        adopt(std::make_unique<Document>(workspace_.store(), std::move(*made), Place{}, freeUntitledName(workspace_)));
}

std::optional<Opened> FileCommands::read(const QString& path, OnDamage onDamage) {
    std::optional<Opened> opened;
    runWithProgress(
        &workspace_,
        (onDamage == OnDamage::Refuse ? tr("Opening %1") : tr("Reloading %1")).arg(QFileInfo(path).fileName()),
        [&](Progress* progress) {
            opened = early_ ? early_->take(path, progress) : std::nullopt;
            if (!opened)
                opened = openLevel(path, progress, onDamage);
        });
    return opened;
}

void FileCommands::openExample(const Example& example) {
    if (!example.others.isEmpty()) {
        QString copy;
        const QString why = failureOf([&] { copy = copyOfExample(example); });
        why.isEmpty() ? static_cast<void>(open(copy))
                      : showError(&workspace_, tr("The example could not be copied."), why);
    } else if (std::optional<Opened> opened = read(example.file))
        adopt(std::make_unique<Document>(workspace_.store(), std::move(opened->meaning), Place{}, example.title))
            .isPlaceholder = true;
}

void FileCommands::chooseAndOpen() {
    for (const QString& path :
         QFileDialog::getOpenFileNames(&workspace_, tr("Open Map"), usualFolder(),
                                       tr("Tiled maps and worlds (*.tmx *.tmj *.json *.world);;All files (*)")))
        open(path);
}

bool FileCommands::open(const QString& path) {
    if (path.endsWith(".world", Qt::CaseInsensitive)) {
        emit worldWanted(path);
        return false;
    }

    for (int i = 0; i < workspace_.count(); ++i) {
        if (workspace_.canvasAt(i).map().document().livesAt(path)) {
            workspace_.setCurrentIndex(i);
            return true;
        }
    }
    std::optional<Opened> opened = read(path);
    if (!opened)
        return false;
    workspace_.store().offer(std::move(opened->images));
    workspace_.store().look();
    remember(opened->place);
    adopt(std::make_unique<Document>(workspace_.store(), std::move(opened->meaning), opened->place));
    return true;
}

void FileCommands::followRun() {
    const QPointer<OpenMap> from = &workspace_.map();
    if (from->play() == nullptr || !from->play()->isAway())
        return;
    int index = workspace_.count() - 1;
    while (index >= 0 && !from->play()->isIn(workspace_.canvasAt(index).map().document()))
        --index;
    from->isPlaceholder = false;
    std::unique_ptr<PlaySession> play = from->releasePlay();
    if (const std::string& file = play->run().atlas()[play->run().frame().map].file;
        index < 0 && !file.empty() && open(qs(file)) && play->isIn(workspace_.document()))
        index = workspace_.currentIndex();
    if (index >= 0) {
        // In this order, so that the timeline stays under a pointer that is dragging it.
        workspace_.canvasAt(index).map().adoptPlay(std::move(play));
        workspace_.setCurrentIndex(index);
    }
    if (from)
        from->announcePlay();
}

bool FileCommands::save() {
    return workspace_.document().path().isEmpty() ? saveAs() : saveTo(workspace_.document().path());
}

bool FileCommands::saveAs() {
    const Document& document = workspace_.document();
    const QString suffix = document.level().style->isJson() ? "tmj" : "tmx";
    const QString suggestion = document.path().isEmpty()
                                   ? usualFolder() + "/" + document.name().remove("." + suffix) + "." + suffix
                                   : document.path();
    const QString path = chooseSavePath(&workspace_, tr("Save Map As"), suggestion, tmxFilter(), suffix);
    return !path.isEmpty() && saveTo(path);
}

bool FileCommands::saveTo(const QString& path) {
    Document& document = workspace_.document();
    const QString before = document.path();
    workspace_.store().look();
    if (document.livesAt(path) && document.changedOnDisk() && !document.isSpoilt() && !document.hasMapEdits())
        reload(); // There is nothing to put in place of the other program's version.
    const bool saved = saveAsking(workspace_, path);
    if (!before.isEmpty() && document.path() != before)
        workspace_.map().exportChoices.clear(); // Or Export would overwrite the other map's export unasked.
    if (saved) {
        workspace_.map().isPlaceholder = false;

        remember(document.place());
    }
    return saved;
}

FileCommands::Closing FileCommands::settle(int index) {
    // A tab in the background has not looked at its file's new version, which may be one that cannot be read.
    if (Canvas& canvas = workspace_.canvasAt(index);
        canvas.map().hasNewsOnDisk() && !canvas.map().document().hasMapEdits())
        reloadIn(canvas);
    // A save may leave something: a tileset whose conflict was not decided.
    while (workspace_.canvasAt(index).map().document().isModified()) {
        workspace_.setCurrentIndex(index);
        const Farewell answer = askAboutUnsaved(workspace_);
        if (answer == Farewell::Discard)
            return Closing::Discarded;
        if (answer == Farewell::Cancel || !(answer == Farewell::Save ? save() : saveAs()))
            return Closing::Cancelled;
    }
    return Closing::Clean;
}

void FileCommands::remove(int index) {
    OpenMap& map = workspace_.canvasAt(index).map();
    recovery_.forget(map.document());
    map.isPlaceholder = false;
    const bool isLast = workspace_.count() == 1;
    if (isLast)
        openExample(examples().front());
    workspace_.remove(index);
    if (isLast)
        emit lastClosed();
}

bool FileCommands::close(int index) {
    finishTyping();
    workspace_.store().look();
    std::set<std::string> settled;
    if (settle(index) == Closing::Cancelled ||
        !askAboutLastCopies(&workspace_, workspace_.canvasAt(index).map().document(), false, settled))
        return false;
    remove(index);
    return true;
}

bool FileCommands::closeAll() {
    finishTyping();
    workspace_.store().look();
    std::set<std::string> settled;
    for (int i = 0; i < workspace_.count(); ++i) {
        const Closing closing = settle(i);
        if (closing == Closing::Cancelled ||
            !askAboutLastCopies(&workspace_, workspace_.canvasAt(i).map().document(), true, settled))
            return false;
        if (closing == Closing::Discarded && i + 1 < workspace_.count()) // Or saving the next would save its marks too.
            remove(i--);
    }
    for (int i = 0; i < workspace_.count(); ++i)
        recovery_.forget(workspace_.canvasAt(i).map().document());
    return true;
}

void FileCommands::reload() {
    reloadIn(workspace_.canvas());
}

void FileCommands::reloadIn(Canvas& canvas) {
    Document& document = canvas.map().document();
    const Place& place = document.place();
    std::optional<Opened> opened =
        read(realPathOf(place.openedAs) == place.file ? place.openedAs : place.file, OnDamage::CountAsMissing);
    workspace_.store().look();
    if (!opened) {
        if (document.changedOnDisk()) // What is open may be the last copy that can be read.
            document.markSpoilt();
        return;
    }
    // Keys are given out afresh, so the old ones may now mean other things.
    Workbench& bench = canvas.map().bench();
    const Layer* current = bench.level().layer(bench.currentLayer());
    Key sameName = Key::None;
    for (const PlacedLayer& placed : flatten(opened->meaning.level().layers))
        if (current != nullptr && placed.layer->name == current->name)
            sameName = placed.layer->key;
    bench.selectObjects({});

    document.reload(std::move(*opened));
    bench.setCurrentLayer(sameName);
    canvas.confirm(tr("Reloaded %1").arg(document.name()));
    workspace_.store().look(); // It may have been written again meanwhile.
}

void FileCommands::onMapChanged(Canvas& canvas) {
    Document& document = canvas.map().document();
    if (!canvas.map().hasNewsOnDisk())
        return;
    if (&canvas != &workspace_.canvas()) {
        connect(
            &workspace_.current(), &CurrentMap::switched, &canvas, [this, &canvas] { onMapChanged(canvas); },
            static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
    } else if (QApplication::activeModalWidget() != nullptr) {
        // A dialog may be working on this very level.
        QTimer::singleShot(500, &canvas, [this, &canvas] { onMapChanged(canvas); });
    } else if (!document.hasMapEdits() ||
               ask(&workspace_, tr("Another program has changed %1.").arg(document.name()),
                   tr("You have unsaved changes too. If you reload, Undo brings yours back."),
                   {{tr("&Reload")}, {tr("&Keep Mine"), QMessageBox::RejectRole}}) == 0) {
        reload();
    } else {
        canvas.map().keepMine();
    }
}

void FileCommands::offerRecovery() {
    for (const Orphan& orphan : recovery_.adoptOrphans()) {
        const int answer = ask(&workspace_, tr("Recover the unsaved work on %1?").arg(orphan.name),
                               tr("Wallsnap ended without saving it. It is from %1.")
                                   .arg(QLocale().toString(orphan.written, QLocale::ShortFormat)),
                               {{tr("&Recover")},
                                {tr("&Discard"), QMessageBox::DestructiveRole},
                                {tr("&Later"), QMessageBox::RejectRole}});
        if (answer == 1)
            Recovery::discard(orphan);
        if (answer != 0)
            continue;
        try {
            std::unique_ptr<Document> document = readRecovery(orphan.file, workspace_.store());
            for (int i = 0; i < workspace_.count(); ++i) {
                // The same map, opened from the command line a moment ago, gives way.
                OpenMap& other = workspace_.canvasAt(i).map();
                if (!document->path().isEmpty() && other.document().path() == document->path()) {
                    other.isPlaceholder = true;
                    workspace_.setCurrentIndex(i);
                }
            }
            recovery_.protect(adopt(std::move(document)).document(), orphan);
        } catch (const std::runtime_error& error) {
            showError(&workspace_, tr("The work could not be recovered. Its file is kept."), qs(error.what()));
        }
    }
}

QStringList FileCommands::recentFiles() {
    return QSettings().value("files/recent").toStringList();
}

void FileCommands::remember(const Place& place) {
    constexpr int kRecentFiles = 10;
    const QString path = place.folder == realFolderOf(place.file) ? place.file : place.openedAs;
    QStringList recent = recentFiles();
    recent.removeAll(path);
    recent.prepend(path);
    QSettings().setValue("files/recent", recent.mid(0, kRecentFiles));
}

QString FileCommands::usualFolder() const {
    QString path = workspace_.count() > 0 ? workspace_.document().path() : QString();
    // A map with no file yet belongs beside its art.
    for (const Dependency& file :
         path.isEmpty() && workspace_.count() > 0 ? dependenciesOf(workspace_.level()) : std::vector<Dependency>())
        if (path.isEmpty() && !file.missing && !isResource(qs(file.path)) && !collisionImageTileSize(file.path))
            path = qs(file.path);
    if (path.isEmpty())
        path = recentFiles().value(0);
    return !path.isEmpty() && QFileInfo(path).dir().exists() ? QFileInfo(path).path() : QDir::homePath();
}

} // namespace wallsnap
