#include "game_starts.h"

#include <algorithm>
#include <utility>

namespace wallsnap {

const std::vector<std::size_t>& GameStarts::visitorsOf(const std::string& file) const {
    static const std::vector<std::size_t> kNone;
    const auto found = visitors_.find(file);
    return found != visitors_.end() ? found->second : kNone;
}

Scope GameStarts::scopeFor(const std::string& file, const Cast& cast) const {
    constexpr std::size_t kMostStarts = 4;
    constexpr std::size_t kMostMapsForEveryGoal = 20;
    const auto hasToldEnough = [&](std::size_t start) {
        return starts_[start].faults == 0 &&
               (!cast.first(sim::Role::Goal) || starts_[start].maps > kMostMapsForEveryGoal);
    };
    const auto isLarge = [this](std::size_t start) { return starts_[start].maps > kMostMapsForEveryGoal; };
    const std::vector<std::size_t>& visitors = visitorsOf(file);
    return std::ranges::any_of(visitors, hasToldEnough) ||
                   std::cmp_greater_equal(std::ranges::count_if(visitors, isLarge), kMostStarts)
               ? Scope::Visited
               : Scope::OneOfAll;
}

void GameStarts::note(const std::string& file, const Report& report) {
    for (const std::string& other : report.visited)
        visitors_[other].push_back(starts_.size());
    starts_.push_back(
        {file, std::ranges::count_if(report.problems, &Problem::dependsOnTheStart), report.visited.size() + 1});
}

bool GameStarts::stands(const std::string& file, const Problem& problem) const {
    if (problem.code == Code::NoHero)
        return visitorsOf(file).empty();
    const auto own = std::ranges::find(starts_, file, &Start::file);
    // From another start, this map's goals got no search.
    if (!problem.dependsOnTheStart() || own == starts_.end() ||
        (problem.code == Code::Undecided && problem.map.empty()))
        return true;
    const auto index = static_cast<std::size_t>(own - starts_.begin());
    return std::ranges::none_of(visitorsOf(file), [&](std::size_t other) {
        const bool isMutual = std::ranges::count(visitorsOf(starts_[other].file), index) > 0;
        return !isMutual || std::pair(starts_[other].faults, other) < std::pair(own->faults, index);
    });
}

} // namespace wallsnap
