#include "suite.h"

#include "driver.h"
#include "exporting.h"
#include "object_edits.h"
#include "self_contained.h"

#include <QProcess>
#include <QStandardPaths>

namespace wallsnap::test {
namespace {

bool runs(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    return process.waitForFinished(60'000) && process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0;
}

/// Where tmxrasterizer's picture has the top-left corner of ours. It grows by the layers' offsets, and starts an
/// infinite map at the first block of 16 cells that has a tile.
QPoint cornerInTheirPicture(const Level& level) {
    QPoint shift;
    CellPos first{level.extent.right(), level.extent.bottom()};
    for (const PlacedLayer& placed : flatten(level.layers)) {
        shift = {std::max(shift.x(), -floorToInt(placed.offset.x)), std::max(shift.y(), -floorToInt(placed.offset.y))};
        forEachTile(placed.layer->cells, [&](CellPos cell, Gid) {
            first = {std::min(first.col, floorDiv(cell.col, 16) * 16),
                     std::min(first.row, floorDiv(cell.row, 16) * 16)};
        });
    }
    if (level.infinite)
        shift -= QPoint((first.col - level.extent.col) * level.tileSize.width,
                        (first.row - level.extent.row) * level.tileSize.height);
    return shift;
}

QRect inkOf(const QImage& picture) {
    QRect ink;
    for (int y = 0; y < picture.height(); ++y)
        for (int x = 0; x < picture.width(); ++x)
            if (qAlpha(picture.pixel(x, y)) > 64)
                ink |= QRect(x, y, 1, 1);
    return ink;
}

/// Of the pixels that either picture draws, the share that differs by more than rounding.
double shareThatDiffers(const QImage& ours, const QImage& theirs, QPoint shift) {
    const QImage a = ours.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    const QImage b = theirs.convertToFormat(QImage::Format_ARGB32_Premultiplied).copy(a.rect().translated(shift));
    double drawn = 0;
    double different = 0;
    for (qsizetype i = 0; i < a.sizeInBytes(); i += 4) {
        const std::span left(a.constBits() + i, 4);
        const std::span right(b.constBits() + i, 4);
        drawn += left[3] != 0 || right[3] != 0 ? 1 : 0;
        different += std::ranges::equal(left, right, [](int x, int y) { return std::abs(x - y) <= 3; }) ? 0 : 1;
    }
    return different / std::max(drawn, 1.0);
}

} // namespace

class TiledTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() {
        if (QStandardPaths::findExecutable("tiled").isEmpty() && !qEnvironmentVariableIsSet("WALLSNAP_REQUIRE_READERS"))
            QSKIP("Tiled is not installed");
    }

    void aNewLevelSurvivesTiled() {
        Driver ui;
        ui.answerKeys("9\t7\t24\t16");
        ui.key("Ctrl+N");
        ui.paint({5, 1}, {5, 4});
        ui.paint({5, 2}, {5, 2}, Qt::RightButton);
        ui.type("speed", "3.5");
        ui.answerPath(ui.file("ours.tmx"));
        ui.key("Ctrl+S");
        QVERIFY(runs("tiled", {"--export-map", "tmx", ui.file("ours.tmx"), ui.file("theirs.tmx")}));
        const Level again = loadLevel(ui.file("theirs.tmx"));
        QVERIFY(terrainOf(again) == ui.document().terrain());
        QCOMPARE(Cast(interpret(again).cast()).scene, ui.document().cast().scene);
        QVERIFY(runs("tmxrasterizer",
                     {"--no-smoothing", "--hide-layer", "Characters", ui.file("ours.tmx"), ui.file("theirs.png")}));
        QCOMPARE(qAlpha(QImage(ui.file("theirs.png")).pixel(4, 4)), 255);
        QCOMPARE(shareThatDiffers(pictureOf(again, nullptr), QImage(ui.file("theirs.png")), {}), 0);
    }

    /// Tiled's Qt rounds baselines its own way, so letters are compared by where they lie, not pixel by pixel.
    void textLiesWhereTmxrasterizerPutsIt_data() {
        QTest::addColumn<QString>("style");
        for (const char* style : {"", R"(wrap="1" halign="center")", R"(halign="right" valign="bottom" pixelsize="9")",
                                  R"(wrap="1" valign="center" bold="1")"})
            QTest::newRow(style) << style;
    }
    void textLiesWhereTmxrasterizerPutsIt() {
        QFETCH(QString, style);
        const QTemporaryDir folder;
        writeFile(folder.filePath("map.tmx"),
                  QString(R"(<map orientation="orthogonal" width="20" height="9" tilewidth="16" tileheight="16">)"
                          R"(<objectgroup><object id="1" x="20" y="10" width="130" height="120">)"
                          "<text %1>Jump over the pit\nand run</text></object></objectgroup></map>")
                      .arg(style)
                      .toStdString());
        QVERIFY(runs("tmxrasterizer", {folder.filePath("map.tmx"), folder.filePath("map.png")}));
        const QRect ours = inkOf(pictureOf(loadLevel(folder.filePath("map.tmx")), nullptr));
        const QRect theirs = inkOf(QImage(folder.filePath("map.png")));
        QVERIFY(!ours.isEmpty());
        QVERIFY((ours.topLeft() - theirs.topLeft()).manhattanLength() <= 3);
        QVERIFY((ours.bottomRight() - theirs.bottomRight()).manhattanLength() <= 3);
    }

    void picturesMatchTmxrasterizer() {
        WALLSNAP_NEEDS_CORPUS();
        const QTemporaryDir folder;
        QStringList faults;
        for (const QString& path : corpusMaps()) {
            Level level = loadLevel(path);
            if (!level.isOrthogonal() || path.endsWith("/forest.tmx")) // Tiled 1.8 ignores its image sub-rectangles.
                continue;
            // It also outlines shapes, leaves out the background, and does not load templates. Text has a test of its
            // own.
            detachTemplates(level);
            std::vector<Key> shapes;
            for (const PlacedObject& placed : allObjects(level))
                if (placed.object->gid == 0)
                    shapes.push_back(placed.object->key);
            removeObjects(level, shapes);
            editMap(level, [](Node& map) { map.remove("backgroundcolor"); });
            QCOMPARE(exportLevel(level, {folder.filePath("map.tmx"), Encoding::Csv}), QStringList());
            QVERIFY(runs("tmxrasterizer", {"--no-smoothing", folder.filePath("map.tmx"), folder.filePath("map.png")}));
            if (const double share = shareThatDiffers(pictureOf(level, nullptr), QImage(folder.filePath("map.png")),
                                                      cornerInTheirPicture(level));
                share >= 0.005)
                faults.append(QString("%1: %2%").arg(QFileInfo(path).fileName()).arg(share * 100));
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(", ")));
    }
};

WALLSNAP_SUITE(TiledTest)

} // namespace wallsnap::test

#include "tiled_test.moc"
