#pragma once

#include "files.h"
#include "game.h"
#include "project.h"

#include <set>

namespace wallsnap {

/// What the folders round a map say about it.
struct Surroundings {
    Shared<Game> game;
    Shared<Project> project;
    std::set<std::string> paths; ///< The files that this rests on, with those that were looked for in vain.
};

/// The nearest of each in `folder` or above. Throws `FileError` for a game file that is damaged.
[[nodiscard]] Surroundings surroundingsOf(const std::string& folder, const Files& files);

} // namespace wallsnap
