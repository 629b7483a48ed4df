#include "driver.h"
#include "quests.h"
#include "world_file.h"
#include "world_view.h"

#include <QJsonDocument>
#include <QLabel>
#include <QTest>

namespace wallsnap::test {
namespace {

/// Opens a.tmx, which leads to b.tmx. Nothing leads to c.tmx, whose own warp is broken.
void openGame(Driver& ui) {
    DrawnGame game({{"H.1"}, {"1.G"}, {"2.."}});
    give(game.maps.at("c.tmx"), objectOfType(game.maps.at("c.tmx"), "warp"), {{"map", "string", "gone.tmx"}});
    game.saveIn(ui.file("."));
    ui.window().start({ui.file("a.tmx")});
    Driver::settle();
}

WorldView& viewIn(const Driver& ui) {
    return ui.find<WorldView>("worldView");
}

const WorldSurvey::Map* mapNamed(const Driver& ui, const QString& name) {
    const auto& maps = viewIn(ui).survey().maps;
    const auto found = std::ranges::find(maps, ui.file(name), &WorldSurvey::Map::file);
    return found != maps.end() ? &*found : nullptr;
}

void dragMap(const Driver& ui, const QString& name, QPoint by) {
    WorldView& view = viewIn(ui);
    const QPointF centre = QRectF(mapNamed(ui, name)->place).center();
    const QPoint from = view.camera().toView(Point{centre.x(), centre.y()}).toPoint();
    sendMouse(view, QEvent::MouseButtonPress, from, Qt::LeftButton);
    sendMouse(view, QEvent::MouseMove, from + by * view.camera().zoom(), Qt::LeftButton);
    sendMouse(view, QEvent::MouseButtonRelease, from + by * view.camera().zoom(), Qt::LeftButton);
}

void press(const Driver& ui, const QString& button) {
    clickButton(ui.find<QWidget>("world"), button);
}

std::optional<QPoint> cornerIn(const QString& world, const QString& map) {
    for (const WorldFile::Entry& entry : WorldFile::read(world).entries())
        if (QFileInfo(entry.file).fileName() == map)
            return entry.corner;
    return std::nullopt;
}

} // namespace

class WorldsTest : public QObject {
    Q_OBJECT

private slots:
    void everyMapIsShownWithItsWarpsAndItsFaults() {
        Driver ui;
        openGame(ui);
        writeFile(ui.file("d.tmx"), "<map");
        ui.key("Ctrl+Shift+W");
        QTRY_COMPARE(viewIn(ui).survey().maps.size(), 4U);
        QVERIFY(mapNamed(ui, "a.tmx")->isStart && !mapNamed(ui, "a.tmx")->picture.isNull());
        QCOMPARE(&viewIn(ui).survey().maps.at(mapNamed(ui, "a.tmx")->warps.at(0).map.value_or(9)),
                 mapNamed(ui, "b.tmx"));
        QVERIFY(mapNamed(ui, "b.tmx")->hasGoal && !mapNamed(ui, "b.tmx")->isCutOff);
        QVERIFY(mapNamed(ui, "c.tmx")->isCutOff && mapNamed(ui, "c.tmx")->warps.at(0).fault.contains("gone.tmx"));
        QVERIFY(!mapNamed(ui, "d.tmx")->fault.isEmpty());
        dragMap(ui, "b.tmx", {});
        press(ui, "Open");
        QCOMPARE(ui.document().name(), "b.tmx");
    }

    void aDragSavesTheWorldKeepsWhatElseItSaysAndUndoes() {
        Driver ui;
        openGame(ui);
        const QString file = ui.file("land.world");
        writeFile(
            file,
            R"({"maps": [{"fileName": "a.tmx", "x": 0, "y": 0, "mine": 7}, {"fileName": "b.tmx", "x": 200, "y": 0}], "type": "world"})");
        ui.key("Ctrl+Shift+W");
        QTRY_VERIFY(mapNamed(ui, "b.tmx"));
        QCOMPARE(mapNamed(ui, "b.tmx")->place, QRect(200, 0, 48, 16));
        dragMap(ui, "b.tmx", {-150, 0});
        QCOMPARE(cornerIn(file, "b.tmx"), QPoint(48, 0)); // It has snapped to the side of a.tmx.
        QCOMPARE(QJsonDocument::fromJson(QByteArray::fromStdString(bytesOf(file)))["maps"][0]["mine"].toInt(), 7);
        press(ui, "Undo");
        QCOMPARE(cornerIn(file, "b.tmx"), QPoint(200, 0));
    }

    void aWorldFileOpensWithItsPatternsAndADamagedOneIsNamed() {
        Driver ui;
        for (const char* name : {"m1_0.tmx", "m2_3.tmx", "other.tmx"})
            writeFile(ui.file(name), textOf(drawnLevel({"..."})));
        writeFile(
            ui.file("p.world"),
            R"json({"patterns": [{"regexp": "m(\\d+)_(\\d+)\\.tmx", "multiplierX": 48, "multiplierY": 16, "offsetX": 5}]})json");
        ui.answerPath(ui.file("p.world"));
        ui.choose("open");
        QTRY_COMPARE(viewIn(ui).survey().maps.size(), 2U);
        QCOMPARE(mapNamed(ui, "m2_3.tmx")->place.topLeft(), QPoint(101, 48));
        const std::string before = bytesOf(ui.file("p.world"));
        dragMap(ui, "m2_3.tmx", {40, 40});
        QCOMPARE(bytesOf(ui.file("p.world")), before);
        writeFile(ui.file("p.world"), "{\"maps\": [");
        QTRY_VERIFY(ui.find<QLabel>("worldStatus").text().contains("p.world"));
    }

    void aWorldFileReadsTheSameHoweverItWasSaved() {
        const Driver ui;
        const std::string clean = "{\n \"maps\": [{\"fileName\": \"a.tmx\", \"x\": 3, \"y\": -4}]\n}";
        for (const std::string& text :
             {clean, "\xef\xbb\xbf" + clean, qs(clean).replace("\n", "\r\n").toStdString() + "\r\n\r\n"}) {
            writeFile(ui.file("w.world"), text);
            QCOMPARE(cornerIn(ui.file("w.world"), "a.tmx"), QPoint(3, -4));
        }
    }

    void renamingAMapMendsTheWarpsToItAndUndoes() {
        Driver ui;
        openGame(ui);
        const std::string before = bytesOf(ui.file("a.tmx"));
        ui.key("Ctrl+Shift+W");
        QTRY_VERIFY(mapNamed(ui, "b.tmx"));
        dragMap(ui, "b.tmx", {});
        ui.answerKeys("c");
        press(ui, "Rename…");
        QVERIFY(ui.dialogs().join(' ').contains("There is a c.tmx already"));
        ui.answerKeys("cave & <pit>");
        press(ui, "Rename…");
        QVERIFY(!QFile::exists(ui.file("b.tmx")));
        QCOMPARE(ui.document().cast().things.at(0).destination.map, "cave & <pit>.tmx");
        QVERIFY(!ui.document().isModified() && ui.checked() && ui.workspace().map().inspection().route());
        press(ui, "Undo");
        QVERIFY(QFile::exists(ui.file("b.tmx")));
        QCOMPARE(bytesOf(ui.file("a.tmx")), before);
    }

    void aNameThatWouldMisleadAWarpIsRefused() {
        Driver ui;
        DrawnGame game({{"H.1"}, {"1.G"}});
        give(game.first(), objectOfType(game.first(), "warp"), {{"map", "string", "b"}});
        game.saveIn(ui.file("."));
        QVERIFY(QFile::copy(ui.file("b.tmx"), ui.file("hall.tmx")) &&
                QFile::rename(ui.file("b.tmx"), ui.file("b.tmj")));
        ui.window().start({ui.file("a.tmx")});
        Driver::settle();
        ui.key("Ctrl+Shift+W");
        QTRY_VERIFY(mapNamed(ui, "b.tmj"));
        dragMap(ui, "b.tmj", {});
        ui.answerKeys("hall");
        press(ui, "Rename…");
        QVERIFY(ui.dialogs().join(' ').contains("would then lead to another map") && QFile::exists(ui.file("b.tmj")));
    }

    void renamingMendsOldMapsAndEveryWorld() {
        Driver ui;
        openGame(ui);
        writeFile(ui.file("old.tmx"), qs(bytesOf(ui.file("a.tmx")))
                                          .replace(R"(format" type="int" value="2")", R"(format" type="int" value="1")")
                                          .toStdString());
        QCOMPARE(interpret(loadLevel(ui.file("old.tmx"))).edition(), Edition::One);
        for (const char* name : {"x.world", "y.world"})
            writeFile(ui.file(name),
                      R"({"maps": [{"fileName": "a.tmx", "x": 0, "y": 0}, {"fileName": "b.tmx", "x": 90, "y": 0}]})");
        ui.key("Ctrl+Shift+W");
        QTRY_VERIFY(mapNamed(ui, "b.tmx"));
        dragMap(ui, "b.tmx", {});
        ui.answerKeys("cave");
        press(ui, "Rename…");
        for (const char* name : {"old.tmx", "x.world", "y.world"})
            QVERIFY2(qs(bytesOf(ui.file(name))).contains("cave.tmx"), name);
    }
};

WALLSNAP_SUITE(WorldsTest)

} // namespace wallsnap::test

#include "worlds_test.moc"
