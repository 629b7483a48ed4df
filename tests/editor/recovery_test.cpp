#include "suite.h"

#include "layer_edits.h"
#include "recovery.h"
#include "recovery_file.h"
#include "saving.h"
#include "shared_files.h"

#include <QDirIterator>
#include <QProcess>
#include <QThread>

namespace wallsnap::test {
namespace {

constexpr std::chrono::milliseconds kSoon{10};

qsizetype recoveryFilesIn(const QString& root) {
    qsizetype count = 0;
    for (QDirIterator each(root, {"*.recovery"}, QDir::Files, QDirIterator::Subdirectories); each.hasNext();
         each.next())
        ++count;
    return count;
}

void addLayerTo(Document& document) {
    document.apply("Add", [](Level& level) { addLayer(level, LayerKind::Objects, "Unsaved"); });
}

} // namespace

class RecoveryTest : public QObject {
    Q_OBJECT

    Store store_;

private slots:
    /// The process that the next test kills: it has unsaved work, and stalls halfway through a save.
    void victim() {
        const QString folder = qEnvironmentVariable("WALLSNAP_VICTIM");
        if (folder.isEmpty())
            QSKIP("This runs only as another test's child");
        const Opened opened = openLevel(folder + "/map.tmx");
        Document saved(store_, opened.meaning, opened.place);
        Document fresh(store_, interpret(newRoom(5, 5, {16, 16}, folder.toStdString())), {}, "Never saved");
        Recovery recovery(folder + "/recovery", kSoon);
        for (Document* document : {&saved, &fresh}) {
            recovery.protect(*document);
            addLayerTo(*document);
        }
        QTRY_COMPARE(recoveryFilesIn(folder), 2);
        writeFile(saved.path(), [&](const Sink& sink) {
            sink(textOf(saved.level()).substr(0, 300));
            writeFile(folder + "/saving", "");
            QThread::sleep(60);
        });
    }

    void workSurvivesSigkillInTheMiddleOfASave() {
        const QTemporaryDir folder;
        const std::string original = bytesOf(dataPath("awkward/unknown-xml.tmx"));
        writeFile(folder.filePath("map.tmx"), original);
        QProcess child;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("WALLSNAP_VICTIM", folder.path());
        child.setProcessEnvironment(environment);
        child.start(QCoreApplication::applicationFilePath(), {"RecoveryTest", "victim"});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(folder.filePath("saving")), 30'000);

        Recovery second(folder.filePath("recovery"));
        QVERIFY(second.adoptOrphans().empty());
        child.kill();
        QVERIFY(child.waitForFinished());
        QCOMPARE(bytesOf(folder.filePath("map.tmx")), original);
        std::vector<Orphan> orphans = second.adoptOrphans();
        QCOMPARE(orphans.size(), 2U);
        QVERIFY(Recovery(folder.filePath("recovery")).adoptOrphans().empty());

        std::ranges::sort(orphans, {}, &Orphan::name);
        const std::unique_ptr<Document> fresh = readRecovery(orphans[0].file, store_);
        const std::unique_ptr<Document> saved = readRecovery(orphans[1].file, store_);
        QVERIFY(fresh->name() == "Never saved" && fresh->path().isEmpty() &&
                fresh->level().layers.back()->name == "Unsaved");
        QVERIFY(saved->isModified() && saved->path() == folder.filePath("map.tmx"));
        QVERIFY(qs(textOf(saved->level())).contains("keep me") && saved->level().layers.back()->name == "Unsaved");
    }

    void savingOrDiscardingRemovesTheFile() {
        const QTemporaryDir folder;
        Document document(store_, interpret(newRoom(5, 5, {16, 16}, "/")));
        Recovery recovery(folder.path(), kSoon);
        recovery.protect(document);
        addLayerTo(document);
        QTRY_COMPARE(recoveryFilesIn(folder.path()), 1);
        Save save(document, folder.filePath("map.tmx"));
        save.write();
        save.finish(document);
        QTRY_COMPARE(recoveryFilesIn(folder.path()), 0);
        addLayerTo(document);
        QTRY_COMPARE(recoveryFilesIn(folder.path()), 1);
        recovery.forget(document);
        QTRY_COMPARE(recoveryFilesIn(folder.path()), 0);
    }

    void aFolderThatCannotBeWrittenIsTriedAgainWithNoFurtherEdit() {
        const QTemporaryDir folder;
        const QString root = folder.filePath("data/recovery");
        Document document(store_, interpret(newRoom(5, 5, {16, 16}, "/")));
        writeFile(folder.filePath("data"), "in the way");
        Recovery recovery(root, kSoon);
        int failures = 0;
        connect(&recovery, &Recovery::failed, this, [&failures] { ++failures; });
        recovery.protect(document);
        for (const int round : {1, 2}) { // From the start, and then after it has worked.
            addLayerTo(document);
            QTRY_COMPARE(failures, round);
            QTest::qWait(100);
            QVERIFY(QFile::remove(folder.filePath("data")));
            QTRY_COMPARE(recoveryFilesIn(root), 1);
            QTest::qWait(50);
            QCOMPARE(failures, round);
            QVERIFY(Recovery(root).adoptOrphans().empty());
            QVERIFY(QDir(folder.filePath("data")).removeRecursively());
            writeFile(folder.filePath("data"), "in the way");
        }
    }

    void marksComeBackWhateverBecameOfTheirTileset_data() {
        QTest::addColumn<QString>("then");
        QTest::addColumn<QString>("shown");
        QTest::addColumn<bool>("conflicts");
        QTest::newRow("unchanged") << qs(sharedTilesetText("----")) << "#---" << false;
        QTest::newRow("another tile") << qs(sharedTilesetText("--#-")) << "#-#-" << false;
        QTest::newRow("the same tile") << qs(sharedTilesetText(".-#-")) << "#-#-" << true;
        QTest::newRow("merge markers") << "<<<<<<< HEAD\n" + qs(sharedTilesetText("----")) << "#---" << true;
        QTest::newRow("deleted") << ""
                                 << "#---" << true;
    }
    void marksComeBackWhateverBecameOfTheirTileset() {
        QFETCH(QString, then);
        QFETCH(QString, shown);
        QFETCH(bool, conflicts);
        Driver ui;
        openSharedMaps(ui, {"a.tmx"});
        markTile(ui, 0);
        ui.paint({1, 1}, {1, 1});
        recoveryWriter(ui.document(), ui.file("work"))(nullptr);
        writeFile(ui.file("o.tx"), "<<<<<<< HEAD\n");
        writeFile(ui.file("t.tsx"), then.toStdString());
        if (then.isEmpty())
            QFile::remove(ui.file("t.tsx"));

        Store store;
        const std::unique_ptr<Document> document = readRecovery(ui.file("work"), store);
        QCOMPARE(textOf(document->level()), sharedMapText(".#.."));
        QCOMPARE(marksShownBy(*document), shown);
        QCOMPARE(std::ranges::count(document->troubles(), Trouble::Kind::Conflict, &Trouble::kind) == 1, conflicts);
        QVERIFY(document->isModified() && document->path() == ui.file("a.tmx"));
    }

    void aRecoveredConflictIsOnlyAboutItsOwnTiles() {
        Driver ui;
        openSharedMaps(ui, {"a.tmx"});
        markTile(ui, 0);
        markTile(ui, 1);
        writeFile(ui.file("t.tsx"), sharedTilesetText(".---"));
        ui.workspace().store().look();
        recoveryWriter(ui.document(), ui.file("work"))(nullptr);

        Store store;
        const std::unique_ptr<Document> document = readRecovery(ui.file("work"), store);
        QCOMPARE(marksShownBy(*document), "##--");
        store.takeTheirs(document->troubles().at(0).path);
        QCOMPARE(marksShownBy(*document), ".#--");
    }
};

WALLSNAP_SUITE(RecoveryTest)

} // namespace wallsnap::test

#include "recovery_test.moc"
