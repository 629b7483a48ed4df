#include "search.h"

#include <queue>

namespace wallsnap {
namespace {

constexpr std::array<sim::Heading, 9> kHeadings{
    {{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};
/// With hazards, states within one such stretch of ticks count as the same, and a wait lasts until the next.
constexpr int kMomentTicks = 12;

/// The facing is not kept: it matters only through the size, and standing still never frees a box that could not grow.
struct SearchState {
    sim::Subpixels left = 0;
    sim::Subpixels top = 0;
    std::uint32_t parent = 0;
    std::int32_t tick = 0;
    std::uint8_t size = 0; ///< The first facing that has this size.
    std::uint8_t facing = 0;
    std::uint8_t heading = 0; ///< That led here.
};

/// Best first, by ticks so far and steps to go. It is after a good route soon, not the shortest.
class Search {
public:
    Search(const sim::Grid& grid, sim::Stepper stepper, const sim::Character& hero, const sim::Box& goal,
           const Reach& reach, Hazards* hazards)
        : grid_(grid), stepper_(stepper), hero_(hero), goal_(goal), covered_(reach.covered),
          steps_(reach.covered.stepsTo(toCellRect(grid.cellsUnder(goal)))), hazards_(hazards) {
        // Classic can snap a hero out of the map and on for ever. Out there every cell is alike, so going further than
        // a few strides brings it to no new way back in.
        sim::Subpixels largest = 0;
        for (const sim::Size size : hero.gait.sizes)
            largest = std::max({largest, size.width, size.height});
        const double stride =
            toPixels(largest + hero.gait.speed) + std::max(reach.cellSize.width, reach.cellSize.height);
        const CellRect cells = covered_.extent().united(toCellRect(grid.cellsUnder(hero.start)));
        range_ = pixelsOf(cells, reach.cellSize).grown(3 * stride);
    }

    SearchResult run(Budget& budget) {
        const std::int64_t cost = 1 + (hazards_ != nullptr ? static_cast<std::int64_t>(hazards_->count()) / 16 : 0);
        add(stateFor({hero_.start, sim::Direction::Down}, 0, 0, 0));
        while (!open_.empty()) {
            if (budget.spent >= budget.total)
                return {SearchResult::End::OutOfBudget, {}};
            report(budget.progress, static_cast<double>(budget.spent) / static_cast<double>(budget.total));
            const std::uint32_t index = open_.top().second;
            open_.pop();
            for (std::size_t heading = 0; heading < kHeadings.size(); ++heading) {
                const std::optional<SearchState> next = follow(index, heading);
                if (next && boxOf(*next).overlaps(goal_))
                    return {SearchResult::End::Found, keysTo(*next)};
                if (next && add(*next))
                    budget.spent += cost;
            }
        }
        return {SearchResult::End::Exhausted, {}};
    }

private:
    [[nodiscard]] sim::Box boxOf(const SearchState& state) const {
        const sim::Size size = hero_.gait.sizes[state.size];
        return {state.left, state.top, size.width, size.height};
    }

    [[nodiscard]] SearchState stateFor(const sim::Walker& walker, std::uint32_t parent, int tick,
                                       std::size_t heading) const {
        const auto size = std::ranges::find(hero_.gait.sizes, walker.box.size()) - hero_.gait.sizes.begin();
        return {walker.box.left,
                walker.box.top,
                parent,
                tick,
                static_cast<std::uint8_t>(size),
                static_cast<std::uint8_t>(walker.facing),
                static_cast<std::uint8_t>(heading)};
    }

    [[nodiscard]] std::optional<SearchState> follow(std::uint32_t index, std::size_t heading) const {
        const SearchState& from = states_[index];
        const sim::Walker after = sim::advance(
            grid_, stepper_, hero_.gait, {boxOf(from), static_cast<sim::Direction>(from.facing)}, kHeadings[heading]);
        if (!range_.touches(toRect(after.box)))
            return std::nullopt;
        const int until =
            hazards_ != nullptr && heading == 0 ? (from.tick / kMomentTicks + 1) * kMomentTicks : from.tick + 1;
        for (int tick = from.tick + 1; hazards_ != nullptr && tick <= until; ++tick)
            if (hazards_->hits(after.box, tick))
                return std::nullopt;
        return stateFor(after, index, until, heading);
    }

    [[nodiscard]] int momentOf(const SearchState& state) const {
        return hazards_ != nullptr ? state.tick / kMomentTicks : 0;
    }

    /// The slot of an equal state, or the empty one where it belongs. Slots hold indexes from 1.
    [[nodiscard]] std::uint32_t& slotFor(const SearchState& state) {
        std::uint64_t hash = static_cast<std::uint32_t>(state.left);
        for (const int part : {state.top, momentOf(state) * 4 + state.size})
            hash = (hash ^ (hash >> 31U)) * 0x9E37'79B9'7F4A'7C15U + static_cast<std::uint32_t>(part);
        for (std::size_t at = (hash * 0xD6E8'FEB8'6659'FD93U) >> 32U;; ++at) {
            std::uint32_t& slot = slots_[at & (slots_.size() - 1)];
            if (slot == 0)
                return slot;
            const SearchState& other = states_[slot - 1];
            if (other.left == state.left && other.top == state.top && other.size == state.size &&
                momentOf(other) == momentOf(state))
                return slot;
        }
    }

    bool add(const SearchState& state) {
        if (states_.size() * 2 >= slots_.size()) {
            slots_.assign(std::max<std::size_t>(1024, slots_.size() * 2), 0);
            for (std::uint32_t i = 0; i < states_.size(); ++i)
                slotFor(states_[i]) = i + 1;
        }
        std::uint32_t& slot = slotFor(state);
        if (slot != 0)
            return false;
        // A hair's preference for keeping the keys as they are gives routes that people can read.
        const bool turns = !states_.empty() && states_[state.parent].heading != state.heading;
        open_.emplace(static_cast<float>(state.tick + kHaste * ticksToGo(boxOf(state)) + (turns ? 0.75 : 0)),
                      states_.size());
        states_.push_back(state);
        slot = static_cast<std::uint32_t>(states_.size());
        return true;
    }

    /// By way of the best cell beside the centre's, so that the estimate falls smoothly across a cell.
    [[nodiscard]] double ticksToGo(const sim::Box& box) const {
        constexpr double kOffTheMap = 1e6;
        const CellPos home{grid_.colAt(box.centreX()), grid_.rowAt(box.centreY())};
        const double cell = std::max(grid_.cellWidth(), grid_.cellHeight());
        if (!covered_.extent().contains(home) || steps_[covered_.indexOf(home)] == Mask::kFar)
            return kOffTheMap;
        const std::uint32_t steps = steps_[covered_.indexOf(home)];
        const auto distanceTo = [&box](const sim::Box& other) {
            return std::abs(1.0 * other.centreX() - box.centreX()) + std::abs(1.0 * other.centreY() - box.centreY());
        };
        double left = steps == 0 ? 0 : INFINITY;
        for (const CellPos side : kSides)
            if (const CellPos next{home.col + side.col, home.row + side.row}; steps_[covered_.indexOf(next)] < steps)
                left = std::min(left, (steps - 1) * cell + distanceTo(grid_.boxOf(next)));
        return left / std::max(hero_.gait.speed, 1);
    }

    [[nodiscard]] InputLog keysTo(const SearchState& end) const {
        std::vector<const SearchState*> way{&end};
        while (way.back()->tick > 0)
            way.push_back(&states_[way.back()->parent]);
        InputLog keys;
        std::ranges::reverse(way);
        for (const SearchState* state : way) {
            const sim::Heading heading = kHeadings[state->heading];
            keys.add({heading.dy == -1, heading.dy == 1, heading.dx == -1, heading.dx == 1},
                     state->tick - keys.ticks());
        }
        return keys;
    }

    static constexpr double kHaste = 2;

    const sim::Grid& grid_;
    sim::Stepper stepper_;
    const sim::Character& hero_;
    sim::Box goal_;
    const Mask& covered_;
    std::vector<std::uint32_t> steps_;
    Hazards* hazards_;
    Rect range_;
    std::deque<SearchState> states_;
    std::vector<std::uint32_t> slots_;
    std::priority_queue<std::pair<float, std::uint32_t>, std::vector<std::pair<float, std::uint32_t>>, std::greater<>>
        open_;
};

} // namespace

Hazards::Hazards(const sim::Scene& scene, sim::Terrain terrain) : scene_(scene), terrain_(std::move(terrain)) {
    std::erase_if(scene_.characters, [](const sim::Character& each) { return each.role == sim::Role::Hero; });
    for (std::size_t i = 0; i < scene_.characters.size(); ++i)
        if (scene_.characters[i].harmful)
            harmful_.push_back(i);
    state_ = sim::start(scene_);
}

bool Hazards::hits(const sim::Box& box, int tick) {
    constexpr std::size_t kMostBoxes = std::size_t{2} << 20U;
    const std::size_t end = static_cast<std::size_t>(tick) * harmful_.size();
    if (end > kMostBoxes)
        return true;
    while (boxes_.size() < end) {
        sim::step(scene_, terrain_, state_, {}, trace_);
        for (const std::size_t index : harmful_)
            boxes_.push_back(state_.bodies[index].box);
    }
    const auto last = boxes_.begin() + static_cast<std::ptrdiff_t>(end);
    return std::any_of(last - std::ssize(harmful_), last,
                       [&box](const sim::Box& other) { return box.overlaps(other); });
}

SearchResult searchRoute(const sim::Grid& grid, sim::Stepper stepper, const sim::Character& hero, const sim::Box& goal,
                         const Reach& reach, Hazards* hazards, Budget& budget) {
    return Search(grid, stepper, hero, goal, reach, hazards).run(budget);
}

} // namespace wallsnap
