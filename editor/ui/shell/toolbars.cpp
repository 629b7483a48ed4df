#include "toolbars.h"

#include "material_button.h"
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

/// What to paint with, or which shape to draw, as the tool needs.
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
    addButtons(inks, actions, {Shelf::Inks}, Qt::ToolButtonTextBesideIcon);
    inks->addWidget(brushSizeBox(workspace));
    auto* details = new QStackedWidget; // What the chosen ink needs.
    auto* surface = new QWidget;
    auto* row = new QHBoxLayout(surface);
    row->setContentsMargins({});
    row->addWidget(new MaterialButton(workspace.current()));
    row->addStretch();
    details->addWidget(surface);
    auto* stamp = new QToolBar;
    stamp->setIconSize({20, 20});
    stamp->layout()->setContentsMargins({});
    addButtons(stamp, actions, {Shelf::Stamp});
    details->addWidget(stamp);
    inks->addWidget(details);
    addButtons(addPage(), actions, {Shelf::Shapes, Shelf::ShapeOptions}, Qt::ToolButtonTextBesideIcon);
    QObject::connect(&workspace.toolbox(), &Toolbox::changed, pages,
                     [pages, details, &kit = workspace.toolbox().kit()] {
                         details->setCurrentIndex(kit.ink == kArt ? 1 : 0);
                         pages->setCurrentIndex(drawsShapes(kit.tool) ? 1 : 0);
                     });
    return pages;
}

/// One button for all the tools that draw shapes.
QAction* lastShapeTool(const Actions& actions, Toolbox& toolbox, QObject* owner) {
    auto* action = new QAction(icon("object-polygon"), QObject::tr("Draw Shapes"), owner);
    action->setToolTip(
        QObject::tr("Draw Shapes\nWalls that are not whole tiles: rectangles, ellipses, polygons and lines."));
    action->setCheckable(true);
    const auto last = std::make_shared<QAction*>(actions.on(Shelf::Shapes).front());
    for (QAction* tool : actions.on(Shelf::Shapes))
        QObject::connect(tool, &QAction::triggered, action, [last, tool] { *last = tool; });
    QObject::connect(action, &QAction::triggered, action, [last, action] {
        (*last)->trigger();
        action->setChecked(true);
    });
    QObject::connect(&toolbox, &Toolbox::changed, action,
                     [&toolbox, action] { action->setChecked(drawsShapes(toolbox.kit().tool)); });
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
    QObject::connect(&workspace.current(), &CurrentMap::playStartedOrStopped, top, [&workspace, button, play] {
        button->setProperty("playing", workspace.play() != nullptr);
        button->style()->polish(button);
        play->setIcon(icon(workspace.play() != nullptr ? "stop" : "play"));
        play->setText(workspace.play() != nullptr ? QObject::tr("Sto&p") : QObject::tr("&Play"));
        play->setIconText(workspace.play() != nullptr ? QObject::tr("■  Stop  F5") : QObject::tr("▶  Play  F5"));
    });

    QToolBar* side = addBar(window, Qt::LeftToolBarArea, "toolBar", QObject::tr("Tools"));
    addButtons(side, actions, {Shelf::Painting});
    side->addAction(lastShapeTool(actions, workspace.toolbox(), side));
    side->addSeparator();
    addButtons(side, actions, {Shelf::Selecting, Shelf::Placing});
}

} // namespace wallsnap
