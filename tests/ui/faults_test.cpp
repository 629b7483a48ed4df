#include "suite.h"

#include "driver.h"
#include "exporting.h"

#include <QBuffer>
#include <QImageWriter>
#include <QListWidget>

namespace wallsnap::test {

namespace {

/// Tiles of 16 px, each of one colour that tells its column and row.
void paintNumberedSheet(const Driver& ui, int cols, int rows) {
    QImage sheet(cols * 16, rows * 16, QImage::Format_RGB32);
    for (int y = 0; y < sheet.height(); ++y)
        for (int x = 0; x < sheet.width(); ++x)
            sheet.setPixel(x, y, qRgb(x / 16 * 40, y / 16 * 40, 90));
    writeFile(ui.file("t.png"), pngOf(sheet));
}

QStringList codesShownBy(const Driver& ui) {
    QStringList codes;
    for (const Problem& problem : ui.workspace().map().inspection().problems())
        if (problem.code != Code::NoHero && problem.code != Code::NoWalls)
            codes.append(qs(nameOf(problem.code)));
    return codes;
}

void clickFixOf(const Driver& ui, Code code, const QString& label) {
    QVERIFY(ui.checked());
    const std::vector<Problem>& problems = ui.workspace().map().inspection().problems();
    auto& panel = ui.find<QWidget>("problems");
    auto* list = panel.findChild<QListWidget*>();
    list->setCurrentItem(
        list->findItems(qs(std::ranges::find(problems, code, &Problem::code)->message), Qt::MatchExactly).value(0));
    Driver::settle();
    clickButton(panel, label);
    Driver::settle();
    QVERIFY(ui.checked());
}

constexpr const char* kStatedSheet =
    "name='T' tilewidth='16' tileheight='16' tilecount='6' columns='3'><image source='t.png' width='48' height='32'/>"
    "<tile id='4'><properties><property name='solid' value='true'/></properties><animation><frame tileid='4' "
    "duration='9'/><frame tileid='3' duration='9'/></animation></tile></tileset>";

} // namespace

class FaultsTest : public QObject {
    Q_OBJECT

private slots:
    void aResizedSheetKeepsEveryPlacedPicture_data() {
        QTest::addColumn<bool>("external");
        QTest::addColumn<QSize>("size");
        QTest::addColumn<QString>("fix");
        QTest::addColumn<bool>("writesFile");
        QTest::newRow("wider") << false << QSize(5, 2) << "Keep every tile's picture" << false;
        QTest::newRow("narrower and taller") << false << QSize(2, 4) << "Keep every tile's picture" << false;
        QTest::newRow("taller") << true << QSize(3, 5) << "Take the new size" << true;
        QTest::newRow("shared") << true << QSize(4, 3) << "Keep pictures, in a copy" << false;
        QTest::newRow("not shared") << true << QSize(4, 3) << "Change it; break other maps" << true;
    }
    void aResizedSheetKeepsEveryPlacedPicture() {
        QFETCH(bool, external);
        QFETCH(QSize, size);
        QFETCH(QString, fix);
        QFETCH(bool, writesFile);
        Driver ui;
        paintNumberedSheet(ui, 3, 2);
        QFile::copy(ui.file("t.png"), ui.file("u.png"));
        const std::string file = std::string("<tileset ") + kStatedSheet;
        writeFile(ui.file("t.tsx"), file);
        writeFile(
            ui.file("o.tx"),
            "<template><tileset firstgid='1' source='t.tsx'/><object gid='4' width='16' height='16'/></template>");
        writeFile(
            ui.file("m.tmx"),
            mapText(
                6, 2,
                std::string("<tileset firstgid='1' ") + (external ? "source='t.tsx'/>" : kStatedSheet) +
                    "<tileset firstgid='7' name='U' tilewidth='16' tileheight='16'><image source='u.png'/></tileset>"
                    "<layer width='6' height='2'><data encoding='csv'>1,2,4,5,2147483653,8,0,0,0,0,0,12</data></layer>"
                    "<objectgroup><object gid='5' x='0' y='32' width='16' height='16'/>" +
                    (external ? "<object template='o.tx' x='16' y='32'/>" : "") + "</objectgroup>"));
        ui.window().start({ui.file("m.tmx")});
        const QImage picture = pictureOf(ui.level(), nullptr);
        const QStringList walls = rowsOf(ui.document().terrain());
        QCOMPARE(walls.first(), "...##.");

        paintNumberedSheet(ui, size.width(), size.height());
        QTRY_VERIFY(codesShownBy(ui).contains("changed-image"));
        clickFixOf(ui, Code::ChangedImage, fix);
        QCOMPARE(codesShownBy(ui), QStringList());
        ui.key("Ctrl+S");
        const Level saved = loadLevel(ui.file("m.tmx"));
        QCOMPARE(pictureOf(saved, nullptr), picture);
        QCOMPARE(rowsOf(terrainOf(saved)), walls);
        QCOMPARE(saved.tilesets.at(0).tileset->tile(size.width() + 1)->animation.at(1).tileId, size.width());
        QCOMPARE(bytesOf(ui.file("t.tsx")) != file, writesFile);
        ui.key("Ctrl+Z");
        QTRY_VERIFY(codesShownBy(ui).contains("changed-image"));
    }

    void noFixIsOfferedThatWouldLoseAPlacedTile() {
        Driver ui;
        paintNumberedSheet(ui, 2, 3);
        writeFile(ui.file("m.tmx"), mapText(1, 1,
                                            std::string("<tileset firstgid='1' ") + kStatedSheet +
                                                "<layer width='1' height='1'><data encoding='csv'>3</data></layer>"));
        const Problem problem = check(interpret(loadLevel(ui.file("m.tmx")))).problems.back();
        QVERIFY(problem.code == Code::ChangedImage && problem.fixes.empty() &&
                qs(problem.message).contains("no longer in it"));
    }

    void repeatedIdsAreMendedAndNamedFilesAreWatched() {
        Driver ui;
        writeFile(ui.file("m.tmx"),
                  mapText(2, 2,
                          "<objectgroup><object id='4'/><object id='9'/><object id='4'><properties>"
                          "<property name='talk' type='file' value='hi.txt'/></properties></object></objectgroup>"));
        ui.window().start({ui.file("m.tmx")});
        clickFixOf(ui, Code::DuplicateId, "Give the later ones new ids");
        QCOMPARE(allObjects(ui.level()).at(0).object->id, 4);
        QCOMPARE(allObjects(ui.level()).at(2).object->id, 10);
        QCOMPARE(codesShownBy(ui), QStringList{"broken-reference"});
        writeFile(ui.file("hi.txt"), "Hello");
        QTRY_COMPARE(codesShownBy(ui), QStringList());
    }

    void theBannerSaysThatAPictureIsCutOff_data() {
        QTest::addColumn<QByteArray>("format");
        QTest::newRow("PNG") << QByteArray("png");
        QTest::newRow("JPEG") << QByteArray("jpg");
    }
    void theBannerSaysThatAPictureIsCutOff() {
        QFETCH(QByteArray, format);
        Driver ui;
        paintNumberedSheet(ui, 6, 6);
        QBuffer whole;
        QVERIFY(QImageWriter(&whole, format).write(QImage(ui.file("t.png"))));
        const QString name = "t." + format;
        writeFile(ui.file(name), whole.data().chopped(whole.size() / 8).toStdString());
        writeFile(ui.file("m.tmx"),
                  mapText(2, 2, "<imagelayer><image source='" + name.toStdString() + "'/></imagelayer>"));
        ui.window().start({ui.file("m.tmx")});
        QTRY_VERIFY(ui.find<QWidget>("banner").findChild<QLabel*>()->text().startsWith(name + " is cut off"));
        writeFile(ui.file(name), whole.data().toStdString());
        QTRY_COMPARE(codesShownBy(ui), QStringList());
    }

    void aMapThatAnotherShowsAsAnImageIsSavedAndShownAnew() {
        Driver ui;
        ui.open(levelFrom({"#.", ".."}), "room.tmx");
        writeFile(ui.file("m.tmx"), mapText(2, 2, "<imagelayer><image source='room.tmx'/></imagelayer>"));
        ui.window().start({ui.file("m.tmx")});
        const auto colourAt = [&ui](CellPos cell) {
            return ui.canvas().grab().toImage().pixelColor(ui.at(cell) + QPoint(5, 5));
        };
        QTRY_VERIFY(colourAt({0, 0}) != colourAt({1, 1}));
        ui.key("Ctrl+PgUp");
        ui.paint({1, 1}, {1, 1});
        ui.key("Ctrl+S");
        ui.key("Ctrl+PgDown");
        QTRY_VERIFY(colourAt({1, 0}) != colourAt({1, 1}));
        QVERIFY(ui.dialogs().isEmpty());
    }
};

WALLSNAP_SUITE(FaultsTest)

} // namespace wallsnap::test

#include "faults_test.moc"
