#include "suite.h"

#include "driver.h"
#include "scenes.h"
#include "tileset_edits.h"
#include "tmx_reader.h"

#include <QApplication>
#include <QProgressDialog>
#include <QThread>

namespace wallsnap::test {
class FilesTest : public QObject {
    Q_OBJECT
private slots:
    void unsavedWorkIsAskedAboutAndAFailedSaveLosesNothing() {
        Driver ui;
        QDir().mkpath(ui.file("sub"));
        ui.open(levelFrom({"...."}), "sub/level.tmx");
        ui.paint({1, 0}, {1, 0});
        ui.answerButton("Cancel");
        QVERIFY(!ui.window().close());
        QVERIFY(QDir(ui.file("sub")).removeRecursively());
        writeFile(ui.file("sub"), "in the way");
        ui.answerButton("Save");
        ui.key("Ctrl+W");
        QVERIFY2(ui.dialogs().last().contains("level.tmx: cannot be written: its folder does not exist"),
                 qPrintable(ui.dialogs().last()));
        QVERIFY(ui.document().isModified() && rowsOf(ui.document().terrain()) == QStringList{".#.."});
        ui.answerButton("Discard");
        QVERIFY(ui.window().close());
    }

    void aDamagedOrIsometricMapGetsADialogAndTheOpenLevelStays() {
        Driver ui;
        writeFile(ui.file("iso.tmx"), qs(mapText(2, 2, "")).replace("orthogonal", "isometric").toStdString());
        ui.window().start({dataPath("awkward/decimal-comma.tmx"), ui.file("iso.tmx")});
        QVERIFY(ui.dialogs().at(0).contains("decimal-comma.tmx:16") && ui.dialogs().at(1).contains("isometric"));
        QCOMPARE(ui.document().name(), "Dungeon");
    }

    void anExampleIsSavedWithItsArtAndOverwritesNoStrangersFile() {
        Driver ui;
        writeFile(ui.file("stone.png"), "mine");
        ui.answerPath(ui.file("d.tmx"));
        ui.key("Ctrl+S");
        QCOMPARE(bytesOf(ui.file("stone.png")), "mine");
        const Dependency art = dependenciesOf(loadLevel(ui.file("d.tmx"))).at(0);
        QVERIFY(!art.missing && qs(art.path) == ui.file("stone-2.png"));
    }

    void aMapChangedOnDiskReloadsOrAsks() {
        Driver ui;
        ui.open(levelFrom({"...."}));
        const auto replace = [&](const QString& cells) { writeFile(ui.file("level.tmx"), textOf(levelFrom({cells}))); };
        replace("#....");
        QTRY_COMPARE(rowsOf(ui.document().terrain()), QStringList{"#...."});
        QVERIFY(ui.dialogs().isEmpty() && !ui.document().isModified());
        ui.paint({2, 0}, {2, 0});
        ui.answerButton("Keep Mine");
        replace("######");
        QTRY_COMPARE(ui.dialogs().size(), 1);
        ui.answer([](QWidget& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); });
        ui.key("Ctrl+S");
        QCOMPARE(loadLevel(ui.file("level.tmx")).extent.cols, 6);
        ui.answerButton("Overwrite");
        ui.key("Ctrl+S");
        QCOMPARE(rowsOf(terrainOf(loadLevel(ui.file("level.tmx")))), QStringList{"#.#.."});
    }

    void aTilesetIsWrittenOnlyWhenEditedAndReloadsByItself() {
        Driver ui;
        const QString tsx = writeWangTileset(QFileInfo(ui.file("x")).path());
        writeFile(
            ui.file("m.tmx"),
            mapText(
                2, 1,
                "<tileset firstgid='1' source='wang.tsx'/><layer name='A'><data encoding='csv'>1,2</data></layer>"));
        const std::string original = bytesOf(tsx);
        ui.window().start({ui.file("m.tmx")});
        ui.key("Ctrl+S");
        QCOMPARE(bytesOf(tsx), original);
        writeFile(
            tsx,
            qs(original)
                .replace("<wangsets>",
                         "<tile id='0'><properties><property name='solid' value='true'/></properties></tile><wangsets>")
                .toStdString());
        QTRY_COMPARE(rowsOf(ui.document().terrain()), QStringList{"#."});
        QImage blue(64, 64, QImage::Format_RGB32);
        blue.fill(Qt::blue);
        writeFile(ui.file("wang.png"), pngOf(blue));
        QTRY_COMPARE(ui.canvas().grab().toImage().pixelColor(ui.at(CellPos{1, 0})), QColor(Qt::blue));
        ui.hover(ui.at(CellPos{1, 0}));
        ui.key("M");
        ui.key("Ctrl+S");
        QCOMPARE(Library(DiskFiles()).tileset(tsx.toStdString())->tile(1)->properties,
                 (std::vector{Property{"solid", "bool", "true"}}));
    }

    void aHalfTypedValueIsSavedAndStaysWithItsMap() {
        Driver ui;
        ui.open(newRoom(9, 9, {16, 16}, "/"));
        auto& speed = ui.find<QWidget>("speed");
        speed.setFocus(Qt::TabFocusReason);
        QTest::keyClicks(&speed, "7");
        QTest::keyClick(ui.window().windowHandle(), Qt::Key_S, Qt::ControlModifier);
        QVERIFY(qs(bytesOf(ui.file("level.tmx"))).contains("value=\"7\""));
    }

    void whatIsAddedToAnExampleIsSavedWithRelativePaths() {
        Driver ui;
        ui.answerPath(writeWangTileset(QFileInfo(ui.file("x")).path()));
        ui.key("Ctrl+T");
        ui.answerPath(ui.file("d.tmx"));
        ui.key("Ctrl+S");
        ui.answerKeys("next\tfile\tnext.tmx");
        QTest::mouseClick(&ui.find<QToolButton>("addProperty"), Qt::LeftButton);
        ui.key("Ctrl+S");
        const QString saved = qs(bytesOf(ui.file("d.tmx")));
        QVERIFY(saved.contains("source=\"wang.tsx\"") && saved.contains("type=\"file\" value=\"next.tmx\""));
    }

    void exportAsksOnceAndThenRepeats() {
        Driver ui;
        ui.open(levelFrom({"...."}));
        ui.answerPath(ui.file("out.json"));
        ui.key("Ctrl+E");
        QVERIFY(QFile::remove(ui.file("out.json")));
        ui.key("Ctrl+E");
        QVERIFY(ui.dialogs().size() == 1 && bytesOf(ui.file("out.json")).starts_with('{'));
    }

    void theGameGetsThePathAsOneArgument() {
        Driver ui;
        const QString name = "a b; $(touch no) 'c'.tmx";
        ui.open(levelFrom({"...."}), name);
        ui.paint({1, 0}, {1, 0});
        ui.answerKeys("cmake -E copy %map \"" + ui.file("got it") + "\"");
        ui.key("Ctrl+F5");
        QTRY_VERIFY(QFile::exists(ui.file("got it")) && bytesOf(ui.file("got it")) == textOf(ui.level()));
    }

    void longWorkCanBeCancelledWithNothingLost() {
        Driver ui;
        writeFile(ui.file("old"), "whole");
        QTimer cancel;
        connect(&cancel, &QTimer::timeout, &cancel, [] {
            if (auto* dialog = qobject_cast<QProgressDialog*>(QApplication::activeModalWidget()))
                clickButton(*dialog, "Cancel");
        });
        cancel.start(10);
        QVERIFY(!runWithProgress(&ui.window(), "Waiting", [&](Progress* progress) {
            writeFile(ui.file("old"), [&](const Sink& sink) {
                for (sink("half"); true; QThread::msleep(1))
                    report(progress, 0.5);
            });
        }));
        QVERIFY(bytesOf(ui.file("old")) == "whole" && ui.dialogs().isEmpty());
    }

    void settingsAndLayoutComeBack() {
        Driver ui;
        ui.key("Ctrl+G");
        ui.find<QWidget>("problemsDock").close();
        QVERIFY(ui.window().close());
        MainWindow next;
        next.show();
        QVERIFY(!next.workspace().options().grid && next.findChild<QWidget*>("problemsDock")->isHidden());
    }
};

WALLSNAP_SUITE(FilesTest)

} // namespace wallsnap::test

#include "files_test.moc"
