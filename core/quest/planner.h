#pragma once

#include "journey.h"
#include "quest.h"
#include "search.h"

#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <unordered_map>
#include <vector>

namespace wallsnap {

/// A site, together with the one at which the hero would begin again.
using Stop = std::uint32_t;

/// What a run holds and has used up.
struct Haul {
    std::vector<bool> gone; ///< By lot.
    std::vector<int> keys;  ///< By kind.

    bool operator==(const Haul&) const = default;
};

struct Standing {
    Stop stop = 0;
    Haul haul;
};

/// Something for the hero to do, from a stop or from one that it can go to and back from.
struct Aim {
    enum class Kind : std::uint8_t { Goal, Lot, Go };

    Kind kind = Kind::Go;
    std::size_t index = 0; ///< Of the goal or the lot.
    Stop from = 0;
};

/// What a plan may do.
struct Licence {
    bool mayDie = true;
    std::vector<bool> shunned = {}; ///< Lots that it leaves alone. May be empty.

    [[nodiscard]] bool shuns(std::size_t lot) const { return lot < shunned.size() && shunned[lot]; }
};

/// Where some run may get to.
struct Outlook {
    std::vector<bool> sites;
    std::vector<bool> goals;
};

/// Plans over the keys, gates, coins and maps of a quest, which must outlive it.
///
/// Among stops that can all be reached from each other, a *circle*, taking all that lies there costs nothing. So the
/// only choices are which gate to spend a key on and where to leave the circle, and coins add none.
class Planner {
public:
    struct Arc {
        Stop to = 0;
        const Quest::Link* link = nullptr;
    };

    explicit Planner(Quest& quest, Progress* progress) : quest_(quest), progress_(progress) {}

    [[nodiscard]] Quest& quest() const { return quest_; }
    [[nodiscard]] Standing start();
    /// For the hero in `body` of a journey's present moment.
    [[nodiscard]] Standing standingIn(const Journey& journey, std::size_t body);
    [[nodiscard]] Site siteOf(Stop stop) const { return stops_[stop].site; }

    [[nodiscard]] const std::vector<Arc>& arcsFrom(Stop stop);
    [[nodiscard]] static bool isOpen(const Arc& arc, const Haul& haul, const Licence& licence);
    /// `standing`'s own stop comes first.
    [[nodiscard]] std::vector<Stop> circleOf(const Standing& standing, const Licence& licence);
    [[nodiscard]] bool canTake(std::size_t lot, const Haul& haul, const Licence& licence) const;
    void take(std::size_t lot, Haul& haul) const;
    [[nodiscard]] bool counts(std::size_t goal, const Haul& haul) const;
    /// Takes and opens all that can only help, with coins or without. Returns the circle, and tells `done` each step.
    std::vector<Stop> settle(Standing& standing, const Licence& licence, bool takesCoins,
                             std::vector<Aim>* done = nullptr);

    /// As if no key were ever spent and the hero could be everywhere at once. It is quick, and reaches no less.
    /// `onStage` hears each time that the gates of a kind of key are about to open, and at the end.
    [[nodiscard]] Outlook
    hopes(const Standing& from, const Licence& licence,
          const std::function<void(const Outlook&, std::optional<std::size_t> keyKind)>& onStage = {});
    /// By trying every choice, until `isEnough`. Nothing if that takes more than `mostWork`.
    [[nodiscard]] std::optional<Outlook> explore(const Standing& from, const Licence& licence,
                                                 const std::function<bool(const Outlook&)>& isEnough,
                                                 std::int64_t mostWork);
    /// That goal, or without one any. Nothing if it takes too long to tell.
    [[nodiscard]] std::optional<bool> canWin(const Standing& from, const Licence& licence,
                                             std::optional<std::size_t> goal);

    /// In stops that were visited.
    [[nodiscard]] std::int64_t work() const { return work_; }

private:
    struct StopInfo {
        Site site = 0;
        Site home = 0;
        std::optional<std::vector<Arc>> arcs = std::nullopt;
        std::vector<Arc> into = {}; ///< From the stops whose arcs are known.
        std::uint64_t mark = 0;
    };

    [[nodiscard]] Stop stopAt(Site site, Site home);
    [[nodiscard]] bool isSafeToOpen(std::size_t lot, const Haul& haul, const Licence& licence) const;

    Quest& quest_;
    Progress* progress_;
    std::deque<StopInfo> stops_;
    std::unordered_map<std::uint64_t, Stop> bySites_;
    std::uint64_t lastMark_ = 0;
    std::int64_t work_ = 0;
};

/// For telling standings apart in a set.
[[nodiscard]] std::vector<bool> keyOf(Stop stop, const Haul& haul);

} // namespace wallsnap
