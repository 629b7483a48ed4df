#include "menus.h"
#include "names.h"
#include "template_dialog.h"
#include "templates.h"
#include "tool_items.h"

#include <QFileInfo>
#include <QSettings>

namespace wallsnap {
namespace {

QStringList shortcutOf(const Kind& kind) {
    return kind.shortcut.empty() ? QStringList() : QStringList{qs(kind.shortcut)};
}

void addToolItems(QMenu* menu, const MenuContext& context, Shelf shelf, const std::vector<ToolItem>& items) {
    Workspace& workspace = context.workspace;
    for (const ToolItem& item : items) {
        Command command = item.commandFor(workspace.toolbox());
        command.run = [&workspace, tool = item.tool, placed = item.placed] {
            // As in Tiled, S selects objects when an object layer is the current one.
            const Layer* layer = workspace.level().layer(workspace.bench().currentLayer());
            const bool onObjects = tool == ToolId::SameTile && layer != nullptr && layer->kind == LayerKind::Objects;
            workspace.toolbox().setTool(onObjects ? ToolId::Select : tool, placed);
        };
        command.shown = context.movesAs(
            item.placed != nullptr ? item.placed->onlyIn
                                   : (paintsSlopes(item.tool) ? std::optional(Movement::Platformer) : std::nullopt));
        context.actions.add(menu, std::move(command), shelf);
    }
}

void addStampItems(QMenu* menu, Actions& actions, Workspace& workspace) {
    Toolbox& toolbox = workspace.toolbox();
    const Condition hasStamp = [&toolbox] { return !toolbox.kit().stamp.empty(); };
    const auto turn = [&toolbox](Turn how) {
        return [&toolbox, how] { toolbox.setStamp(turned(toolbox.kit().stamp, how)); };
    };
    actions.add(menu,
                {"flipX", QMenu::tr("Flip &Horizontally"), {"X"}, "flip-x", turn(Turn::FlipHorizontally), hasStamp},
                Shelf::Stamp);
    actions.add(menu, {"flipY", QMenu::tr("Flip &Vertically"), {"Y"}, "flip-y", turn(Turn::FlipVertically), hasStamp},
                Shelf::Stamp);
    actions.add(menu, {"rotateRight", QMenu::tr("Rotate &Right"), {"Z"}, "rotate", turn(Turn::RotateRight), hasStamp},
                Shelf::Stamp);
    actions.add(menu, {"rotateLeft", QMenu::tr("Rotate &Left"), {"Shift+Z"}, {}, turn(Turn::RotateLeft), hasStamp});
    actions.add(menu,
                {"random",
                 QMenu::tr("Ran&dom Mode"),
                 {"D"},
                 "random",
                 [&toolbox] { toolbox.change([](Kit& kit) { kit.random = !kit.random; }); },
                 {},
                 [&toolbox] { return toolbox.kit().random; },
                 QMenu::tr("Paints each cell with one tile of the stamp, picked by chance.")},
                Shelf::Stamp);
    QMenu* keep = menu->addMenu(QMenu::tr("&Keep in Slot"));
    QMenu* recall = menu->addMenu(QMenu::tr("&Take from Slot"));
    for (std::size_t i = 0; i < StampSlots::kCount; ++i) {
        const QString n = QString::number(i + 1);
        const auto guarded = [&workspace](const std::function<void()>& run) {
            return [&workspace, run] {
                if (const QString why = failureOf(run); !why.isEmpty())
                    workspace.canvas().tell(why);
            };
        };
        actions.add(keep, {"keepStamp" + n,
                           QMenu::tr("Slot &%1").arg(n),
                           {"Ctrl+" + n},
                           {},
                           guarded([&toolbox, i] { toolbox.stampSlots.keep(i, toolbox.kit().stamp); }),
                           hasStamp});
        actions.add(recall, {"takeStamp" + n,
                             QMenu::tr("Slot &%1").arg(n),
                             {n},
                             {},
                             guarded([&toolbox, i] { toolbox.setStamp(toolbox.stampSlots.at(i)); }),
                             [&toolbox, i] { return toolbox.stampSlots.has(i); }});
    }
}

/// Those that the map uses, and any other from its file.
void addTemplateItems(QMenu* menu, const MenuContext& context) {
    Workspace& workspace = context.workspace;
    menu->menuAction()->setToolTip(QMenu::tr("Place a template"));
    context.actions.shelve(menu->menuAction(), Shelf::Templates);
    QAction* fromFile = context.actions.add(menu, {"placeTemplate", QMenu::tr("From a &File…"), {}, {}, [&] {
                                                       chooseTemplateToPlace(&workspace, workspace.bench(),
                                                                             context.files.usualFolder());
                                                   }});
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, fromFile, &workspace] {
        menu->clear();
        for (const Shared<Template>& pattern : templatesOf(workspace.level()))
            menu->addAction(withoutMnemonics(QFileInfo(qs(pattern->path)).completeBaseName()),
                            [&workspace, pattern] { placeTemplate(workspace.bench(), pattern); });
        menu->addAction(fromFile);
    });
}

void addSnapItems(QMenu* menu, Actions& actions, Toolbox& toolbox) {
    for (const auto& [name, text, value] : {std::tuple{"pixels", QMenu::tr("To Whole &Pixels"), Snap::Pixels},
                                            {"grid", QMenu::tr("To the &Grid"), Snap::Grid},
                                            {"free", QMenu::tr("To &Quarter Pixels"), Snap::Free}}) {
        const auto choose = [&toolbox, own = name, snap = value] {
            toolbox.change([snap](Kit& kit) { kit.snap = snap; });
            QSettings().setValue("edit/snap", own);
        };
        actions.add(menu, {QString("snap.") + name, text, {}, {}, choose, {}, [&toolbox, snap = value] {
                               return toolbox.kit().snap == snap;
                           }});
        if (QSettings().value("edit/snap") == name)
            choose();
    }
}

} // namespace

void fillToolsMenu(QMenu* menu, const MenuContext& context) {
    Actions& actions = context.actions;
    Toolbox& toolbox = context.workspace.toolbox();
    const QString buttons = QMenu::tr("Left paints; right paints walkable, or picks up tiles. ");
    const QString selecting = QMenu::tr("Shift adds, Ctrl subtracts. Drag a selection to move its tiles.");
    addToolItems(
        menu, context, Shelf::Painting,
        {{ToolId::Select,
          "select",
          QMenu::tr("Select &Objects"),
          {"V"},
          QMenu::tr(
              "Drag a character or object to move it, or a handle to size, shape or turn it. Ctrl switches snapping.")},
         {ToolId::Brush, "brush", QMenu::tr("&Brush"), {"B"}, buttons + QMenu::tr("Shift+click draws a line.")},
         {ToolId::Line, "line", QMenu::tr("&Line"), {"L"}, buttons},
         {ToolId::Rectangle,
          "rectangle",
          QMenu::tr("&Rectangle"),
          {"P"},
          buttons + QMenu::tr("Ctrl leaves it hollow, Shift makes a square.")},
         {ToolId::Ellipse,
          "ellipse",
          QMenu::tr("Elli&pse"),
          {"C"},
          buttons + QMenu::tr("Ctrl leaves it hollow, Shift makes a circle.")},
         {ToolId::Fill, "fill", QMenu::tr("&Fill"), {"F"}, buttons + QMenu::tr("Shift fills the selection.")},
         {ToolId::Eraser,
          "eraser",
          QMenu::tr("&Eraser"),
          {"E"},
          QMenu::tr("Removes painted walls, or the tiles of the current layer.")},
         {ToolId::Terrain,
          "terrain",
          QMenu::tr("&Terrain Brush"),
          {"T"},
          QMenu::tr("Paints the terrain that is chosen in the Terrains panel. Right erases.")}});
    addToolItems(menu, context, Shelf::Selecting,
                 {{ToolId::SelectArea, "select-area", QMenu::tr("Select &Area"), {"R"}, selecting},
                  {ToolId::Wand, "wand", QMenu::tr("Magic &Wand"), {"W"}, selecting},
                  {ToolId::SameTile, "same-tile", QMenu::tr("Select Sa&me Tile"), {"S"}, selecting}});
    menu->addSeparator();
    const QString placing = QMenu::tr("Click to place it in a cell, with Ctrl anywhere. Drag to give it a size.");
    QMenu* place = menu->addMenu(QMenu::tr("Pla&ce"));
    for (const Kind& kind : kinds())
        if ((kind.object() != nullptr || kind.isThing()) && !kind.title.empty())
            addToolItems(place, context, Shelf::Placing,
                         {{ToolId::PlaceKind, qs(kind.name), qs(kind.title), shortcutOf(kind), placing, &kind}});
    addToolItems(place, context, Shelf::Placing,
                 {{ToolId::PlacePoint,
                   "object-point",
                   QMenu::tr("Po&int Object"),
                   {"I"},
                   QMenu::tr("Click to place it in a cell, with Ctrl anywhere.")},
                  {ToolId::PlaceTile, "object-tile", QMenu::tr("&Tile Objects"), {"Shift+T"}, placing},
                  {ToolId::PlaceText, "object-text", QMenu::tr("Te&xt"), {"Shift+X"}, placing}});
    addTemplateItems(place->addMenu(icon("template"), QMenu::tr("Te&mplate")), context);

    QMenu* shapes = menu->addMenu(QMenu::tr("&Draw Shape"));
    addToolItems(shapes, context, Shelf::Shapes, shapeToolItems());
    shapes->addSeparator();
    actions.add(shapes,
                {"drawWalls",
                 QMenu::tr("As &Walls"),
                 {},
                 "overlay",
                 [&toolbox] { toolbox.change([](Kit& kit) { kit.drawsWalls = !kit.drawsWalls; }); },
                 {},
                 [&toolbox] { return toolbox.kit().drawsWalls; },
                 QMenu::tr("Switch it off to draw plain objects, such as areas for your game.")},
                Shelf::ShapeOptions);

    QMenu* inks = menu->addMenu(QMenu::tr("Pa&int With"));
    const auto addInk = [&](const QString& id, const QString& text, const QStringList& keys, Ink ink) {
        actions.add(inks,
                    {"ink." + id,
                     text,
                     keys,
                     id,
                     [&toolbox, ink] { toolbox.setInk(ink); },
                     {},
                     [&toolbox, ink] { return toolbox.kit().ink == ink && !paintsSlopes(toolbox.kit().tool); },
                     {},
                     false,
                     context.movesAs(ink != kArt ? ink->onlyIn : std::nullopt)},
                    Shelf::Inks);
    };
    for (const Kind& kind : kinds())
        if (kind.surface() != Surface::None && !kind.title.empty())
            addInk(qs(kind.name), qs(kind.title), shortcutOf(kind), &kind);
    const QString sloping = QMenu::tr("Drag sideways, and down for one that falls. Right takes it away.");
    addToolItems(inks, context, Shelf::Inks,
                 {{ToolId::Slope, "slope", QMenu::tr("&Slopes"), {"Shift+S"}, sloping},
                  {ToolId::HalfSlope, "half-slope", QMenu::tr("&Gentle Slopes"), {}, sloping}});
    addInk("tiles", QMenu::tr("&Tiles"), {"A"}, kArt);
    QMenu* ways = inks->addMenu(QMenu::tr("Ledges Are &Crossed"));
    for (const auto& [way, text] : {std::pair{sim::Direction::Down, QMenu::tr("&Downwards")},
                                    {sim::Direction::Up, QMenu::tr("&Upwards")},
                                    {sim::Direction::Left, QMenu::tr("To the &Left")},
                                    {sim::Direction::Right, QMenu::tr("To the &Right")}})
        actions.add(ways,
                    {"ledge." + qs(nameOf(way)),
                     text,
                     {},
                     "way-" + qs(nameOf(way)),
                     [&toolbox, own = way] { toolbox.change([own](Kit& kit) { kit.ledgeWay = own; }); },
                     {},
                     [&toolbox, own = way] { return toolbox.kit().ledgeWay == own; },
                     QMenu::tr("The hero can cross a ledge this way, and not back.")},
                    Shelf::LedgeWays);
    const auto resize = [&toolbox](int by) {
        return [&toolbox, by] {
            toolbox.change([by](Kit& kit) { kit.brushSize = std::clamp(kit.brushSize + by, 1, Kit::kLargestBrush); });
        };
    };
    actions.add(menu, {"largerBrush", QMenu::tr("Lar&ger Brush"), {"]"}, {}, resize(1)});
    actions.add(menu, {"smallerBrush", QMenu::tr("Smaller Br&ush"), {"["}, {}, resize(-1)});
    addStampItems(menu->addMenu(QMenu::tr("&Stamp")), actions, context.workspace);
    addSnapItems(menu->addMenu(QMenu::tr("S&nap Objects")), actions, toolbox);
}

} // namespace wallsnap
