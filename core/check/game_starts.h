#pragma once

#include "check.h"

#include <map>
#include <string>
#include <vector>

namespace wallsnap {

/// When maps are checked together, several of one game may have a hero, which in most only marks where warps arrive.
/// The game is judged from the one whose run has the fewest problems.
class GameStarts {
public:
    /// For the next map. It gets no run of its own if those so far have told enough.
    [[nodiscard]] Scope scopeFor(const std::string& file, const Cast& cast) const;
    void note(const std::string& file, const Report& report);
    /// Once all are noted: whether a problem that the check of `file` found is one of its game.
    [[nodiscard]] bool stands(const std::string& file, const Problem& problem) const;

private:
    struct Start {
        std::string file;
        std::ptrdiff_t faults = 0;
        std::size_t maps = 0;
    };

    [[nodiscard]] const std::vector<std::size_t>& visitorsOf(const std::string& file) const;

    std::vector<Start> starts_;
    std::map<std::string, std::vector<std::size_t>> visitors_; ///< By file, the other starts that lead there.
};

} // namespace wallsnap
