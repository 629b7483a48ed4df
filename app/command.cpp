#include "command.h"

#include "tmx_reader.h"

#include <QFileInfo>

#include <cstdio>
#include <future>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace wallsnap {

void printResult(std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stdout); // `main` looks for a failed write once, at the end.
}

void printMessage(const std::string& text) {
    std::fflush(stdout);
    std::fputs((text + "\n").c_str(), stderr);
}

Interpretation loadOrthogonal(const QString& path, ImageCheck check) {
    Level level = loadLevel(path, DiskFiles(BuiltInImage::FromDisk, check));
    requireOrthogonal(level, path.toStdString());
    return interpret(std::move(level));
}

void printWarnings(const QString& path, const Level& level, const Cast& cast) {
    for (const Dependency& file : dependenciesOf(level))
        if (file.missing)
            printMessage(path.toStdString() + ": warning: " + file.path + " " + file.whyMissing() + ".");
    for (const std::string& warning : warningsOf(level, cast))
        printMessage(path.toStdString() + ": warning: " + warning);
}

QCommandLineOption budgetOption() {
    return {"budget", QString("States that the search may visit for a map (%1).").arg(Budget::kUsualStates), "N"};
}

Report checkWithProgress(const QString& path, const Interpretation& meaning, const QCommandLineParser& parser) {
    using namespace std::chrono_literals;
    constexpr std::int64_t kMostStates = 1'000'000'000;
    const std::int64_t states =
        parser.isSet("budget") ? parseWhole(parser.value("budget").toStdString()).value_or(0) : Budget::kUsualStates;
    if (states < 1 || states > kMostStates)
        throw UsageError(QString("--budget takes a whole number from 1 to %1").arg(kMostStates));
    Progress progress;
    std::future<Report> result = std::async(std::launch::async, check, meaning, Budget{states, 0, &progress},
                                            [](const std::string& file) { return QFileInfo::exists(qs(file)); });
    bool shown = false;
    for (; isatty(fileno(stderr)) != 0 && result.wait_for(300ms) != std::future_status::ready; shown = true)
        std::fprintf(stderr, "\r%s: %3.0f%% of the search budget", qUtf8Printable(path), progress.fraction() * 100);
    if (shown)
        std::fputs("\r\033[K", stderr);
    Report found = result.get();
    for (const std::string& notice : found.notices)
        printMessage(path.toStdString() + ": warning: " + notice);
    return found;
}

std::string problemLine(const QString& path, const Problem& problem) {
    return path.toStdString() + (problem.isError() ? ": error: " : ": warning: ") + problem.message + " [" +
           nameOf(problem.code) + "]";
}

} // namespace wallsnap
