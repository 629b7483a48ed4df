#include "main_window.h"

#include "banner.h"
#include "inspector.h"
#include "layers_panel.h"
#include "map_lists.h"
#include "maps_panel.h"
#include "minimap.h"
#include "play_bar.h"
#include "play_panel.h"
#include "problems_panel.h"
#include "status_bar.h"
#include "terrain_panel.h"
#include "tileset_dialog.h"
#include "tileset_panel.h"
#include "toolbars.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QUndoView>

namespace wallsnap {
namespace {

void bringUp(QWidget* panel) {
    QWidget* dock = panel->parentWidget();
    dock->show();
    dock->raise();
    panel->setFocus();
}

} // namespace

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
    fillLayerMenu(menuBar()->addMenu(tr("&Layer")), context_);
    fillPlayMenu(menuBar()->addMenu(tr("&Play")), context_);
    fillHelpMenu(menuBar()->addMenu(tr("&Help")), context_);

    addToolBars(*this, context_);
    auto* tiles = new TilesetPanel(workspace_->current(), actions_);
    addPanels(view, tiles);
    setStatusBar(new StatusBar(workspace_->current(), actions_));
    setCentralWidget(new QWidget);
    auto* layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(new Banner(workspace_->current(), [tiles] {
        bringUp(tiles);
        tiles->startMarking();
    }));
    layout->addWidget(workspace_, 1);
    layout->addWidget(new PlayBar(workspace_->current(), actions_));

    // Once at once, for the next key, and once later: the undo stack moves only after it has applied a step.
    connect(&workspace_->current(), &CurrentMap::stateChanged, this, [this] {
        refresh();
        refreshing_.request();
    });
    files_.openExample(examples().front());
    resize(QSize(1400, 860).boundedTo(screen()->availableSize() - QSize(8, 32))); // with room for the frame
    defaultLayout_ = saveState();
    restoreGeometry(QSettings().value("window/geometry").toByteArray());
    restoreState(QSettings().value("window/layout").toByteArray());
}

MainWindow::~MainWindow() {
    // Qt destroys child widgets after the members that their handlers use.
    workspace_->current().blockSignals(true);
    qDeleteAll(findChildren<QDockWidget*>());
    delete centralWidget();
}

void MainWindow::start(const QStringList& maps) {
    for (const QString& path : maps)
        files_.open(path);
    files_.offerRecovery();
}

QDockWidget* MainWindow::addPanel(QMenu* menu, const QString& id, const QString& title, QWidget* panel,
                                  Qt::DockWidgetArea area, const QString& key) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(id + "Dock");
    dock->setWidget(panel);
    panel->setObjectName(id);
    addDockWidget(area, dock);
    actions_.add(menu, {"panel." + id, title, {key}, {}, [panel] { bringUp(panel); }});
    return dock;
}

void MainWindow::addPanels(QMenu* viewMenu, QWidget* tiles) {
    QMenu* menu = viewMenu->addMenu(tr("&Panels"));
    auto* history = new QUndoView;
    history->setEmptyLabel(tr("As opened"));
    connect(&workspace_->current(), &CurrentMap::switched, history,
            [this, history] { history->setStack(&workspace_->document().history()); });

    auto* fields = new Inspector(workspace_->current());
    connect(fields, &Inspector::numberEntered, this, [this] {
        if (workspace_->play() != nullptr) // Enter hands the keys back to the game.
            workspace_->canvas().setFocus();
    });

    QDockWidget* layers = addPanel(menu, "layers", tr("Layers"), new LayersPanel(workspace_->current(), actions_),
                                   Qt::LeftDockWidgetArea, "Alt+1");
    QDockWidget* tilesets = addPanel(menu, "tilesets", tr("Tilesets"), tiles, Qt::LeftDockWidgetArea, "Alt+2");
    QDockWidget* terrains = addPanel(menu, "terrains", tr("Terrains"), new TerrainPanel(workspace_->current()),
                                     Qt::LeftDockWidgetArea, "Alt+3");
    QDockWidget* inspector = addPanel(menu, "inspector", tr("Inspector"), fields, Qt::RightDockWidgetArea, "Alt+4");
    QDockWidget* problems =
        addPanel(menu, "problems", tr("Problems"), new ProblemsPanel(workspace_->current(), actions_),
                 Qt::RightDockWidgetArea, "Alt+5");
    QDockWidget* probes =
        addPanel(menu, "probes", tr("Probes"), new PlayPanel(workspace_->current()), Qt::RightDockWidgetArea, "Alt+6");
    QDockWidget* steps = addPanel(menu, "history", tr("History"), history, Qt::RightDockWidgetArea, "Alt+7");
    QDockWidget* minimap =
        addPanel(menu, "minimap", tr("Minimap"), new Minimap(workspace_->current()), Qt::LeftDockWidgetArea, "Alt+8");
    auto* list = new MapsPanel(workspace_->current(), [this](const QString& path) { files_.open(path); });
    QDockWidget* maps = addPanel(menu, "maps", tr("Maps"), list, Qt::LeftDockWidgetArea, "Alt+9");
    connect(maps, &QDockWidget::visibilityChanged, list, &MapsPanel::setWanted);
    tabifyDockWidget(layers, maps);
    tabifyDockWidget(maps, minimap);
    tabifyDockWidget(tilesets, terrains);
    tabifyDockWidget(problems, probes);
    tabifyDockWidget(probes, steps);
    for (QDockWidget* dock : {layers, tilesets, problems})
        dock->raise();
    resizeDocks({layers, inspector}, {236, 290}, Qt::Horizontal);
    resizeDocks({layers, tilesets, inspector, problems}, {260, 400, 350, 330}, Qt::Vertical);
    connect(&workspace_->current(), &CurrentMap::playStartedOrStopped, this,
            [this, probes, problems, playing = false]() mutable {
                if (std::exchange(playing, workspace_->play() != nullptr) != (workspace_->play() != nullptr))
                    (playing ? probes : problems)->raise();
            });
    menu->addSeparator();
    actions_.add(menu, {"focusMap", tr("Back to the Map"), {"Alt+0"}, {}, [this] { workspace_->canvas().setFocus(); }});
    actions_.add(menu, {"resetLayout", tr("Reset the Layout"), {}, {}, [this] { restoreState(defaultLayout_); }});
}

void MainWindow::refresh() {
    const PlaySession* play = workspace_->play();
    actions_.refresh(play == nullptr ? Mode::Editing : (play->isPaused() ? Mode::Paused : Mode::Playing));
    // Qt puts the modified mark where a title has [*], and shows a doubled one as it is.
    setWindowTitle(workspace_->document().name().replace("[*]", "[*][*]") + "[*] – Wallsnap");
    setWindowModified(workspace_->document().isModified());
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) // No panel wanted it.
        workspace_->canvas().setFocus();
    else
        QMainWindow::keyPressEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_.closeAll());
    if (!event->isAccepted())
        return;
    workspace_->map().stopPlay();
    QSettings().setValue("window/geometry", saveGeometry());
    QSettings().setValue("window/layout", saveState());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile));
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Later, so that the program the files came from does not wait on our dialogs.
    QTimer::singleShot(0, this, [this, urls = event->mimeData()->urls()] {
        for (const QUrl& url : urls) {
            if (isMapFile(url.toLocalFile()))
                files_.open(url.toLocalFile());
            else if (url.isLocalFile())
                addTilesetFrom(this, workspace_->bench(), url.toLocalFile());
        }
    });
    event->acceptProposedAction();
}

} // namespace wallsnap
