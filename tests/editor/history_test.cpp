#include "suite.h"

#include "dressing.h"
#include "map_edits.h"
#include "page_cache.h"
#include "scenes.h"
#include "selection_commands.h"
#include "tileset_edits.h"
#include "tileset_marks.h"
#include "tmx_reader.h"
#include "tool.h"

namespace wallsnap::test {
namespace {

QImage drawn(PageCache& pages, const Document& document, const Camera& camera) {
    QImage image(camera.viewport(), QImage::Format_RGB32);
    QPainter painter(&image);
    pages.draw(painter, {&document.meaning(), &document.terrain(), true, true}, camera, std::chrono::hours(1));
    return image;
}

QImage drawnAfresh(const Document& document, const Camera& camera) {
    QImage image(camera.viewport(), QImage::Format_RGB32);
    QPainter painter(&image);
    painter.translate(-camera.deviceArea().topLeft());
    LevelPainter art;
    Backdrop{&document.meaning(), &document.terrain(), true, true}.paint(painter, art, camera.scale(),
                                                                         camera.deviceArea());
    return image;
}

/// A smoothed edge may round another way where a page cuts it.
bool looksTheSame(const QImage& a, const QImage& b) {
    return std::ranges::equal(std::span(a.constBits(), static_cast<std::size_t>(a.sizeInBytes())),
                              std::span(b.constBits(), static_cast<std::size_t>(b.sizeInBytes())),
                              [](int x, int y) { return std::abs(x - y) <= 2; });
}

void useARandomTool(Dice& dice, Workbench& bench, const Shared<Tileset>& wang) {
    bench.toolbox().change([&](Kit& kit) {
        kit.tool =
            static_cast<ToolId>(dice.roll(0, static_cast<int>(dice.oneIn(4) ? ToolId::PlaceText : ToolId::SameTile)));
        kit.placed = &kindNamed(dice.pick(std::array{"hero", "patrol", "goal", "paddle", "ball"}));
        kit.ink = dice.pick(std::array{&kindNamed("wall"), &kindNamed("breakable"), kArt, kArt, kArt});
        kit.brushSize = dice.roll(1, 3);
        kit.random = dice.oneIn(4);
        kit.terrain = Terrain{wang, 0, static_cast<std::uint8_t>(dice.roll(1, 2))};

        if (dice.oneIn(3))
            kit.stamp = turned({2, 1, {static_cast<Gid>(dice.roll(1, 21)), 7}, bench.level().tilesets},
                               static_cast<Turn>(dice.roll(0, 3)));
    });
    const Rect map = bench.level().pixelBounds();
    const auto anywhere = [&] {
        return map.topLeft() + Point{dice.roll(-5, 105) * map.width / 100, dice.roll(-5, 105) * map.height / 100};
    };
    Pointer pointer{anywhere(), dice.oneIn(5) ? Button::Right : Button::Left, dice.oneIn(6), dice.oneIn(6), 3};
    const std::unique_ptr<Drag> drag = toolFor(bench.kit().tool).press(bench, pointer);
    for (int moves = dice.roll(1, 3); drag && moves > 0;
         --moves, pointer.position = pointer.position + Point{1.0 * dice.roll(-50, 50), 1.0 * dice.roll(-50, 50)})
        drag->move(pointer);
    if (drag && !dice.oneIn(10))
        drag->finish();
}

void useARandomCommand(Dice& dice, Workbench& bench) {
    const Key layer = dice.pick(flatten(bench.level().layers)).layer->key;
    const auto edit = [&](const LevelEdit& what) { bench.document().apply("Edit", what); };
    const std::vector<std::function<void()>> commands{
        [&] { bench.setCurrentLayer(layer); },
        [&] { selectNone(bench); },
        [&] { selectNone(bench); },
        [&] { copySelection(bench); },
        [&] { paste(bench, std::nullopt); },
        [&] { deleteSelection(bench); },
        [&] { duplicateSelection(bench); },
        [&] {
            nudgeSelection(bench, {1, -1}, true);
        },
        [&] { markStampTiles(bench, bench.kit().stamp, static_cast<Mark>(dice.roll(0, 2))); },
        [&] {
            edit([&](Level& level) {
                level.layers.size() > 5 ? removeLayer(level, layer) : static_cast<void>(duplicateLayer(level, layer));
            });
        },
        [&] {
            edit([&](Level& level) {
                dice.oneIn(4) ? static_cast<void>(groupLayer(level, layer)) : moveLayer(level, layer, {});
            });
        },
        [&] { edit([&](Level& level) { setLayerOpacity(level, layer, dice.roll(1, 4) / 4.0); }); },
        [&] {
            edit([&](Level& level) {
                setCollisionChoices(level, {{layer, static_cast<CollisionChoice>(dice.roll(0, 2))}});
            });
        },
        [&] { edit([&](Level& level) { offsetMap(level, dice.roll(-2, 2), dice.roll(-2, 2), dice.oneIn(2)); }); },
        [&] { edit([&](Level& level) {
                  cropMap(level, {dice.roll(-2, 2), 0, dice.roll(18, 40), 16});
              }); }};
    dice.pick(commands)();
}

/// Reading a map gives its objects new keys.
sim::Space withoutOwners(sim::Space space) {
    std::vector<sim::Shape> shapes;
    for (const sim::Shape* shape : space.shapes().all())
        shapes.push_back({shape->form, shape->at});
    space.shapes() = sim::Shapes(space.shape(), shapes);
    return space;
}

} // namespace

class HistoryTest : public QObject {
    Q_OBJECT

    Store store_;

private slots:
    void thousandsOfEditsUndoToTheOriginalAndRedo_data() {
        QTest::addColumn<bool>("infinite");
        QTest::newRow("finite") << false;
        QTest::newRow("infinite") << true;
    }
    void thousandsOfEditsUndoToTheOriginalAndRedo() {
        QFETCH(bool, infinite);
        const QTemporaryDir folder;
        const Shared<Tileset> wang = Library(DiskFiles()).tileset(writeWangTileset(folder.path()).toStdString());
        const QString source = qs(bytesOf(":/examples/dungeon.tmx"))
                                   .replace("infinite=\"0\"", infinite ? "infinite=\"1\"" : "own=\"2.50\"")
                                   .replace(" <objectgroup", " <!-- note -->\n <lamp r=\"2.50\"/>\n <objectgroup");
        Document document(store_, interpret(readTmx(source.toStdString(), "d", ":/examples", DiskFiles())));
        Toolbox toolbox;
        Workbench bench(document, toolbox);
        Camera camera;
        camera.setViewport({400, 300}, 1);
        camera.centreOn({170, 130});
        PageCache pages;
        const QObject listener;
        connect(&document, &Document::changed, &listener,
                [&](const Change& change) { pages.invalidate(change, document.level().tileSize); });
        const QImage original = drawn(pages, document, camera);

        document.apply("Dress", [&wang](Level& level) {
            (void)ensureCollisionLayer(level);
            dressWalls(level, {{adoptTileset(level, wang).tileset, 0, 2}, 1});
        });
        Dice dice(infinite ? 2 : 1);
        for (int i = 0; i < 3600; ++i) {
            if (dice.oneIn(4))
                useARandomCommand(dice, bench);
            else
                useARandomTool(dice, bench, wang);
            if (infinite && document.level().extent.count() > 10'000)
                document.apply("Crop", [](Level& level) { cropMap(level, {0, 0, 32, 32}); });
            if (i % 5 != 0)
                continue;
            QVERIFY2(document.terrain() == terrainOf(document.level()), qPrintable(QString("edit %1").arg(i)));
            QVERIFY2(looksTheSame(drawn(pages, document, camera), drawnAfresh(document, camera)),
                     qPrintable(QString("edit %1").arg(i)));
        }
        QVERIFY2(document.history().count() > 1000, qPrintable(QString::number(document.history().count())));
        const std::string edited = textOf(document.level());
        const QImage editedPicture = drawn(pages, document, camera);
        QVERIFY(qs(edited).contains("<!-- note -->\n <lamp r=\"2.50\"/>"));
        QVERIFY(withoutOwners(terrainOf(readTmx(edited, "d", ":/examples", DiskFiles()))) ==
                withoutOwners(document.terrain()));

        document.history().setIndex(0);
        QCOMPARE(qs(textOf(document.level())), source);
        QCOMPARE(drawn(pages, document, camera), original);
        document.history().setIndex(document.history().count());
        QCOMPARE(textOf(document.level()), edited);
        QCOMPARE(drawn(pages, document, camera), editedPicture);
    }

    void aStepFromAnotherThreadIsUndoneWithTheWallsThatItLeft() {
        Document document(store_, interpret(generatedLevel(64)));
        const Key layer = document.level().layers[1]->key;
        const Interpretation first = document.meaning();
        Level cleared = document.level();
        setCells(cleared, layer, {});
        document.apply("Clear", interpret(cleared));
        document.apply("Crop", [](Level& level) { cropMap(level, {1, 1, 40, 40}); });
        for (const int index : {0, 2, 1, 0, 1, 2, 0}) {
            document.history().setIndex(index);
            QVERIFY(document.terrain() == terrainOf(document.committed()));
            QCOMPARE(textOf(document.level()), textOf(document.committed()));
            QCOMPARE(&document.terrain() == &first.terrain(), index == 0);
        }
    }

    void pagesEqualAFreshDrawingAtEveryZoom() {
        const Document document(store_, interpret(generatedLevel(128)));
        Camera camera;
        camera.setViewport({333, 257}, 1);
        PageCache pages;
        for (const double zoom : {0.06, 0.2, 0.25, 0.37, 1.0, 1.5, 2.7, 8.0}) {
            camera.zoomAbout({}, zoom);
            camera.centreOn({700.3, 90.1});
            QVERIFY2(drawn(pages, document, camera) == drawnAfresh(document, camera),
                     qPrintable(QString::number(zoom)));
        }
    }

    void turningAStampTurnsItsPicture() {
        const Level level = loadLevel(":/examples/dungeon.tmx");
        Art art;
        const auto pictureOf = [&](const Stamp& stamp) {
            QImage image(stamp.cols * 16, stamp.rows * 16, QImage::Format_ARGB32_Premultiplied);
            image.fill(Qt::black);
            QPainter painter(&image);
            forEachCell({0, 0, stamp.cols, stamp.rows}, [&](CellPos at) {
                painter.drawImage(at.col * 16, at.row * 16, art.tile(level.tile(stamp.at(at.col, at.row)), {}));
            });
            return image;
        };
        Stamp stamp{3, 2, {4, 6, 7, 8, 9, 10}, level.tilesets};
        const std::array transforms{QTransform().scale(-1, 1), QTransform().scale(1, -1), QTransform().rotate(90),
                                    QTransform().rotate(-90)};
        Dice dice(5);
        for (int i = 0; i < 60; ++i) {
            const auto turn = static_cast<std::size_t>(dice.roll(0, 3));
            const QImage expected = pictureOf(stamp).transformed(transforms[turn]);
            stamp = turned(stamp, static_cast<Turn>(turn));
            QCOMPARE(pictureOf(stamp), expected);
        }
    }

    void animationAndParallaxMoveOnlyInPlay() {
        const Document document(
            store_, interpret(parse(mapText(
                        4, 1,
                        "<tileset firstgid='1' tilewidth='16' tileheight='16'><image source='tiles.png'/><tile "
                        "id='0'><animation><frame tileid='0' duration='100'/>"
                        "<frame tileid='1' duration='100'/></animation></tile></tileset><layer parallaxx='0.5'><data "
                        "encoding='csv'>1,2,0,0</data></layer>"))));
        const auto colourAt = [&](int x, bool playing, std::int64_t timeMs, double centreX) {
            QImage image(64, 16, QImage::Format_RGB32);
            QPainter painter(&image);
            LevelPainter art;
            Backdrop{&document.meaning(), &document.terrain(), false, false, false, Key::None, playing, timeMs}.paint(
                painter, art, 1, image.rect(), Point{centreX, 0});
            return image.pixel(x, 8);
        };
        const QRgb first = colourAt(8, false, 150, 64);
        const QRgb second = colourAt(24, false, 0, 0);
        QVERIFY(first != second);
        QCOMPARE(colourAt(8, true, 150, 0), second);
        QCOMPARE(colourAt(40, true, 250, 64), first);
    }
};

WALLSNAP_SUITE(HistoryTest)

} // namespace wallsnap::test

#include "history_test.moc"
