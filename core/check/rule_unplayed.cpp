#include "rules.h"

#include <utility>

namespace wallsnap {

void doubtWhatIsNotPlayed(const Evidence& evidence, Report& report) {
    if (std::ranges::none_of(evidence.judgement.maps, [&](MapId map) { return evidence.atlas().cast(map).lacksSome; }))
        return;
    const std::string why = "it leaves out the characters and things past the limit";
    std::erase_if(report.problems, [](const Problem& problem) {
        return problem.code == Code::DeadEnd || problem.code == Code::UnreachableItem;
    });
    for (Problem& problem : report.problems)
        if (problem.isError() && infoOf(problem.code).explainsNoWin)
            problem = {.code = Code::Undecided,
                       .message = "Wallsnap finds no way to a goal, but " + why + ". " + problem.message,
                       .cell = problem.cell,
                       .object = problem.object,
                       .map = problem.map};
    if (std::exchange(report.route, std::nullopt))
        report.problems.push_back(
            {Code::Undecided, "Wallsnap finds a way to a goal, but " + why + ". Try it in your game to be sure."});
}

} // namespace wallsnap
