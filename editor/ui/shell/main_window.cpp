#include "main_window.h"

#include "banner.h"
#include "map_lists.h"
#include "output_panel.h"
#include "play_bar.h"
#include "status_bar.h"
#include "template_dialog.h"
#include "tileset_dialog.h"
#include "toolbars.h"
#include "welcome_view.h"
#include "world_window.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QFileInfo>
#include <QMenuBar>
#include <QMimeData>
#include <QRegularExpression>
#include <QScreen>
#include <QSettings>
#include <QToolBar>

namespace wallsnap {

MainWindow::MainWindow()
    : workspace_(new Workspace), files_(*workspace_), actions_(*this), context_{actions_, *workspace_, files_, themes_},
      refreshing_([this] { refresh(); }) {
    setWindowIcon(icon("wallsnap"));
    setAcceptDrops(true);
    fillFileMenu(menuBar()->addMenu(tr("&File")), context_);
    fillEditMenu(menuBar()->addMenu(tr("&Edit")), context_);
    QMenu* view = menuBar()->addMenu(tr("&View"));
    fillViewMenu(view, context_);
    fillToolsMenu(menuBar()->addMenu(tr("&Tools")), context_);
    fillMapMenu(menuBar()->addMenu(tr("&Map")), context_);
    fillTilesetMenu(menuBar()->addMenu(tr("T&ileset")), context_);
    fillLayerMenu(menuBar()->addMenu(tr("&Layer")), context_);
    fillPlayMenu(menuBar()->addMenu(tr("&Play")), context_);
    fillHelpMenu(menuBar()->addMenu(tr("&Help")), context_);

    addToolBars(*this, context_);
    panels_.emplace(*this, context_, view->addMenu(tr("&Panels")));
    context_.launchGame = std::bind_front(&OutputPanel::launch, &panels_->output());
    setStatusBar(new StatusBar(workspace_->current(), actions_));

    auto* rows = new QVBoxLayout(editing_);
    rows->setContentsMargins({});
    rows->setSpacing(0);
    rows->addWidget(workspace_, 1);
    rows->addWidget(new Banner(workspace_->current(), [this] { panels_->startMarkingTiles(); }));
    rows->addWidget(new PlayBar(workspace_->current(), actions_));
    setCentralWidget(new QWidget);
    auto* either = new QVBoxLayout(centralWidget());
    either->setContentsMargins({});
    either->addWidget(editing_);
    either->addWidget(welcome_ = new WelcomeView(context_));
    welcome_->hide();
    // An example lies behind the welcome view, and nothing may edit it unseen.
    actions_.allows =
        [this, starts = QRegularExpression("^(new|open|example\\..*|play|quit|theme\\..*|manual|shortcuts|about)$")](
            const Actions::Entry& entry) { return welcome_->isHidden() || starts.match(entry.command.id).hasMatch(); };
    connect(&workspace_->current(), &CurrentMap::playStartedOrStopped, this, [this] { setWelcoming(false); });
    connect(
        &workspace_->current(), &CurrentMap::commandWanted, this,
        [this](const QString& id) {
            refresh();
            actions_[id]->trigger();
        },
        Qt::QueuedConnection);
    connect(&files_, &FileCommands::worldWanted, this,
            [this](const QString& file) { showWorld(*workspace_, files_, file); });
    connect(&files_, &FileCommands::lastClosed, this, [this] { setWelcoming(true); });
    connect(&workspace_->current(), &CurrentMap::menuWanted, this,
            [this](QPoint at) { actions_.popUp(Shelf::ObjectMenu, at); });

    // Once at once, for the next key, and once later: the undo stack moves only after it has applied a step.
    connect(&workspace_->current(), &CurrentMap::stateChanged, this, [this] {
        refresh();
        refreshing_.request();
    });
    files_.openExample(examples().front());
    resize(QSize(1400, 860).boundedTo(screen()->availableSize() - QSize(8, 32))); // with room for the frame

    restoreGeometry(QSettings().value("window/geometry").toByteArray());
    panels_->restore();
}

MainWindow::~MainWindow() {
    // Qt destroys child widgets after the members that their handlers use.
    workspace_->current().blockSignals(true);
    qDeleteAll(findChildren<QDockWidget*>());
    delete findChild<QDialog*>("world");
    delete centralWidget();
}

void MainWindow::start(const QStringList& maps, std::unique_ptr<EarlyRead> early) {
    files_.expect(std::move(early));
    for (const QString& path : maps)
        files_.open(path);
    files_.expect(nullptr);
    files_.offerRecovery();
    setWelcoming(workspace_->count() == 1 && workspace_->map().isPlaceholder);
}

void MainWindow::setWelcoming(bool welcoming) {
    if (welcoming == !welcome_->isHidden())
        return;
    if (welcoming) {
        panels_->setAllHidden(true);
        barsBeforeWelcome_ = {statusBar()};
        for (QToolBar* bar : findChildren<QToolBar*>(Qt::FindDirectChildrenOnly))
            if (!bar->isHidden())
                barsBeforeWelcome_.append(bar);
    }
    (welcoming ? editing_ : welcome_)->hide();
    (welcoming ? welcome_ : editing_)->show();
    for (QWidget* bar : barsBeforeWelcome_)
        bar->setVisible(!welcoming);
    panels_->setAllHidden(welcoming);
    layout()->activate();
    (welcoming ? welcome_ : &workspace_->canvas())->setFocus();
    refresh();
}

void MainWindow::take(const QString& path) {
    if (isMapFile(path) || path.endsWith(".world", Qt::CaseInsensitive)) {
        files_.open(path);
        return;
    }
    if (!welcome_->isHidden())
        files_.newMap();
    if (welcome_->isHidden())
        (QStringList{"tx", "tj"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive)
             ? placeTemplateFrom
             : addTilesetFrom)(this, workspace_->bench(), path);
}

void MainWindow::refresh() {
    const PlaySession* play = workspace_->play();
    actions_.refresh(play == nullptr ? Mode::Editing : (play->isPaused() ? Mode::Paused : Mode::Playing));
    // Qt puts the modified mark where a title has [*], and shows a doubled one as it is.
    setWindowTitle(welcome_->isHidden() ? workspace_->document().name().replace("[*]", "[*][*]") + "[*] – Wallsnap"
                                        : "Wallsnap[*]");
    setWindowModified(workspace_->document().isModified());
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Escape) {
        QMainWindow::keyPressEvent(event);
        return;
    }
    setWelcoming(false); // No panel wanted it.
    workspace_->canvas().setFocus();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_.closeAll());
    if (!event->isAccepted())
        return;
    workspace_->map().stopPlay();
    QSettings().setValue("window/geometry", saveGeometry());
    panels_->save();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile));
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Later, so that the program the files came from does not wait on our dialogs.
    QTimer::singleShot(0, this, [this, urls = event->mimeData()->urls()] {
        for (const QUrl& url : urls)
            if (url.isLocalFile())
                take(url.toLocalFile());
    });
    event->acceptProposedAction();
}

} // namespace wallsnap
