#include "bench.h"

#include "collision_layer.h"
#include "driver.h"
#include "writing.h"

#include <numbers>
#include <utility>

// Work of some size, and of ten times that size.
namespace wallsnap::bench {
namespace {

using MapOfSize = std::string (*)(int size);
using TimeOnFile = std::function<double(const QString& path)>;

std::string repeated(int count, const QString& pattern) {
    std::string text;
    for (int i = 0; i < count; ++i)
        text += pattern.arg(i).toStdString();
    return text;
}

std::string withPolygon(int points) {
    QString list;
    for (int i = 0; i < points; ++i) {
        const double angle = 2 * std::numbers::pi * i / points;
        const double radiusPx = i % 2 == 0 ? 1500 : 1480;
        list += QString("%1,%2 ").arg(radiusPx * std::cos(angle)).arg(radiusPx * std::sin(angle));
    }
    return test::mapText(200, 200,
                         "<objectgroup><object id='1' type='wall' x='1600' y='1600'><polygon points='" +
                             list.trimmed().toStdString() + "'/></object></objectgroup>");
}

std::string withMarkedTiles(int count) {
    return test::mapText(
        4, 4,
        "<tileset firstgid='1' name='t' tilewidth='16' tileheight='16'>" +
            repeated(count, "<tile id='%1'><properties><property name='solid' value='true'/></properties></tile>") +
            "</tileset>");
}

std::string withObjectLayers(int count) {
    return test::mapText(4, 4,
                         repeated(count, "<objectgroup name='Collision'><object name='%1' width='16' height='16'/>"
                                         "<object x='8' y='8'/></objectgroup>"));
}

std::string withProperties(int count) {
    return test::mapText(4, 4, "<properties>" + repeated(count, "<property name='p%1' value='v'/>") + "</properties>");
}

std::string withGroups(int count) {
    return test::mapText(4, 4, repeated(count, "<group name='g%1'/>"));
}

std::string withChunksApart(int cells) {
    const auto chunk = [](int at) {
        return QString("<chunk x='%1' y='%1' width='4' height='4'>1,1,1,1,1,0,0,1,1,0,0,1,1,1,1,1</chunk>")
            .arg(at)
            .toStdString();
    };
    return test::mapText(4, 4,
                         "<tileset firstgid='1' name='t' tilewidth='16' tileheight='16'><tile id='0'/></tileset>"
                         "<layer name='Collision'><data encoding='csv'>" +
                             chunk(0) + chunk(cells) +
                             "</data></layer>"
                             "<objectgroup><object id='1' type='hero' x='18' y='18' width='12' height='12'/>"
                             "<object id='2' type='goal' x='32' y='32' width='16' height='16'/></objectgroup>",
                         "infinite='1'");
}

std::string withFloor(int side) {
    Level level = test::parse(test::mapText(side, side, {}));
    (void)ensureCollisionLayer(level);
    return test::textOf(level);
}

Cost costOfCommand(const QString& path, const QString& name, QStringList arguments) {
    arguments.replaceInStrings("OUT", path + ".out");
    return costOf(QStringList{WALLSNAP_PROGRAM, name, path} + arguments, 3);
}

TimeOnFile exporting(const QStringList& arguments) {
    return [arguments](const QString& path) { return costOfCommand(path, "export", arguments).milliseconds; };
}

/// The time that `work` keeps a window from its user, until it has been painted again.
double inWindow(const QString& path, const std::function<void(test::Driver&)>& prepare,
                const std::function<void(test::Driver&)>& work) {
    test::Driver driver;
    driver.answerPath(path);
    driver.choose("open");
    prepare(driver);
    (void)driver.checked();
    return medianMilliseconds(5, [&] {
        work(driver);
        driver.window().repaint();
    });
}

double dragging(const QString& path) {
    return inWindow(
        path, [](test::Driver& driver) { driver.key("V"); },
        [](test::Driver& driver) {
            const int steps = driver.document().history().count();
            driver.drag(driver.at(Point{1600, 1600}), driver.at(Point{1640, 1620}));
            if (driver.document().history().count() != steps + 1)
                qFatal("The drag moved nothing");
        });
}

double opening(const QString& path) {
    test::Driver driver;
    driver.answerPath(path);
    return millisecondsOf([&] {
        driver.choose("open");
        driver.window().repaint();
    });
}

double stroking(const QString& path) {
    return inWindow(
        path, [](test::Driver& driver) { driver.choose("ink.wall"); },
        [](test::Driver& driver) {
            const QPoint middle = driver.canvas().rect().center();
            driver.drag(middle, middle + QPoint(2, 1));
            if (!driver.document().history().canUndo())
                qFatal("The stroke painted nothing");
            driver.key("Ctrl+Z");
        });
}

double undoingAFill(const QString& path) {
    const auto fill = [](test::Driver& driver) {
        driver.choose("ink.wall");
        driver.choose("tool.fill");
        driver.drag(driver.canvas().rect().center(), driver.canvas().rect().center());
        if (std::cmp_not_equal(driver.document().terrain().wallCount(), driver.level().extent.count()))
            qFatal("The fill did not cover the map");
    };
    return inWindow(path, fill, [](test::Driver& driver) {
        driver.document().history().canUndo() ? driver.key("Ctrl+Z") : driver.key("Ctrl+Shift+Z");
    });
}

bool addGrowth(const char* name, MapOfSize map, int small, int large, const TimeOnFile& timeOn) {
    return add(name, [=](benchmark::UserCounters& out) {
        const QTemporaryDir folder;
        const auto measure = [&](int size) {
            const QString path = folder.filePath(QString("%1.tmx").arg(size));
            writeFile(path, map(size));
            return timeOn(path);
        };
        const double first = measure(small);
        const double second = measure(large);
        out = {{"small", first}, {"large", second}, {"times", second / first}};
    });
}

const bool kGrowthBenchmarks =
    addGrowth("growth/polygon_drag_ms", withPolygon, 400, 4000, dragging) &&
    addGrowth("growth/polygon_preset_ms", withPolygon, 4000, 40'000, exporting({"OUT.tmx", "--preset", "rects"})) &&
    addGrowth("growth/marked_tiles_ms", withMarkedTiles, 2000, 20'000, exporting({"OUT.json", "--preset", "phaser"})) &&
    addGrowth("growth/object_layers_ms", withObjectLayers, 600, 6000, exporting({"OUT.tmx", "--preset", "rects"})) &&
    addGrowth("growth/lua_properties_ms", withProperties, 10'000, 100'000, exporting({"OUT.lua"})) &&
    addGrowth("growth/groups_open_ms", withGroups, 600, 6000, opening) &&
    addGrowth("growth/span_stroke_ms", withChunksApart, 1200, 12'000, stroking) &&
    addGrowth("growth/span_check_ms", withChunksApart, 1200, 12'000,
              [](const QString& path) { return costOfCommand(path, "check", {}).milliseconds; }) &&
    addGrowth("growth/span_check_MiB", withChunksApart, 1200, 12'000,
              [](const QString& path) { return costOfCommand(path, "check", {}).peakMib; }) &&
    addGrowth("growth/fill_undo_ms", withFloor, 1296, 4096, undoingAFill);

} // namespace
} // namespace wallsnap::bench
