#include "folder_check.h"

#include "disk.h"
#include "errors.h"
#include "place.h"
#include "surroundings.h"
#include <QDir>

namespace wallsnap {

Summary summaryOf(const Report& report, const Cast& cast) {
    const std::vector<Problem>& problems = report.problems;
    const bool hasRoute = report.route.has_value();
    constexpr qsizetype kMostDetails = 5;
    QStringList details;
    for (const Problem& problem : problems)
        if (details.size() < kMostDetails && !problem.isMuted)
            details.append(qs(problem.message));
    const auto errors = std::ranges::count_if(problems, &Problem::isError);
    const auto says = [&details](Summary::Tone tone, const QString& text) {
        return Summary{tone, text, details.join('\n')};
    };
    if (std::ranges::any_of(problems, &Problem::hidesMeaning))
        return says(Summary::Tone::Error, QObject::tr("Lacks a file"));
    const bool isUndecided = std::ranges::count(problems, Code::Undecided, &Problem::code) > 0;
    if (!hasRoute && !isUndecided && report.hasGoalsToJudge)
        return says(Summary::Tone::Error, QObject::tr("Cannot be won"));
    if (errors > 0)
        return says(Summary::Tone::Error, errors == 1 ? QObject::tr("1 error") : QObject::tr("%1 errors").arg(errors));
    if (hasRoute)
        return says(Summary::Tone::Good, QObject::tr("Can be won"));
    if (isUndecided)
        return says(Summary::Tone::Warning, QObject::tr("Undecided"));
    if (std::ranges::count(problems, Code::NoWalls, &Problem::code) > 0)
        return says(Summary::Tone::Warning, QObject::tr("No walls"));
    if (std::ranges::any_of(
            problems, [](const Problem& problem) { return problem.code == Code::BrokenWarp && !problem.isMuted; }))
        return says(Summary::Tone::Warning, QObject::tr("Broken warp"));
    if (!report.home.empty())
        return says(Summary::Tone::Plain, QObject::tr("From %1").arg(QFileInfo(qs(report.home)).completeBaseName()));
    return says(Summary::Tone::Plain, cast.first(sim::Role::Goal) ? QObject::tr("No hero") : QObject::tr("No goal"));
}

FolderCheck::FolderCheck(const KnownMaps& known)
    : known_(known), worker_([this] { return nextWork(); }, [](const QString&) {}) {
    connect(&watcher_, &Watcher::stirred, this, &FolderCheck::look);
}

void FolderCheck::follow(const QString& folder, Depth depth) {
    if (folder == folder_ && depth == depth_)
        return;
    folder_ = folder;
    depth_ = depth;
    maps_.clear();
    watcher_.watch({});
    look();
    emit listed();
}

void FolderCheck::look() {
    isListed_ = false;
    if (folder_.isEmpty())
        worker_.cancel();
    else if (!worker_.isRunning() || maps_.isEmpty()) // A long check is not thrown away each time a file is saved.
        worker_.request();
}

Summary FolderCheck::summaryOf(const QString& map) const {
    const auto found = results_.find(map);
    return found != results_.end() ? found->second->summary : Summary{};
}

Background::Work FolderCheck::nextWork() {
    const auto next = std::ranges::find_if(maps_, [this](const QString& map) { return !results_.contains(map); });
    return isListed_ && next != maps_.end() ? checking(*next) : listing();
}

Background::Work FolderCheck::listing() {
    isListed_ = true;
    return [this, folder = folder_, depth = depth_, known = results_](Progress* progress) -> Background::Delivery {
        QStringList maps = mapsInFolder(folder, depth, progress, [this](const QString& path) {
            if (!path.endsWith(".json", Qt::CaseInsensitive))
                return isMapFile(path);
            auto& [stamp, isMap] = jsonFiles_[path];
            if (const FileStamp now = FileStamp::of(path); std::exchange(stamp, now) != now)
                isMap = isMapFile(path);
            return isMap;
        });
        std::set<QString> files;
        QStringList stale;
        for (const QString& map : maps) {
            const auto result = known.find(map);
            if (result == known.end())
                continue;
            for (const auto& [file, stamp] : result->second->files)
                if (files.insert(file); FileStamp::of(file) != stamp)
                    stale.append(map);
        }
        return [this, maps = std::move(maps), files = std::move(files), stale = std::move(stale)] {
            for (const QString& map : stale)
                results_.erase(map);
            if (std::exchange(maps_, maps) != maps || !stale.isEmpty())
                emit listed();
            if (!isListed_ ||
                std::ranges::any_of(maps_, [this](const QString& map) { return !results_.contains(map); }))
                worker_.request();
            else
                watcher_.watch(files);
        };
    };
}

Background::Work FolderCheck::checking(const QString& map) {
    return [this, map, maps = known_.saved()](Progress* progress) -> Background::Delivery {
        Result result;
        const auto note = [&result](const std::string& path) {
            return result.files.try_emplace(qs(path), FileStamp::of(qs(path))).first->second.exists();
        };
        note(map.toStdString());
        const QString why = failureOf([&] {
            // First, so that a damaged one is known too.
            for (QString folder = qs(realFolderOf(map));
                 !result.files.contains(QDir(folder).filePath(qs(kGameFileName))); folder = QFileInfo(folder).path())
                note(QDir(folder).filePath(qs(kGameFileName)).toStdString());
            const Interpretation meaning = openLevel(map, progress, OnDamage::CountAsMissing).meaning;
            for (const Dependency& file : dependenciesOf(meaning.level()))
                note(file.path);
            std::ranges::for_each(surroundingsOf(meaning.level().folder, DiskFiles()).paths, note);
            Atlas atlas(maps(progress, result.files));
            Charts charts(atlas);
            result.summary = wallsnap::summaryOf(check(charts, atlas.add(realPathOf(map).toStdString(), meaning),
                                                       Scope::OneOfAll, {.progress = progress}, note),
                                                 meaning.cast());
        });
        if (!why.isEmpty())
            result.summary = {Summary::Tone::Error, tr("Cannot be read"), why};
        return [this, map, shared = share(std::move(result))] {
            results_[map] = shared;
            emit checked(map);
            worker_.request();
        };
    };
}

} // namespace wallsnap
