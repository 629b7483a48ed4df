#include "world_window.h"

#include "background.h"
#include "map_lists.h"
#include "map_renaming.h"
#include "prompts.h"
#include "watcher.h"
#include "world_file.h"
#include "world_view.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDir>
#include <QInputDialog>
#include <QLabel>
#include <QPushButton>
#include <QShortcut>

namespace wallsnap {
namespace {

class WorldWindow : public QDialog {
public:
    WorldWindow(Workspace& workspace, FileCommands& files)
        : QDialog(workspace.window()), workspace_(workspace), files_(files),
          surveyor_([this] { return work(); }, [this](const QString& why) { status_->setText(why); }) {
        setObjectName("world");
        setAttribute(Qt::WA_DeleteOnClose);
        resize(QSize(1100, 760).boundedTo(parentWidget()->size() * 0.9));
        status_->setObjectName("worldStatus");
        auto* buttons = new QHBoxLayout;
        buttons->addWidget(status_, 1);
        const auto add = [&](const char* name, const QString& text, const QKeySequence& keys,
                             const std::function<void()>& run) {
            auto* button = new QPushButton(text);
            button->setObjectName(name);
            button->setAutoDefault(false);
            button->setToolTip(keys.toString(QKeySequence::NativeText));
            connect(button, &QPushButton::clicked, this, run);
            new QShortcut(keys, this, button, &QPushButton::click);
            buttons->addWidget(button);
            return button;
        };
        const std::array forChosen{add("openMap", tr("Open"), Qt::Key_Return, [this] { openChosen(); }),
                                   add("renameMap", tr("Rename…"), Qt::Key_F2, [this] { askForName(); }),
                                   add("startHere", tr("Start Here"), Qt::Key_Home, [this] {
                                       scope_.start = view_->chosen()->file;
                                       surveyor_.request();
                                   })};
        undo_ = add("undoInWorld", tr("Undo"), QKeySequence::Undo, [this] { undo(); });
        undo_->setEnabled(false);
        add("fitWorld", tr("Fit"), QKeySequence("Ctrl+/"), [this] { view_->fit(); });
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(6, 6, 6, 6);
        layout->addWidget(view_, 1);
        layout->addLayout(buttons);

        connect(view_, &WorldView::choiceChanged, this, [this, forChosen] {
            for (QPushButton* button : forChosen)
                button->setEnabled(view_->chosen() != nullptr);
        });
        connect(view_, &WorldView::activated, this, &WorldWindow::openChosen, Qt::QueuedConnection);
        connect(view_, &WorldView::dragged, this, &WorldWindow::keepPlaces);
        connect(view_, &WorldView::refused, status_, &QLabel::setText);
        connect(&workspace.knownMaps(), &KnownMaps::edited, this,
                [this] { surveyor_.request(4 * kPauseBetweenStrokes); });
        connect(&watcher_, &Watcher::stirred, this, [this] {
            if (isAnyStale(view_->survey().stamps))
                surveyor_.request();
        });
    }

    void look(const WorldScope& scope) {
        if (scope.file != scope_.file) {
            view_->show({});
            undoSteps_.clear();
            undo_->setEnabled(false);
        }
        scope_ = scope;
        setWindowTitle(tr("World: %1").arg(QFileInfo(scope.file).completeBaseName()));
        status_->setText(tr("Reading the maps…"));
        view_->choose(scope.start);
        view_->setFocus();
        surveyor_.request();
    }

private:
    [[nodiscard]] Background::Work work() {
        return [this, scope = scope_,
                maps = workspace_.knownMaps().snapshot()](Progress* progress) -> Background::Delivery {
            return [this, survey = surveyWorld(scope, maps, progress)]() mutable { take(std::move(survey)); };
        };
    }

    void take(WorldSurvey survey) {
        std::set<QString> files;
        for (const auto& entry : survey.stamps)
            files.insert(entry.first);
        watcher_.watch(files);
        std::ptrdiff_t broken = 0;
        for (const WorldSurvey::Map& map : survey.maps)
            broken +=
                std::ranges::count_if(map.warps, [](const WorldSurvey::Warp& warp) { return !warp.fault.isEmpty(); });
        const std::ptrdiff_t cutOff = std::ranges::count(survey.maps, true, &WorldSurvey::Map::isCutOff);
        status_->setText(
            tr("Maps: %1. Broken warps: %2. ").arg(survey.maps.size()).arg(broken) +
            (std::ranges::any_of(survey.maps, &WorldSurvey::Map::isStart) ? tr("Out of reach: %1.").arg(cutOff)
                                                                          : tr("None has a hero to start with.")) +
            '\n' + tr("Dragging a map saves %1. Ctrl+wheel zooms.").arg(QFileInfo(scope_.file).fileName()));
        view_->show(std::move(survey));
    }

    void openChosen() {
        if (view_->chosen() != nullptr && files_.open(view_->chosen()->file))
            close();
    }

    /// Returns whether they were saved.
    bool save(const std::map<QString, QRect>& places) {
        const QString why = failureOf([&] {
            WorldFile world = WorldFile::readOrNew(scope_.file);
            for (const auto& [file, place] : places)
                world.place(file, place);
            world.write(workspace_.guard());
        });
        if (!why.isEmpty())
            showError(this, tr("The world was not saved."), why);
        surveyor_.request();
        return why.isEmpty();
    }

    /// A world that is there already gains only the map that was dragged. A new one gets them all.
    void keepPlaces(const QRect& from) {
        const WorldSurvey::Map moved = *view_->chosen();
        std::map<QString, QRect> places{{moved.file, moved.place}};
        const bool isNew = !QFileInfo::exists(scope_.file);
        for (const WorldSurvey::Map& map : view_->survey().maps)
            if (isNew && map.fault.isEmpty())
                places.try_emplace(map.file, map.place);
        if (save(places))
            remember([this, file = moved.file, before = moved.isPlaced || isNew ? from : QRect()] {
                return save({{file, before}});
            });
    }

    void askForName() {
        const QFileInfo old(view_->chosen()->file);
        bool accepted = false;
        QString name =
            QInputDialog::getText(this, tr("Rename Map"), tr("New name. The warps that lead to it are mended."),
                                  QLineEdit::Normal, old.completeBaseName(), &accepted)
                .trimmed();
        name.chop(name.endsWith('.' + old.suffix(), Qt::CaseInsensitive) ? old.suffix().size() + 1 : 0);
        if (!accepted || name.isEmpty() || name == old.completeBaseName())
            return;
        if (name.contains('/') || name.contains('\\') || qs(storable(name)) != name) {
            showError(this, tr("The map was not renamed."), tr("A name cannot have slashes or control characters."));
            return;
        }
        if (const QString to = old.dir().filePath(name + '.' + old.suffix()); rename(old.filePath(), to))
            remember([this, from = old.filePath(), to] { return rename(to, from); });
    }

    [[nodiscard]] bool rename(const QString& from, const QString& to) {
        // All that may name it, whichever of them are shown.
        QStringList maps =
            mapsInFolder(scope_.folder.isEmpty() ? QFileInfo(scope_.file).path() : scope_.folder, Depth::AndBelow);
        for (const WorldSurvey::Map& map : view_->survey().maps)
            maps.append(map.file);
        for (QString& map : maps)
            map = realPathOf(map);
        maps.removeIf([](const QString& map) { return !QFileInfo::exists(map); });
        maps.removeDuplicates();
        if (!renameMap(this, workspace_, files_, maps, scope_.file, from, to))
            return false;
        scope_.start = scope_.start == from ? to : scope_.start;
        view_->choose(to);
        surveyor_.request();
        return true;
    }

    void remember(std::function<bool()> wayBack) {
        undoSteps_.push_back(std::move(wayBack));
        undo_->setEnabled(true);
    }

    void undo() {
        if (undoSteps_.back()())
            undoSteps_.pop_back();
        undo_->setEnabled(!undoSteps_.empty());
    }

    Workspace& workspace_;
    FileCommands& files_;
    WorldScope scope_;
    WorldView* view_ = new WorldView;
    QLabel* status_ = plainLabel({}, true);
    QPushButton* undo_ = nullptr;
    std::vector<std::function<bool()>> undoSteps_;
    Watcher watcher_;
    Background surveyor_;
};

} // namespace

void showWorld(Workspace& workspace, FileCommands& files, const QString& file) {
    auto* window = static_cast<WorldWindow*>(workspace.window()->findChild<QDialog*>("world"));
    if (window == nullptr || !window->isVisible()) {
        delete window; // It was closed a moment ago.
        window = new WorldWindow(workspace, files);
    }
    window->look(file.isEmpty() ? scopeAround(workspace.document())
                                : WorldScope{{}, false, QFileInfo(file).absoluteFilePath(), {}});
    window->show();
    window->raise();
    window->activateWindow();
}

} // namespace wallsnap
