#include "checked_maps.h"
#include "errors.h"
#include "json_output.h"
#include "map_files.h"
#include "map_lists.h"
#include <QDir>

#include <map>
#include <tuple>

namespace wallsnap {
namespace {

Json problemJson(const QString& path, const Problem& problem) {
    Json json{{"map", mapOf(problem, path).toStdString()},
              {"code", nameOf(problem.code)},
              {"severity", problem.isError() ? "error" : "warning"},
              {"message", problem.message},
              {"col", problem.cell ? Json(problem.cell->col) : Json()},
              {"row", problem.cell ? Json(problem.cell->row) : Json()}};
    if (problem.maxSizePx)
        json["maxSize"] = *problem.maxSizePx;
    if (problem.shortfall)
        json[problem.shortfall->isTooHigh ? "tooHigh" : "tooWide"] = pixelsJson(problem.shortfall->by);
    if (problem.replay)
        json["replay"] = {{"map", path.toStdString()}, {"text", formatReplay(*problem.replay)}};
    return json;
}

QStringList mapsNamedBy(const QString& path) {
    const bool isFolder = QFileInfo(path).isDir();
    if (!isFolder && !path.endsWith(".world", Qt::CaseInsensitive))
        return {path};
    QStringList maps = isFolder ? mapsInFolder(QDir::cleanPath(path), Depth::AndBelow) : mapsInWorld(path);
    if (maps.isEmpty())
        throw FileError(path.toStdString(),
                        isFolder ? "there is no map in or below this folder" : "this world has no maps");
    return maps;
}

Exit runCheck(const QCommandLineParser& parser) {
    Exit exit = Exit::Fine;
    Json json{{"problems", Json::array()}, {"unreadable", Json::array()}, {"jumps", Json::array()}};
    const auto giveUp = [&](const QString& path, const FileError& error) {
        exit = Exit::Unusable;
        printMessage(error.what());
        json["unreadable"].push_back({{"map", path.toStdString()}, {"message", error.what()}});
    };
    QStringList maps;
    for (const QString& path : parser.positionalArguments()) {
        try {
            maps.append(mapsNamedBy(path));
        } catch (const FileError& error) {
            giveUp(path, error);
        }
    }
    CheckedMaps checked(parser, ImageCheck::Pixels);
    GameStarts starts;
    std::vector<std::pair<QString, Problem>> problems;
    for (const QString& path : maps) {
        try {
            const Report found = checked.check(path, maps.size() > 1 ? &starts : nullptr);
            if (!found.notices.empty() && parser.isSet("strict"))
                exit = std::max(exit, Exit::Failed);
            for (const Report::Jump& jump : found.jumps)
                json["jumps"].push_back({{"map", mapOf({.message = {}, .map = jump.file}, path).toStdString()},
                                         {"tick", jump.tick},
                                         {"col", jump.cell.col},
                                         {"row", jump.cell.row},
                                         {"window", jump.window}});
            for (const Problem& problem : found.problems)
                if (!problem.isMuted)
                    problems.emplace_back(path, problem).second.fixes.clear(); // They hold on to the whole map.
        } catch (const FileError& error) {
            giveUp(path, error);
        } catch (const std::bad_alloc&) {
            giveUp(path, FileError(path.toStdString(), "there is not enough memory"));
        }
    }
    // Warps lead from several maps to one, whose problems are told once.
    std::map<std::tuple<QString, Code, std::string>, std::pair<QString, bool>> told;
    for (const auto& [path, problem] : problems) {
        if (!starts.stands(realFileAt(path.toStdString()), problem))
            continue;
        const auto& [teller, wasOwn] =
            told.try_emplace({problem.map.empty() ? realPathOf(path) : qs(problem.map), problem.code, problem.message},
                             path, problem.map.empty())
                .first->second;
        if (teller != path && !(wasOwn && problem.map.empty()))
            continue;
        exit = std::max(exit, problem.isError() || parser.isSet("strict") ? Exit::Failed : Exit::Fine);
        if (parser.isSet("json"))
            json["problems"].push_back(problemJson(path, problem));
        else
            printResult(problemLine(path, problem) + "\n");
    }
    if (parser.isSet("json"))
        printJsonLine(json);
    return exit;
}

} // namespace

Subcommand checkCommand() {
    return {"check",
            "MAP...",
            "List the problems of maps, folders or worlds. Exits 1 on any error.",
            {{"json", "Print JSON."}, {"strict", "Exit 1 on warnings too."}, budgetOption()},
            1,
            INT_MAX,
            runCheck};
}

} // namespace wallsnap
