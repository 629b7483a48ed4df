#include "figures_dialog.h"
#include "game_dialog.h"
#include "map_dialogs.h"
#include "map_edits.h"
#include "menus.h"
#include "picking.h"
#include "shape_dialog.h"
#include "tileset_marks.h"
#include "upgrade_dialog.h"
#include "world_window.h"

namespace wallsnap {
namespace {

/// The tiles that the user points at: those of the selected cells, else the topmost under the pointer, else the stamp.
Stamp tilesMeant(Workspace& workspace) {
    const Workbench& bench = workspace.bench();
    const std::optional<Point> at = workspace.canvas().pointerPosition();
    if (const Layer* layer = bench.level().layer(bench.currentLayer());
        layer != nullptr && !bench.selectedCells().empty())
        return capture(bench.level(), layer->cells, bench.selectedCells().region());
    Stamp stamp = at ? Stamp{} : bench.kit().stamp;
    for (const PlacedLayer& placed : at ? flatten(bench.level().layers) : std::vector<PlacedLayer>())
        if (const Gid gid = placed.layer->cells.at(cellAt(*at - placed.offset, bench.level().tileSize));
            gid != 0 && placed.visible && !bench.meaning().isSolid(placed.layer->key))
            stamp = {1, 1, {gid}, bench.level().tilesets};
    if (const std::optional<PlacedObject> placed =
            at ? findObject(bench.level(), objectAt(bench.document(), *at, 0)) : std::nullopt;
        placed && placed->object->gid != 0 && !bench.document().cast().indexOf(placed->object->key))
        // A tileset that lies inside a template cannot be edited.
        if (const Tileset* own = bench.level().tileOf(*placed->object).tileset;
            own != nullptr && (!placed->object->gidFromTemplate || !own->path.empty()))
            stamp = {1, 1, {placed->object->gid}, bench.level().tilesetsOf(*placed->object)};
    return stamp;
}

} // namespace

void fillMapMenu(QMenu* menu, const MenuContext& context) {
    Actions& actions = context.actions;
    Workspace& workspace = context.workspace;
    const QString which =
        QMenu::tr("For the tiles in the selection, else the one under the pointer, else the chosen ones.");
    actions.add(menu, {"markBlocked",
                       QMenu::tr("This Tile Is &Solid Everywhere"),
                       {"M"},
                       {},
                       [&] { markStampTiles(workspace.bench(), tilesMeant(workspace), Mark::Blocked); },
                       {},
                       {},
                       which});
    actions.add(menu, {"markWalkable",
                       QMenu::tr("This Tile Is &Walkable Everywhere"),
                       {"Shift+M"},
                       {},
                       [&] { markStampTiles(workspace.bench(), tilesMeant(workspace), Mark::Walkable); },
                       {},
                       {},
                       which});
    actions.add(menu, {"tileShapes",
                       QMenu::tr("Edit This Tile's S&hapes…"),
                       {"K"},
                       {},
                       [&] { editTileShapes(&workspace, workspace.bench(), tilesMeant(workspace)); },
                       {},
                       {},
                       which});
    actions.add(menu,
                {"setUpGame",
                 QMenu::tr("Set Up This &Game…"),
                 {"Ctrl+Shift+G"},
                 {},
                 [&] { setUpGame(workspace.canvas()); },
                 {},
                 {},
                 QMenu::tr("Says once, for all of a game's maps, what their layers, objects and properties mean.")});
    actions
        .add(menu,
             {"world",
              QMenu::tr("Show the Worl&d"),
              {"Ctrl+Shift+W"},
              "world",
              [&] { showWorld(workspace, context.files); },
              [&] { return !workspace.document().path().isEmpty(); },
              {},
              QMenu::tr("All the game's maps as pictures, with their warps.")},
             Shelf::Maps)
        ->setIconText(QMenu::tr("World"));
    actions.add(menu, {.id = "pasteFigures",
                       .text = QMenu::tr("Paste &Jump Figures…"),
                       .run = [&] { pasteFigures(&workspace, workspace.bench()); },
                       .tip = QMenu::tr("Gives the hero the jump that it has in Godot, Phaser or Python Arcade."),
                       .shown = context.movesAs(Movement::Platformer)});
    actions.add(menu, {"solidLayers", QMenu::tr("Choose Solid &Layers…"), {}, {}, [&] {
                           solidLayersDialog(&workspace, workspace.bench());
                       }});
    actions.add(menu, {"upgrade",
                       QMenu::tr("&Upgrade to Exact Walls…"),
                       {},
                       {},
                       [&] { upgradeDialog(&workspace, workspace.bench()); },
                       [&] { return workspace.bench().meaning().edition() == Edition::One; }});
    menu->addSeparator();
    actions.add(menu, {"resize",
                       QMenu::tr("&Resize…"),
                       {},
                       {},
                       [&] { resizeMapDialog(&workspace, workspace.bench()); },
                       [&] { return !workspace.level().infinite; }});
    actions.add(menu,
                {"offset", QMenu::tr("&Offset…"), {}, {}, [&] { offsetMapDialog(&workspace, workspace.bench()); }});
    actions.add(menu, {"crop",
                       QMenu::tr("&Crop to Selection"),
                       {},
                       {},
                       [&] {
                           const CellRect area = workspace.bench().selectedCells().bounds();
                           workspace.bench().selectCells({});
                           workspace.bench().applyLarge(QMenu::tr("Crop"),
                                                        [area](Level& level, Progress*) { cropMap(level, area); });
                       },
                       [&] { return !workspace.bench().selectedCells().empty(); }});
}

} // namespace wallsnap
