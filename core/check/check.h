#pragma once

#include "chart.h"
#include "interpretation.h"
#include "problem.h"
#include "solver.h"

namespace wallsnap {

struct Report {
    std::vector<Problem> problems;    ///< Errors first.
    std::optional<Replay> route;      ///< None while a tileset or template is missing, since it might run through that.
    std::vector<std::string> notices; ///< Worth knowing, but no fault of the level.
    std::string ignoredProperty = {}; ///< One that looks like a rule of movement, and that nothing reads.
    bool hasGoalsToJudge = false;     ///< There is a hero, and a goal here or where warps lead.
    /// For a map with no hero, the file of the one from which it is played. Replays start there.
    std::string home = {};
    int livesLostOnRoute = 0;
    std::vector<std::string> visited = {}; ///< The files of the other maps that its hero's warps lead to.

    struct Jump : RouteJump {
        std::string file; ///< That it lies in, unless that is the map that was checked.
        CellPos cell;     ///< Of the hero as it takes off.
    };

    std::vector<Jump> jumps = {}; ///< Of the route.
};

/// Whether there is a file or a folder at a path.
using PathTest = std::function<bool(const std::string& path)>;

enum class Scope : std::uint8_t {
    Alone,    ///< As a run that starts in this map.
    OneOfAll, ///< The other maps get their turn too, so their goals need no route, and one with no hero may be theirs.
    Visited,  ///< Another map's run has been judged through it, so it needs none.
    FromHome  ///< A map with no hero is judged from the one that has the game's.
};

/// Without `exists`, the files that properties name are not looked for.
[[nodiscard]] Report check(Charts& charts, MapId map, Scope scope, Budget budget = {}, const PathTest& exists = {});
/// For a map whose warps lead to no other.
[[nodiscard]] Report check(const Interpretation& meaning, Budget budget = {}, const PathTest& exists = {});

} // namespace wallsnap
