#pragma once

#include "blame.h"
#include "dead_end.h"
#include "jump_findings.h"
#include "solver.h"

#include <optional>
#include <vector>

namespace wallsnap {

struct GoalVerdict {
    Item goal;
    std::size_t hero = 0; ///< An index into the first map's characters.
    Verdict verdict = Verdict::Undecided;
    bool wallsAllowIt = false;                       ///< For `Undecided`: only what is no wall stood in the way.
    std::optional<Obstacle> obstacle = std::nullopt; ///< For `LockedOut`.
    std::optional<Bottleneck> bottleneck = std::nullopt;
    MapId mapOfBottleneck = 0;
    /// For `CannotJump`, or a key or a coin that is out of reach.
    std::optional<Shortfall> shortfall = std::nullopt;
    /// Where the hero stands nearest to the goal, if the proof is that all keys were tried.
    std::optional<sim::Box> nearest = std::nullopt;
    bool wasSearched = true; ///< Else it is `Undecided` only in that nothing disproves it.
};

/// All that the solver has to say about a game that begins in one map.
struct Judgement {
    std::vector<MapId> maps = {};               ///< That one, and those that its warps lead to.
    std::vector<GoalVerdict> goals = {};        ///< Each as if it were the only one.
    std::optional<Replay> route = std::nullopt; ///< The whole game has played it to a win.
    std::vector<Item> lostItems = {};           ///< Coins and keys that provably cannot be had.
    std::optional<DeadEnd> deadEnd = std::nullopt;
    int livesLost = 0; ///< On the route, where the way back leads through a hazard.
    std::vector<RouteJump> jumps = {};
};

enum class Effort : std::uint8_t {
    EveryGoal,
    OwnGoals ///< Once it has a route, goals in other maps get proofs but no search.
};

/// For top-down maps.
[[nodiscard]] Judgement judge(Charts& charts, MapId first, Budget budget = {}, Effort effort = Effort::EveryGoal);

/// A large game gets it several times over.
[[nodiscard]] Budget budgetFor(const std::vector<MapId>& maps, Budget budget);
/// Takes `keys` as the route, up to where they win the whole game. Returns whether they do.
bool confirm(Judgement& judgement, const InputLog& keys, Atlas& atlas, MapId first);

/// Why a warp takes a hero of that size nowhere, as words that follow its name. Empty if it works, or is no warp that
/// leads on.
[[nodiscard]] std::string faultOfWarp(Charts& charts, const Item& thing, sim::Size hero);

/// Whether nothing but walls and characters can decide a run there.
[[nodiscard]] bool isPlain(Atlas& atlas, MapId map);

} // namespace wallsnap
