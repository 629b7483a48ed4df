#include "checked_maps.h"
#include "command.h"

namespace wallsnap {
namespace {

Exit runSolve(const QCommandLineParser& parser) {
    const QString path = parser.positionalArguments().first();
    const Report found = CheckedMaps(parser, ImageCheck::Header).check(path);
    if (found.route) {
        for (const Problem& problem : found.problems)
            if (problem.isError() || problem.code == Code::BadValue)
                printMessage(problemLine(path, problem));
        printResult(formatReplay(*found.route));
        return Exit::Fine;
    }
    bool explained = false;
    for (const Problem& problem : found.problems) {
        if (problem.isError() || infoOf(problem.code).explainsNoWin || problem.code == Code::BrokenWarp) {
            printMessage(problemLine(path, problem));
            explained = explained || infoOf(problem.code).explainsNoWin || problem.hidesMeaning;
        }
    }
    if (!explained)
        printMessage(path.toStdString() +
                     ": error: There is no goal for a hero to reach, so there is nothing to solve.");
    return Exit::Failed;
}

} // namespace

Subcommand solveCommand() {
    return {"solve", "MAP", "Print a replay that wins, or exit 1 with the reason.", {budgetOption()}, 1, 1, runSolve};
}

} // namespace wallsnap
