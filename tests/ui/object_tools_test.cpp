#include "suite.h"

#include "caption.h"
#include "driver.h"
#include "exporting.h"
#include "object_looks.h"
#include "object_overlay.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QLineEdit>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QSignalSpy>
#include <QTreeView>

namespace wallsnap::test {
namespace {

Level crowd() {
    return parse(
        mapText(20, 12,
                "<objectgroup name='Things'><object id='1' type='zombie' x='16' y='16' width='16' height='16'/>"
                "<object id='2' name='Boss' type='zombie' x='96' y='16' width='16' height='16'/>"
                "<object id='3' name='health' x='16' y='96' width='16' height='16'><properties><property name='heals' "
                "type='int' value='25'/>"
                "<property name='guard' type='object' value='0'/></properties></object>"
                "<object id='4' type='wall' x='200' y='96' width='16' height='16'/></objectgroup>"));
}

const Object& objectNumber(const Driver& ui, std::size_t index) {
    return *allObjects(ui.level()).at(index).object;
}

/// Puts only the bytes on the clipboard, as they come from another running copy.
void passThroughAnotherProgram() {
    auto* copy = new QMimeData;
    const QMimeData* own = QApplication::clipboard()->mimeData();
    for (const QString& format : own->formats())
        copy->setData(format, own->data(format));
    QApplication::clipboard()->setMimeData(copy);
}

} // namespace

class ObjectToolsTest : public QObject {
    Q_OBJECT
private slots:
    void theListIsSearchedAndFollowsTheMap() {
        Driver ui;
        ui.open(crowd());
        ui.key("Ctrl+F");
        auto& search = ui.find<QLineEdit>("objectSearch");
        const QAbstractItemModel& rows = *ui.find<QTreeView>("objectList").model();
        QTRY_COMPARE(rows.rowCount(), 4);
        for (const auto& [words, count] : {std::pair{"ZOMB", 2}, {"heals 25", 1}, {"things", 4}, {"zombie boss", 1}}) {
            search.clear();
            QTest::keyClicks(&search, words);
            QCOMPARE(rows.rowCount(), count);
        }
        QTest::keyClick(&search, Qt::Key_Return);
        QCOMPARE(ui.workspace().bench().selectedObjects(), std::vector{objectNumber(ui, 1).key});
        ui.key("Del");
        QTRY_COMPARE(rows.rowCount(), 0);
    }

    void eachTypeHasItsColourAndMarkersThinOutFromAfar() {
        const Interpretation few = interpret(crowd());
        const ObjectLooks looks(few);
        std::vector<QRgb> colours;
        for (const PlacedObject& placed : allObjects(few.level()))
            colours.push_back(looks.colourOf(placed));
        QVERIFY(colours[0] == colours[1] && std::set(colours.begin(), colours.end()).size() == 3);

        std::string points;
        for (int i = 0; i < 10'000; ++i)
            points += QString("<object type='coin%1' x='%2' y='%3'><point/></object>")
                          .arg(i % 3)
                          .arg(i % 100 * 16)
                          .arg(i / 100 * 16)
                          .toStdString();
        const Interpretation many = interpret(parse(mapText(100, 100, "<objectgroup>" + points + "</objectgroup>")));
        Camera camera;
        camera.setViewport({224, 224}, 1);
        camera.fit(many.level().pixelBounds());
        QImage view(camera.viewport(), QImage::Format_ARGB32);
        view.fill(Qt::transparent);
        QPainter painter(&view);
        paintOutlines(painter, camera, many, ObjectLooks(many), false);
        int inked = 0;
        forEachCell({12, 12, 200, 200}, [&](CellPos at) { inked += qAlpha(view.pixel(at.col, at.row)) > 0 ? 1 : 0; });
        QVERIFY2(inked > 2000 && inked < 24'000, qPrintable(QString::number(inked)));
    }

    void aReferenceIsPickedByAClickAndDrawnAsAnArrow() {
        Driver ui;
        ui.open(crowd());
        ui.key("V");
        ui.paint({1, 6}, {1, 6});
        const auto onTheWay = [&ui] { return ui.canvas().grab().toImage().pixel(ui.at(Point{44, 84})); };
        const QRgb bare = onTheWay();
        QTest::mouseClick(&ui.find<QToolButton>("pickObject"), Qt::LeftButton);
        ui.key("Esc");
        QCOMPARE(ui.workspace().toolbox().kit().tool, ToolId::Select);
        QTest::mouseClick(&ui.find<QToolButton>("pickObject"), Qt::LeftButton);
        ui.paint({10, 10}, {10, 10});
        ui.paint({6, 1}, {6, 1});
        QCOMPARE(findProperty(objectNumber(ui, 2).properties, "guard")->value, "2");
        QCOMPARE(ui.workspace().bench().selectedObjects(), std::vector{objectNumber(ui, 2).key});
        QVERIFY(onTheWay() != bare && ui.document().history().count() == 1);
    }

    void anObjectIsSavedAsATemplateAndPlacedAgainInAnyMap() {
        for (const char* name : {"pickup.tx", "pickup.tj"}) {
            Driver ui;
            ui.open(parse(qs(textOf(crowd()))
                              .replace("type=\"object\" value=\"0\"", "type=\"object\" value=\"2\"")
                              .toStdString()));
            const Object before = objectNumber(ui, 2);
            ui.key("V");
            ui.paint({1, 6}, {1, 6}, Qt::RightButton);
            ui.answerPath(ui.file(name));
            Driver::chooseFromPopup("Save as Template…");
            const Object& after = objectNumber(ui, 2);
            QVERIFY(after.pattern && !after.xml.has("name") && after.name == "health" &&
                    after.position == before.position);
            QVERIFY(std::ranges::is_permutation(after.properties, before.properties));
            ui.paint({8, 8}, {8, 8});
            QCOMPARE(frameOf(ui.level(), objectNumber(ui, 4)), (Rect{128, 128, 16, 16}));
            QCOMPARE(objectNumber(ui, 4).properties,
                     (std::vector<Property>{{"heals", "int", "25"}, {"guard", "object", "0"}}));

            QDir().mkpath(ui.file("deep"));
            ui.open(levelFrom(QStringList(4, "....")), "deep/other.tmx");
            ui.answerPath(ui.file(name));
            ui.choose("placeTemplate");
            ui.paint({2, 2}, {2, 2});
            ui.key("Ctrl+S");
            QCOMPARE(allObjects(loadLevel(ui.file("deep/other.tmx"))).at(0).object->name, "health");
        }
    }

    void aTileObjectsTemplateNeedsItsTilesetInAFile() {
        Driver ui;
        ui.dragTiles(6, 6);
        ui.key("X");
        ui.key("Shift+T");
        ui.paint({4, 3}, {4, 3});
        ui.choose("saveTemplate");
        QVERIFY(ui.dialogs().last().contains("Save as a File"));
        ui.answerPath(ui.file("stone.tsx"));
        ui.choose("saveTileset");
        const QImage before = pictureOf(ui.level(), nullptr);
        ui.answerPath(ui.file("crate.tx"));
        ui.choose("saveTemplate");
        QVERIFY(objectNumber(ui, 7).gidFromTemplate && pictureOf(ui.level(), nullptr) == before);
        ui.paint({5, 3}, {5, 3});
        QCOMPARE(ui.document().terrain().at({5, 3}), sim::Cell::Blocked);
    }

    void textIsTypedRightAfterItIsPlacedAndStaysText() {
        Driver ui;
        ui.open(crowd());
        ui.key("Shift+X");
        ui.paint({10, 9}, {10, 9});
        auto* field = qobject_cast<QPlainTextEdit*>(QApplication::focusWidget());
        QVERIFY(field != nullptr);
        QTest::keyClicks(field, " <b> & bob");
        QTest::keyClick(field, Qt::Key_Return);
        QTest::keyClicks(field, "end");
        ui.type("pixelsize", "9");
        clickButton(ui.find<QWidget>("inspector"), "Text style");
        QTest::keyClick(&ui.find<QWidget>("bold"), Qt::Key_Space);
        const Level saved = parse(textOf(ui.level()));
        const Caption caption = captionOf(*allObjects(saved).back().object).value_or(Caption{});
        QCOMPARE(caption.text, " <b> & bob\nend");
        QVERIFY(allObjects(saved).back().object->height > 2 * 12);
        QVERIFY(caption.sizePx == 9 && caption.bold && ui.document().history().count() == 4);
    }

    void aLayerHasAContextMenu() {
        Driver ui;
        auto* tree = ui.find<QWidget>("layers").findChild<QTreeView*>();
        const QPoint at = tree->visualRect(tree->model()->index(3, 0)).center();
        QTest::mouseClick(tree->viewport(), Qt::RightButton, {}, at);
        QContextMenuEvent event(QContextMenuEvent::Mouse, at, tree->viewport()->mapToGlobal(at));
        QApplication::sendEvent(tree->viewport(), &event);
        Driver::chooseFromPopup("Delete Layer");
        QCOMPARE(ui.level().layers.front()->name, "Walls");
    }

    void whatIsCopiedPastesTheSameFromTheClipboardsBytesAlone() {
        const Level source = loadLevel(dataPath("awkward/clean.tmx"));
        const auto pasted = [](const Level& from, const char* tool, bool asBytes) {
            Driver ui;
            ui.open(from, "from.tmx");
            ui.key(tool);
            ui.key("Ctrl+A");
            ui.key("Ctrl+C");
            if (asBytes)
                passThroughAnotherProgram();
            ui.open(emptyLevel(30, 30, {16, 16}, "/"), "to.tmx");
            ui.key("Ctrl+Shift+V");
            return ui.document().isModified() ? qs(textOf(ui.level())).simplified() : QString::number(asBytes ? 1 : 0);
        };
        QCOMPARE(pasted(crowd(), "V", true), pasted(crowd(), "V", false));
        QCOMPARE(pasted(source, "A", true), pasted(source, "A", false));
        QCOMPARE(pasted(levelFrom({"#*.", ".##"}), "Q", true), pasted(levelFrom({"#*.", ".##"}), "Q", false));
    }

    void somethingElseOnTheClipboardPastesNothing() {
        Driver ui;
        ui.key("Ctrl+C");
        passThroughAnotherProgram();
        auto* damaged = new QMimeData;
        damaged->setData(QApplication::clipboard()->mimeData()->formats().at(0), "<map");
        QApplication::clipboard()->setMimeData(damaged);
        QSignalSpy told(&ui.workspace().bench(), &Workbench::told);
        ui.key("Ctrl+V");
        QApplication::clipboard()->setText("hello");
        ui.key("Ctrl+V");
        QVERIFY(told.size() == 2 && told[0][0].toString().contains("the clipboard:") && !ui.document().isModified());
    }
};

WALLSNAP_SUITE(ObjectToolsTest)

} // namespace wallsnap::test

#include "object_tools_test.moc"
