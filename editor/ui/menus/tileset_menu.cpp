#include "menus.h"

#include "animation_dialog.h"
#include "self_contained.h"
#include "shape_dialog.h"
#include "terrain_commands.h"
#include "terrain_dialog.h"
#include "tileset_dialog.h"
#include "tileset_marks.h"
#include "wang_draft.h"
#include "worn_tiles.h"

namespace wallsnap {

namespace {

void addWholeTilesetItems(QMenu* menu, const MenuContext& context) {
    Actions& actions = context.actions;
    Workspace& workspace = context.workspace;
    const auto ifTileset = [&workspace](bool (*test)(const Tileset&)) -> Condition {
        return [&workspace, test] {
            const TilesetUse* use = workspace.bench().currentTileset();
            return use != nullptr && !use->tileset->missing && !isAutomapTileset(use->tileset->path) &&
                   test(*use->tileset);
        };
    };
    const auto withFolder = [&context](void (*run)(QWidget*, Workbench&, const QString&)) {
        return [&context, run] { run(&context.workspace, context.workspace.bench(), context.files.usualFolder()); };
    };
    const auto editing = [&workspace](const QString& text, const std::function<void(Level&, Key)>& edit) {
        return [&workspace, text, edit] {
            workspace.document().apply(
                text, [&edit, key = workspace.bench().currentTileset()->key](Level& level) { edit(level, key); });
        };
    };
    const Condition isCollection = ifTileset([](const Tileset& tileset) { return !tileset.image.isSet(); });
    actions.add(menu,
                {"addTileset",
                 QMenu::tr("&Add Tileset…"),
                 {"Ctrl+T"},
                 "add",
                 withFolder(chooseAndAddTileset),
                 {},
                 {},
                 QMenu::tr("From a sheet, or from a .tsx file.")},
                Shelf::Tilesets);
    actions.add(menu,
                {"newCollection", QMenu::tr("New &Collection of Images…"), {}, "image", withFolder(makeCollection)});
    actions.add(menu, {"addImages", QMenu::tr("Add &Images…"), {}, {}, withFolder(addToCollection), isCollection});
    actions.add(menu,
                {"removeImages",
                 QMenu::tr("Remo&ve the Chosen Images"),
                 {},
                 {},
                 [&] { removeChosenImages(&workspace, workspace.bench()); },
                 [&workspace, isCollection] { return isCollection() && !workspace.bench().kit().stamp.empty(); }});
    menu->addSeparator();
    actions.add(menu, {"tilesetSettings",
                       QMenu::tr("Name and Tile Si&ze…"),
                       {},
                       "edit",
                       [&] { editTilesetSettings(&workspace, workspace.bench()); },
                       ifTileset([](const Tileset&) { return true; })});
    actions.add(menu,
                {"saveTileset",
                 QMenu::tr("Save as a &File…"),
                 {},
                 "save",
                 [&] { saveTilesetAs(&workspace, workspace.bench(), workspace.guard(), context.files.usualFolder()); },
                 ifTileset([](const Tileset& tileset) { return tileset.path.empty(); }),
                 {},
                 QMenu::tr("Writes a .tsx that other maps can share.")});
    actions.add(menu, {"embedTileset",
                       QMenu::tr("&Keep a Copy in the Map"),
                       {},
                       {},
                       editing(QMenu::tr("Embed Tileset"), embedTilesets),
                       ifTileset([](const Tileset& tileset) { return !tileset.path.empty(); })});
    actions.add(menu, {"removeTileset",
                       QMenu::tr("&Remove with Its Tiles"),
                       {},
                       "delete",
                       editing(QMenu::tr("Remove Tileset"), removeTilesetKeepingObjects),
                       [&] { return workspace.bench().currentTileset() != nullptr; }});
}

void addTileItems(QMenu* menu, const MenuContext& context) {
    Actions& actions = context.actions;
    Workspace& workspace = context.workspace;
    const Condition hasTiles = [&] { return !workspace.bench().kit().stamp.empty(); };
    for (const auto& [id, text, mark] : {std::tuple{"tiles.solid", QMenu::tr("&Solid"), Mark::Blocked},
                                         {"tiles.walkable", QMenu::tr("&Walkable"), Mark::Walkable},
                                         {"tiles.unmarked", QMenu::tr("&Neither"), Mark::None}})
        actions.add(
            menu,
            {id,
             text,
             {},
             {},
             [&workspace, own = mark] { markStampTiles(workspace.bench(), workspace.bench().kit().stamp, own); },
             hasTiles},
            Shelf::TileMenu);
    actions.shelve({""}, Shelf::TileMenu);
    actions.add(menu,
                {"tiles.shapes",
                 QMenu::tr("S&hapes…"),
                 {},
                 "object-polygon",
                 [&] { editTileShapes(&workspace, workspace.bench(), workspace.bench().kit().stamp); },
                 hasTiles},
                Shelf::TileMenu);
    actions.add(menu,
                {"tiles.animate",
                 QMenu::tr("&Animation…"),
                 {},
                 "animation",
                 [&] { animateTile(&workspace, workspace.bench()); },
                 hasTiles},
                Shelf::TileMenu);
    actions.add(menu,
                {"tiles.probability",
                 QMenu::tr("&Probability…"),
                 {},
                 "random",
                 [&] { editProbability(&workspace, workspace.bench()); },
                 hasTiles},
                Shelf::TileMenu);
}

void addTerrainItems(QMenu* menu, const MenuContext& context) {
    Actions& actions = context.actions;
    Workspace& workspace = context.workspace;
    const Condition hasTerrain = [&] { return chosenTerrain(workspace.bench()).has_value(); };
    const auto withTerrain = [&workspace](const std::function<void(const Terrain&)>& run) {
        return [&workspace, run] {
            if (const std::optional<Terrain> terrain = chosenTerrain(workspace.bench()))
                run(*terrain);
        };
    };
    actions
        .add(menu,
             {"newTerrain",
              QMenu::tr("New &Terrain…"),
              {"Ctrl+Shift+T"},
              "terrain",
              [&] { makeTerrain(&workspace, workspace.bench()); },
              [&] {
                  const TilesetUse* use = workspace.bench().currentTileset();
                  return use != nullptr && use->tileset->tileCount() > 0 && !isAutomapTileset(use->tileset->path);
              },
              {},
              QMenu::tr("Says which tiles of the current tileset join up, for walls or paths.")},
             Shelf::Terrains)
        ->setIconText(QMenu::tr("New Terrain"));
    actions.add(menu,
                {"editTerrain",
                 QMenu::tr("&Edit Terrain…"),
                 {},
                 "edit",
                 withTerrain([&](const Terrain& terrain) { editTerrain(&workspace, workspace.bench(), terrain); }),
                 hasTerrain},
                Shelf::Terrains);
    const auto remove = [&workspace](const Terrain& terrain) {
        workspace.document().apply(QMenu::tr("Remove Terrain"),
                                   [&terrain](Level& level) { removeTerrain(level, terrain); });
    };
    actions.add(menu,
                {"removeTerrain",
                 QMenu::tr("Re&move Terrain"),
                 {},
                 "delete",
                 withTerrain(remove),
                 hasTerrain,
                 {},
                 QMenu::tr("Its tiles stay where they are.")},
                Shelf::Terrains);
    actions.add(menu,
                {"dressWalls",
                 QMenu::tr("&Dress Walls with the Terrain"),
                 {},
                 "wall",
                 [&] { dressWithChosenTerrain(workspace.bench()); },
                 [&workspace, hasTerrain] { return hasTerrain() && canBeDressed(workspace.level()); },
                 {},
                 QMenu::tr("Lays the chosen terrain on all painted walls, and on each that you paint from then on.")});
}

} // namespace

void fillTilesetMenu(QMenu* menu, const MenuContext& context) {
    addWholeTilesetItems(menu, context);
    menu->addSeparator();
    addTileItems(menu->addMenu(QMenu::tr("C&hosen Tiles")), context);
    menu->addSeparator();
    addTerrainItems(menu, context);
    context.actions.shelve({"tilesetSettings", "saveTileset", "embedTileset", "addImages", "newTerrain", "",
                            "newCollection", "", "removeTileset"},
                           Shelf::TilesetMenu);
    context.actions.shelve({"", "tool.object-tile", "wearTile", "newTerrain", "", "removeImages"}, Shelf::TileMenu);
}

} // namespace wallsnap
