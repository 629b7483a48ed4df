#include "suite.h"

#include "cast.h"
#include "coverage.h"
#include "mark_edits.h"
#include "tileset_edits.h"

namespace wallsnap::test {
namespace {

std::string propertyText(const std::string& name, const std::string& value) {
    return "<properties><property name=\"" + name + "\" value=\"" + value + "\"/></properties>";
}

/// A row of four cells. Gid 1 is plain, 2 blocked, 3 walkable with a full shape, 4 breakable, 5 has a shape on its
/// left quarter, 6 on the next quarter, and 7 is two cells wide with a shape on its right half.
Level stripWith(const std::string& body) {
    const auto shape = [](int x, int width) {
        return "<objectgroup><object x=\"" + std::to_string(x) + "\" width=\"" + std::to_string(width) +
               "\" height=\"16\"/></objectgroup>";
    };
    return parse(mapText(
        4, 1,
        "<tileset firstgid=\"1\" tilewidth=\"16\" tileheight=\"16\"><tile id=\"0\"/><tile id=\"1\">" +
            propertyText("Solid", "TRUE") + "</tile><tile id=\"2\">" + propertyText("collides", "false") +
            shape(0, 16) + "</tile><tile id=\"3\">" + propertyText("breakable", "true") + "</tile><tile id=\"4\">" +
            shape(0, 4) + "</tile><tile id=\"5\">" + shape(4, 4) +
            "</tile><tile id=\"6\"><image source=\"tiles.png\"/>" + shape(16, 16) + "</tile></tileset>" + body));
}

std::string tiles(const std::string& cells, const std::string& name = "Art", const std::string& inner = {}) {
    return "<layer visible=\"0\" name=\"" + name + "\">" + inner + "<data encoding=\"csv\">" + cells +
           "</data></layer>";
}

std::string objects(const std::string& inner, const std::string& attributes = "name=\"Things\"") {
    return "<objectgroup " + attributes + ">" + inner + "</objectgroup>";
}

Cast castOfStrip(const std::string& body) {
    const Level level = stripWith(body);
    return Cast(interpret(level).cast());
}

} // namespace

class CollisionTest : public QObject {
    Q_OBJECT
private slots:
    void eachConventionCounts_data() {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("cells");
        const auto row = [](const char* name, const std::string& body, const char* cells) {
            QTest::newRow(name) << qs(body) << QString(cells);
        };
        const std::string cell = " x=\"16\" width=\"16\" height=\"16\"";
        row("guessed hero",
            objects("<object name='Player 1'" + cell + ">" + propertyText("solid", "true") + "</object>"), "....");
        row("wall called start", objects("<object name='start' type='wall'" + cell + "/><object type='hero' x='50'/>"),
            ".#..");
        row("shape beyond its tile",
            "<tileset firstgid='20' tilewidth='16' tileheight='16'><tile id='0'><objectgroup><object width='48' "
            "height='16'/></objectgroup></tile></tileset>" +
                tiles("20,0,0,0"),
            "###.");
        row("marked tiles", tiles("1,2,3,4"), ".#.*");
        row("collision layer", tiles("1,0,3,4", "COLLISIONS"), "#..*");
        row("marked layer", tiles("1,0,0,1", "Rock", propertyText("walkable", "false")), "#..#");
        row("marked group", "<group>" + propertyText("blocked", "true") + tiles("0,1,0,0") + "</group>", ".#..");
        row("walkable opens art", tiles("3,0,0,0", "Collision") + tiles("2,2,0,0"), ".#..");
        row("walkable elsewhere does not", tiles("2,0,0,0") + tiles("3,0,0,0"), "#...");
        row("none", tiles("1,2,7,0", "Collision", propertyText("wallsnap.collision", "none")), "....");
        row("solid", tiles("1,0,0,0", "Art", propertyText("wallsnap.collision", "Solid")), "#...");
        row("blocked beats walkable",
            tiles("1,0,0,0", "A",
                  "<properties><property name=\"walkable\" value=\"true\"/><property name=\"solid\" "
                  "value=\"true\"/></properties>"),
            "#...");
        row("shapes add up but not twice", tiles("5,5,5,0") + tiles("6,5,0,0"), "#...");
        row("wide tile", tiles("7,0,0,0"), ".#..");
        row("wide tile flipped", tiles("0,0,2147483655,0"), "..#.");
        row("named object", objects("<object name=\"Wall\"" + cell + "/>"), ".#..");
        row("offset moves objects", objects("<object class=\"blocker\"" + cell + "/>", "offsetx=\"16\""), "..#.");
        row("half a cell", objects("<object type=\"wall\" x=\"8\" width=\"31\" height=\"16\"/>"), "##..");
        row("small object", objects("<object type=\"wall\" x=\"33\" y=\"2\" width=\"2\" height=\"2\"/>"), "..#.");
        row("rotated", objects("<object type=\"wall\" x=\"32\" rotation=\"90\" width=\"16\" height=\"32\"/>"), "##..");
        row("triangle", objects("<object type=\"wall\"><polygon points=\"0,0 64,0 0,16\"/></object>"), "##..");
        row("tile object", objects("<object type=\"wall\" gid=\"7\" x=\"32\" y=\"16\"/>"), "..##");
        row("lines, points and characters",
            objects(
                "<object type=\"goal\"" + cell +
                    "/><object x=\"4\" y=\"4\"><point/></object><object><polyline points=\"0,0 64,16 0,16\"/></object>",
                "name=\"collision\""),
            "....");
    }
    void eachConventionCounts() {
        QFETCH(QString, body);
        QFETCH(QString, cells);
        const Level level = stripWith(body.toStdString());
        const Interpretation meaning = interpret(level, share(Rules{.unmarked = Edition::One}));
        QCOMPARE(rowsOf(meaning.terrain()), QStringList{cells});
        // Under rules 2 a tile object blocks by its tile's shapes.
        QCOMPARE(rowsOf(interpret(level).rounded()), QStringList{body.contains("gid=\"7\"") ? "...#" : cells});
        std::int64_t counted = 0;
        for (const CollisionSource& source : meaning.sources())
            counted += source.cells;
        QCOMPARE(counted, 4 - cells.count('.'));
        for (int col = 0; col < 4; ++col)
            QCOMPARE(meaning.sourceAt({col, 0}).value_or(CollisionSource{CollisionRule::WalkableTile}).rule ==
                         CollisionRule::WalkableTile,
                     cells[col] == '.');
    }

    void markingKeepsOtherValuesAndNeverWritesBlockedFalse() {
        Node tile = Node::element("tile");
        wallsnap::setProperty(tile, {"collides", "string", "top"});
        wallsnap::setProperty(tile, {"blocked", "bool", "true"});
        setMark(tile, Mark::Walkable, *standardRules());
        QCOMPARE(propertiesOf(tile),
                 (std::vector{Property{"collides", "string", "top"}, Property{"walkable", "bool", "true"}}));
    }

    void aSheetThatGrewGetsRoomAndEveryCellKeepsItsTile() {
        const std::string sheet = " tilewidth='16' tileheight='16'><image source='tiles.png'/></tileset>";
        Level level = parse(
            mapText(3, 1, "<tileset firstgid='1'" + sheet + "<tileset firstgid='2'" + sheet + tiles("1,2,2147483651")));
        separateTilesets(level);
        QCOMPARE(level.tilesets[1].firstGid, 3U);
        QVERIFY(qs(textOf(level)).contains("1,3,2147483652"));
    }

    void coverageMatchesCountingPoints() {
        Dice dice(3);
        for (int round = 0; round < 200; ++round) {
            std::vector<Polygon> triangles(static_cast<std::size_t>(dice.roll(1, 3)));
            for (Polygon& triangle : triangles)
                for (int i = 0; i < 3; ++i)
                    triangle.push_back({dice.roll(-80, 240) / 10.0, dice.roll(-80, 240) / 10.0});
            int inside = 0;
            forEachCell({0, 0, 128, 128}, [&](CellPos dot) {
                const Point p{(dot.col + 0.5) / 8, (dot.row + 0.5) / 8};
                const auto leftOf = [p](Point a, Point b) {
                    return (b.x - a.x) * (p.y - a.y) > (b.y - a.y) * (p.x - a.x);
                };
                inside += std::ranges::any_of(triangles,
                                              [&](const Polygon& t) {
                                                  return leftOf(t[0], t[1]) == leftOf(t[1], t[2]) &&
                                                         leftOf(t[1], t[2]) == leftOf(t[2], t[0]);
                                              })
                              ? 1
                              : 0;
            });
            QVERIFY(std::abs(coverage(triangles, {0, 0, 16, 16}) - inside / 16384.0) < 0.006);
        }
    }

    void cuttingPolygonsUpFindsWhatEachCellAloneDoes() {
        Dice dice(4);
        const CellRect area{-3, -2, 11, 9};
        for (int round = 0; round < 300; ++round) {
            const int stepPx = round % 2 == 0 ? 1 : 8; // so that corners lie on the cells' edges too
            Polygon polygon(static_cast<std::size_t>(dice.roll(3, 9)));
            for (Point& point : polygon)
                point = {1.0 * stepPx * dice.roll(-80 / stepPx, 160 / stepPx),
                         1.0 * stepPx * dice.roll(-80 / stepPx, 160 / stepPx)};
            std::vector<double> shares(area.count());
            forEachCovered({&polygon, 1}, area, {16, 16}, [&](const Covered& covered) {
                forEachCell(covered.cells, [&](CellPos cell) { shares[area.indexOf(cell)] += covered.share; });
            });
            forEachCell(area, [&](CellPos cell) {
                const double alone = coverage({&polygon, 1}, pixelsOf({cell.col, cell.row, 1, 1}, {16, 16}));
                QVERIFY2(std::abs(shares[area.indexOf(cell)] - alone) < 0.02,
                         qPrintable(QString("%1: %2").arg(round).arg(shares[area.indexOf(cell)] - alone)));
            });
        }
    }

    void chunksFarApartBlockAsTheyDoSideBySide() {
        const auto levelWith = [](int col) {
            return parse("<map orientation=\"orthogonal\" infinite=\"1\" width=\"4\" height=\"4\" tilewidth=\"16\" "
                         "tileheight=\"16\">"
                         "<layer name=\"Collision\"><data encoding=\"csv\"><chunk x=\"-2\" y=\"0\" width=\"2\" "
                         "height=\"1\">1,0</chunk>"
                         "<chunk x=\"" +
                         std::to_string(col) + "\" y=\"" + std::to_string(col) +
                         "\" width=\"2\" height=\"1\">0,1</chunk></data></layer>"
                         "<objectgroup><object type=\"wall\" x=\"" +
                         std::to_string(col * 8) + "\" y=\"32\" width=\"32\" height=\"16\"/></objectgroup></map>");
        };
        for (const int col : {6, 250, 12'000}) {
            const Interpretation meaning = interpret(levelWith(col));
            QCOMPARE(meaning.terrain().wallCount(), 4);
            for (const CellPos cell : {CellPos{-2, 0}, {col + 1, col}, {col / 2, 2}, {col / 2 + 1, 2}})
                QCOMPARE(meaning.terrain().at(cell), sim::Cell::Blocked);
        }
    }

    void theHeroIsGuessedInOrder() {
        const auto guessedId = [](const std::string& body) {
            const Cast cast = castOfStrip(body);
            return cast.scene.characters.empty() ? 0 : cast.scene.characters.front().id;
        };
        const std::string vague = "<object id=\"1\" name=\"Player 1\" x=\"8\" y=\"8\"/>";
        QCOMPARE(guessedId(objects(vague + "<object id=\"2\" type=\"Spawn Point\" x=\"8\" y=\"8\"/>")), 2);
        QCOMPARE(guessedId(objects(vague)), 1);
        QCOMPARE(guessedId(objects("<object id=\"3\" x=\"8\" y=\"8\"/>", "name=\"players\"")), 3);
        QCOMPARE(guessedId(objects("<object id=\"1\" type=\"spawn\"/><object id=\"2\" name=\"talk to player\"/>")), 0);
        QCOMPARE(guessedId(objects(vague + "<object id=\"4\" type=\"paddle\" width=\"9\" height=\"4\"/>")), 4);
    }

    void aGuessedHeroStartsAtTheNearestFreePlace() {
        const Cast cast = castOfStrip(tiles("0,2,2,0") + objects("<object name=\"start\" x=\"35\" y=\"8\"/>"));
        QVERIFY(cast.heroWasMoved);
        QCOMPARE(toRect(cast.scene.characters.at(0).start), (Rect{48, 2, 12, 12}));
    }

    void aSizeThatIsNoNumberIsABadValue() {
        for (const std::string sizes :
             {"width='abc' height='12'", "width='12' height='nan'", "width='' height='12px'"}) {
            const Cast cast = castOfStrip(objects("<object type='hero' " + sizes + "/>"));
            QCOMPARE(cast.scene.characters.at(0).start.size(), (sim::Size{sim::pixels(12), sim::pixels(12)}));
            QCOMPARE(cast.badValues.size(), sizes.ends_with("px'") ? 2U : 1U);
        }
    }

    void badValuesPlayAsTheDefault() {
        const Cast cast = castOfStrip(
            objects("<object type=\"hero\" width=\"5000\" height=\"8\">" + propertyText("speed", "1,5") + "</object>"));
        QCOMPARE(cast.badValues.size(), 2U);
        QCOMPARE(cast.scene.characters.at(0).gait.speed, sim::pixels(2));
        QCOMPARE(cast.scene.characters.at(0).start.size(), (sim::Size{sim::pixels(12), sim::pixels(8)}));
    }
};

WALLSNAP_SUITE(CollisionTest)

} // namespace wallsnap::test

#include "collision_test.moc"
