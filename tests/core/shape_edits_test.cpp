#include "forms.h"
#include "object_edits.h"
#include "shape_objects.h"
#include "suite.h"
#include "tracing.h"
#include "wall_objects.h"

#include <QPolygonF>

namespace wallsnap::test {
namespace {

bool liesWithin(const Polygon& ring, Point point) {
    QPolygonF polygon;
    for (const Point corner : ring)
        polygon.append({corner.x, corner.y});
    return polygon.containsPoint({point.x, point.y}, Qt::OddEvenFill);
}

} // namespace

class ShapeEditsTest : public QObject {
    Q_OBJECT

private slots:
    void piecesKeepWhatWallsnapDoesNotKnow() {
        const Level level = parse(mapText(
            4, 4,
            "<objectgroup><object id='1' width='40' height='20' weight='3'><ellipse/><note/></object></objectgroup>"));
        const std::vector<Object> pieces = piecesIn(*level.layers[0]->objects[0], {0, 0, 20, 20});
        QVERIFY(pieces.size() == 1 && pieces[0].shape == Shape::Polygon && pieces[0].xml.child("ellipse") == nullptr);
        QVERIFY(pieces[0].xml.get("weight") == "3" && pieces[0].xml.child("note") != nullptr);
    }

    void aTracedOutlineStaysWithinAPixelOfThePicture() {
        for (std::uint32_t seed = 0; seed < 200; ++seed) {
            Dice dice(seed);
            // Two discs, which can enclose no hole.
            const std::array centres{Point{1.0 * dice.roll(0, 32), 1.0 * dice.roll(0, 32)},
                                     Point{1.0 * dice.roll(0, 32), 1.0 * dice.roll(0, 32)}};
            const int radius = dice.roll(4, 12);
            const auto isSet = [&](CellPos at) {
                return CellRect{0, 0, 32, 32}.contains(at) && std::ranges::any_of(centres, [&](Point centre) {
                           return distanceBetween(centre, {at.col + 0.5, at.row + 0.5}) < radius;
                       });
            };
            const std::vector<Polygon> rings = traced({32, 32}, isSet);
            QVERIFY(rings.size() <= 2 && rings.at(0).size() < 40);
            forEachCell({0, 0, 32, 32}, [&](CellPos at) {
                bool isOnEdge = false;
                forEachCell(CellRect::spanning(at, at).grown(1),
                            [&](CellPos near) { isOnEdge = isOnEdge || isSet(near) != isSet(at); });
                const bool isInside = std::ranges::any_of(rings, [at](const Polygon& ring) {
                    return liesWithin(ring, {at.col + 0.5, at.row + 0.5});
                });
                QVERIFY2(isOnEdge || isInside == isSet(at), qPrintable(QString::number(seed)));
            });
        }
    }

    void tracingGivesFewCornersFillsHolesAndDropsSpecks() {
        const auto cornersOf = [](const std::function<bool(CellPos)>& isSet) {
            std::vector<std::size_t> counts;
            for (const Polygon& ring : traced({16, 16}, isSet))
                counts.push_back(ring.size());
            return counts;
        };
        using Counts = std::vector<std::size_t>;
        QCOMPARE(cornersOf([](CellPos) { return false; }), Counts());
        QCOMPARE(cornersOf([](CellPos at) { return at.row == 7; }), Counts{4});
        QCOMPARE(cornersOf([](CellPos at) { return at.row >= at.col; }), Counts{3});
        QCOMPARE(cornersOf([](CellPos at) { return at.row < 3 || at.row > 9; }), (Counts{4, 4}));
        QCOMPARE(cornersOf([](CellPos at) {
                     return (at.row < 9 && at != CellPos{4, 4}) || at == CellPos{2, 14};
                 }),
                 Counts{4});
        QCOMPARE(cornersOf([](CellPos at) { return (at.row + at.col) % 2 == 0; }).size(), 1U);
    }

    void thePiecesOfACutShapeStopWhatItStopped() {
        for (std::uint32_t seed = 0; seed < 300; ++seed) {
            Dice dice(seed);
            const auto point = [&dice] { return Point{4.0 * dice.roll(0, 7), 4.0 * dice.roll(0, 7)}; };
            const Object whole = seed % 3 == 0 ? shapeObject(seed % 2 == 0 ? Shape::Ellipse : Shape::Rectangle,
                                                             Rect::spanning(point(), point()))
                                               : pathObject({{point(), point(), point(), point()}, seed % 3 == 1});
            std::vector<Object> pieces;
            forEachCell({0, 0, 2, 2}, [&](CellPos cell) {
                std::ranges::copy(piecesIn(whole, pixelsOf(CellRect::spanning(cell, cell), {16, 16})),
                                  std::back_inserter(pieces));
            });
            const auto stops = [](const Object& shape, const sim::Box& box) {
                const std::optional<Outline> outline = ownOutlineOf(shape);
                return outline && formOf(*outline)->overlaps(box);
            };
            for (int i = 0; i < 40; ++i) {
                constexpr sim::Subpixels kSlack = 4;
                const sim::Box box{dice.roll(0, 7000), dice.roll(0, 7000), 300, 300};
                const sim::Box larger{box.left - kSlack, box.top - kSlack, 300 + 2 * kSlack, 300 + 2 * kSlack};
                const auto anyPieceStops = [&](const sim::Box& probe) {
                    return std::ranges::any_of(pieces, [&](const Object& piece) { return stops(piece, probe); });
                };
                QVERIFY2((!stops(whole, box) || anyPieceStops(larger)) && (!anyPieceStops(box) || stops(whole, larger)),
                         qPrintable(QString::number(seed)));
            }
        }
    }

    void anObjectThatCannotBecomeAWallIsLeftAlone() {
        Level level = parse(mapText(4, 4,
                                    "<objectgroup><object name='way' type='route'><polyline points='0,0 "
                                    "9,9'/></object><object><properties><property name='path' "
                                    "value='way'/></properties></object></objectgroup>"));
        const std::string before = textOf(level);
        setWalls(level, {allObjects(level).front().object->key}, true, *standardRules());
        QCOMPARE(textOf(level), before);
    }

    void anyObjectWithAnOutlineBecomesAWallAndBack_data() {
        QTest::addColumn<QString>("layer");
        QTest::addColumn<QString>("object");
        QTest::addColumn<QString>("typeAsWall");
        const auto row = [](const char* name, const char* layer, const QString& attributes, const QString& property,
                            const char* type) {
            QTest::newRow(name) << QString(layer)
                                << "<object id='1' y='16' width='9' height='9' " + attributes + ">" +
                                       (property.isEmpty() ? ""
                                                           : "<properties><property name='" + property +
                                                                 "' value='true'/></properties>") +
                                       "</object>"
                                << QString(type);
        };
        row("plain", "Things", "", "", "wall");
        row("with the game's type", "Things", "class='table'", "", "table");
        row("marked walkable", "Things", "", "walkable", "");
        row("a sensor", "Things", "type='wall'", "sensor", "wall");
        row("a hazard", "Things", "", "spike", "wall");
        row("a coin", "Things", "type='coin'", "", "wall");
        row("on a layer of hazards", "Spikes", "", "", "wall");
        row("a sensor on a collision layer", "Collision", "", "sensor", "");
        row("a tile that is a hazard", "Things", "gid='1'", "", "wall");
    }

    void anyObjectWithAnOutlineBecomesAWallAndBack() {
        QFETCH(QString, layer);
        QFETCH(QString, object);
        Level level =
            parse(mapText(2, 2,
                          ("<tileset firstgid='1' tilewidth='16' tileheight='16'><tile id='0'><properties><property "
                           "name='hazard' value='true'/></properties></tile></tileset><objectgroup name='" +
                           layer + "'>" + object + "<object id='2' type='hero'/></objectgroup>")
                              .toStdString()));
        const std::vector keys{allObjects(level).at(0).object->key, allObjects(level).at(1).object->key};
        QVERIFY(interpret(level).wallObjects().empty());
        setWalls(level, keys, true, *standardRules());
        QCOMPARE(interpret(level).wallObjects().size(), 1U);
        QTEST(qs(allObjects(level).at(0).object->type), "typeAsWall");
        QCOMPARE(interpret(level).cast().keys, std::vector{keys[1]});
        setWalls(level, keys, false, *standardRules());
        QVERIFY(interpret(level).wallObjects().empty());
    }

    void anObjectTurnsAboutItsMiddle() {
        Level level = parse(mapText(4, 4, "<objectgroup><object x='10' y='20' width='20' height='4'/></objectgroup>"));
        const Key key = allObjects(level).at(0).object->key;
        setRotation(level, key, 90);
        QCOMPARE(boundsOf(outlineOf(level, *allObjects(level).at(0).object)), (Rect{18, 12, 4, 20}));
        setRotation(level, key, 0);
        QCOMPARE(allObjects(level).at(0).object->position, (Point{10, 20}));
        QVERIFY(!allObjects(level).at(0).object->xml.has("rotation"));
    }

    void aBoxInAWallOfShapesFindsTheNearestFreePlace() {
        const Interpretation meaning = interpret(parse(mapText(
            8, 8, "<objectgroup name='collision'><object x='30' y='0' width='21' height='128'/></objectgroup>")));
        const auto freed = [&meaning](int x) {
            return toRect(nearestFreePlace(meaning.exact().walls(),
                                           {sim::pixels(x), sim::pixels(50), sim::pixels(10), sim::pixels(10)})
                              .value_or(sim::Box{}));
        };
        QCOMPARE(freed(33), (Rect{20, 50, 10, 10}));
        QCOMPARE(freed(38), (Rect{51, 50, 10, 10}));
    }
};

WALLSNAP_SUITE(ShapeEditsTest)

} // namespace wallsnap::test

#include "shape_edits_test.moc"
