#include "hunt.h"

#include "jump_findings.h"

#include <wallsnap/sim/inner.h>

#include <algorithm>

namespace wallsnap {
namespace {

constexpr int kAmpleWindow = RouteJump::kAmpleWindow;

} // namespace

Hunt::Hunt(Runway& runway, const Signposts* signposts, Web::Node footing, int fineness)
    : runway_(runway), signposts_(signposts), likeness_(runway, fineness) {
    states_.push_back({.runner = runway.start(), .footing = footing, .isAtADoor = true});
    open_.push({});
}

std::optional<Hunt::Index> Hunt::next() {
    constexpr int kPatience = 1500;
    constexpr int kTurn = 8;
    for (;;) {
        const bool givesIn =
            !putOff_.empty() && (open_.empty() || (sinceProgress_ > kPatience && sinceProgress_ % kTurn == 0));
        std::priority_queue<Entry>& queue = givesIn ? putOff_ : open_;
        if (queue.empty())
            return std::nullopt;
        const Entry entry = queue.top();
        queue.pop();
        const State& state = states_[entry.state];
        if (!state.awaitsLeeway)
            return entry.state;
        if (!state.isDone && seen_.contains(state.likeness))
            continue;
        if (const int window = givesIn ? kAmpleWindow : leewayOf(entry.state); window < kAmpleWindow) {
            constexpr float kForEachTick = 10'000;
            putOff_.push({entry.rank - kForEachTick * static_cast<float>(window), entry.state});
            ++sinceProgress_;
            continue;
        }
        seen_.insert(state.likeness);
        return entry.state;
    }
}

std::optional<std::vector<Stride>> Hunt::run(std::int64_t mostTicks, Progress* progress) {
    for (std::optional<Index> index; runway_.ticksPlayed() < mostTicks && (index = next());) {
        report(progress, 0);
        const State& state = states_[*index];
        if (state.isDone)
            return runTo(*index, std::nullopt);
        ++sinceProgress_;
        if (signposts_ != nullptr) {
            workAt_.resize(std::max<std::size_t>(workAt_.size(), state.footing + 1));
            ++workAt_[state.footing];
            if (const float left = signposts_->ticksLeft(state.runner, state.footing).value_or(nearest_);
                state.runner.hasFooting && left < nearest_) {
                nearest_ = left;
                sinceProgress_ = 0;
            }
        }
        const auto isAlike = [&state](KeyHold hold) {
            const bool holdsOn = state.hold.action != KeyHold::Action::None && state.runner.jumper.isInAJump &&
                                 state.runner.jumper.heldAction;
            return hold ==
                   KeyHold{state.hold.dx, state.hold.dy, holdsOn ? KeyHold::Action::Keep : KeyHold::Action::None};
        };
        for (const KeyHold hold : holdsFor(runway_, state.runner, state.isAtADoor))
            if (!state.goesOn || !isAlike(hold))
                play(*index, hold);
    }
    return std::nullopt;
}

bool Hunt::keep(State state, std::uint64_t tag) {
    constexpr float kGreed = 3;
    const Runner& runner = state.runner;
    state.likeness = likeness_.of(runner) + tag;
    if (!state.isDone && (state.awaitsLeeway ? seen_.contains(state.likeness) : !seen_.insert(state.likeness).second))
        return false;
    float rank = 0;
    if (signposts_ == nullptr) { // New ground comes first, however often what moves makes the old look new.
        const sim::Grid& grid = runway_.view().grid();
        constexpr float kInTheAir = 4.5;
        rank = static_cast<float>(++visits_[{grid.colAt(runner.jumper.box.left), grid.rowAt(runner.jumper.box.top)}]) +
               (runner.hasFooting ? 0 : kInTheAir);
        rank = runner.hasFooting && !likeness_.isNearTraffic(runner) ? 0 : rank;
    } else {
        state.footing = signposts_->footingOf(runner, state.footing);
        const std::optional<float> left = state.isDone ? 0 : signposts_->ticksLeft(runner, state.footing);
        if (!left)
            return true;
        // Where much has been tried in vain, the chart is likely to be too hopeful.
        const int work = state.footing < workAt_.size() ? workAt_[state.footing] : 0;
        constexpr float kAfterTheAim = -5000;
        rank = state.cost + kGreed * *left + static_cast<float>(work) / 4 + (runner.hasTouched ? kAfterTheAim : 0);
    }
    open_.push({rank, static_cast<Index>(states_.size())});
    states_.push_back(state);
    return true;
}

void Hunt::play(Index from, KeyHold hold) {
    constexpr int kLongestHold = 600;
    constexpr int kLongestWait = 6000;
    constexpr float kJumpTicks = 24;
    constexpr float kChangeTicks = 3;
    const State& first = states_[from];
    const bool waits = hold == KeyHold{} && first.runner.hasFooting && likeness_.isNearTraffic(first.runner);
    const sim::Feel& feel = runway_.feel();
    State& now = playing_ = {first.runner,
                             from,
                             hold,
                             0,
                             first.footing,
                             first.cost + kChangeTicks,
                             0,
                             false,
                             first.isInFlight && !first.runner.hasFooting};
    int stale = 0;
    int lastNews = 0;
    bool wasAtALadder = true;
    for (std::uint64_t look = 0; now.ticks < (waits ? kLongestWait : kLongestHold);) {
        State before = now;
        const Runway::Beat beat =
            runway_.step(now.runner, hold.keysFor(now.runner, now.ticks++, first.runner.jumper.heldAction));
        const sim::Jumper& jumper = now.runner.jumper;
        const sim::Jumper& was = before.runner.jumper;
        const bool wasWalking = before.runner.hasFooting && before.ticks > 0 && !beat.takesOff;
        if (wasWalking && (beat.isLost || !now.runner.hasFooting)) { // The last tick from which it could jump.
            before.goesOn = true;
            keep(before, 1);
        }
        if (beat.isLost)
            return;
        if (onTick)
            onTick(now.runner);
        const bool lands = now.runner.hasFooting && !before.runner.hasFooting;
        now.cost += (waits ? 0.25F : 1) + (beat.takesOff ? kJumpTicks : 0);
        now.isAtADoor = beat.isAtADoor;
        now.isInFlight = now.isInFlight || beat.takesOff;
        now.isDone = signposts_ != nullptr &&
                     (runway_.endsAtTheAim() ? now.runner.hasTouched
                                             : now.runner.hasFooting && signposts_->hasArrived(now.runner));
        const bool stands = now.runner.hasFooting && jumper == was && !waits && !beat.takesOff;
        if (now.isDone || lands || stands) {
            now.awaitsLeeway = now.isInFlight && signposts_ != nullptr && mindsLeeway;
            now.goesOn = false;
            keep(now, stands && hold != KeyHold{} ? 2 : 0);
            return;
        }
        now.goesOn = now.ticks < kLongestHold && (hold.action != KeyHold::Action::Press || now.isInFlight);
        const bool isAtALadder = !runway_.view().ladders().empty() && sim::isOnALadder(runway_.view(), jumper.box);
        const bool meetsAWall = feel.wallJump && !now.runner.hasFooting && jumper.vx == 0 && was.vx != 0;
        const bool isAtTheTop = was.vy < 0 && jumper.vy >= 0 && (feel.wallJump || jumper.airJumpsSpent < feel.airJumps);
        if (meetsAWall || isAtTheTop || (isAtALadder && !wasAtALadder) || (beat.isAtADoor && !before.isAtADoor) ||
            (beat.springs && was.vy >= 0) || (!now.runner.hasFooting && jumper.coyoteLeft == 1)) {
            if (!keep(now, 3) && beat.springs)
                return;
        } else if (now.ticks % likeness_.strideTicks() == 0) {
            const bool isNew = keep(now, 0);
            // On foot it soon comes to where others have been.
            const std::uint64_t latest = now.runner.hasFooting ? likeness_.of(now.runner) : look;
            stale = isNew ? 0 : stale + (latest != look ? 1 : 0);
            look = latest;
            lastNews = isNew ? now.ticks : lastNews;
            if (stale > 3 || now.ticks - lastNews > kLongestHold)
                return;
        }
        wasAtALadder = isAtALadder;
    }
}

std::vector<Stride> Hunt::runTo(Index state, std::optional<int> earlierTicks) const {
    std::vector<Index> chain;
    int earlier = 0;
    for (Index each = state; each != 0 && earlier <= earlierTicks.value_or(INT32_MAX); each = states_[each].parent) {
        chain.push_back(each);
        earlier += earlier > 0 ? states_[each].ticks : (states_[states_[each].parent].runner.hasFooting ? 1 : 0);
    }
    std::vector<Stride> strides;
    std::ranges::reverse(chain);
    for (const Index each : chain) {
        const State& own = states_[each];
        Runner runner = states_[own.parent].runner;
        const bool wasHeld = runner.jumper.heldAction;
        for (int tick = 0; tick < own.ticks; ++tick) {
            Stride& stride = strides.emplace_back(Stride{runner, own.hold.keysFor(runner, tick, wasHeld)});
            stride.takesOff = runway_.step(runner, stride.keys).takesOff;
            stride.after = runner;
        }
    }
    return strides;
}

Hunt::Index Hunt::markThisTick() {
    states_.push_back(playing_);
    return static_cast<Index>(states_.size() - 1);
}

int Hunt::leewayOf(Index landing) const {
    constexpr int kMostJumpsTried = 3;
    const std::vector<Stride> run = runTo(landing, kAmpleWindow);
    int least = kAmpleWindow;
    int tried = 0;
    for (std::size_t i = run.size();
         i-- > 0 && tried < kMostJumpsTried && (i + 1 == run.size() || !run[i].after.hasFooting);)
        if (run[i].takesOff) {
            least = windowOf(runway_, *signposts_, run, i, least);
            ++tried;
        }
    return least;
}

} // namespace wallsnap
