#include "toolbars.h"

#include "theme.h"

#include <QMainWindow>
#include <QStyle>
#include <QToolBar>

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

/// An empty id is a separator.
void addButtons(QToolBar* bar, const Actions& actions, const QStringList& ids,
                Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly) {
    for (const QString& id : ids) {
        if (id.isEmpty())
            bar->addSeparator();
        else
            addButton(bar, actions[id], style);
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

} // namespace

void addToolBars(QMainWindow& window, const MenuContext& context) {
    const Actions& actions = context.actions;
    Workspace& workspace = context.workspace;
    QToolBar* top = addBar(window, Qt::TopToolBarArea, "mainBar", QObject::tr("Main Toolbar"));
    actions["new"]->setIconText(QObject::tr("New"));
    actions["open"]->setIconText(QObject::tr("Open"));
    addButtons(top, actions, {"new", "open"}, Qt::ToolButtonTextBesideIcon);
    addButton(top, window.findChild<QMenu*>("examplesMenu")->menuAction(), Qt::ToolButtonTextBesideIcon);
    addButtons(top, actions, {"save", "export", "", "undo", "redo", ""});
    addButtons(top, actions, {"ink.wall", "ink.breakable", "ink.tiles"}, Qt::ToolButtonTextBesideIcon);
    top->addWidget(brushSizeBox(workspace));
    addButtons(top, actions, {"flipX", "flipY", "rotateRight", "random", "", "grid", "walls", "reach", "fit"});
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    top->addWidget(gap);
    QToolButton* button = addButton(top, actions["play"], Qt::ToolButtonTextOnly);
    button->setObjectName("playButton");
    QObject::connect(
        &workspace.current(), &CurrentMap::playStartedOrStopped, top, [&workspace, button, play = actions["play"]] {
            button->setProperty("playing", workspace.play() != nullptr);
            button->style()->polish(button);
            play->setIcon(icon(workspace.play() != nullptr ? "stop" : "play"));
            play->setText(workspace.play() != nullptr ? QObject::tr("Sto&p") : QObject::tr("&Play"));
            play->setIconText(workspace.play() != nullptr ? QObject::tr("■  Stop  F5") : QObject::tr("▶  Play  F5"));
        });

    QToolBar* side = addBar(window, Qt::LeftToolBarArea, "toolBar", QObject::tr("Tools"));
    addButtons(side, actions,
               {"tool.select",
                "tool.brush",
                "tool.line",
                "tool.rectangle",
                "tool.ellipse",
                "tool.fill",
                "tool.eraser",
                "tool.terrain",
                "",
                "tool.select-area",
                "tool.wand",
                "tool.same-tile",
                "",
                "tool.hero",
                "tool.patrol",
                "tool.goal",
                "tool.paddle",
                "tool.ball",
                "tool.object-rectangle",
                "tool.object-point",
                "tool.object-tile"});
}

} // namespace wallsnap
