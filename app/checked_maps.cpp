#include "checked_maps.h"

#include "command.h"
#include "map_files.h"
#include "text.h"

#include <QDir>
#include <QFileInfo>

#include <future>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace wallsnap {

CheckedMaps::CheckedMaps(const QCommandLineParser& parser, ImageCheck images)
    : states_(parser.isSet("budget") ? parseWhole(parser.value("budget").toStdString()).value_or(0)
                                     : Budget::kUsualStates),
      disk_(BuiltInImage::FromDisk, images) {
    constexpr std::int64_t kMostStates = 1'000'000'000;
    if (states_ < 1 || states_ > kMostStates)
        throw UsageError(QString("--budget takes a whole number from 1 to %1").arg(kMostStates));
    startAfresh();
}

void CheckedMaps::startAfresh() {
    charts_.reset();
    atlas_ = std::make_unique<Atlas>(savedMaps(files_));
    charts_ = std::make_unique<Charts>(*atlas_);
}

Report CheckedMaps::check(const QString& path, GameStarts* starts) {
    using namespace std::chrono_literals;
    constexpr std::size_t kMostHeldCells = std::size_t{1} << 24U;
    const std::string file = realFileAt(path.toStdString());
    std::optional<MapId> map = atlas_->find(file);
    // As it was read for a warp it may have other rules than its own, or its paths may start beside another name.
    if (!map || !(*atlas_)[*map].meaning || atlas_->meaning(*map).rules() != standardRules() ||
        QFileInfo(path).isSymLink()) {
        std::size_t cells = 0;
        for (MapId each = 0; each < atlas_->size(); ++each)
            cells += (*atlas_)[each].meaning ? atlas_->meaning(each).level().extent.count() : 0;
        if (cells > kMostHeldCells || QFileInfo(path).isSymLink())
            startAfresh();
        map = atlas_->add(file, readMeaning(path, files_));
    }

    const Scope scope = starts != nullptr ? starts->scopeFor(file, atlas_->cast(*map)) : Scope::Alone;
    Progress progress;
    std::future<Report> result = std::async(std::launch::async, [&] {
        return wallsnap::check(*charts_, *map, scope, {states_, 0, &progress},
                               [](const std::string& named) { return QFileInfo::exists(qs(named)); });
    });
    bool shown = false;
    for (; isatty(fileno(stderr)) != 0 && result.wait_for(300ms) != std::future_status::ready; shown = true)
        std::fprintf(stderr, "\r%s: %3.0f%% of the search budget", qUtf8Printable(path), progress.fraction() * 100);
    if (shown)
        std::fputs("\r\033[K", stderr);
    Report found = result.get();
    if (starts != nullptr)
        starts->note(file, found);
    for (const std::string& notice : found.notices)
        printMessage(path.toStdString() + ": warning: " + notice);
    return found;
}

QCommandLineOption budgetOption() {
    return {"budget", QString("States that the search may visit for a map (%1).").arg(Budget::kUsualStates), "N"};
}

QString mapOf(const Problem& problem, const QString& checked) {
    if (problem.map.empty())
        return checked;
    const QString beside = QDir::cleanPath(QFileInfo(checked).path() + "/" +
                                           QDir(qs(realFolderOf(checked))).relativeFilePath(qs(problem.map)));
    return realPathOf(beside) == qs(problem.map) ? beside : qs(problem.map);
}

std::string problemLine(const QString& checked, const Problem& problem) {
    return mapOf(problem, checked).toStdString() + (problem.isError() ? ": error: " : ": warning: ") + problem.message +
           " [" + nameOf(problem.code) + "]";
}

} // namespace wallsnap
