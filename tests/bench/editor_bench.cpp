#include "bench.h"

#include "driver.h"
#include "object_edits.h"

#include <QApplication>

#if __has_include(<malloc.h>)
#include <malloc.h>
#endif

namespace wallsnap::bench {
namespace {

/// A canvas's own painter, drawing into a 1080p image.
struct Screen {
    explicit Screen(Level level)
        : map(std::make_unique<Document>(store, interpret(std::move(level))), known, toolbox, {}),
          painter(map, options, camera) {
        camera.setViewport(image.size(), 1);
        camera.centreOn(map.document().level().pixelBounds().centre());
    }
    bool frame() {
        QPainter target(&image);
        return painter.paint(target, false);
    }
    void settle() {
        while (!frame() || !painter.prepare(false)) {
        }
    }

    Store store;
    KnownMaps known;
    Toolbox toolbox;
    ViewOptions options;
    Camera camera;
    OpenMap map;
    CanvasPainter painter;
    QImage image{1920, 1080, QImage::Format_RGB32};
};

/// Each frame moves 12 px, and is charged for one round of building pages ahead.
double panningFrame(Screen& screen, int frame) {
    screen.camera.panBy(QPointF(12, 7) * ((frame + 50) / 100 % 2 == 0 ? 1 : -1));
    return millisecondsOf([&] {
        while (!screen.frame()) {
        }
        screen.painter.prepare(false);
    });
}

/// The p99 at the worst zoom. The two maps take turns, so that they share whatever else the machine is doing.
void panning(benchmark::UserCounters& out, bool withOverlays) {
    QImage source(1920, 1080, QImage::Format_RGB32);
    source.fill(Qt::gray);
    QImage target = source.copy();
    const double copy = medianMilliseconds(200, [&] { QPainter(&target).drawImage(0, 0, source); });
    std::array<Screen, 2> screens{Screen(test::generatedLevel(256)), Screen(test::generatedLevel(4096))};
    for (Screen& screen : screens) {
        screen.options.reach = withOverlays;
        screen.map.setShowsWalls(withOverlays);
        screen.map.inspection().setWantsReach(withOverlays);
        if (!QTest::qWaitFor(
                [&] {
                    return screen.map.inspection().isCurrent() && (!withOverlays || screen.map.inspection().reach());
                },
                60'000))
            qFatal("The overlays do not come");
    }
    std::array<double, 2> worst{};
    for (const double zoom : {0.0, 0.125, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0}) {
        for (Screen& screen : screens) {
            zoom == 0 ? screen.camera.fit(screen.map.document().level().pixelBounds())
                      : screen.camera.zoomAbout({960, 540}, zoom);
            screen.settle();
        }
        std::array<std::vector<double>, 2> times;
        for (int frame = 0; frame < 400; ++frame)
            for (std::size_t i = 0; i < screens.size(); ++i)
                times[i].push_back(panningFrame(screens[i], frame));
        for (std::size_t i = 0; i < screens.size(); ++i)
            worst[i] = std::max(worst[i], quantile(times[i], 0.99));
    }
    out = {{"copy_ms", copy},
           {"p99_256_ms", worst[0]},
           {"p99_4096_ms", worst[1]},
           {"times_copy", std::ranges::max(worst) / copy},
           {"times_256", worst[1] / worst[0]}};
}

double heapMib() {
#ifdef __GLIBC__
    return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd) / (1 << 20);
#else
    return NAN;
#endif
}

/// The median time of a 20-cell stroke and its undo, and what 1,000 strokes add to the heap.
Cost strokesOn(int side) {
    Screen screen(test::generatedLevel(side));
    Workbench& bench = screen.map.bench();
    test::Dice dice(1);
    const auto stroke = [&] {
        Pointer pointer{{16.0 * dice.roll(1, side - 30), 16.0 * dice.roll(1, side - 30)}, Button::Left};
        const std::unique_ptr<Drag> drag = brushTool().press(bench, pointer);
        for (int i = 0; i < 20; ++i, pointer.position = pointer.position + Point{16, 5})
            drag->move(pointer);
        drag->finish();
    };
    stroke();
    const double time = medianMilliseconds(300, [&] {
        stroke();
        bench.document().history().undo();
    });
    const double before = heapMib();
    for (int i = 0; i < 1000; ++i)
        stroke();
    return {time, heapMib() - before};
}

void strokes(benchmark::UserCounters& out) {
    const Cost small = strokesOn(256);
    const Cost large = strokesOn(4096);
    out = {{"ms", large.milliseconds},
           {"times_256", large.milliseconds / small.milliseconds},
           {"history_MiB", large.peakMib}};
}

double playingWith(int patrols) {
    Level level = test::generatedLevel(256);
    const sim::Space walls = test::terrainOf(level);
    for (test::Dice dice(1); patrols > 0;) {
        if (const CellPos cell{dice.roll(1, 254), dice.roll(3, 254)}; walls.at(cell) == sim::Cell::Walkable) {
            addCharacter(level, kindNamed("patrol"), pixelsOf({cell.col, cell.row, 1, 1}, level.tileSize).grown(-2));
            --patrols;
        }
    }
    Screen screen(level);
    screen.camera.zoomAbout({}, 3);
    screen.camera.follow({24, 24}, level.pixelBounds());
    screen.map.startPlay({});
    screen.map.play()->pressKey(Qt::Key_Right);
    screen.settle();
    return medianMilliseconds(600, [&] {
        screen.map.play()->stepForward();
        screen.frame();
    });
}

void crowd(benchmark::UserCounters& out) {
    const double alone = playingWith(0);
    const double crowded = playingWith(1000);
    out = {{"ms", crowded}, {"alone_ms", alone}, {"times_alone", crowded / alone}};
}

class TimerCounter : public QObject {
public:
    int count = 0;
    bool eventFilter(QObject* /*target*/, QEvent* event) override {
        count += event->type() == QEvent::Timer ? 1 : 0;
        return false;
    }
};

void idle(benchmark::UserCounters& out) {
    MainWindow window;
    window.show();
    QTest::qWait(1500);
    TimerCounter timers;
    qApp->installEventFilter(&timers);
    QTest::qWait(3000);
    out = {{"timer_wakeups", timers.count}};
}

const bool kEditorBenchmarks = add("panning/art", [](auto& out) { panning(out, false); }) &&
                               add("panning/overlays", [](auto& out) { panning(out, true); }) &&
                               add("strokes", strokes) && add("crowd", crowd) && add("idle", idle);

} // namespace
} // namespace wallsnap::bench
