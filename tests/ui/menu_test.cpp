#include "suite.h"

#include "driver.h"
#include "layer_edits.h"
#include "materials.h"
#include "quests.h"
#include "wang_draft.h"

#include <QApplication>
#include <QDir>
#include <QListWidget>
#include <QRegularExpression>

namespace wallsnap::test {
namespace {

template <typename... Values>
QString wordsOf(const Values&... values) {
    QString joined;
    (QDebug(&joined).noquote() << ... << values);
    return joined.trimmed();
}

/// One side of the window's state, as text.
using Facet = std::function<QString(Driver&, const QString& id)>;

QString ticked(Driver& ui, const QString& id) {
    return ui.window().commands()[id]->isChecked() ? "on" : "off";
}

QString lastDialog(Driver& ui, const QString& /*id*/) {
    const auto* manual = ui.window().findChild<QDialog*>("manual");
    return manual != nullptr ? manual->windowTitle()
                             : ui.dialogs().join('\n').section(QRegularExpression("\n|<p>"), 0, 0);
}

QString stampText(const Stamp& stamp) {
    QStringList gids;
    for (const Gid gid : stamp.gids)
        gids.append(QString::number(gid, 16));
    return wordsOf(stamp.cols, "wide:", gids.join(' '));
}

QString brush(Driver& ui, const QString& /*id*/) {
    const Kit& kit = ui.workspace().toolbox().kit();
    return wordsOf("size", kit.brushSize, stampText(kit.stamp));
}

QString slot(Driver& ui, const QString& id) {
    return stampText(ui.workspace().toolbox().stampSlots.at(id.right(1).toUInt() - 1));
}

QString clipboard(Driver& ui, const QString& /*id*/) {
    return stampText(ui.workspace().toolbox().clip.value_or(Clip{}).tiles);
}

QString selection(Driver& ui, const QString& /*id*/) {
    QString cells;
    forEachCell({0, 1, 6, 1},
                [&](CellPos at) { cells += ui.workspace().bench().selectedCells().contains(at) ? '#' : '.'; });
    return cells;
}

QString zoom(Driver& ui, const QString& /*id*/) {
    const Camera& camera = ui.canvas().camera();
    const Rect map = ui.level().pixelBounds();
    return camera.centre() == map.centre() && camera.visible().width < 2 * map.width && camera.visible().contains({})
               ? "fitted"
               : wordsOf(camera.zoom());
}

QString tab(Driver& ui, const QString& /*id*/) {
    return ui.document().name();
}

QString playing(Driver& ui, const QString& /*id*/) {
    const PlaySession* play = ui.workspace().play();
    if (play == nullptr)
        return "editing";
    if (play->isPaused())
        return wordsOf("hero at", toPixels(play->run().frame().state.bodies[0].box.left));
    return wordsOf(play->isWatching() ? "watching" : "playing", "from",
                   toPixels(play->run().cast().scene.characters[0].start.left));
}

QString focus(Driver& ui, const QString& id) {
    const QWidget* meant = id == "focusMap" ? &ui.canvas() : &ui.find<QWidget>(id.section('.', 1));
    return meant->isAncestorOf(ui.window().focusWidget()) && !meant->visibleRegion().isEmpty() ? "focused"
                                                                                               : "elsewhere";
}

QString placed(Driver& ui, const QString& /*id*/) {
    const Kit& kit = ui.workspace().toolbox().kit();
    return kit.tool == ToolId::PlaceTemplate ? QFileInfo(qs(kit.pattern->path)).fileName() : QString();
}

QString awaitingPath(Driver& ui, const QString& /*id*/) {
    return wordsOf(ui.workspace().bench().awaitingPath.size());
}

QString world(Driver& ui, const QString& /*id*/) {
    return ui.window().findChild<QDialog*>("world") != nullptr ? "shown" : "";
}

QString layout(Driver& ui, const QString& /*id*/) {
    return ui.find<QWidget>("minimapDock").isHidden() ? "no minimap" : "minimap";
}

QString onDisk(Driver& ui, const QString& /*id*/) {
    return bytesOf(ui.file("level.tmx")) == textOf(ui.level()) ? "saved" : "unsaved";
}

struct Expected {
    const char* ids; ///< A pattern.
    Facet facet;
    const char* value;
};

/// For the commands that do not edit the map. Those that do have theirs in `data/menus`.
std::optional<Expected> expectedOf(const QString& id) {
    const std::vector<Expected> table{{"new", lastDialog, "New Map"},
                                      {"open", lastDialog, "Open Map"},
                                      {"saveAs", lastDialog, "Save Map As"},
                                      {"export|exportAs", lastDialog, "Export"},
                                      {"close", lastDialog, "Save the changes to level.tmx?"},
                                      {"quit", lastDialog, "Save the changes to Dungeon?"},
                                      {"saveReplay", lastDialog, "Save Replay"},
                                      {"watchReplay", lastDialog, "Watch Replay"},
                                      {"runInGame|gameCommand", lastDialog, "Game Command"},
                                      {"setUpGame", lastDialog, "Set Up This Game"},
                                      {"upgrade", lastDialog, "Upgrade to Exact Walls"},
                                      {"saveTileset", lastDialog, "Save Tileset As"},
                                      {"saveTemplate", lastDialog, "Save as Template"},
                                      {"placeTemplate", lastDialog, "Place Template"},
                                      {"newTerrain", lastDialog, "New Terrain"},
                                      {"editTerrain", lastDialog, "Edit Terrain"},
                                      {"placeAgain", placed, "goal.tx"},
                                      {"tileShapes|tiles.shapes", lastDialog, "Shapes of 2 Tiles"},
                                      {"example.orchard", tab, "Orchard"},
                                      {"example.cliffs", tab, "Cliffs"},
                                      {"pasteFigures", lastDialog, "Paste Jump Figures"},
                                      {"example.yard", tab, "yard.tmx"},
                                      {"drawPath", awaitingPath, "1"},
                                      {"pickDestination", lastDialog, "Where Does It Lead?"},
                                      {"followWarp", tab, "cellar.tmx"},
                                      {"world", world, "shown"},
                                      {"manual", lastDialog, "Wallsnap Manual"},
                                      {"searchCommands", lastDialog, "Search Commands"},
                                      {"shortcuts", lastDialog, "Keyboard Shortcuts"},
                                      {"about", lastDialog, "<h3>Wallsnap </h3>"},
                                      {"grid|walls|drawWalls|lastRun|routeJumps|probes|trail", ticked, "off"},
                                      {"reach|jumpPreview|dimOthers|theme\\..*|tool\\..*|ink\\..*|ledge\\..*|random|"
                                       "snap\\..*|pause|slow|ghost|hidePanels",
                                       ticked, "on"},
                                      {"largerBrush", brush, "size 3 2 wide: 1 2"},
                                      {"smallerBrush", brush, "size 1 2 wide: 1 2"},
                                      {"flipX", brush, "size 2 2 wide: 80000002 80000001"},
                                      {"flipY", brush, "size 2 2 wide: 40000001 40000002"},
                                      {"rotateRight", brush, "size 2 1 wide: a0000001 a0000002"},
                                      {"rotateLeft", brush, "size 2 1 wide: 60000002 60000001"},
                                      {"takeStamp.", brush, "size 2 1 wide: 3"},
                                      {"keepStamp.", slot, "2 wide: 1 2"},
                                      {"copy", clipboard, "3 wide: 7 8 0 0 7 0"},
                                      {"selectAll", selection, "######"},
                                      {"selectNone", selection, "......"},
                                      {"invertSelection", selection, "#...##"},
                                      {"zoomIn", zoom, "3"},
                                      {"zoomOut", zoom, "1.5"},
                                      {"zoomNormal", zoom, "1"},
                                      {"fit", zoom, "fitted"},
                                      {"example.dungeon|nextMap|previousMap", tab, "Dungeon"},
                                      {"example.bricks", tab, "Brick Breaker"},
                                      {"example.classic-faults", tab, "Faults of the Classic Method"},
                                      {"play|restart", playing, "playing from 2"},
                                      {"playFromPointer", playing, "playing from 50"},
                                      {"showRoute|showDeadEnd", playing, "watching from 2"},
                                      {"stop", playing, "editing"},
                                      {"stepBack", playing, "hero at 18"},
                                      {"stepForward", playing, "hero at 20"},
                                      {"panel\\..*|focusMap", focus, "focused"},
                                      {"resetLayout", layout, "minimap"},
                                      {"save", onDisk, "saved"}};
    for (const Expected& row : table)
        if (QRegularExpression(QRegularExpression::anchoredPattern(row.ids)).match(id).hasMatch())
            return row;
    return std::nullopt;
}

/// A state in which the command has something to do: `start.tmx` with tile 12 painted into its corner, the layer
/// Props, the hero and three by two cells selected, and tiles 1 and 2 on the brush.
void prepare(Driver& ui, const QString& id) {
    Workspace& workspace = ui.workspace();
    ui.paint({4, 4}, {4, 4});
    writeFile(ui.file("stone.png"), bytesOf(":/examples/stone.png"));
    writeFile(ui.file("level.tmx"), bytesOf(dataPath("menus/start.tmx")));
    ui.window().start({ui.file("level.tmx")});
    Driver::settle();
    workspace.toolbox().setStamp({1, 1, {12}, ui.level().tilesets});
    ui.paint({5, 0}, {5, 0});
    for (std::size_t i = 0; i < StampSlots::kCount; ++i)
        workspace.toolbox().stampSlots.keep(i, {1, 1, {3}, ui.level().tilesets});
    workspace.toolbox().setStamp({2, 1, {1, 2}, ui.level().tilesets});
    ui.key("]");
    ui.canvas().zoomTo(2);
    ui.hover(ui.at(Point{56, 40}));
    workspace.bench().selectCells(CellSelection().combined({{1, 1, 3, 2}}, CellSelection::Mode::Replace));
    const QMap<QString, QStringList> before{{"redo", {"undo"}},
                                            {"paste", {"selectNone", "copy"}},
                                            {"pasteInPlace", {"cut", "addTileLayer"}},
                                            {"wearNothing", {"wearTile"}},
                                            {"theme.system", {"theme.dark"}},
                                            {"tool.brush", {"tool.fill"}},
                                            {"ink.tiles", {"ink.wall"}},
                                            {"ledge.down", {"ledge.up"}},
                                            {"snap.pixels", {"snap.grid"}},
                                            {"focusMap", {"panel.layers"}},
                                            {"tiles.unmarked", {"tiles.solid"}},
                                            {"addImages", {"newCollection"}},
                                            {"removeImages", {"newCollection"}},
                                            {"embedTileset", {"saveTileset"}},
                                            {"detach", {"saveTemplate"}},
                                            {"placeAgain", {"saveTemplate", "tool.select"}}};
    QDir().mkpath(ui.file("art"));
    writeFile(ui.file("art/walls.png"), bytesOf(":/examples/walls.png"));
    const QMap<QString, QString> paths{{"newCollection", "art/walls.png"},
                                       {"addImages", "stone.png"},
                                       {"saveTileset", "stone.tsx"},
                                       {"saveTemplate", "goal.tx"}};
    for (const QString& each : before[id] + (id.startsWith("save") ? QStringList() : QStringList{id}))
        if (paths.contains(each))
            ui.answerPath(ui.file(paths[each]));
    if (id == "detach" || id == "placeAgain" || id == "drawPath")
        workspace.bench().selectObjects({ui.document().cast().keys.at(1)});
    if (QStringList{"editTerrain", "removeTerrain", "dressWalls"}.contains(id))
        ui.document().apply("Terrain", [](Level& level) {
            WangDraft draft = WangDraft::startedIn(*level.tilesets[0].tileset);
            draft.drop(
                wangLayouts().front(), [](CellPos place) { return place.row * 8 + place.col; }, 1);
            draft.store(level, level.tilesets[0].key, 0);
            paintSurface(level, *standardRules(), {&kindNamed("wall")}, {{2, 1, 3, 2}});
        });
    for (const QString& first : before[id])
        ui.choose(first);
    if (id == "upgrade")
        ui.document().apply("Old", [](Level& level) {
            editMap(level, [](Node& map) { setProperty(map, {"wallsnap.format", "int", "1"}); });
        });
    if (!ui.window().commands()[id]->isVisible()) {
        ui.document().apply("Side", turnToTheSide);
        Driver::settle();
    }
    if (id == "wallObjects") {
        workspace.toolbox().setStamp({1, 1, {1}, ui.level().tilesets});
        ui.choose("tool.object-tile");
        ui.paint({4, 0}, {4, 0});
    }
    if (id == "resetLayout")
        ui.find<QWidget>("minimapDock").hide();
    if (id == "pickDestination" || id == "followWarp") {
        ui.choose("example.yard");
        workspace.bench().selectObjects({objectOfType(ui.level(), "warp")});
    }
    if (id == "showDeadEnd")
        ui.open(drawnLevel({"H.k.K.G", "K######"}), "keys.tmx");
    if (id == "showRoute" || id == "showDeadEnd")
        QVERIFY(ui.checked());
    if (QStringList{"stop", "pause", "stepBack", "stepForward", "slow", "restart", "saveReplay"}.contains(id))
        ui.key("F5");
    if (QStringList{"stepBack", "stepForward", "restart"}.contains(id))
        ui.steer(Qt::Key_Right, 9);
    if (id == "stepForward")
        ui.key(",");
    if (QStringList{"resize", "offset", "renameLayer", "tiles.probability"}.contains(id))
        ui.answerKeys("3");
    if (id == "tilesetSettings")
        ui.answerKeys("Wide\t32");
    if (id == "tiles.animate")
        ui.answerButton("OK");
    if (id == "addTileset") {
        ui.answerPath(ui.file("stone.png"));
        ui.answerKeys("Halves\t64\t24");
    }
    if (id == "solidLayers")
        ui.answer([](QWidget& dialog) {
            dialog.findChild<QListWidget*>()->item(1)->setCheckState(Qt::Checked);
            clickButton(dialog, "OK");
        });
}

} // namespace

class MenuTest : public QObject {
    Q_OBJECT
private slots:
    void everyItemDoesItsJobAndEveryEditUndoes_data() {
        QTest::addColumn<QString>("id");
        const Driver ui;
        for (const Actions::Entry& entry : ui.window().commands().all())
            QTest::newRow(qPrintable(entry.command.id)) << entry.command.id;
    }
    void everyItemDoesItsJobAndEveryEditUndoes() {
        QFETCH(QString, id);
        Driver ui;
        prepare(ui, id);
        const std::optional<Expected> expected = expectedOf(id);
        const QString before = qs(textOf(ui.level()));
        QVERIFY(ui.window().commands()[id]->isEnabled());
        QVERIFY(!expected || expected->facet(ui, id) != expected->value);
        const Document& document = ui.document();
        ui.choose(id);
        if (expected) {
            QCOMPARE(expected->facet(ui, id), expected->value);
        } else {

            QVERIFY2(QFile::exists(dataPath("menus/" + id + ".tmx")), "Give it a map there, or a row in expectedOf");
            QCOMPARE(qs(textOf(ui.level())), qs(bytesOf(dataPath("menus/" + id + ".tmx"))));
            ui.key(id == "undo" ? "Ctrl+Y" : "Ctrl+Z");
        }
        QCOMPARE(qs(textOf(document.level())), before);
    }

    void noTwoCommandsShareAKey() {
        const Driver ui;
        std::set<std::pair<QString, bool>> taken;
        for (const Actions::Entry& entry : ui.window().commands().all())
            for (const QString& keys : entry.command.keys)
                QVERIFY2(taken.emplace(keys, entry.command.forPlay).second, qPrintable(keys));
    }

    void theCommandSearchRunsWhatItFinds() {
        Driver ui;
        ui.answerKeys("layer add object");
        ui.key("Ctrl+Shift+P");
        QCOMPARE(ui.document().history().undoText(), "Add Object Layer");
    }
};

WALLSNAP_SUITE(MenuTest)

} // namespace wallsnap::test

#include "menu_test.moc"
