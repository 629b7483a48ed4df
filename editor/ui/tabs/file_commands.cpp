#include "file_commands.h"

#include "collision_layer.h"
#include "map_dialogs.h"
#include "recovery_file.h"
#include "saving.h"
#include "tmx_reader.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QProcess>
#include <QSettings>
#include <QStandardPaths>

namespace wallsnap {
namespace {

QString tmxFilter() {
    return QObject::tr("Tiled maps (*.tmx);;All files (*)");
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

std::vector<Example> examples() {
    return {{":/examples/dungeon.tmx", QObject::tr("Dungeon")},
            {":/examples/bricks.tmx", QObject::tr("Brick Breaker")},
            {":/examples/classic-faults.tmx", QObject::tr("Faults of the Classic Method")}};
}

QString chooseSavePath(QWidget* parent, const QString& title, const QString& suggestion, const QString& filter,
                       const QString& suffix) {
    QFileDialog dialog(parent, title, suggestion, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

FileCommands::FileCommands(Workspace& workspace)
    : workspace_(workspace),
      recovery_(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery") {
    connect(&workspace, &QTabWidget::tabCloseRequested, this, &FileCommands::close);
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
        &map.diskWatch(), &DiskWatch::mapChanged, &canvas, [this, &canvas] { onMapChanged(canvas); },
        Qt::QueuedConnection);
    workspace_.toolbox().change([](Kit& kit) {
        kit.tool = ToolId::Brush;
        kit.ink = &kindNamed("wall");
        kit.dressing.reset();
    });
    if (const std::vector<std::string> warnings = warningsOf(map.document().level(), map.document().cast());
        !warnings.empty())
        canvas.tell(qs(warnings.front()));
    return map;
}

void FileCommands::newMap() {
    const std::optional<NewMap> wanted = askForNewMap(&workspace_);
    const std::string folder = realFolderOf(usualFolder() + "/new.tmx");
    std::optional<Interpretation> made;
    if (wanted && runWithProgress(&workspace_, tr("Making the map"), [&](Progress* progress) {
            made = interpret(newRoom(wanted->cols, wanted->rows, wanted->tileSize, folder), standardRules(), progress);
        }))
        adopt(std::make_unique<Document>(std::move(*made), QString(), freeUntitledName(workspace_)));
}

std::optional<FileCommands::Prepared> FileCommands::read(const QString& path) {
    std::optional<Prepared> prepared;
    runWithProgress(&workspace_, tr("Opening %1").arg(QFileInfo(path).fileName()), [&](Progress* progress) {
        const FileStamp stamp = FileStamp::of(path); // First, or a write during the read would count as seen.
        Level level = loadLevel(path, BuiltInImage::AlwaysThere, progress);
        requireOrthogonal(level, path.toStdString());
        prepared = {interpret(std::move(level), standardRules(), progress), stamp};
    });
    return prepared;
}

void FileCommands::openExample(const Example& example) {
    if (std::optional<Prepared> prepared = read(example.file))
        adopt(std::make_unique<Document>(std::move(prepared->meaning), QString(), example.title)).isPlaceholder = true;
}

void FileCommands::chooseAndOpen() {
    for (const QString& path : QFileDialog::getOpenFileNames(&workspace_, tr("Open Map"), usualFolder(), tmxFilter()))
        open(path);
}

bool FileCommands::open(const QString& path) {
    const QString real = realPathOf(path);
    for (int i = 0; i < workspace_.count(); ++i) {
        if (workspace_.canvasAt(i).map().document().path() == real) {
            workspace_.setCurrentIndex(i);
            return true;
        }
    }
    std::optional<Prepared> prepared = read(path);
    if (!prepared)
        return false;
    adopt(std::make_unique<Document>(std::move(prepared->meaning), real, QString(), prepared->stamp));
    remember(real);
    return true;
}

bool FileCommands::save() {
    return workspace_.document().path().isEmpty() ? saveAs() : saveTo(workspace_.document().path());
}

bool FileCommands::saveAs() {
    const Document& document = workspace_.document();
    const QString suggestion =
        document.path().isEmpty() ? usualFolder() + "/" + document.name().remove(".tmx") + ".tmx" : document.path();
    const QString path = chooseSavePath(&workspace_, tr("Save Map As"), suggestion, tmxFilter(), "tmx");
    return !path.isEmpty() && saveTo(realPathOf(path));
}

bool FileCommands::saveTo(const QString& path) {
    Document& document = workspace_.document();
    Save job(document, path);
    if (!job.conflicts().isEmpty() &&
        ask(&workspace_, tr("Another program has changed this since it was opened:"), job.conflicts().join('\n'),
            {{tr("Overwrite"), QMessageBox::DestructiveRole}, {tr("Cancel"), QMessageBox::RejectRole}}) != 0)
        return false;
    const bool saved = runWithProgress(&workspace_, tr("Saving %1").arg(QFileInfo(path).fileName()),
                                       [&job](Progress* progress) { job.write(progress); });
    if (saved && !document.path().isEmpty() && document.path() != path)
        workspace_.map().exportChoices.clear(); // Or Export would overwrite the other map's export unasked.
    job.finish(document);
    if (saved) {
        workspace_.map().isPlaceholder = false;
        remember(path);
    }
    return saved;
}

bool FileCommands::mayDiscard(int index) {
    finishTyping();
    const Document& document = workspace_.canvasAt(index).map().document();
    if (!document.isModified())
        return true;
    workspace_.setCurrentIndex(index);
    const int answer =
        ask(&workspace_, tr("Save the changes to %1?").arg(document.name()), tr("They are lost if you do not."),
            {{tr("&Save")}, {tr("&Discard"), QMessageBox::DestructiveRole}, {tr("Cancel"), QMessageBox::RejectRole}});
    return answer == 1 || (answer == 0 && save());
}

bool FileCommands::close(int index) {
    if (!mayDiscard(index))
        return false;
    OpenMap& map = workspace_.canvasAt(index).map();
    recovery_.forget(map.document());
    map.isPlaceholder = false;
    if (workspace_.count() == 1)
        openExample(examples().front());
    workspace_.remove(index);
    return true;
}

bool FileCommands::closeAll() {
    for (int i = 0; i < workspace_.count(); ++i)
        if (!mayDiscard(i))
            return false;
    for (int i = 0; i < workspace_.count(); ++i)
        recovery_.forget(workspace_.canvasAt(i).map().document());
    return true;
}

void FileCommands::reload() {
    Document& document = workspace_.document();
    if (std::optional<Prepared> prepared = read(document.path())) {
        // Keys are given out afresh, so the old ones may now mean other things.
        Workbench& bench = workspace_.bench();
        const Layer* current = bench.level().layer(bench.currentLayer());
        Key sameName = Key::None;
        for (const PlacedLayer& placed : flatten(prepared->meaning.level().layers))
            if (current != nullptr && placed.layer->name == current->name)
                sameName = placed.layer->key;
        const std::optional<FileStamp> stamp = prepared->stamp;
        bench.selectObjects({});
        document.apply(tr("Reload"), std::move(prepared->meaning));
        document.markSaved(document.path(), stamp);
        bench.setCurrentLayer(sameName);
        workspace_.canvas().confirm(tr("Reloaded %1").arg(document.name()));
    }
}

void FileCommands::onMapChanged(Canvas& canvas) {
    const Document& document = canvas.map().document();
    if (!document.changedOnDisk())
        return;
    if (&canvas != &workspace_.canvas()) {
        connect(
            &workspace_, &Workspace::switched, &canvas, [this, &canvas] { onMapChanged(canvas); },
            static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
    } else if (QApplication::activeModalWidget() != nullptr) {
        // Perhaps it is our own save, or a dialog is working on this very level.
        QTimer::singleShot(500, &canvas, [this, &canvas] { onMapChanged(canvas); });
    } else if (!document.isModified() || ask(&workspace_, tr("Another program has changed %1.").arg(document.name()),
                                             tr("You have unsaved changes too. If you reload, Undo brings yours back."),
                                             {{tr("&Reload")}, {tr("&Keep Mine"), QMessageBox::RejectRole}}) == 0) {
        reload();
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
            std::unique_ptr<Document> document = readRecovery(orphan.file);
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

bool FileCommands::editGameCommand() {
    FormDialog dialog(&workspace_, tr("Game Command"), tr("OK"));
    auto* command = new QLineEdit(QSettings().value("game/command").toString());
    command->setPlaceholderText("love /home/me/game --level");
    command->setMinimumWidth(380);
    dialog.form().addRow(tr("&Command"), command);
    dialog.form().addRow(plainLabel(tr("The map's path is added as the last argument, or wherever you write %map. "
                                       "No shell is involved; put double quotes round a part with spaces."),
                                    true));
    if (dialog.exec() != QDialog::Accepted)
        return false;
    QSettings().setValue("game/command", command->text().trimmed());
    return true;
}

void FileCommands::runInGame() {
    const auto words = [] { return QProcess::splitCommand(QSettings().value("game/command").toString()); };
    if ((words().isEmpty() && !editGameCommand()) || words().isEmpty() || !save())
        return;
    QStringList arguments = words();
    const QString program = arguments.takeFirst();
    if (arguments.filter("%map").isEmpty())
        arguments.append("%map");
    // The command was split before the path went in, so the path stays one argument whatever is in it.
    if (!QProcess::startDetached(program, arguments.replaceInStrings("%map", workspace_.document().path())))
        showError(&workspace_, tr("%1 could not be started.").arg(program), tr("Check it under Play > Game Command."));
}

QStringList FileCommands::recentFiles() {
    return QSettings().value("files/recent").toStringList();
}

void FileCommands::remember(const QString& path) {
    constexpr int kRecentFiles = 10;
    QStringList recent = recentFiles();
    recent.removeAll(path);
    recent.prepend(path);
    QSettings().setValue("files/recent", recent.mid(0, kRecentFiles));
}

QString FileCommands::usualFolder() const {
    QString path = workspace_.count() > 0 ? workspace_.document().path() : QString();
    if (path.isEmpty())
        path = recentFiles().value(0);
    return !path.isEmpty() && QFileInfo(path).dir().exists() ? QFileInfo(path).path() : QDir::homePath();
}

} // namespace wallsnap
