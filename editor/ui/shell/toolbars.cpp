#include "toolbars.h"

#include "material_button.h"
#include "painted_surfaces.h"
#include "style.h"
#include "theme.h"

#include <QHBoxLayout>
#include <QLayout>
#include <QMainWindow>
#include <QStackedWidget>
#include <QStyle>
#include <QToolBar>
#include <QToolButton>

namespace wallsnap {
namespace {

QToolBar* addBar(QMainWindow& window, Qt::ToolBarArea area, const QString& id, const QString& title) {
    auto* bar = new QToolBar(title);
    bar->setObjectName(id);
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    window.addToolBar(area, bar);
    return bar;
}

QToolButton* addButton(QToolBar* bar, QAction* action, Qt::ToolButtonStyle style) {
    bar->addAction(action);
    auto* button = static_cast<QToolButton*>(bar->widgetForAction(action));
    button->setToolButtonStyle(style);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

/// With a separator between each two shelves.
void addButtons(QToolBar* bar, const Actions& actions, std::initializer_list<Shelf> shelves,
                Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly) {
    for (const Shelf shelf : shelves) {
        if (shelf != *shelves.begin())
            bar->addSeparator();
        for (QAction* action : actions.on(shelf))
            addButton(bar, action, style);
    }
}

QSpinBox* brushSizeBox(Workspace& workspace) {
    Toolbox& toolbox = workspace.toolbox();
    QSpinBox* size = spinBox("brushSize", 1, 1, Kit::kLargestBrush);
    size->setPrefix(QObject::tr("Size "));
    size->setToolTip(QObject::tr("Brush size in tiles ([ and ])"));
    size->setFocusPolicy(Qt::ClickFocus);
    QObject::connect(size, &QSpinBox::valueChanged, &toolbox,
                     [&toolbox](int value) { toolbox.change([value](Kit& kit) { kit.brushSize = value; }); });
    QObject::connect(&toolbox, &Toolbox::changed, size, [&toolbox, size] { size->setValue(toolbox.kit().brushSize); });
    return size;
}

bool placesThings(ToolId tool) {
    return showsObjects(tool) && !drawsShapes(tool) && tool != ToolId::Select && tool != ToolId::PickObject;
}

/// What to paint with, which shape to draw or which thing to place, as the tool needs.
QWidget* toolOptions(const Actions& actions, Workspace& workspace) {
    auto* pages = new QStackedWidget;
    pages->setObjectName("toolOptions");
    pages->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Maximum);
    const auto addPage = [pages] {
        auto* page = new QToolBar;
        page->setIconSize({20, 20});
        page->layout()->setContentsMargins({});
        pages->addWidget(page);
        return page;
    };
    QToolBar* inks = addPage();
    for (QAction* ink : actions.on(Shelf::Inks)) // The two that every level needs have their names.
        addButton(inks, ink,
                  ink == actions["ink.wall"] || ink == actions["ink.tiles"] ? Qt::ToolButtonTextBesideIcon
                                                                            : Qt::ToolButtonIconOnly);
    inks->addWidget(brushSizeBox(workspace));
    auto* details = new QStackedWidget; // What the chosen ink needs.
    auto* surface = new QWidget;
    auto* row = new QHBoxLayout(surface);
    row->setContentsMargins({});
    row->addWidget(new MaterialButton(workspace.current()));
    row->addStretch();
    details->addWidget(surface);
    for (const Shelf shelf : {Shelf::Stamp, Shelf::LedgeWays}) {
        auto* bar = new QToolBar;
        bar->setIconSize({20, 20});
        bar->layout()->setContentsMargins({});
        addButtons(bar, actions, {shelf});
        details->addWidget(bar);
    }
    inks->addWidget(details);
    addButtons(addPage(), actions, {Shelf::Shapes, Shelf::ShapeOptions}, Qt::ToolButtonTextBesideIcon);
    QToolBar* things = addPage();
    things->setObjectName("thingPalette");
    addButtons(things, actions, {Shelf::Placing});
    QObject::connect(&workspace.current(), &CurrentMap::stateChanged, pages, [pages, details, &workspace] {
        const Kit& kit = workspace.toolbox().kit();
        const std::optional<Material> ledges =
            kit.ink == &kindNamed("one-way") ? workspace.bench().materialFor(*kit.ink) : std::nullopt;
        details->setCurrentIndex(kit.ink == kArt ? 1 : (ledges && hasDirection(*ledges) ? 2 : 0));
        pages->setCurrentIndex(drawsShapes(kit.tool) ? 1 : (showsObjects(kit.tool) ? 2 : 0));
    });
    return pages;
}

/// One button for all the tools of a shelf. It picks the one that was used last, and at first `first`.
QAction* lastToolOf(const QList<QAction*>& tools, QAction* first, bool (*isOneOfThem)(ToolId), Toolbox& toolbox,
                    QAction* action) {
    action->setCheckable(true);
    const auto last = std::make_shared<QAction*>(first);
    for (QAction* tool : tools)
        QObject::connect(tool, &QAction::triggered, action, [last, tool] { *last = tool; });
    QObject::connect(action, &QAction::triggered, action, [last, action] {
        (*last)->trigger();
        action->setChecked(true);
    });
    QObject::connect(&toolbox, &Toolbox::changed, action,
                     [&toolbox, action, isOneOfThem] { action->setChecked(isOneOfThem(toolbox.kit().tool)); });
    return action;
}

} // namespace

void addToolBars(QMainWindow& window, const MenuContext& context) {
    const Actions& actions = context.actions;
    Workspace& workspace = context.workspace;
    QToolBar* top = addBar(window, Qt::TopToolBarArea, "mainBar", QObject::tr("Main Toolbar"));
    addButtons(top, actions, {Shelf::Start}, Qt::ToolButtonTextBesideIcon);
    addButtons(top, actions, {Shelf::Files, Shelf::History});
    top->addSeparator();
    top->addWidget(toolOptions(actions, workspace));
    top->addSeparator();
    addButtons(top, actions, {Shelf::Overlays});
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    top->addWidget(gap);
    QAction* play = actions.on(Shelf::Play).front();
    QToolButton* button = addButton(top, play, Qt::ToolButtonTextOnly);
    button->setObjectName("playButton");
    QFont bold = button->font();
    bold.setBold(true);
    button->setFont(bold);
    QObject::connect(&workspace.current(), &CurrentMap::playStartedOrStopped, top, [&workspace, button, play] {
        button->setProperty(kFillProperty, workspace.play() != nullptr ? QColor(0xc2364b) : QColor(0x17824f));
        play->setIcon(icon(workspace.play() != nullptr ? "stop" : "play"));
        play->setText(workspace.play() != nullptr ? QObject::tr("Sto&p") : QObject::tr("&Play"));
        play->setIconText(workspace.play() != nullptr ? QObject::tr("■  Stop  F5") : QObject::tr("▶  Play  F5"));
    });

    QToolBar* side = addBar(window, Qt::LeftToolBarArea, "toolBar", QObject::tr("Tools"));
    addButtons(side, actions, {Shelf::Painting});
    auto* shapes = new QAction(icon("object-polygon"), QObject::tr("Draw Shapes"), side);
    shapes->setToolTip(
        QObject::tr("Draw Shapes\nWalls that are not whole tiles: rectangles, ellipses, polygons and lines."));
    side->addAction(lastToolOf(actions.on(Shelf::Shapes), actions["tool.object-rectangle"], drawsShapes,
                               workspace.toolbox(), shapes));
    auto* things = new QAction(icon("things"), QObject::tr("Place Things"), side);
    things->setToolTip(
        QObject::tr("Place Things\nThe hero, goals, patrols, coins, keys, gates, warps and other objects."));
    side->addAction(
        lastToolOf(actions.on(Shelf::Placing), actions["tool.goal"], placesThings, workspace.toolbox(), things));
    side->addSeparator();
    addButtons(side, actions, {Shelf::Selecting});
}

} // namespace wallsnap
