#include "suite.h"

#include "driver.h"

#include <QApplication>
#include <QListWidget>

namespace wallsnap::test {

namespace {

constexpr const char* kSheet =
    "<tileset firstgid='1' name='T' tilewidth='16' tileheight='16'><image source='t.png' width='64' height='16'/>"
    "<tile id='1' type='hero'><properties><property name='speed' value='5'/></properties></tile></tileset>";

std::string referring(int id, const std::string& name, int target) {
    return "<object id='" + std::to_string(id) + "' name='" + name + "' x='" + std::to_string(16 * id) +
           "' width='8' height='8'><properties><property name='to' type='object' value='" + std::to_string(target) +
           "'/></properties></object>";
}

void openMap(Driver& ui, const QString& name, const std::string& body) {
    QImage sheet(64, 16, QImage::Format_RGB32);
    sheet.fill(Qt::gray);
    writeFile(ui.file("t.png"), pngOf(sheet));
    writeFile(ui.file(name), mapText(8, 4, body, " nextobjectid='10'"));
    ui.window().start({ui.file(name)});
    Driver::settle();
}

/// "id name>target" for each object.
QStringList referencesIn(const Level& level) {
    QStringList all;
    for (const PlacedObject& placed : allObjects(level))
        all.append(QString("%1 %2>%3")
                       .arg(placed.object->id)
                       .arg(qs(placed.object->name), qs(placed.object->properties.at(0).value)));
    all.sort();
    return all;
}

void select(const Driver& ui, const QList<int>& ids) {
    std::vector<Key> keys;
    for (const PlacedObject& placed : allObjects(ui.level()))
        if (ids.contains(placed.object->id))
            keys.push_back(placed.object->key);
    ui.key("V");
    ui.workspace().bench().selectObjects(keys);
    Driver::settle();
}

} // namespace

class ObjectsTest : public QObject {
    Q_OBJECT

private slots:
    void aCutObjectComesBackAsItselfAndACopyIsAnother() {
        Driver ui;
        openMap(ui, "a.tmx", "<objectgroup>" + referring(1, "lever", 2) + referring(2, "door", 1) + "</objectgroup>");
        select(ui, {2});
        ui.key("Ctrl+X");
        ui.key("Ctrl+V");
        QCOMPARE(referencesIn(ui.level()), (QStringList{"1 lever>2", "2 door>1"}));
        ui.key("Ctrl+V");
        QCOMPARE(referencesIn(ui.level()), (QStringList{"1 lever>2", "10 door>1", "2 door>1"}));
    }

    void inAnotherMapReferencesFollowTheirObjectsOrAreCleared() {
        Driver ui;
        openMap(ui, "a.tmx",
                "<objectgroup>" + referring(1, "lever", 2) + referring(2, "door", 3) + referring(3, "stays", 0) +
                    "</objectgroup>");
        select(ui, {1, 2});
        ui.key("Ctrl+X");
        openMap(ui, "b.tmx", "<objectgroup>" + referring(3, "stranger", 1) + "</objectgroup>");
        ui.key("Ctrl+V");
        QCOMPARE(referencesIn(ui.level()), (QStringList{"10 lever>11", "11 door>0", "3 stranger>1"}));
    }

    void soAreThoseThatATemplateHoldsInsideAClass() {
        Driver ui;
        writeFile(
            ui.file("o.tx"),
            "<template><object width='8' height='8'><properties><property name='link' type='class'><properties>"
            "<property name='to' type='object' value='3'/></properties></property></properties></object></template>");
        openMap(ui, "a.tmx", "<objectgroup><object id='1' template='o.tx'/></objectgroup>");
        select(ui, {1});
        ui.key("Ctrl+C");
        openMap(ui, "b.tmx", "<objectgroup>" + referring(3, "stranger", 0) + "</objectgroup>");
        ui.key("Ctrl+V");
        Node pasted = allObjects(ui.level()).back().object->xml;
        const Node* reference = memberAt(pasted, std::array<std::string, 2>{"link", "to"});
        QVERIFY(reference != nullptr && reference->get("value") == "0");
    }

    void duplicatesReferToEachOtherAcrossLayers() {
        Driver ui;
        openMap(ui, "a.tmx",
                "<group><objectgroup>" + referring(1, "lever", 2) + "</objectgroup><objectgroup>" +
                    referring(2, "door", 1) + "</objectgroup></group>");
        const QStringList both{"1 lever>2", "10 lever>11", "11 door>10", "2 door>1"};
        select(ui, {1, 2});
        ui.key("Ctrl+D");
        QCOMPARE(referencesIn(ui.level()), both);
        ui.key("Ctrl+Z");
        ui.workspace().bench().setCurrentLayer(ui.level().layers[0]->key);
        ui.choose("duplicateLayer");
        QCOMPARE(referencesIn(ui.level()), both);
    }

    void erasingUnknownTilesKeepsEveryObject() {
        Driver ui;
        openMap(ui, "a.tmx",
                kSheet +
                    std::string(
                        "<layer width='2' height='1'><data encoding='csv'>1,77</data></layer><objectgroup>"
                        "<object id='1' type='hero' gid='78' x='16' y='48' width='16' height='16'/></objectgroup>"));
        QVERIFY(ui.checked());
        auto* list = ui.find<QWidget>("problems").findChild<QListWidget*>();
        for (const int row : {0, 1}) // Their group, and the first of them.
            QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(row)).center());
        for (const QString fix : {"Erase the unknown tiles", "Take its tile off"}) {
            QVERIFY(ui.checked());
            clickButton(ui.find<QWidget>("problems"), fix);
            Driver::settle();
            QCOMPARE(toRect(ui.document().cast().scene.characters.at(0).start), (Rect{16, 32, 16, 16}));
        }
        QVERIFY(ui.checked() && !ui.workspace().map().inspection().problems().at(0).isError());
        QVERIFY(ui.level().layers[0]->cells.at({0, 0}) == 1 && ui.level().layers[0]->cells.at({1, 0}) == 0);
    }

    void removingATilesetKeepsWhatIsMoreThanAPicture() {
        Driver ui;
        openMap(ui, "a.tmx",
                kSheet +
                    std::string("<objectgroup><object id='1' gid='2' x='16' y='48'/><object id='2' gid='1' "
                                "y='16'/><object id='3' gid='1' y='32'/>") +
                    referring(4, "lever", 3) + "</objectgroup>");
        const sim::Scene scene = ui.document().cast().scene;
        ui.choose("removeTileset");
        QVERIFY(ui.level().tilesets.empty() && ui.document().cast().scene == scene);
        const std::vector<PlacedObject> objects = allObjects(ui.level());
        QCOMPARE(objects.size(), 3U);
        QCOMPARE(frameOf(ui.level(), *objects[1].object), (Rect{0, 16, 16, 16}));
    }

    void anEditThatTiledWouldNotReadAsAnOverrideDetaches_data() {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QString>("edit");
        QTest::addColumn<QString>("saved");
        const QString size = " width='16' height='16'";
        const auto row = [](const char* name, const QString& pattern, const char* edit, const QString& saved) {
            QTest::newRow(name) << pattern << QString(edit) << "<object id=\"1\" " + QString(saved).replace('\'', '"');
        };
        row("no name", "<object name='A' type='hero'" + size + "/>",
            "name=", "x='32' y='32' type='hero'" + size + "/>");
        row("no type", "<object name='A' class='hero'" + size + "/>", "type=", "x='32' y='32' name='A'" + size + "/>");
        row("no tile", "<tileset firstgid='1' source='t.tsx'/><object type='hero' gid='1'" + size + "/>", "wearNothing",
            "x='32' y='16'" + size + " type='hero'/>");
        row("a tile on a point", "<object type='hero'><point/></object>", "wearTile",
            "x='24' y='40' type='hero'" + size + " gid='1'>");
        row("another name", "<object name='A' type='hero'" + size + "/>", "name=B",
            "template='o.tx' x='32' y='32' name='B'/>");
        row("no name in either", "<object type='hero'" + size + "/>",
            "name=B name=", "template='o.tx' x='32' y='32'/>");
    }
    void anEditThatTiledWouldNotReadAsAnOverrideDetaches() {
        QFETCH(QString, pattern);
        QFETCH(QString, edit);
        QFETCH(QString, saved);
        Driver ui;
        writeFile(ui.file("t.tsx"), "<tileset tilewidth='16' tileheight='16'><image source='t.png'/></tileset>");
        writeFile(ui.file("o.tx"), "<template>" + pattern.toStdString() + "</template>");
        openMap(ui, "a.tmx",
                kSheet + std::string("<objectgroup><object id='1' template='o.tx' x='32' y='32'/></objectgroup>"));
        ui.workspace().toolbox().setStamp({1, 1, {1}, ui.level().tilesets});
        for (const QString& step : edit.split(' '))
            step.contains('=') ? ui.type(step.section('=', 0, 0), step.section('=', 1)) : ui.choose(step);
        QVERIFY2(qs(textOf(ui.level())).contains(saved), textOf(ui.level()).substr(300).c_str());
    }
};

WALLSNAP_SUITE(ObjectsTest)

} // namespace wallsnap::test

#include "objects_test.moc"
