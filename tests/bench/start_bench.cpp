#include "bench.h"

#include <QProcess>
#include <QThread>

namespace wallsnap::bench {
namespace {

using PixelTest = bool (*)(QRgb);

bool isLit(QRgb pixel) {
    return qGray(pixel) > 0;
}

bool isColourful(QRgb pixel) {
    const auto [least, most] = std::minmax({qRed(pixel), qGreen(pixel), qBlue(pixel)});
    return most - least > 40;
}

/// A real X server, whose screen is a file.
class VirtualScreen {
public:
    VirtualScreen() {
        server_.start("Xvfb", {"-displayfd", "1", "-fbdir", folder_.path(), "-nolisten", "tcp", "-noreset", "-screen",
                               "0", QString("%1x%2x24").arg(kWidth).arg(kHeight)});
        if (!server_.waitForReadyRead())
            qFatal("Xvfb does not start");
        environment_.insert("DISPLAY", ":" + QString::fromLatin1(server_.readLine().trimmed()));
        environment_.insert("QT_QPA_PLATFORM", "xcb");
        environment_.insert("TMPDIR", folder_.path()); // Else a Tiled that is running would be handed the map.
        file_.setFileName(folder_.filePath("Xvfb_screen0"));
        if (!file_.open(QIODevice::ReadOnly))
            qFatal("Xvfb has no screen");
        constexpr qint64 kBytes = qint64{kWidth} * kHeight * 4; // They end the file.
        pixels_ = QImage(file_.map(file_.size() - kBytes, kBytes), kWidth, kHeight, QImage::Format_RGB32);
    }
    VirtualScreen(const VirtualScreen&) = delete;
    VirtualScreen& operator=(const VirtualScreen&) = delete;
    ~VirtualScreen() {
        server_.terminate();
        server_.waitForFinished();
    }

    /// From starting an editor until a fiftieth of the screen passes the test.
    [[nodiscard]] double millisecondsToShow(const QString& program, const QString& map, PixelTest test) {
        QProcess editor;
        editor.setProcessEnvironment(environment_);
        const double time = millisecondsOf([&] {
            editor.start(program, {map});
            waitUntil([&] { return shows(test); }, program);
        });
        editor.kill();
        editor.waitForFinished();
        waitUntil([&] { return !shows(isLit); }, program);
        return time;
    }

private:
    static constexpr int kWidth = 1280;
    static constexpr int kHeight = 720;

    static void waitUntil(const std::function<bool()>& isDone, const QString& program) {
        for (const QDeadlineTimer deadline(10'000); !isDone(); QThread::msleep(2))
            if (deadline.hasExpired())
                throw std::runtime_error(program.toStdString() + " shows no map");
    }
    [[nodiscard]] bool shows(PixelTest test) const {
        constexpr int kEvery = 16;
        int count = 0;
        forEachCell({0, 0, kWidth / kEvery, kHeight / kEvery},
                    [&](CellPos at) { count += test(pixels_.pixel(at.col * kEvery, at.row * kEvery)) ? 1 : 0; });
        return 50 * count * kEvery * kEvery > kWidth * kHeight;
    }

    QTemporaryDir folder_;
    QProcess server_;
    QProcessEnvironment environment_ = QProcessEnvironment::systemEnvironment();
    QFile file_;
    QImage pixels_;
};

/// `WALLSNAP_START_MAP` names a colourful map to take in place of the example. Tiled's time ends with any of its
/// window; ours, whose window is grey, with the map.
void firstFrame(benchmark::UserCounters& out) {
    const QString map =
        qEnvironmentVariable("WALLSNAP_START_MAP", test::dataPath("../../resources/examples/orchard.tmx"));
    VirtualScreen screen;
    std::vector<double> own;
    std::vector<double> peer;
    for (int run = 0; run < 9; ++run) {
        own.push_back(screen.millisecondsToShow(WALLSNAP_PROGRAM, map, isColourful));
        peer.push_back(screen.millisecondsToShow("tiled", map, isLit));
    }
    out = {{"ms", quantile(own, 0.5)},
           {"tiled_ms", quantile(peer, 0.5)},
           {"times_as_fast", quantile(peer, 0.5) / quantile(own, 0.5)}};
}

const bool kStartBenchmarks = add("start", firstFrame);

} // namespace
} // namespace wallsnap::bench
