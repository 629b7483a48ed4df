#include "driver.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QToolButton>
#include <QTreeWidget>

namespace wallsnap::test {
namespace {

void writeIn(const Driver& ui, const QString& name, QString text) {
    restoreFolderOf(ui.file(name));
    writeFile(ui.file(name), (name.endsWith(".tmx") ? text : text.replace('\'', '"')).toStdString());
}

/// A corridor with a hero, a tile of the layer Rock, and a goal. Tile 1 `isSpike`.
QString corridor(const std::string& rock = "0,0,1,0,0", const std::string& more = {}) {
    return qs(mapText(5, 1,
                      "<tileset firstgid='1' name='T' tilewidth='16' tileheight='16'><tile id='0'/><tile "
                      "id='1'><properties><property name='isSpike' value='true'/></properties></tile></tileset><layer "
                      "name='Rock'><data encoding='csv'>" +
                          rock +
                          "</data></layer><objectgroup name='Things'><object id='1' name='player' x='8' y='8'/><object "
                          "id='2' type='goal' x='64' width='16' height='16'/>" +
                          more + "</objectgroup>"));
}

void openFile(const Driver& ui, const QString& name) {
    ui.window().start({ui.file(name)});
    Driver::settle();
}

void pickInList(QComboBox& box, const QString& text) {
    box.showPopup();
    box.view()->setCurrentIndex(box.model()->index(box.findText(text, Qt::MatchEndsWith), 0));
    QTest::keyClick(box.view(), Qt::Key_Return);
}

void giveMeaning(QWidget& dialog, const QString& selector, const QString& meaning) {
    for (QComboBox* box : dialog.findChildren<QComboBox*>())
        if (box->accessibleName() == selector)
            pickInList(*box, meaning);
}

QString wallsShown(const Driver& ui) {
    return rowsOf(ui.document().terrain()).join('/');
}

QString noticeShown(const Driver& ui) {
    const auto& banner = ui.find<QWidget>("banner");
    return banner.isHidden() ? QString() : banner.findChild<QLabel*>()->text();
}

QString listedMaps(const Driver& ui) {
    QStringList rows;
    const auto& tree = ui.find<QTreeWidget>("mapList");
    for (int i = 0; i < tree.topLevelItemCount(); ++i)
        rows.append(tree.topLevelItem(i)->text(0) + ": " + tree.topLevelItem(i)->text(1));
    return rows.join("; ");
}

const char* const kRockIsWall = "{'rules': [{'layer': 'Rock', 'is': 'wall'}]}";

} // namespace

class OwnGameTest : public QObject {
    Q_OBJECT

private slots:
    void settingUpShowsEachChoiceAndWritesOnlyTheGameFile() {
        Driver ui;
        writeIn(ui, "game/maps/a.tmx", corridor());
        writeIn(ui, "game/maps/b.tmx", corridor("0,1,0,1,0"));
        openFile(ui, "game/maps/b.tmx");
        const Document& other = ui.document();
        openFile(ui, "game/maps/a.tmx");
        QVERIFY(ui.checked());
        const auto setUp = [&ui](const char* button) {
            ui.answer([&ui, button](QWidget& dialog) {
                giveMeaning(dialog, "layer \"Rock\"", "wall");
                QWidget* width = dialog.findChild<QWidget*>("boxWidth");
                QTest::keyClick(width, Qt::Key_A, Qt::ControlModifier);
                QTest::keyClicks(width, "9");
                QTest::keyClick(width, Qt::Key_Up);
                QCOMPARE(wallsShown(ui), "..#..");
                QCOMPARE(toPixels(ui.document().cast().scene.characters.at(0).start.width), 10);
                pickInList(*dialog.findChild<QComboBox*>("folder"), "game/wallsnap.json");
                clickButton(dialog, button);
            });
            clickButton(ui.find<QWidget>("banner"), "Set Up This Game…");
        };
        setUp("Cancel");
        QVERIFY(wallsShown(ui) == "....." && !QFile::exists(ui.file("game/wallsnap.json")));
        setUp("Save");
        QCOMPARE(qs(bytesOf(ui.file("game/wallsnap.json"))),
                 QString("{\n  'format': 2,\n  'rules': [\n    {'layer': 'Rock', 'is': 'wall'}\n  ],\n  'hero': "
                         "{'boxWidth': 10, 'boxHeight': 12}\n}\n")
                     .replace('\'', '"'));
        QVERIFY(wallsShown(ui) == "..#.." && rowsOf(other.terrain()) == QStringList{".#.#."});
        QVERIFY(!ui.document().isModified() && ui.document().history().count() == 0);
        QTRY_COMPARE(noticeShown(ui), "");
        ui.hover(ui.at(CellPos{2, 0}));
        QTRY_VERIFY(ui.find<QLabel>("place").text().contains("Wall by rule 1 of wallsnap.json: layer \"Rock\""));
    }

    void choicesJoinAGameFileThatAnotherProgramWroteMeanwhile() {
        Driver ui;
        writeIn(ui, "a.tmx", corridor());
        writeIn(ui, "wallsnap.json", "{'format': 2, 'rules': []}");
        openFile(ui, "a.tmx");
        ui.answer([&ui](QWidget& dialog) {
            giveMeaning(dialog, "layer \"Rock\"", "wall");
            writeIn(ui, "wallsnap.json", "{'format': 2, 'map': {'lives': 7}, 'rules': []}");
            clickButton(dialog, "Save");
        });
        ui.choose("setUpGame");
        QCOMPARE(ui.dialogs().size(), 1);
        QVERIFY(wallsShown(ui) == "..#.." && ui.document().cast().scene.lives == 7);
    }

    void anIgnoredPropertyIsPointedOutUntilTheUserHasSeenIt() {
        Driver ui;
        writeIn(ui, "a.tmx", corridor("0,0,2,0,0", "<object type='wall' x='79' width='1' height='1'/>"));
        openFile(ui, "a.tmx");
        QTRY_VERIFY(noticeShown(ui).contains("\"isSpike\" looks like a rule of movement"));
        ui.answerButton("Save");
        clickButton(ui.find<QWidget>("banner"), "Set Up This Game…");
        QTRY_COMPARE(noticeShown(ui), "");

        const QImage before = ui.canvas().grab().toImage();
        ui.answer([](QWidget& dialog) {
            giveMeaning(dialog, "property \"isSpike\"", "hazard");
            QTest::keyClick(dialog.findChild<QWidget*>("view"), Qt::Key_Down);
            clickButton(dialog, "Save");
        });
        ui.choose("setUpGame");
        QTRY_COMPARE(ui.find<QLabel>("verdict").text(), "No goal can be reached.");
        QVERIFY(ui.document().cast().movement == Movement::Platformer);
        QVERIFY(ui.canvas().grab().toImage().pixel(ui.at(Point{36, 12})) != before.pixel(ui.at(Point{36, 12})));
    }

    void mapsFollowTheGameFileAsItComesChangesBreaksAndGoes() {
        Driver ui;
        writeIn(ui, "game/maps/a.tmx", corridor());
        openFile(ui, "game/maps/a.tmx");
        writeIn(ui, "game/wallsnap.json", kRockIsWall);
        QTRY_COMPARE(wallsShown(ui), "..#..");
        writeIn(ui, "game/wallsnap.json", "{'rules': [{'is': 'lava'}]}");
        QTRY_VERIFY(ui.find<QLabel>("verdict").text().contains("wallsnap.json cannot be read"));
        QCOMPARE(wallsShown(ui), "..#..");
        writeIn(ui, "game/maps/wallsnap.json", "{}");
        QTRY_COMPARE(wallsShown(ui), ".....");
        writeIn(ui, "game/wallsnap.json", kRockIsWall);
        QVERIFY(QFile::remove(ui.file("game/maps/wallsnap.json")));
        QTRY_COMPARE(wallsShown(ui), "..#..");

        ui.answerPath(ui.file("game/wallsnap.json"));
        ui.answerButton("Yes");
        ui.key("Ctrl+Shift+S");
        QVERIFY(qs(bytesOf(ui.file("game/wallsnap.json"))).contains("Rock\", \"is"));
        ui.answerPath(ui.file("elsewhere.tmx"));
        ui.key("Ctrl+Shift+S");
        QCOMPARE(wallsShown(ui), ".....");
    }

    void aStrokeIsOneObjectAndTheToolbarSaysWhatKind() {
        Driver ui;
        ui.open(parse(mapText(
            8, 6,
            "<objectgroup name='Collisions'><object id='1' type='collision' width='16' height='16'/></objectgroup>",
            "nextobjectid='2'")));
        QTRY_COMPARE(ui.find<QToolButton>("material").text(), "\"collision\"");
        const QString before = qs(textOf(ui.level()));
        sendMouse(ui.canvas(), QEvent::MouseButtonPress, ui.at(CellPos{1, 3}), Qt::LeftButton);
        for (int col = 2; col <= 6; ++col)
            sendMouse(ui.canvas(), QEvent::MouseMove, ui.at(CellPos{col, 3}), Qt::LeftButton);
        sendMouse(ui.canvas(), QEvent::MouseButtonRelease, ui.at(CellPos{6, 3}), Qt::LeftButton);
        ui.paint({3, 3}, {3, 3}, Qt::RightButton);
        QCOMPARE(qs(textOf(ui.level())).simplified().remove(' '),
                 QString(before)
                     .replace("\"2\"", "\"4\"")
                     .replace("</objectgroup>",
                              "<object id='2' type='collision' x='16' y='48' width='32' height='16'/><object id='3' "
                              "type='collision' x='64' y='48' width='48' height='16'/></objectgroup>")
                     .replace('\'', '"')
                     .simplified()
                     .remove(' '));
        ui.key("Shift+Q");
        ui.paint({0, 5}, {0, 5});
        QCOMPARE(ui.document().history().count(), 2);
        ui.key("Shift+C");
        ui.paint({5, 5}, {5, 5});
        QCOMPARE(allObjects(ui.level()).back().object->type, "collision");
    }

    void invisibleWallsAreAChoiceWhereTheWallsAreTheArt() {
        Driver ui;
        writeIn(ui, "wallsnap.json", kRockIsWall);
        writeIn(ui, "a.tmx", corridor());
        openFile(ui, "a.tmx");
        ui.paint({1, 0}, {1, 0});
        QVERIFY(ui.level().layers.size() == 2 && ui.level().layers[0]->cells.at({1, 0}) == 1);
        QMenu& menu = *ui.find<QToolButton>("material").menu();
        menu.popup({});
        QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(menu.actions().at(1)).center());
        ui.paint({3, 0}, {3, 0});
        QVERIFY(wallsShown(ui) == ".###." && ui.level().layers.size() == 3 &&
                ui.level().layers[0]->cells.at({3, 0}) == 0);
    }

    void wallsCopiedFromAnotherMapArePastedInTheGamesForm() {
        Driver ui;
        ui.open(levelFrom({"##.", "..."}), "ours.tmx");
        ui.key("Ctrl+A");
        ui.key("Ctrl+C");
        ui.open(parse(
            mapText(3, 2, "<objectgroup><object name='wall' x='32' y='16' width='16' height='16'/></objectgroup>")));
        ui.choose("pasteInPlace");
        QVERIFY(wallsShown(ui) == "##./..#" && ui.level().tilesets.empty() && ui.level().layers.size() == 1);
    }

    void aStampFromAnotherGameAsksBeforeItBringsItsTileset() {
        Driver ui;
        writeIn(ui, "one/wallsnap.json", "{}");
        for (const char* name : {"one/a/m.tmx", "one/b/m.tmx", "two/b/m.tmx"})
            writeIn(ui, name, corridor().replace("name='T'", "name='" + QString(name).left(5) + "'"));
        const auto stampFrom = [&ui](const char* name) {
            openFile(ui, name);
            const Stamp stamp{1, 1, {1}, ui.level().tilesets};
            openFile(ui, "one/a/m.tmx");
            ui.workspace().toolbox().setStamp(stamp);
            ui.paint({1, 0}, {1, 0});
            return ui.level().tilesets.size();
        };
        QCOMPARE(stampFrom("one/b/m.tmx"), 2U);
        QVERIFY(ui.dialogs().isEmpty());
        ui.answerButton("Cancel");
        QCOMPARE(stampFrom("two/b/m.tmx"), 2U);
        ui.answerButton("Add the Tileset");
        QCOMPARE(stampFrom("two/b/m.tmx"), 3U);
        QStringList titles;
        for (int i = 0; i < ui.workspace().count(); ++i)
            titles.append(ui.workspace().tabText(i));
        QCOMPARE(titles, (QStringList{"m.tmx – one/b", "m.tmx – a •", "m.tmx – two/b"}));
    }

    void anEditAsksBeforeItTakesAwayTheWallsOfAGuessedLayer() {
        for (const auto& [answer, walls] :
             {std::pair{"Keep It So", "..##."}, {"Let It Change", "...#."}, {"Cancel", "..#.."}}) {
            Driver ui;
            writeIn(ui, "a.tmx",
                    corridor("0,0,0,2,0")
                        .replace("<objectgroup",
                                 "<layer name='Walls'><data encoding='csv'>0,0,1,0,0</data></layer><objectgroup"));
            openFile(ui, "a.tmx");
            ui.hover(ui.at(CellPos{3, 0}));
            ui.answerButton(answer);
            ui.key("M");
            QCOMPARE(wallsShown(ui), walls);
            ui.key("Ctrl+Z");
            QCOMPARE(wallsShown(ui), "..#..");
        }
    }

    void theMapsPanelKeepsAVerdictForEachMapOfTheGame() {
        Driver ui;
        writeIn(ui, "wallsnap.json", kRockIsWall);
        writeIn(ui, "maps/a.tmx", corridor("0,0,0,0,0"));
        writeIn(ui, "maps/cave/b.tmx", corridor());
        writeIn(ui, "maps/c.tmx", "<map");
        openFile(ui, "maps/a.tmx");
        ui.key("Alt+9");
        QTRY_COMPARE(listedMaps(ui), "a.tmx: Can be won; c.tmx: Cannot be read; cave/b.tmx: Cannot be won");
        ui.paint({2, 0}, {2, 0});
        QTRY_VERIFY(listedMaps(ui).startsWith("a.tmx: Cannot be won"));
        writeIn(ui, "wallsnap.json", "{}");
        QTRY_VERIFY(listedMaps(ui).endsWith("b.tmx: Can be won"));
        writeIn(ui, "maps/c.tmx", corridor().replace("goal", "sign"));
        QTRY_VERIFY(listedMaps(ui).contains("c.tmx: No walls"));
        auto& list = ui.find<QTreeWidget>("mapList");
        list.setCurrentItem(list.topLevelItem(2));
        QTest::keyClick(&list, Qt::Key_Return);
        QTRY_COMPARE(ui.document().name(), "b.tmx");
    }

    void aProjectsClassesGiveColoursDefaultsAndTypedFields() {
        Driver ui;
        writeIn(ui, "maps/a.tmx",
                corridor("0,0,0,0,0", "<object id='3' type='Chest' x='34' y='2' width='12' height='12'/>"));
        openFile(ui, "maps/a.tmx");
        writeIn(
            ui, "g.tiled-project",
            "{'propertyTypes': [{'name': 'Size', 'type': 'enum', 'storageType': 'string', 'values': ['small', 'big']}, "
            "{'name': 'Traps', 'type': 'enum', 'storageType': 'int', 'valuesAsFlags': true, 'values': ['gas', "
            "'dart']}, {'name': 'Lock', 'type': 'class', 'members': [{'name': 'traps', 'type': 'int', 'propertyType': "
            "'Traps', 'value': 1}, {'name': 'spare', 'type': 'class', 'propertyType': 'Lock', 'value': {}}]}, {'name': "
            "'Chest', 'type': 'class', 'color': '#ff00ff00', 'useAs': ['object'], 'members': [{'name': 'lock', 'type': "
            "'class', 'propertyType': 'Lock', 'value': {}}, {'name': 'size', 'type': 'string', 'propertyType': 'Size', "
            "'value': 'small'}, {'name': 'solid', 'type': 'bool', 'value': true}]}]}");
        ui.workspace().store().look();
        QCOMPARE(rowsOf(ui.document().meaning().rounded()), QStringList{"..#.."});
        ui.workspace().map().setShowsWalls(false);
        const QImage edge = ui.canvas().grab(QRect(ui.at(Point{40, 2}) - QPoint(0, 2), QSize(1, 5))).toImage();
        QVERIFY(std::ranges::any_of(std::array{0, 1, 2, 3, 4},
                                    [&edge](int y) { return qGreen(edge.pixel(0, y)) > qRed(edge.pixel(0, y)) + 80; }));

        ui.key("V");
        ui.paint({2, 0}, {2, 0});
        Driver::settle();
        auto& tree = ui.find<QTreeWidget>("properties");
        const auto editorOf = [&tree](const char* name) {
            return tree.itemWidget(tree.findItems(name, Qt::MatchRecursive).at(0), 1);
        };
        pickInList(*static_cast<QComboBox*>(editorOf("size")), "big");
        Driver::settle();
        QTest::keyClick(editorOf("dart"), Qt::Key_Space);
        const QString saved = qs(textOf(ui.level())).simplified().replace('"', '\'');
        QVERIFY2(saved.contains("<properties> <property name='lock' type='class' propertytype='Lock'> <properties> "
                                "<property name='traps' type='int' propertytype='Traps' value='3'/> </properties> "
                                "</property> <property name='size' propertytype='Size' value='big'/> </properties>"),
                 qPrintable(saved));
    }
};

WALLSNAP_SUITE(OwnGameTest)

} // namespace wallsnap::test

#include "own_game_test.moc"
