#include "driver.h"
#include "handles.h"

namespace wallsnap::test {
namespace {

/// Eight by six cells, four times magnified. Gid 1 is a sprite.
void openField(Driver& ui, const std::string& body = {}) {
    ui.open(
        parse(mapText(8, 6, "<tileset firstgid='1' tilewidth='16' tileheight='16'><tile id='0'/></tileset>" + body)));
    ui.canvas().zoomTo(4);
}

void clickOn(const Driver& ui, Point at, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers held = {}) {
    ui.hover(ui.at(at));
    ui.drag(ui.at(at), ui.at(at), button, held);
}

const Object& lastObject(const Driver& ui) {
    return *allObjects(ui.level()).back().object;
}

/// The corners of the one wall, in map pixels.
QString cornersOfWall(const Driver& ui) {
    QStringList corners;
    for (const WallObject& wall : ui.document().meaning().wallObjects())
        for (const Point point : wall.outlines.at(0).points)
            corners.append(QString("%1,%2").arg(roundedTo(point, 10).x).arg(roundedTo(point, 10).y));
    return corners.join(' ');
}

QPoint placeOfHandle(const Driver& ui, Handle::Role role, CellPos side = {}) {
    for (const Handle& handle : handlesOf(ui.workspace().bench(), 1 / ui.canvas().camera().zoom()))
        if (handle.role == role && (role != Handle::Role::Side || handle.side == side))
            return ui.at(handle.at);
    return {};
}

} // namespace

class DrawingTest : public QObject {
    Q_OBJECT

private slots:
    void aDraggedShapeIsAWallUnlessThatIsSwitchedOff() {
        Driver ui;
        openField(ui);
        const std::string before = textOf(ui.level());
        ui.key("Shift+R");
        ui.drag(ui.at(Point{20, 10}), ui.at(Point{20, 70}));
        QCOMPARE(cornersOfWall(ui), "20,10 21,10 21,70 20,70");
        QVERIFY(ui.workspace().map().showsWalls());
        clickButton(ui.window(), "Ellipse");
        ui.drag(ui.at(Point{40, 10}), ui.at(Point{60, 14}), Qt::LeftButton, Qt::ShiftModifier);
        QVERIFY(lastObject(ui).shape == Shape::Ellipse &&
                frameOf(ui.level(), lastObject(ui)) == (Rect{40, 10, 20, 20}));
        QCOMPARE(ui.level().layers.size(), 1U);
        clickButton(ui.window(), "As Walls");
        clickOn(ui, {100, 40});
        QCOMPARE(frameOf(ui.level(), lastObject(ui)), (Rect{96, 32, 16, 16}));
        QCOMPARE(ui.document().meaning().wallObjects().size(), 2U);
        ui.key("Shift+W");
        QCOMPARE(ui.document().meaning().wallObjects().size(), 3U);
        QTest::keyClick(ui.find<QWidget>("inspector").findChild<QWidget*>("wall"), Qt::Key_Space);
        QCOMPARE(ui.document().meaning().wallObjects().size(), 2U);
        for (int i = 0; i < 5; ++i)
            ui.key("Ctrl+Z");
        QCOMPARE(textOf(ui.level()), before);
    }

    void aWallJoinsTheLayerThatHasThem() {
        Driver ui;
        openField(ui, "<objectgroup name='Collision' offsetx='5'/><objectgroup name='Things'/>");
        ui.key("Shift+R");
        ui.drag(ui.at(Point{20, 10}), ui.at(Point{30, 20}));
        QCOMPARE(cornersOfWall(ui), "20,10 30,10 30,20 20,20");
        QVERIFY(ui.level().layers[0]->objects.size() == 1 && lastObject(ui).type.empty());
    }

    void aPathIsClickedPointByPoint_data() {
        QTest::addColumn<QString>("tool");
        QTest::addColumn<QString>("ending");
        QTest::addColumn<QString>("corners");
        const auto row = [](const char* tool, const char* ending, const char* corners) {
            QTest::addRow("%s, %s", tool, ending) << QString(tool) << QString(ending) << QString(corners);
        };
        for (const char* ending : {"first", "last", "right", "Return", "V"})
            row("O", ending, "10,10 60,10 40,50");
        row("Shift+L", "first", "10,10 60,10 40,50 10,10");
        row("Shift+L", "Backspace Return", "10,10 60,10");
        row("Shift+L", "Ctrl+Z Return", "10,10 60,10");
        row("O", "Backspace Return", "");
        row("O", "Escape", "");
    }

    void aPathIsClickedPointByPoint() {
        QFETCH(QString, tool);
        QFETCH(QString, ending);
        Driver ui;
        openField(ui);
        ui.key(tool);
        clickOn(ui, {10, 10});
        clickOn(ui, {60, 14}, Qt::LeftButton, Qt::ShiftModifier);
        clickOn(ui, {40, 50});
        if (ending == "first" || ending == "last")
            clickOn(ui, ending == "first" ? Point{11, 10} : Point{40, 50});
        else if (ending == "right")
            clickOn(ui, {90, 90}, Qt::RightButton);
        else
            for (const QString& keys : ending.split(' '))
                ui.key(keys);
        QVERIFY(!ui.canvas().isDragging());
        QTEST(cornersOfWall(ui), "corners");
        QCOMPARE(ui.document().history().count(), cornersOfWall(ui).isEmpty() ? 0 : 1);
    }

    void theKeyboardAloneDrawsAPath() {
        Driver ui;
        openField(ui);
        ui.key("Shift+L");
        ui.hover(ui.at(Point{8, 8}));
        for (const char* keys : {"Return", "Ctrl+Right", "Return", "Ctrl+Down", "Return", "Return"})
            ui.key(keys);
        QCOMPARE(cornersOfWall(ui), "8,8 24,8 24,24");
    }

    void pointsAreMovedAddedAndRemovedOnATurnedPolygon() {
        Driver ui;
        openField(ui, "<objectgroup offsetx='10'><object type='wall' x='70' y='20' rotation='90'><polygon points='0,0 "
                      "40,0 0,40'/></object></objectgroup>");
        ui.key("V");
        clickOn(ui, {70, 30});
        QCOMPARE(cornersOfWall(ui), "80,20 80,60 40,20");
        clickOn(ui, {80, 60}, Qt::RightButton);
        ui.drag(ui.at(Point{80, 60}), ui.at(Point{90, 70}));
        QCOMPARE(cornersOfWall(ui), "80,20 90,70 40,20");
        ui.drag(ui.at(Point{60, 20}), ui.at(Point{60, 5}));
        QCOMPARE(cornersOfWall(ui), "80,20 90,70 40,20 60,5");
        clickOn(ui, {80, 20}, Qt::RightButton);
        QCOMPARE(cornersOfWall(ui), "90,70 40,20 60,5");
        QCOMPARE(ui.document().history().count(), 3);
    }

    void handlesTurnAndSizeAWall() {
        Driver ui;
        openField(
            ui, "<objectgroup><object type='wall' x='40' y='40'><polyline points='0,0 40,0'/></object></objectgroup>");
        ui.key("V");
        clickOn(ui, {50, 40});
        ui.drag(placeOfHandle(ui, Handle::Role::Side, {1, 0}),
                placeOfHandle(ui, Handle::Role::Side, {1, 0}) + QPoint(80, 30));
        QCOMPARE(cornersOfWall(ui), "40,40 100,40");
        ui.drag(placeOfHandle(ui, Handle::Role::Turn), ui.at(Point{110, 43}), Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(cornersOfWall(ui), "70,10 70,70");
        ui.key("Ctrl+Z");
        QCOMPARE(cornersOfWall(ui), "40,40 100,40");
    }

    void aBoxIsDraggedToTheFeetAndTheSpriteStays() {
        for (const std::string gid : {"1", "2147483649"}) {
            Driver ui;
            openField(ui, "<objectgroup><object type='hero' gid='" + gid +
                              "' x='32' y='64' width='32' height='32'/></objectgroup>");
            const auto box = [&ui] { return toRect(ui.document().cast().scene.characters.at(0).start); };
            ui.key("V");
            ui.drag(placeOfHandle(ui, Handle::Role::Side, {1, 1}), ui.at(Point{44, 40}));
            QCOMPARE(box(), (Rect{32, 32, 12, 8}));
            ui.drag(placeOfHandle(ui, Handle::Role::Box), placeOfHandle(ui, Handle::Role::Box) + QPoint(24, 200));
            QCOMPARE(box(), (Rect{38, 56, 12, 8}));
            ui.type("boxY", "20");
            QCOMPARE(box(), (Rect{38, 52, 12, 8}));
            QCOMPARE(frameOf(ui.level(), lastObject(ui)), (Rect{32, 32, 32, 32}));
        }
    }
};

WALLSNAP_SUITE(DrawingTest)

} // namespace wallsnap::test

#include "drawing_test.moc"
