#pragma once

#include "leeway.h"
#include "moves.h"
#include "search.h"

#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <queue>
#include <unordered_set>
#include <vector>

namespace wallsnap {

/// How many ticks of a search count as one state of a budget.
inline constexpr std::int64_t kTicksInAState = 4;

/// A search over the real tick. It holds keys until something happens, keeps states along the way, and goes on from the
/// one that seems nearest to the end. A jump with little leeway is put off until nothing else gets further.
class Hunt {
public:
    using Index = std::uint32_t;

    /// With no `signposts` it goes everywhere, to footings first. `footing` is for where the runway starts.
    Hunt(Runway& runway, const Signposts* signposts, Web::Node footing, int fineness);

    /// The run that gets there. Nothing once it has tried all that it tells apart, or the runway has played
    /// `mostTicks`.
    [[nodiscard]] std::optional<std::vector<Stride>> run(std::int64_t mostTicks, Progress* progress);
    /// For those who listen to the runway: a state for the tick that is being played, which `runTo` takes.
    [[nodiscard]] Index markThisTick();
    /// From `earlierTicks` before its last flight, or with nothing from the start.
    [[nodiscard]] std::vector<Stride> runTo(Index state, std::optional<int> earlierTicks = std::nullopt) const;

    bool mindsLeeway = true;
    std::function<void(const Runner&)> onTick; ///< If set, hears of each that the hero lives through.

private:
    struct State {
        Runner runner;
        Index parent = 0;
        KeyHold hold = {};
        int ticks = 0; ///< Of that hold.
        Web::Node footing = 0;
        float cost = 0;
        std::uint64_t likeness = 0;
        bool isAtADoor = false;
        bool isInFlight = false;   ///< It has jumped since it last had a footing.
        bool awaitsLeeway = false; ///< It has just landed from that.
        bool goesOn = false;       ///< Its hold has been played on from it.
        bool isDone = false;
    };
    struct Entry {
        float rank = 0;
        Index state = 0;

        [[nodiscard]] bool operator<(const Entry& other) const {
            return rank != other.rank ? rank > other.rank : state > other.state;
        }
    };

    void play(Index from, KeyHold hold);
    /// Returns whether it is new. `tag` keeps a state apart from those that are otherwise like it.
    bool keep(State state, std::uint64_t tag);
    [[nodiscard]] std::optional<Index> next();

    [[nodiscard]] int leewayOf(Index landing) const;

    Runway& runway_;
    const Signposts* signposts_;
    Likeness likeness_;
    std::deque<State> states_;
    std::priority_queue<Entry> open_;
    std::priority_queue<Entry> putOff_;
    std::unordered_set<std::uint64_t> seen_;
    std::vector<int> workAt_;                   ///< By footing.
    std::map<std::pair<int, int>, int> visits_; ///< By cell.
    float nearest_ = Web::Distances::kNever;
    int sinceProgress_ = 0;
    State playing_;
};

} // namespace wallsnap
