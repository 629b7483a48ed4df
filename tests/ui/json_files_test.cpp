#include "driver.h"
#include "recovery_file.h"

namespace wallsnap::test {
namespace {

void openJsonRoom(Driver& ui) {
    for (const QString name : {"room.tmj", "tiles.tsj", "fence.tj"})
        writeFile(ui.file(name), bytesOf(dataPath("json/" + name)));
    ui.window().start({ui.file("room.tmj")});
    Driver::settle();
}

void paintATile(const Driver& ui) {
    ui.workspace().toolbox().setStamp({1, 1, {2}, ui.level().tilesets});
    ui.paint({2, 0}, {2, 0});
}

QString paintedRoom() {
    return qs(bytesOf(dataPath("json/room.tmj"))).replace("[1, 2, 0,", "[1, 2, 2,");
}

QString markedTiles() {
    return qs(bytesOf(dataPath("json/tiles.tsj")))
        .replace("\"sound\"",
                 "\"properties\": [{\"name\": \"collides\", \"type\": \"bool\", \"value\": true}], \"sound\"");
}

QString withoutSpace(QString text) {
    return text.remove(' ').remove('\n');
}

} // namespace

class JsonFilesTest : public QObject {
    Q_OBJECT

private slots:
    void aMapAndItsTilesetAreSavedAsJson() {
        Driver ui;
        openJsonRoom(ui);
        paintATile(ui);
        ui.hover(ui.at(CellPos{0, 0}) + QPoint(20, 20));
        ui.key("M");
        ui.key("Ctrl+S");
        QCOMPARE(qs(bytesOf(ui.file("room.tmj"))), paintedRoom());
        QCOMPARE(withoutSpace(qs(bytesOf(ui.file("tiles.tsj")))), withoutSpace(markedTiles()));
        ui.key("Ctrl+Z");
        ui.key("Ctrl+S");
        QCOMPARE(qs(bytesOf(ui.file("tiles.tsj"))), qs(bytesOf(dataPath("json/tiles.tsj"))));
    }

    void saveAsWritesWhatTheEndingNamesAndSaveGoesOnSo() {
        Driver ui;
        openJsonRoom(ui);
        for (const auto& [name, start] : {std::pair{"a.tmx", "<?xml"}, {"b.JSON", "{ "}}) {
            ui.answerPath(ui.file(name));
            ui.key("Ctrl+Shift+S");
            QVERIFY(bytesOf(ui.file(name)).starts_with(start));
            ui.document().markUnsaved();
            ui.key("Ctrl+S");
            QVERIFY(bytesOf(ui.file(name)).starts_with(start));
            QCOMPARE(rowsOf(terrainOf(loadLevel(ui.file(name)))), (QStringList{".#.", ".#."}));
        }
        QCOMPARE(bytesOf(ui.file("b.JSON")), bytesOf(ui.file("room.tmj")));
    }

    void tmxUnderAJsonNameStaysTmx() {
        Driver ui;
        ui.open(parse(mapText(2, 2, "<!-- note -->")), "old.tmj");
        ui.paint({0, 0}, {0, 0});
        ui.key("Ctrl+S");
        QVERIFY(qs(bytesOf(ui.file("old.tmj"))).contains("<!-- note -->"));
    }

    void workIsRecoveredAsJson() {
        Driver ui;
        openJsonRoom(ui);
        paintATile(ui);
        ui.hover(ui.at(CellPos{0, 0}) + QPoint(20, 20));
        ui.key("M");
        recoveryWriter(ui.document(), ui.file("work"))(nullptr);
        ui.key("Ctrl+Z");
        ui.key("Ctrl+Z");
        ui.workspace().add(readRecovery(ui.file("work"), ui.workspace().store()));
        ui.key("Ctrl+S");
        QCOMPARE(qs(bytesOf(ui.file("room.tmj"))), paintedRoom());
        QCOMPARE(withoutSpace(qs(bytesOf(ui.file("tiles.tsj")))), withoutSpace(markedTiles()));
    }
};

WALLSNAP_SUITE(JsonFilesTest)

} // namespace wallsnap::test

#include "json_files_test.moc"
