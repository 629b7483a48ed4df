#include "export_dialog.h"
#include "menus.h"

#include <QFileInfo>

namespace wallsnap {

void fillFileMenu(QMenu* menu, const MenuContext& context) {
    Actions& actions = context.actions;
    FileCommands& files = context.files;
    Workspace& workspace = context.workspace;
    actions.add(menu, {"new", QMenu::tr("&New…"), {"Ctrl+N"}, "new", [&] { files.newMap(); }}, Shelf::Start)
        ->setIconText(QMenu::tr("New"));
    actions.add(menu, {"open", QMenu::tr("&Open…"), {"Ctrl+O"}, "open", [&] { files.chooseAndOpen(); }}, Shelf::Start)
        ->setIconText(QMenu::tr("Open"));

    QMenu* recent = menu->addMenu(QMenu::tr("Open &Recent"));
    recent->setObjectName("recentMenu");
    QObject::connect(recent, &QMenu::aboutToShow, recent, [recent, &files] {
        recent->clear();
        for (const QString& path : FileCommands::recentFiles())
            recent->addAction(withoutMnemonics(QFileInfo(path).fileName() + "   " + QFileInfo(path).path()),
                              [path, &files] { files.open(path); });
        if (recent->isEmpty())
            recent->addAction(QMenu::tr("None yet"))->setEnabled(false);
    });
    QMenu* list = menu->addMenu(icon("examples"), QMenu::tr("E&xamples"));
    actions.shelve(list->menuAction(), Shelf::Start);
    for (const Example& example : examples())
        actions.add(list, {"example." + QFileInfo(example.file).baseName(), example.title, {}, {}, [example, &files] {
                               files.openExample(example);
                           }});

    menu->addSeparator();
    actions.add(menu, {"save", QMenu::tr("&Save"), {"Ctrl+S"}, "save", [&] { files.save(); }}, Shelf::Files);
    actions.add(menu, {"saveAs", QMenu::tr("Save &As…"), {"Ctrl+Shift+S"}, {}, [&] { files.saveAs(); }});
    actions.add(menu, {"reload",
                       QMenu::tr("Re&load"),
                       {"Ctrl+R"},
                       {},
                       [&] { files.reload(); },
                       [&] { return !workspace.document().path().isEmpty(); }});
    actions.add(
        menu,
        {"export",
         QMenu::tr("&Export"),
         {"Ctrl+E"},
         "export",
         [&] { exportMap(workspace.canvas(), workspace.knownMaps(), workspace.guard(), files.usualFolder(), false); }},
        Shelf::Files);
    actions.add(menu, {"exportAs", QMenu::tr("Expor&t As…"), {"Ctrl+Shift+E"}, {}, [&] {
                           exportMap(workspace.canvas(), workspace.knownMaps(), workspace.guard(), files.usualFolder(),
                                     true);
                       }});
    menu->addSeparator();
    actions.add(menu, {"close", QMenu::tr("&Close"), {"Ctrl+W"}, {}, [&] { files.close(workspace.currentIndex()); }});
    actions.add(menu, {"quit", QMenu::tr("&Quit"), {"Ctrl+Q"}, {}, [&] { workspace.window()->close(); }})
        ->setMenuRole(QAction::QuitRole);
}

} // namespace wallsnap
