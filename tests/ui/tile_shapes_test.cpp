#include "driver.h"
#include "images.h"
#include "palette_view.h"
#include "shape_dialog.h"
#include "writing.h"

namespace wallsnap::test {
namespace {

/// A map of the four tiles of a two by two sheet, as they lie there. Only tile 3 has transparent parts.
void openSheetMap(Driver& ui, const std::string& tiles = {}) {
    QImage sheet(32, 32, QImage::Format_ARGB32);
    sheet.fill(Qt::gray);
    forEachCell({16, 16, 16, 16}, [&sheet](CellPos at) {
        sheet.setPixel(at.col, at.row, CellRect{18, 20, 5, 9}.contains(at) ? 0xff808080 : 0x40808080);
    });
    writeFile(ui.file("t.png"), pngOf(sheet));
    writeFile(ui.file("t.tsx"),
              "<tileset name='T' tilewidth='16' tileheight='16'>\n <image source='t.png' width='32' height='32'/>\n" +
                  tiles + "</tileset>\n");
    writeFile(
        ui.file("m.tmx"),
        mapText(2, 2, "<tileset firstgid='1' source='t.tsx'/><layer><data encoding='csv'>1,2,3,4</data></layer>"));
    ui.window().start({ui.file("m.tmx")});
    Driver::settle();
}

/// The open editor of shapes.
struct Board {
    QWidget& dialog;
    Canvas& canvas = *dialog.findChild<Canvas*>();

    void drag(Point from, Point to) const {
        sendMouse(canvas, QEvent::MouseButtonPress, canvas.camera().toView(from).toPoint(), Qt::LeftButton);
        sendMouse(canvas, QEvent::MouseMove, canvas.camera().toView(to).toPoint(), Qt::LeftButton);
        sendMouse(canvas, QEvent::MouseButtonRelease, canvas.camera().toView(to).toPoint(), Qt::LeftButton);
    }
    void press(const QString& text) const { clickButton(dialog, text); }
    void key(Qt::Key key) const { QTest::keyClick(dialog.windowHandle(), key); }
};

/// Drags over the palette, and opens the editor with its button.
void editShapes(Driver& ui, int first, int last, const std::function<void(const Board&)>& work) {
    const auto& palette = static_cast<PaletteView&>(ui.find<QAbstractScrollArea>("palette"));
    sendMouse(*palette.viewport(), QEvent::MouseButtonPress, palette.rectOf(first).center(), Qt::LeftButton);
    sendMouse(*palette.viewport(), QEvent::MouseMove, palette.rectOf(last).center(), Qt::LeftButton);
    sendMouse(*palette.viewport(), QEvent::MouseButtonRelease, palette.rectOf(last).center(), Qt::LeftButton);
    ui.answer([work](QWidget& dialog) { work({dialog}); });
    clickButton(ui.find<QWidget>("tilesets"), "Shapes");
    Driver::settle();
}

/// Such as "0: rectangle 0,8 16x8; 2: polygon 0,0 16x16".
QString shapesOfTiles(const Driver& ui) {
    constexpr std::array kNames{"rectangle", "ellipse", "capsule", "point", "polygon", "polyline", "text"};
    QStringList all;
    for (const auto& [id, tile] : ui.level().tilesets.at(0).tileset->tiles) {
        for (const Object& shape : tile.shapes) {
            const Rect frame = frameOf(ui.level(), shape);
            all.append(QString("%1: %2 %3,%4 %5x%6")
                           .arg(id)
                           .arg(kNames.at(static_cast<std::size_t>(shape.shape)))
                           .arg(frame.x)
                           .arg(frame.y)
                           .arg(frame.width)
                           .arg(frame.height));
        }
    }
    return all.join("; ");
}

} // namespace

class TileShapesTest : public QObject {
    Q_OBJECT

private slots:
    void withNoTileToShapeThereIsAHintAndNoError() {
        Driver ui;
        ui.open(levelFrom({"###", "#.#", "###"}));
        QStringList told;
        connect(&ui.workspace().bench(), &Workbench::told, this, [&told](const QString& text) { told.append(text); });
        editTileShapes(&ui.window(), ui.workspace().bench(), {});
        QCOMPARE(ui.dialogs(), QStringList());
        QVERIFY(told.value(0).startsWith("Choose tiles"));
    }

    void aTrunkAcrossTwoTilesIsOneDragAndOneUndoStep() {
        Driver ui;
        openSheetMap(ui);

        editShapes(ui, 0, 3, [](const Board& board) {
            board.drag({12, 22}, {21, 30});
            board.key(Qt::Key_Return);
        });
        QCOMPARE(shapesOfTiles(ui), "2: rectangle 12,6 4x8; 3: rectangle 0,6 5x8");
        QVERIFY(!ui.document().terrain().walls().isClear({sim::pixels(20), sim::pixels(29), 1, 1}));
        QVERIFY(ui.document().terrain().walls().isClear({0, 0, sim::pixels(32), sim::pixels(22)}));
        ui.key("Ctrl+S");
        QVERIFY(qs(bytesOf(ui.file("t.tsx")))
                    .contains("<tile id=\"3\">\n  <objectgroup draworder=\"index\" id=\"2\">\n   <object id=\"1\" "
                              "x=\"0\" y=\"6\" width=\"5\" height=\"8\"/>"));
        ui.key("Ctrl+Z");
        QCOMPARE(shapesOfTiles(ui), "");
        QVERIFY(ui.document().terrain().shapes().empty());
    }

    void aButtonShapesAllTilesOrThePickedOnes() {
        Driver ui;
        openSheetMap(ui);
        editShapes(ui, 0, 3, [](const Board& board) {
            board.press("Bottom Half");
            board.press("Pick Tiles");
            board.drag({20, 4}, {20, 20});
            board.press("From Alpha");
            board.drag({4, 20}, {4, 20});
            board.press("Gentle Rising Slope, Foot");
            board.press("Apply");
        });
        QCOMPARE(shapesOfTiles(ui),
                 "0: rectangle 0,8 16x8; 1: rectangle 0,0 16x16; 2: polygon 0,8 16x8; 3: rectangle 2,4 5x9");
    }

    void aShapeIsCopiedToOtherTilesNowOrLater() {
        Driver ui;
        openSheetMap(ui);
        editShapes(ui, 0, 1, [](const Board& board) {
            board.press("Ellipse");
            board.drag({18, 3}, {26, 9});
            board.press("Copy");
            board.press("Same for All");
            board.press("Apply");
        });
        editShapes(ui, 3, 3, [](const Board& board) {
            board.press("Paste");
            board.press("Apply");
        });
        QCOMPARE(shapesOfTiles(ui), "0: ellipse 2,3 8x6; 1: ellipse 2,3 8x6; 3: ellipse 2,3 8x6");
    }

    void onlyWhatWasChangedIsWritten() {
        Driver ui;
        const std::string kept =
            "<object id=\"7\" name=\"wide\" x=\"2.50\" y=\"0\" width=\"20\" height=\"3\" odd=\"1\"/>";
        const std::string socket = "<object id=\"9\" name=\"hand\" x=\"1\" y=\"9\"><point/></object>";
        openSheetMap(ui, "<tile id='0'><objectgroup>" + kept +
                             "<object id='8' name='foot' x='4' y='8' width='8' height='6'/></objectgroup></tile><tile "
                             "id='2'><objectgroup>" +
                             socket + "</objectgroup></tile>");
        editShapes(ui, 0, 3, [](const Board& board) { board.press("Apply"); });
        QCOMPARE(ui.document().history().count(), 0);
        editShapes(ui, 0, 3, [](const Board& board) {
            board.drag({8, 11}, {9, 12});
            board.press("Pick Tiles");
            board.drag({4, 20}, {4, 20});
            board.press("Left Half");
            board.press("Apply");
        });
        ui.key("Ctrl+S");
        const QString saved = qs(bytesOf(ui.file("t.tsx")));
        for (const std::string& part : {kept, socket, std::string(R"(<object id="8" name="foot" x="5" y="9")"),
                                        std::string(R"(<object id="10" x="0" y="0" width="8")")})
            QVERIFY2(saved.contains(qs(part)), qPrintable(saved));
    }

    void aLineOnATilesFarSideStaysWithEachTileThatGetsIt() {
        Driver ui;
        openSheetMap(ui, "<tile id='0'><objectgroup><object x='16'><polyline points='0,0 0,16'/></object><object x='3' "
                         "y='3'><point/></object></objectgroup></tile>");
        editShapes(ui, 0, 1, [](const Board& board) {
            board.dialog.findChild<QAction*>("selectAll")->trigger();
            board.press("Same for All");
            board.press("Apply");
        });
        QCOMPARE(shapesOfTiles(ui), "0: point 3,3 0x0; 0: polyline 16,0 0x16; 1: polyline 16,0 0x16");
    }

    void aShapeThatIsDrawnOrPastedOnASolidTileTakesThePlaceOfItsSquare() {
        Driver ui;
        const std::string solid = "'><properties><property name='solid' value='true'/></properties></tile>";
        openSheetMap(ui, "<tile id='0" + solid + "<tile id='1" + solid + "<tile id='2" + solid);
        editShapes(ui, 0, 1, [](const Board& board) {
            board.drag({4, 8}, {10, 14});
            board.press("Copy");
            board.press("Apply");
        });
        editShapes(ui, 2, 2, [](const Board& board) {
            board.press("Paste");
            board.press("Apply");
        });
        QCOMPARE(shapesOfTiles(ui), "0: rectangle 4,8 6x6; 2: rectangle 4,8 6x6");
        QCOMPARE(rowsOf(ui.document().terrain()), (QStringList{".#", ".."}));
    }

    void aMarkThatSaysOtherwiseGoes() {
        Driver ui;
        const auto marked = [](const char* id, const char* value) {
            return "<tile id='" + std::string(id) + "'><properties><property name='collides' type='bool' value='" +
                   value + "'/></properties></tile>";
        };
        openSheetMap(ui, marked("0", "true") + marked("1", "false") + marked("2", "true"));
        editShapes(ui, 0, 3, [](const Board& board) {
            board.press("Adjust");
            board.drag({8, 8}, {8, 8});
            board.key(Qt::Key_Delete);
            board.press("Rectangle");
            board.drag({24, 8}, {24, 8});
            board.press("Apply");
        });
        QCOMPARE(rowsOf(ui.document().terrain()), (QStringList{".#", "#."}));
        QCOMPARE(shapesOfTiles(ui), "1: rectangle 0,0 16x16");
    }

    void closingAsksBeforeShapesAreLostAndCancelDoesNot() {
        Driver ui;
        openSheetMap(ui);
        editShapes(ui, 0, 0, [](const Board& board) {
            board.press("Top Half");
            board.press("Cancel");
        });
        QCOMPARE(shapesOfTiles(ui), "");
        editShapes(ui, 0, 0, [&ui](const Board& board) {
            board.press("Top Half");
            ui.answerButton("Apply");
            board.key(Qt::Key_Escape);
        });
        QCOMPARE(shapesOfTiles(ui), "0: rectangle 0,0 16x8");
    }

    void thePaletteShowsAShapeAndADoubleClickEditsIt() {
        Driver ui;
        openSheetMap(ui);
        const auto& palette = static_cast<PaletteView&>(ui.find<QAbstractScrollArea>("palette"));
        const QRect tile = palette.rectOf(1);
        ui.answer([](QWidget& dialog) {
            clickButton(dialog, "Left Half");
            clickButton(dialog, "Apply");
        });
        QTest::mouseClick(palette.viewport(), Qt::LeftButton, {}, tile.center());
        QTest::mouseDClick(palette.viewport(), Qt::LeftButton, {}, tile.center());
        ui.workspace().toolbox().setStamp({});
        const QImage shown = palette.viewport()->grab(tile).toImage();
        const auto rednessAt = [&shown](int x) {
            return qRed(shown.pixel(x, shown.height() / 2)) - qGreen(shown.pixel(x, shown.height() / 2));
        };
        QVERIFY(rednessAt(shown.width() / 4) > 20 && rednessAt(shown.width() * 3 / 4) == 0);
    }

    void theTileOfAnObjectUnderThePointerIsEditedInItsOwnPixels() {
        Driver ui;
        ui.open(
            parse(mapText(4, 4,
                          "<tileset firstgid='1' tilewidth='16' tileheight='16' objectalignment='center'><tileoffset "
                          "x='3' y='4'/><tile id='0'/></tileset><objectgroup><object gid='1' x='32' y='32' width='32' "
                          "height='32'/></objectgroup>")));
        ui.hover(ui.at(Point{32, 32}));
        ui.answer([](QWidget& dialog) {
            const Board board{dialog};
            const Level& level = board.canvas.map().document().level();
            const Object& picture = *allObjects(level).at(0).object;
            QCOMPARE(pictureFrameOf(level, picture, level.tileOf(picture)), (Rect{0, 0, 16, 16}));
            board.drag({4, 12}, {8, 20});
            board.press("Apply");
        });
        ui.key("K");
        QCOMPARE(shapesOfTiles(ui), "0: rectangle 4,12 4x8");
    }
};

WALLSNAP_SUITE(TileShapesTest)

} // namespace wallsnap::test

#include "tile_shapes_test.moc"
