#include "panels.h"

#include "inspector.h"
#include "layers_panel.h"
#include "maps_panel.h"
#include "minimap.h"
#include "objects_panel.h"
#include "output_panel.h"
#include "play_panel.h"
#include "problems_panel.h"
#include "terrain_panel.h"
#include "tileset_panel.h"

#include <QSettings>
#include <QUndoView>

namespace wallsnap {

Panels::Panels(QMainWindow& window, const MenuContext& context, QMenu* menu)
    : window_(window), context_(context), menu_(menu),
      tiles_(new TilesetPanel(context.workspace.current(), context.actions)), output_(new OutputPanel) {
    Workspace& workspace = context.workspace;
    CurrentMap& current = workspace.current();
    const Actions& actions = context.actions;
    auto* history = new QUndoView;
    history->setEmptyLabel(tr("As opened"));
    connect(&current, &CurrentMap::switched, history,
            [&workspace, history] { history->setStack(&workspace.document().history()); });
    auto* fields = new Inspector(current);
    connect(fields, &Inspector::numberEntered, this, [&workspace] {
        if (workspace.play() != nullptr) // Enter hands the keys back to the game.
            workspace.canvas().setFocus();
    });
    connect(fields, &Inspector::picking, this, [&workspace] { workspace.canvas().setFocus(); });
    const auto open = [&context](const QString& path) { return context.files.open(path); };
    auto* mapList = new MapsPanel(current, workspace.knownMaps(), actions, open);
    auto* objectList = new ObjectsPanel(current, actions);

    constexpr Qt::DockWidgetArea kLeft = Qt::LeftDockWidgetArea;
    constexpr Qt::DockWidgetArea kRight = Qt::RightDockWidgetArea;
    QDockWidget* layers = add("layers", tr("Layers"), new LayersPanel(current, actions), kLeft, {"Alt+1"});
    QDockWidget* tilesets = add("tilesets", tr("Tilesets"), tiles_, kLeft, {"Alt+2"});
    QDockWidget* terrains = add("terrains", tr("Terrains"), new TerrainPanel(current, actions), kLeft, {"Alt+3"});
    QDockWidget* inspector = add("inspector", tr("Inspector"), fields, kRight, {"Alt+4"});
    QDockWidget* problems =
        add("problems", tr("Problems"), new ProblemsPanel(current, actions, open), kRight, {"Alt+5"});
    QDockWidget* probes = add("probes", tr("Probes"), new PlayPanel(current), kRight, {"Alt+6"});
    QDockWidget* steps = add("history", tr("History"), history, kRight, {"Alt+7"});
    QDockWidget* minimap = add("minimap", tr("Minimap"), new Minimap(current), kLeft, {"Alt+8"});
    QDockWidget* maps = add("maps", tr("Maps"), mapList, kLeft, {"Alt+9"});
    QDockWidget* objects = add("objects", tr("Objects"), objectList, kLeft, {"Ctrl+F"});
    add("output", tr("Game Output"), output_, Qt::BottomDockWidgetArea, {})->hide();
    for (const auto& [first, second] : {std::pair{layers, maps},
                                        {maps, minimap},
                                        {tilesets, terrains},
                                        {terrains, objects},
                                        {problems, probes},
                                        {probes, steps}})
        window.tabifyDockWidget(first, second);
    for (QDockWidget* front : {layers, tilesets, problems})
        front->raise();
    window.setCorner(Qt::BottomLeftCorner, kLeft);
    window.setCorner(Qt::BottomRightCorner, kRight);

    connect(maps, &QDockWidget::visibilityChanged, mapList, &MapsPanel::setWanted);
    connect(objects, &QDockWidget::visibilityChanged, objectList, &ObjectsPanel::setWanted);
    connect(output_, &OutputPanel::worthShowing, this, [this] { show(output_); });
    connect(&current, &CurrentMap::fieldWanted, inspector, [this, fields] { show(fields); });
    connect(&current, &CurrentMap::playStartedOrStopped, this,
            [&workspace, probes, problems, playing = false]() mutable {
                if (std::exchange(playing, workspace.play() != nullptr) != (workspace.play() != nullptr))
                    (playing ? probes : problems)->raise();
            });
    addCommands();
}

QDockWidget* Panels::add(const QString& id, const QString& title, QWidget* panel, Qt::DockWidgetArea area,
                         const QStringList& keys) {
    auto* made = new QDockWidget(title, &window_);
    made->setObjectName(id + "Dock");
    made->setWidget(panel);
    panel->setObjectName(id);
    window_.addDockWidget(area, made);
    context_.actions.add(menu_, {"panel." + id, title, keys, {}, [this, panel] {
                                     show(panel);
                                     panel->setFocus();
                                 }});
    return made;
}

void Panels::addCommands() {
    Workspace& workspace = context_.workspace;
    menu_->addSeparator();
    QAction* hide = context_.actions.add(menu_, {"hidePanels",
                                                 tr("Hide All Panels"),
                                                 {"Tab"},
                                                 {},
                                                 [this] { setAllHidden(!areAllHidden()); },
                                                 {},
                                                 [this] { return areAllHidden(); }});
    // Only on the map: in a panel, Tab goes to the next field.
    window_.removeAction(hide);
    workspace.addAction(hide);
    hide->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    context_.actions.add(
        menu_, {"focusMap", tr("Back to the Map"), {"Alt+0"}, {}, [&workspace] { workspace.canvas().setFocus(); }});
    context_.actions.add(menu_, {"resetLayout", tr("Reset the Layout"), {}, {}, [this] {
                                     beforeHiding_.clear();
                                     window_.restoreState(usualLayout_);
                                     setUsualSizes();
                                 }});
}

void Panels::setUsualSizes() {
    const int width = window_.width();
    window_.resizeDocks({dock("layers"), dock("inspector")},
                        {std::clamp(width / 6, 200, 340), std::clamp(width * 3 / 16, 236, 320)}, Qt::Horizontal);
    window_.resizeDocks({dock("layers"), dock("tilesets"), dock("inspector"), dock("problems"), dock("output")},
                        {240, 420, 400, 250, 150}, Qt::Vertical);
}

void Panels::restore() {
    setUsualSizes();
    usualLayout_ = window_.saveState();
    window_.restoreState(QSettings().value("window/layout").toByteArray());
}

void Panels::save() const {
    QSettings().setValue("window/layout", areAllHidden() ? beforeHiding_ : window_.saveState());
}

void Panels::setAllHidden(bool hidden) {
    if (hidden == areAllHidden())
        return;
    if (!hidden) {
        window_.restoreState(std::exchange(beforeHiding_, {}));
        return;
    }
    beforeHiding_ = window_.saveState();
    for (QDockWidget* each : window_.findChildren<QDockWidget*>())
        each->hide();
}

void Panels::show(const QWidget* panel) {
    setAllHidden(false);
    panel->parentWidget()->show();
    panel->parentWidget()->raise();
}

void Panels::startMarkingTiles() {
    show(tiles_);
    tiles_->setFocus();
    tiles_->startMarking();
}

} // namespace wallsnap
