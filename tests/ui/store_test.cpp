#include "suite.h"

#include "shared_files.h"

#include <QLineEdit>
#include <QPushButton>

namespace wallsnap::test {

namespace {

void writeMarks(const Driver& ui, const QString& marks) {
    writeFile(ui.file("t.tsx"), sharedTilesetText(marks));
}

void paintSheet(const Driver& ui, Qt::GlobalColor colour) {
    QImage sheet(64, 16, QImage::Format_RGB32);
    sheet.fill(colour);
    writeFile(ui.file("t.png"), pngOf(sheet));
}

QColor colourOfTile(const Driver& ui, int tile) {
    return ui.canvas().grab().toImage().pixelColor(ui.at(CellPos{tile, 0}));
}

QString bannerText(const Driver& ui) {
    const QWidget& banner = ui.find<QWidget>("banner");
    return banner.isVisible() ? banner.findChild<QLabel*>()->text() : QString();
}

} // namespace

class StoreTest : public QObject {
    Q_OBJECT

private slots:
    void everyOutsideChangeIsLoadedAndAnUneditedTilesetIsNeverWritten() {
        Driver ui;
        openSharedMaps(ui, {"a.tmx"});
        writeMarks(ui, "#---");
        QTRY_COMPARE(rowsOf(ui.document().terrain()).first(), "#...");
        paintSheet(ui, Qt::blue);
        QTRY_COMPARE(colourOfTile(ui, 3), QColor(Qt::blue));
        writeMarks(ui, "##--");
        QTRY_COMPARE(rowsOf(ui.document().terrain()).first(), "##..");
        writeMarks(ui, "###-");
        const FileStamp written = FileStamp::of(ui.file("t.tsx"));
        ui.key("Ctrl+S");
        QCOMPARE(marksShownBy(ui.document()), "###-");
        QVERIFY(FileStamp::of(ui.file("t.tsx")) == written && ui.dialogs().isEmpty() && !ui.document().isModified());
    }

    void aChangeThatKeepsTheSizeAndTheTimeIsNoticed() {
        Driver ui;
        openSharedMaps(ui, {"a.tmx"});
        ui.paint({0, 1}, {0, 1});
        const QDateTime time = QFileInfo(ui.file("a.tmx")).lastModified();
        writeFile(ui.file("a.tmx"), sharedMapText("...#"));
        QFile file(ui.file("a.tmx"));
        QVERIFY(file.open(QIODevice::ReadWrite) && file.setFileTime(time, QFileDevice::FileModificationTime));
        ui.key("Ctrl+S");
        QVERIFY(ui.dialogs().size() == 1 && bytesOf(ui.file("a.tmx")) == sharedMapText("...#"));
    }

    void aFileThatChangesWhileTheQuestionIsOpenIsNotReplaced() {
        Driver ui;
        openSharedMaps(ui, {"a.tmx"});
        ui.paint({0, 1}, {0, 1});
        writeFile(ui.file("a.tmx"), sharedMapText("...#"));
        ui.answer([&ui](QWidget& dialog) {
            writeFile(ui.file("a.tmx"), sharedMapText("..##"));
            clickButton(dialog, "Overwrite");
        });
        ui.key("Ctrl+S");
        QVERIFY(ui.dialogs().at(1).contains("has just changed it") && ui.document().isModified());
        QCOMPARE(bytesOf(ui.file("a.tmx")), sharedMapText("..##"));
    }

    void twoTabsShowBothMarksAndEachUndoesOnlyItsOwn() {
        Driver ui;
        openSharedMaps(ui, {"a.tmx", "b.tmx"});
        markTile(ui, 1);
        showTab(ui, "a.tmx");
        markTile(ui, 0);
        QCOMPARE(rowsOf(documentOf(ui, "b.tmx").terrain()).first(), "##..");
        ui.key("Ctrl+S");
        showTab(ui, "b.tmx");
        ui.key("Ctrl+S");
        QCOMPARE(bytesOf(ui.file("t.tsx")), sharedTilesetText("##--"));
        ui.key("Ctrl+Z");
        QCOMPARE(marksShownBy(documentOf(ui, "a.tmx")), "#---");
        QVERIFY(ui.document().isModified() && !documentOf(ui, "a.tmx").isModified() && ui.dialogs().isEmpty());
    }

    void whatIsDiscardedOnQuittingIsNotSavedWithTheNextMap() {
        Driver ui;
        openSharedMaps(ui, {"a.tmx", "b.tmx"});
        markTile(ui, 1);
        showTab(ui, "a.tmx");
        markTile(ui, 0);
        ui.answerButton("Discard");
        ui.answerButton("Save");
        QVERIFY(ui.window().close());
        QVERIFY(ui.dialogs().at(0).startsWith("Save the changes to t.tsx?"));
        QCOMPARE(marksOnDisk(ui), "-#--");
    }

    void outsideChangesMergeAndAConflictIsDecidedInTheBanner() {
        Driver ui;
        openSharedMaps(ui, {"a.tmx"});
        markTile(ui, 0);
        markTile(ui, 1);
        writeMarks(ui, "---#");
        QTRY_COMPARE(marksShownBy(ui.document()), "##-#");
        QVERIFY(!bannerText(ui).contains("t.tsx"));
        writeMarks(ui, "-.##");
        QTRY_COMPARE(bannerText(ui), "You and another program have both changed tile 1 of t.tsx.");
        QVERIFY(ui.dialogs().isEmpty());

        ui.paint({2, 1}, {2, 1});
        ui.answerButton("Save the Map Alone");
        ui.key("Ctrl+S");
        QCOMPARE(bytesOf(ui.file("a.tmx")), sharedMapText("..#."));
        QVERIFY(marksOnDisk(ui) == "-.##" && marksShownBy(ui.document()) == "####" && ui.document().isModified());
        clickButton(ui.find<QWidget>("banner"), "Take Theirs");
        ui.key("Ctrl+S");
        QVERIFY(marksOnDisk(ui) == "#.##" && !ui.document().isModified() && ui.dialogs().size() == 1);
    }

    void aChangeMadeOutsideWhileADialogEditsTheTileIsAConflict() {
        Driver ui;
        openSharedMaps(ui, {"a.tmx"});
        ui.dragTiles(1, 1);
        ui.answer([&ui](QWidget& dialog) {
            QString text = qs(bytesOf(ui.file("t.tsx")));
            text.replace(
                "</tileset>",
                "<tile id='1'><objectgroup><object id='1' width='3' height='3'/></objectgroup></tile></tileset>");
            writeFile(ui.file("t.tsx"), text.toStdString());
            QTest::qWait(600); // Long enough for the watcher.
            clickButton(dialog, "Left Half");
            clickButton(dialog, "Apply");
        });
        clickButton(ui.find<QWidget>("tilesets"), "Shapes");
        QTRY_COMPARE(bannerText(ui), "You and another program have both changed tile 1 of t.tsx.");
    }

    void theVerdictFollowsTemplatesAndTheirTilesets() {
        Driver ui;
        openSharedMaps(ui, {"a.tmx"});
        writeFile(
            ui.file("m.tmx"),
            mapText(3, 1,
                    "<objectgroup><object type='hero' x='2' y='2' width='12' height='12'/><object type='goal' x='32' "
                    "width='16' height='16'/><object template='outer.tx' x='16'/></objectgroup>"));
        writeFile(ui.file("outer.tx"), "<template><object template='o.tx'/></template>");
        ui.window().start({ui.file("m.tmx")});
        const QLabel& verdict = ui.find<QLabel>("verdict");
        QTRY_VERIFY(verdict.text().startsWith("Can be won"));
        writeFile(ui.file("o.tx"), sharedTemplateText(true));
        QTRY_COMPARE(verdict.text(), "No goal can be reached.");
        writeFile(ui.file("o.tx"), "<<<<<<< HEAD\n");
        QTRY_COMPARE(verdict.text(), "The level could not be checked. o.tx cannot be read.");
        writeFile(ui.file("o.tx"), "<template><tileset firstgid='1' source='t.tsx'/><object gid='1'/></template>");
        QTRY_VERIFY(verdict.text().startsWith("Can be won"));
        writeFile(ui.file("t.tsx"), qs(sharedTilesetText("----"))
                                        .replace("</tileset>", "<tile id='0' type='patrol'/></tileset>")
                                        .toStdString());
        QTRY_COMPARE(ui.document().cast().count(sim::Role::Patrol), 1);
        QVERIFY(!ui.document().isModified() && ui.document().history().count() == 0 && ui.dialogs().isEmpty());
    }

    void theVerdictFollowsTheTemplateOfATilesShape() {
        const std::string tiles = "tilewidth='16' tileheight='16'><tile id='0'><objectgroup><object "
                                  "template='o.tx'/></objectgroup></tile></tileset>";
        for (const std::string& tileset :
             {"<tileset firstgid='1' " + tiles, std::string("<tileset firstgid='1' source='s.tsx'/>")}) {
            Driver ui;
            writeFile(ui.file("s.tsx"), "<tileset " + tiles);
            writeFile(
                ui.file("m.tmx"),
                mapText(
                    3, 1,
                    tileset +
                        "<layer><data encoding='csv'>0,1,0</data></layer><objectgroup><object type='hero' width='12' "
                        "height='12'/><object type='goal' x='32' width='16' height='16'/></objectgroup>"));
            ui.window().start({ui.file("m.tmx")});
            const QLabel& verdict = ui.find<QLabel>("verdict");
            QTRY_VERIFY(verdict.text().contains("o.tx"));
            writeFile(ui.file("o.tx"), "<template><object width='2' height='16'/></template>");
            QTRY_COMPARE(verdict.text(), "No goal can be reached.");
            writeFile(ui.file("o.tx"), "<template><object width='16' height='2'/></template>");
            QTRY_VERIFY(verdict.text().startsWith("Can be won"));
            QVERIFY(!ui.document().isModified());
        }
    }

    void theLastCopyOfADeletedFileIsAskedAbout() {
        Driver ui;
        openSharedMaps(ui, {"a.tmx"});
        QTRY_COMPARE(colourOfTile(ui, 0), QColor(Qt::darkGreen));
        const std::string sheet = bytesOf(ui.file("t.png"));
        QVERIFY(QFile::remove(ui.file("a.tmx")));
        QVERIFY(!ui.window().close());
        QVERIFY(ui.dialogs().at(0).startsWith("Another program has deleted a.tmx."));
        QVERIFY(QFile::remove(ui.file("t.png")) && QFile::remove(ui.file("o.tx")) && QFile::remove(ui.file("t.tsx")));
        ui.key("Ctrl+S");
        QVERIFY(bytesOf(ui.file("a.tmx")) == sharedMapText() && !QFile::exists(ui.file("t.tsx")));
        QCOMPARE(marksShownBy(ui.document()), "missing");
        ui.answerButton("Put Them Back");
        QVERIFY(ui.window().close());
        QCOMPARE(bytesOf(ui.file("t.tsx")), sharedTilesetText("----"));
        QCOMPARE(bytesOf(ui.file("o.tx")), sharedTemplateText(false));
        QCOMPARE(bytesOf(ui.file("t.png")), sheet);
    }

    void aMapThatCanNoLongerBeReadCountsAsUnsavedUntilItIsMended() {
        Driver ui;
        openSharedMaps(ui, {"a.tmx"});
        writeFile(ui.file("a.tmx"), "<<<<<<< HEAD\n");
        QTRY_VERIFY(ui.document().isModified() && bannerText(ui).contains("last good version"));
        writeFile(ui.file("a.tmx"), sharedMapText("##.."));
        QTRY_COMPARE(rowsOf(ui.document().terrain()).at(1), "##..");
        QVERIFY(!ui.document().isModified() && ui.dialogs().size() == 1);
    }

    void aFolderThatIsRemovedAndPutBackIsStillWatched_data() {
        QTest::addColumn<bool>("moved");
        QTest::newRow("removed") << false;
        QTest::newRow("moved away") << true;
    }
    void aFolderThatIsRemovedAndPutBackIsStillWatched() {
        QFETCH(bool, moved);
        Driver ui;
        openSharedMaps(ui, {"game/levels/a.tmx"});
        QTest::qWait(300);
        QVERIFY(moved ? QDir().rename(ui.file("game"), ui.file("old")) : QDir(ui.file("game")).removeRecursively());
        QTRY_VERIFY(ui.document().isModified() && bannerText(ui).contains("deleted a.tmx"));
        QDir().mkpath(ui.file("game/levels"));
        QTest::qWait(300);
        writeFile(ui.file("game/levels/a.tmx"), sharedMapText());
        QTRY_VERIFY(!ui.document().isModified());
        for (const QString marks : {"#---", "-#--"}) {
            writeFile(ui.file("game/levels/t.tsx"), sharedTilesetText(marks));
            QTRY_COMPARE(marksShownBy(ui.document()), marks);
        }
        writeFile(ui.file("game/levels/a.tmx"), sharedMapText("##.."));
        QTRY_COMPARE(rowsOf(ui.document().terrain()).at(1), "##..");
        QVERIFY(ui.dialogs().isEmpty());
    }

    void aLinkAndItsTargetAreOneDocumentAndOneTileset() {
        Driver ui;
        openSharedMaps(ui, {"a.tmx"});
        QDir().mkpath(ui.file("links"));
        const QDir links(ui.file("links"));
        QVERIFY(QFile::link("../a.tmx", links.filePath("a.tmx")) && QFile::link("t.tsx", ui.file("alias.tsx")));
        ui.window().start({links.filePath("a.tmx")});
        QCOMPARE(ui.workspace().count(), 1);
        ui.key("Ctrl+W");
        ui.window().start({links.filePath("a.tmx")});
        ui.paint({0, 1}, {0, 1});
        ui.key("Ctrl+S");
        QVERIFY(bytesOf(ui.file("a.tmx")) == sharedMapText("#...") &&
                QFile::exists(ui.file("wallsnap-collision-16x16.png")));
        QVERIFY(links.entryList(QDir::Files) == QStringList{"a.tmx"} && QFileInfo(links.filePath("a.tmx")).isSymLink());

        writeFile(ui.file("b.tmx"), qs(sharedMapText()).replace("t.tsx", "alias.tsx").toStdString());
        ui.window().start({ui.file("b.tmx")});
        markTile(ui, 2);
        QCOMPARE(marksShownBy(documentOf(ui, "a.tmx")), "--#-");
    }

    void noWayOfWritingReplacesAFileOfAnOpenMap() {
        Driver ui;
        openSharedMaps(ui, {"b.tmx", "a.tmx"});
        const QDir folder = QFileInfo(ui.file("a.tmx")).dir();
        QVERIFY(QFile::link("a.tmx", folder.filePath("link.json")));
        for (const QString name : {"link.json", "new/../a.tmx", "b.tmx", "t.png"}) {
            ui.answer([&](QWidget& dialog) {
                dialog.findChild<QLineEdit*>("path")->setText(folder.path() + "/" + name);
                QVERIFY2(!dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->isEnabled(),
                         qPrintable(name));
                clickButton(dialog, "Cancel");
            });
            ui.key("Ctrl+E");
        }
        ui.paint({0, 1}, {0, 1});
        ui.key("F5");
        for (const QString command : {"saveAs", "saveReplay"}) {
            for (const QString name : {"b.tmx", "t.tsx", "o.tx"}) {
                const std::string before = bytesOf(ui.file(name));
                ui.answerPath(ui.file(name));
                ui.answerButton("Yes");
                ui.choose(command);
                QVERIFY2(ui.dialogs().last().contains("choose another name"), qPrintable(ui.dialogs().last()));
                QCOMPARE(bytesOf(ui.file(name)), before);
            }
        }
    }

    void afterSaveAsEveryStepOfTheHistoryLivesInTheNewFolder() {
        Driver ui;
        openSharedMaps(ui, {"a.tmx"});
        ui.paint({0, 1}, {0, 1});
        QDir().mkpath(ui.file("sub"));
        ui.answerPath(ui.file("sub/b.tmx"));
        ui.key("Ctrl+Shift+S");
        for (const QString key : {"Ctrl+Z", "Ctrl+Y"}) {
            ui.key(key);
            QCOMPARE(qs(ui.level().folder), ui.file("sub"));
            QVERIFY(qs(textOf(ui.level())).contains("source=\"../t.tsx\"") &&
                    qs(textOf(ui.level())).contains("template=\"../o.tx\""));
        }
        QVERIFY(!ui.document().isModified() && textOf(ui.level()) == bytesOf(ui.file("sub/b.tmx")));
    }

    void aSavedExampleUsesItsCopyOfTheArtAndKeepsItsStamp() {
        Driver ui;
        ui.workspace().toolbox().setStamp({1, 1, {7}, ui.level().tilesets});
        ui.answerPath(ui.file("d.tmx"));
        ui.key("Ctrl+S");
        QCOMPARE(qs(dependenciesOf(ui.level()).at(0).path), ui.file("stone.png"));
        ui.paint({3, 3}, {3, 3});
        QVERIFY(ui.document().isModified() && ui.level().tilesets.size() == 2);
    }

    void discardingAMarkDoesNotDiscardItsDeletedTileset() {
        Driver ui;
        openSharedMaps(ui, {"a.tmx"});
        markTile(ui, 0);
        QVERIFY(QFile::remove(ui.file("t.tsx")));
        ui.answerButton("Discard");
        ui.answerButton("Put Them Back");
        QVERIFY(ui.window().close());
        QCOMPARE(bytesOf(ui.file("t.tsx")), sharedTilesetText("----"));
    }

    void filesThatWereEmptiedAreAskedAboutAlsoInTheBackground() {
        Driver ui;
        openSharedMaps(ui, {"a.tmx", "b.tmx"});
        paintSheet(ui, Qt::blue);
        ui.workspace().store().look();
        const std::string sheet = bytesOf(ui.file("t.png"));
        for (const QString name : {"a.tmx", "t.tsx", "t.png"})
            writeFile(ui.file(name), "cut");
        writeFile(ui.file("o.tx"), "<<<<<<< HEAD\n");
        for (const QString button : {"OK", "Save", "Overwrite", "Put Them Back"})
            ui.answerButton(button);
        QVERIFY(ui.window().close());
        QCOMPARE(bytesOf(ui.file("a.tmx")), sharedMapText());
        QCOMPARE(bytesOf(ui.file("t.tsx")), sharedTilesetText("----"));
        QCOMPARE(bytesOf(ui.file("t.png")), sheet);
        QCOMPARE(bytesOf(ui.file("t.tsx.damaged")), "cut");
        QCOMPARE(bytesOf(ui.file("o.tx")), "<<<<<<< HEAD\n");
    }

    void aMapAndItsMarksAreSavedAfterTheirFolderWasRemoved() {
        Driver ui;
        openSharedMaps(ui, {"game/a.tmx"});
        markTile(ui, 2);
        QVERIFY(QDir(ui.file("game")).removeRecursively());
        ui.answerButton("Write Mine Whole");
        ui.key("Ctrl+S");
        QCOMPARE(bytesOf(ui.file("game/a.tmx")), sharedMapText());
        QCOMPARE(bytesOf(ui.file("game/t.tsx")), sharedTilesetText("--#-"));
        QVERIFY(QFile::exists(ui.file("game/wallsnap-collision-16x16.png")));
    }

    void aMapWhoseFolderBecameALinkIsStillNotOverwrittenUnasked() {
        Driver ui;
        openSharedMaps(ui, {"game/a.tmx"});
        ui.paint({0, 1}, {0, 1});
        QVERIFY(QDir().rename(ui.file("game"), ui.file("moved")) && QFile::link("moved", ui.file("game")));
        writeFile(ui.file("moved/a.tmx"), sharedMapText("...#"));
        ui.key("Ctrl+S");
        QVERIFY(ui.dialogs().at(0).contains("since it was opened"));
        QCOMPARE(bytesOf(ui.file("moved/a.tmx")), sharedMapText("...#"));
    }

    void thereIsNoVerdictWhileATilesetIsMissing() {
        const QString name = "t.tsx";
        Driver ui;
        openSharedMaps(ui, {"a.tmx"});
        writeFile(ui.file("m.tmx"),
                  mapText(3, 1,
                          "<tileset firstgid='1' source='" + name.toStdString() +
                              "'/><objectgroup><object type='hero' x='2' y='2' width='12' height='12'/><object "
                              "type='goal' x='32' width='16' height='16'/></objectgroup>"));
        ui.window().start({ui.file("m.tmx")});
        QVERIFY(QFile::remove(ui.file("t.tsx")));
        QTRY_COMPARE(ui.find<QLabel>("verdict").text(),
                     "There is no telling whether it can be won while " + name + " is missing.");
        QVERIFY(!ui.window().commands()["showRoute"]->isEnabled() && bannerText(ui).contains(name));
        clickButton(ui.find<QWidget>("banner"), "Not Now");
        QVERIFY(ui.find<QWidget>("banner").isHidden());
    }
};

WALLSNAP_SUITE(StoreTest)

} // namespace wallsnap::test

#include "store_test.moc"
