#include "menus.h"

#include <QSettings>

namespace wallsnap {

Condition MenuContext::movesAs(std::optional<Movement> movement) const {
    return movement ? [this, movement] { return workspace.document().cast().movement == movement; } : Condition();
}

void MenuContext::addOption(QMenu* menu, Command command, bool ViewOptions::*option, Shelf shelf) const {
    const QString key = "view/" + command.id;
    workspace.setOption(option, QSettings().value(key, workspace.options().*option).toBool());
    command.checked = [this, option] { return workspace.options().*option; };
    command.run = [this, option, key] {
        workspace.setOption(option, !(workspace.options().*option));
        QSettings().setValue(key, workspace.options().*option);
    };
    actions.add(menu, std::move(command), shelf);
}

void fillViewMenu(QMenu* menu, const MenuContext& context) {
    Actions& actions = context.actions;
    Workspace& workspace = context.workspace;
    const auto zoom = [&workspace](int steps) {
        return [&workspace, steps] { workspace.canvas().zoomTo(workspace.canvas().camera().nextZoom(steps)); };
    };
    actions.add(menu, {"zoomIn", QMenu::tr("Zoom &In"), {"Ctrl++", "Ctrl+="}, "zoom-in", zoom(1)});
    actions.add(menu, {"zoomOut", QMenu::tr("Zoom &Out"), {"Ctrl+-"}, "zoom-out", zoom(-1)});
    actions.add(menu, {"zoomNormal", QMenu::tr("&Actual Size"), {"Ctrl+0"}, {}, [&] { workspace.canvas().zoomTo(1); }});
    actions.add(menu, {"fit", QMenu::tr("&Fit the Map"), {"Ctrl+/"}, "fit", [&] { workspace.canvas().fit(); }},
                Shelf::Overlays);
    menu->addSeparator();
    context.addOption(menu, {"grid", QMenu::tr("&Grid"), {"Ctrl+G"}, "grid"}, &ViewOptions::grid, Shelf::Overlays);
    actions.add(menu,
                {"walls",
                 QMenu::tr("&Collision Overlay"),
                 {"Ctrl+K"},
                 "overlay",
                 [&] { workspace.map().setShowsWalls(!workspace.map().showsWalls()); },
                 {},
                 [&] { return workspace.map().showsWalls(); },
                 QMenu::tr("Outlines every wall, whatever makes it one.")},
                Shelf::Overlays);
    context.addOption(
        menu,
        {.id = "reach",
         .text = QMenu::tr("&Reach Overlay"),
         .keys = {"Ctrl+L"},
         .icon = "reach",
         .tip = QMenu::tr("Shades where the selected character can go, and labels the gaps that are too narrow.")},
        &ViewOptions::reach, Shelf::Overlays);
    context.addOption(menu,
                      {.id = "jumpPreview",
                       .text = QMenu::tr("&Jumps from the Pointer"),
                       .icon = "jump",
                       .tip = QMenu::tr("Shows the standing and the running jump from where you point. Or hold J."),
                       .shown = context.movesAs(Movement::Platformer)},
                      &ViewOptions::jumpPreview, Shelf::Overlays);
    context.addOption(menu,
                      {.id = "routeJumps",
                       .text = QMenu::tr("Jumps of the Ro&ute"),
                       .tip = QMenu::tr("Each with the number of ticks in which taking off works."),
                       .shown = context.movesAs(Movement::Platformer)},
                      &ViewOptions::routeJumps);
    context.addOption(menu, {"lastRun", QMenu::tr("Path of the &Last Run")}, &ViewOptions::lastRun);
    context.addOption(menu, {"dimOthers", QMenu::tr("&Dim Other Layers"), {"H"}, "dim"}, &ViewOptions::dimOthers);

    menu->addSeparator();
    QMenu* themes = menu->addMenu(QMenu::tr("&Theme"));
    const auto chosen = std::make_shared<QString>(QSettings().value("view/theme", "system").toString());
    for (const auto& [name, text, theme] : {std::tuple{"system", QMenu::tr("Follow the &System"), Theme::System},
                                            {"light", QMenu::tr("&Light"), Theme::Light},
                                            {"dark", QMenu::tr("&Dark"), Theme::Dark}}) {
        const auto choose = [&context, chosen, own = name, which = theme] {
            *chosen = own;
            QSettings().setValue("view/theme", own);
            context.themes.apply(which);
        };
        actions.add(themes, {QString("theme.") + name, text, {}, {}, choose, {}, [chosen, own = name] {
                                 return *chosen == own;
                             }});
        if (theme == Theme::System || *chosen == name)
            context.themes.apply(theme);
    }
    const auto step = [&workspace](int by) {
        return [&workspace, by] {
            workspace.setCurrentIndex((workspace.currentIndex() + by + workspace.count()) % workspace.count());
        };
    };
    actions.add(menu, {"nextMap", QMenu::tr("&Next Map"), {"Ctrl+PgDown", "Ctrl+Tab"}, {}, step(1)});
    actions.add(menu, {"previousMap", QMenu::tr("Pre&vious Map"), {"Ctrl+PgUp", "Ctrl+Shift+Tab"}, {}, step(-1)});
}

} // namespace wallsnap
