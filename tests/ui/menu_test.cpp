#include "suite.h"

#include "driver.h"

#include <QApplication>
#include <QDockWidget>
#include <QRegularExpression>

namespace wallsnap::test {
namespace {

/// What a command may change, as text to compare.
QMap<QString, QString> facetsOf(Driver& ui) {
    Workspace& workspace = ui.workspace();
    const Kit& kit = workspace.toolbox().kit();
    const PlaySession* play = workspace.play();
    const auto text = [](const auto&... values) {
        QString joined;
        (QDebug(&joined) << ... << values);
        return joined;
    };
    QStringList ticked;
    for (const Actions::Entry& entry : ui.window().commands().all())
        if (entry.action->isChecked())
            ticked.append(entry.command.id);
    return {{"level", qs(textOf(ui.level()))},
            {"dialog", text(ui.dialogs().size(), ui.window().findChildren<QDialog*>("manual").size())},
            {"tick", ticked.join(' ')},
            {"kit", text(kit.brushSize, kit.stamp.gids, static_cast<int>(kit.ink))},
            {"slots", text(std::ranges::count(workspace.toolbox().savedStamps, kit.stamp))},
            {"clip", text(workspace.toolbox().clip.has_value())},
            {"selection", text(workspace.bench().selectedCells().region().size())},
            {"zoom", text(ui.canvas().camera().zoom())},
            {"tab", ui.document().name()},
            {"play", text(play != nullptr ? play->run().tick() < 3 ? 1 : 1 + play->run().tick() : 0)},
            {"focus", text(ui.window().focusWidget())},
            {"layout", text(ui.find<QWidget>("minimapDock").isHidden())},
            {"saved", text(ui.document().isModified(), ui.window().isVisible())}};
}

/// The facet that each command must change, by a pattern of its id.
QString facetOf(const QString& id) {
    const std::vector<std::pair<const char*, const char*>> table{
        {"undo|redo|cut|paste.*|duplicate.*|delete.*|wear.*|mark.*|resize|offset|crop|.*Layer|reload", "level"},
        {"new|open|saveAs|export.*|close|quit|addTileset|solidLayers|.*Replay|runInGame|gameCommand|manual|"
         "searchCommands|shortcuts|about",
         "dialog"},
        {"grid|walls|reach|lastRun|dimOthers|theme\\..*|tool\\..*|ink\\..*|random|snap\\..*|pause|slow|probes|trail|"
         "ghost",
         "tick"},
        {".*Brush|flip.|rotate.*|takeStamp.", "kit"},
        {"keepStamp.", "slots"},
        {"copy", "clip"},
        {"select.*|invertSelection", "selection"},
        {"zoom.*|fit", "zoom"},
        {"example\\..*|nextMap|previousMap", "tab"},
        {"play.*|showRoute|stop|step.*|restart", "play"},
        {"panel\\..*|focusMap", "focus"},
        {"resetLayout", "layout"},
        {"save", "saved"}};
    for (const auto& [pattern, facet] : table)
        if (QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(id).hasMatch())
            return facet;
    return {};
}

/// A state in which the command has something to do.
void prepare(Driver& ui, const QString& id) {
    Workspace& workspace = ui.workspace();
    ui.paint({10, 10}, {10, 10});
    ui.open(loadLevel(":/examples/dungeon.tmx"));
    ui.paint({12, 12}, {12, 12});
    workspace.bench().setCurrentLayer(ui.level().layers[1]->key);
    workspace.toolbox().savedStamps.fill({1, 1, {3}, ui.level().tilesets});
    workspace.toolbox().setStamp({2, 1, {1, 2}, ui.level().tilesets});
    ui.key("]");
    ui.key("Ctrl++");
    workspace.bench().selectCells(CellSelection().combined({{4, 3, 6, 6}}, CellSelection::Mode::Replace));
    if (id == "markBlocked")
        workspace.bench().setCurrentLayer(ui.level().layers[0]->key);
    if (id == "pasteInPlace")
        ui.key("Ctrl+X");
    if (id == "paste") {
        ui.key("Esc");
        ui.key("Ctrl+C");
    }
    const QMap<QString, QString> before{{"redo", "undo"},
                                        {"wearNothing", "wearTile"},
                                        {"theme.system", "theme.dark"},
                                        {"tool.brush", "tool.fill"},
                                        {"ink.tiles", "ink.wall"},
                                        {"snap.pixels", "snap.grid"},
                                        {"focusMap", "panel.layers"}};
    if (before.contains(id))
        ui.choose(before[id]);
    if (id == "resetLayout")
        ui.find<QWidget>("minimapDock").hide();
    if (id == "showRoute")
        QVERIFY(ui.checked());
    if (QStringList{"stop", "pause", "stepBack", "stepForward", "slow", "restart", "saveReplay"}.contains(id)) {
        ui.key("F5");
        ui.steer(Qt::Key_Right, 9);
    }
    if (QStringList{"resize", "offset", "renameLayer"}.contains(id))
        ui.answerKeys("5");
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
        const QString facet = facetOf(id);
        Driver ui;
        prepare(ui, id);
        const QMap<QString, QString> before = facetsOf(ui);
        QVERIFY2(before.contains(facet), "Say in facetOf what this command changes");
        QVERIFY(ui.window().commands()[id]->isEnabled());
        ui.choose(id);
        QVERIFY(facetsOf(ui)[facet] != before[facet]);
        if (facet == "level")
            ui.key(id == "undo" ? "Ctrl+Y" : "Ctrl+Z");
        if (facet != "tab" && id != "quit")
            QCOMPARE(facetsOf(ui)["level"], before["level"]);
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

    void aMonkeyBreaksNothing() {
        const int events =
            qEnvironmentVariableIsSet("WALLSNAP_MONKEY") ? qEnvironmentVariableIntValue("WALLSNAP_MONKEY") : 20'000;
        Driver ui;
        Dice dice(static_cast<std::uint32_t>(qEnvironmentVariableIntValue("WALLSNAP_SEED")));
        const std::vector<Actions::Entry>& commands = ui.window().commands().all();
        const std::array buttons{Qt::LeftButton, Qt::LeftButton, Qt::LeftButton, Qt::RightButton, Qt::MiddleButton};
        const std::array keys{Qt::Key_Left,  Qt::Key_Right,  Qt::Key_Up,     Qt::Key_Down,
                              Qt::Key_Space, Qt::Key_Escape, Qt::Key_Return, Qt::Key_7};
        const std::array<Qt::KeyboardModifiers, 4> held{Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier,
                                                        Qt::ControlModifier};
        QPointer<QWidget> pressed;
        Qt::MouseButton button = Qt::NoButton;
        for (int i = 0; i < events; ++i) {
            const QList<QWidget*> controls =
                dice.pick(ui.window().findChildren<QDockWidget*>())->widget()->findChildren<QWidget*>();
            QWidget* target = dice.oneIn(5) && !controls.isEmpty() ? dice.pick(controls) : &ui.canvas();
            target = !pressed.isNull() ? pressed.data() : target;
            const QPoint at(dice.roll(-9, target->width() + 9), dice.roll(-9, target->height() + 9));
            const int kind = dice.roll(0, 9);
            if (!target->isVisible() || target->window() != &ui.window()) {
                pressed = nullptr;
            } else if (kind < 3) {
                sendMouse(*target, QEvent::MouseMove, at, target == &ui.canvas() ? button : Qt::NoButton,
                          dice.pick(held));
            } else if (kind < 6 && !pressed.isNull()) {
                pressed = nullptr;
                sendMouse(*target, QEvent::MouseButtonRelease, at, std::exchange(button, Qt::NoButton));
            } else if (kind < 6) {
                pressed = target;
                sendMouse(*target, QEvent::MouseButtonPress, at, button = dice.pick(buttons), dice.pick(held));
            } else if (kind < 8) {
                QTest::keyEvent(dice.oneIn(2) ? QTest::Press : QTest::Release, target, dice.pick(keys));
            } else if (const Actions::Entry entry = dice.pick(commands); entry.command.id != "manual" &&
                                                                         entry.command.id != "quit" &&
                                                                         !entry.command.id.startsWith("theme")) {
                if (entry.command.id == "close" && ui.document().isModified())
                    ui.answerButton("Discard");
                entry.action->trigger();
            }
            if (QWidget* popup = QApplication::activePopupWidget())
                popup->close();
            if (i % 8 == 0)
                QApplication::processEvents();
        }
        for (int tab = 0; tab < ui.workspace().count(); ++tab) {
            const Document& document = ui.workspace().canvasAt(tab).map().document();
            QVERIFY(document.terrain() == terrainOf(document.level()));
            QCOMPARE(textOf(parse(textOf(document.level()))), textOf(document.level()));
        }
    }
};

WALLSNAP_SUITE(MenuTest)

} // namespace wallsnap::test

#include "menu_test.moc"
