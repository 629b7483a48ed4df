#include "suite.h"

#include "saving.h"

namespace wallsnap::test {

class LargestMapTest : public QObject {
    Q_OBJECT

private slots:
    void theLargestNewMapIsSavedSoThatItOpens() {
        const QTemporaryDir folder;
        Store store;
        Document document(store, interpret(newRoom(16384, 16384, {16, 16}, realFolderOf(folder.filePath("x")))));
        Save save(document, folder.filePath("huge.tmx"));
        save.write();
        QVERIFY(save.note().contains("compressed with zlib"));
        QCOMPARE(loadLevel(folder.filePath("huge.tmx")).extent.cols, 16384);
    }
};

WALLSNAP_SUITE(LargestMapTest)

} // namespace wallsnap::test

#include "largest_map_test.moc"
