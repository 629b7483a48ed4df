#include "menus.h"
#include "selection_commands.h"
#include "shape_commands.h"
#include "template_dialog.h"
#include "warp_commands.h"
#include "worn_tiles.h"

namespace wallsnap {

void fillEditMenu(QMenu* menu, const MenuContext& context) {
    Actions& actions = context.actions;
    Workspace& workspace = context.workspace;
    QAction* undo = actions.add(menu,
                                {"undo",
                                 QMenu::tr("&Undo"),
                                 {"Ctrl+Z"},
                                 "undo",
                                 [&] { workspace.document().history().undo(); },
                                 [&] { return workspace.document().history().index() > 0; }},
                                Shelf::History);
    QAction* redo = actions.add(menu,
                                {"redo",
                                 QMenu::tr("&Redo"),
                                 {"Ctrl+Shift+Z", "Ctrl+Y"},
                                 "redo",
                                 [&] { workspace.document().history().redo(); },
                                 [&] { return workspace.document().history().canRedo(); }},
                                Shelf::History);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [&workspace, undo, redo] {
        undo->setText(QMenu::tr("&Undo %1").arg(withoutMnemonics(workspace.document().history().undoText())));
        redo->setText(QMenu::tr("&Redo %1").arg(withoutMnemonics(workspace.document().history().redoText())));
    });

    const Condition hasObjects = [&] { return !workspace.bench().selectedObjects().empty(); };
    const Condition hasSelection = [&workspace, hasObjects] {
        return hasObjects() || !workspace.bench().selectedCells().empty();
    };
    const Condition hasMarkedSelection = [&workspace, hasObjects] {
        return !workspace.bench().selectedCells().empty() ||
               (hasObjects() && showsObjects(workspace.bench().kit().tool));
    };
    const auto on = [&workspace](void (*command)(Workbench&)) {
        return [&workspace, command] { command(workspace.bench()); };
    };
    menu->addSeparator();
    actions.add(menu, {"cut",
                       QMenu::tr("Cu&t"),
                       {"Ctrl+X"},
                       {},
                       on([](Workbench& bench) {
                           copySelection(bench);
                           deleteSelection(bench);
                       }),
                       hasMarkedSelection});
    actions.add(menu, {"copy", QMenu::tr("&Copy"), {"Ctrl+C"}, {}, on(copySelection), hasSelection});
    actions.add(menu, {"paste", QMenu::tr("&Paste"), {"Ctrl+V"}, {}, [&] {
                           paste(workspace.bench(),
                                 workspace.canvas().pointerPosition().value_or(workspace.canvas().camera().centre()));
                       }});
    actions.add(menu, {"pasteInPlace", QMenu::tr("Paste in P&lace"), {"Ctrl+Shift+V"}, {}, [&] {
                           paste(workspace.bench(), std::nullopt);
                       }});
    actions.add(
        menu,
        {"duplicate", QMenu::tr("Duplicate &Objects"), {"Ctrl+D", "Ctrl+J"}, {}, on(duplicateSelection), hasObjects});
    actions.add(menu, {"delete", QMenu::tr("&Delete"), {"Del"}, "delete", on(deleteSelection), hasMarkedSelection});

    menu->addSeparator();
    actions.add(menu, {"selectAll", QMenu::tr("Select &All"), {"Ctrl+A"}, {}, on(selectAll)});
    actions.add(menu, {"selectNone", QMenu::tr("Select &None"), {"Ctrl+Shift+A"}, {}, on(selectNone), hasSelection});
    actions.add(menu, {"invertSelection", QMenu::tr("&Invert Selection"), {"Ctrl+I"}, {}, on(invertSelection)});

    menu->addSeparator();
    actions.add(menu, {"wallObjects",
                       QMenu::tr("Turn into Wall"),
                       {"Shift+W"},
                       {},
                       on([](Workbench& bench) { setSelectionWalls(bench, !selectionIsWalls(bench)); }),
                       hasObjects,
                       [&] { return selectionIsWalls(workspace.bench()); },
                       QMenu::tr("The selected objects block by their outlines. Once more, and they no longer do.")});
    const auto selectedCharacters = [&workspace] {
        std::vector<Key> keys = workspace.bench().selectedObjects();
        std::erase_if(keys, [&](Key key) { return !workspace.document().cast().indexOf(key); });
        return keys;
    };
    const auto wear = [&workspace, selectedCharacters](const QString& text, Gid gid) {
        workspace.document().apply(text, [&](Level& level) {
            for (const Key key : selectedCharacters())
                wearTile(level, key, adoptGid(level, workspace.bench().kit().stamp.tilesets, gid));
        });
    };
    actions.add(
        menu,
        {"wearTile",
         QMenu::tr("&Wear the Chosen Tile"),
         {},
         {},
         [&workspace, wear] { wear(QMenu::tr("Wear Tile"), workspace.bench().kit().stamp.gids.front()); },
         [&workspace, selectedCharacters] {
             return !workspace.bench().kit().stamp.empty() && !selectedCharacters().empty();
         },
         {},
         QMenu::tr("Shows the selected character as the tile chosen in the Tilesets panel. Its box stays as it is.")});
    actions.add(menu, {"wearNothing",
                       QMenu::tr("Take the Tile O&ff"),
                       {},
                       {},
                       [wear] { wear(QMenu::tr("Take Tile Off"), 0); },
                       [&workspace, selectedCharacters] {
                           const std::vector<Key> keys = selectedCharacters();
                           const std::optional<PlacedObject> first =
                               keys.empty() ? std::nullopt : findObject(workspace.level(), keys.front());
                           return first && first->object->gid != 0;
                       }});

    menu->addSeparator();
    actions.add(menu, {"drawPath",
                       QMenu::tr("Give It a Path"),
                       {"Shift+A"},
                       {},
                       [&] { workspace.bench().drawPath(); },
                       [&workspace, hasObjects] {
                           const Cast& cast = workspace.document().cast();
                           if (!hasObjects() || cast.edition == Edition::One)
                               return false;
                           const std::optional<std::size_t> index =
                               cast.indexOf(workspace.bench().selectedObjects().front());
                           return !index || (cast.scene.characters[*index].role != sim::Role::Hero &&
                                             cast.scene.characters[*index].role != sim::Role::Paddle);
                       },
                       {},
                       QMenu::tr("Draws a line along which the selected objects move.")});
    actions.add(menu, {"pickDestination",
                       QMenu::tr("Pick Where It Leads…"),
                       {},
                       "warp",
                       [&] { pickDestination(workspace, context.files); },
                       [&] { return selectedWarp(workspace.bench()) != nullptr; }});
    actions.add(menu, {"followWarp",
                       QMenu::tr("Follow the Warp"),
                       {},
                       {},
                       [&] { followWarp(workspace, context.files); },
                       [&] {
                           const Thing* warp = selectedWarp(workspace.bench());
                           return warp != nullptr && warp->leadsOn;
                       }});

    menu->addSeparator();
    const auto patternOfSelected = [&workspace] {
        const std::vector<Key>& keys = workspace.bench().selectedObjects();
        const std::optional<PlacedObject> first =
            keys.empty() ? std::nullopt : findObject(workspace.level(), keys.front());
        return first && first->object->pattern && !first->object->pattern->missing ? first->object->pattern : nullptr;
    };
    const Condition isInstance = [patternOfSelected] { return patternOfSelected() != nullptr; };
    actions.add(menu,
                {"saveTemplate",
                 QMenu::tr("Save as Te&mplate…"),
                 {},
                 "template",
                 [&] { saveAsTemplate(&workspace, workspace.bench(), workspace.guard(), context.files.usualFolder()); },
                 [&] { return workspace.bench().selectedObjects().size() == 1; },
                 {},
                 QMenu::tr("Writes the object to a file, from which any map can place more of it.")});
    actions.add(menu, {"placeAgain",
                       QMenu::tr("Place Its Template A&gain"),
                       {},
                       {},
                       [&workspace, patternOfSelected] { placeTemplate(workspace.bench(), patternOfSelected()); },
                       isInstance});
    actions.add(menu, {"detach", QMenu::tr("Detac&h from Template"), {}, {}, on(detachSelection), isInstance});
    actions.shelve({"followWarp", "pickDestination", "drawPath", "", "cut", "copy", "paste", "duplicate", "delete", "",
                    "wallObjects", "wearTile", "wearNothing", "", "saveTemplate", "placeAgain", "detach"},
                   Shelf::ObjectMenu);
}

} // namespace wallsnap
