#include "walk_model.h"

#include "level_limits.h"

namespace wallsnap {
namespace {

constexpr std::array<sim::Heading, 9> kHeadings{
    {{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};
constexpr std::size_t kAlongAxes = 5;

sim::Subpixels remainderOf(sim::Subpixels value, sim::Subpixels divisor) {
    return value - floorDiv(value, divisor) * divisor;
}

/// How far an edge can go back, and on, and stay between the same lines. One that lies on a cell's side cannot.
std::pair<sim::Subpixels, sim::Subpixels> playOf(sim::Subpixels edge, sim::Subpixels cell, sim::Subpixels pitch) {
    const sim::Subpixels inCell = remainderOf(edge, cell);
    if (inCell == 0)
        return {0, 0};
    const sim::Subpixels line = inCell < pitch ? 0 : inCell / pitch * pitch;
    return {inCell - std::max(line, 1), std::min(line + pitch, cell) - 1 - inCell};
}

bool isWithin(const sim::Box& zone, const sim::Box& box) {
    return zone.overlaps({box.left, box.top, 1, 1});
}

/// Wherever the next move from `zone` may end.
sim::Box nearTo(const sim::Box& zone, sim::Size size, sim::Subpixels speed) {
    return grownBy({zone.left, zone.top, zone.width + size.width, zone.height + size.height}, speed);
}

} // namespace

WalkModel::WalkModel(const Errand& errand, Grain grain) : errand_(errand), grain_(grain) {
    const sim::Grid& grid = errand.walls.grid();
    const sim::Subpixels speed = errand.hero.gait.speed;
    sim::Subpixels largest = 0;
    for (const sim::Size size : errand.hero.gait.sizes)
        largest = std::max({largest, size.width, size.height});
    const auto pitchIn = [longest = grain.pitch > 0 ? grain.pitch : std::max(2 * largest, 8 * speed)](
                             sim::Subpixels cell) { return (cell - 1) / ((cell - 1) / longest + 1) + 1; };
    pitch_ = {pitchIn(grid.cellWidth()), pitchIn(grid.cellHeight())};
    longestHold_ = 2 * std::max(pitch_.width, pitch_.height) / std::max(speed, 1) + 1;
    // Classic can snap a hero out of the map and on for ever. Out there every cell is alike, so going further than a
    // few strides brings it to no new way back in.
    const PixelSize cell{grid.shape().cellWidthPx, grid.shape().cellHeightPx};
    const double stride = toPixels(largest + speed) + std::max(cell.width, cell.height);
    range_ =
        pixelsOf(extentOf(grid.shape()).united(toCellRect(grid.cellsUnder(errand.hero.start))), cell).grown(3 * stride);
}

sim::Box WalkModel::boxOf(const State& state) const {
    const sim::Size size = errand_.hero.gait.sizes[state.size];
    return {state.left, state.top, size.width, size.height};
}

sim::Box WalkModel::zoneOf(const sim::Box& box) const {
    if (grain_.everyPlace)
        return {box.left, box.top, 1, 1};
    const auto spanOf = [](sim::Subpixels low, sim::Subpixels high, sim::Subpixels cell, sim::Subpixels pitch) {
        const auto [lowBack, lowOn] = playOf(low, cell, pitch);
        const auto [highBack, highOn] = playOf(high, cell, pitch);
        const sim::Subpixels back = std::min(lowBack, highBack);
        return std::pair(low - back, back + 1 + std::min(lowOn, highOn));
    };
    const auto [left, width] = spanOf(box.left, box.right(), errand_.walls.grid().cellWidth(), pitch_.width);
    const auto [top, height] = spanOf(box.top, box.bottom(), errand_.walls.grid().cellHeight(), pitch_.height);
    return {left, top, width, height};
}

WalkModel::State WalkModel::stateFor(const sim::Walker& walker, int tick, std::size_t heading) const {
    const sim::Gait& gait = errand_.hero.gait;
    const sim::Box& box = walker.box;
    const sim::Box zone = zoneOf(box);
    return {box.left,
            box.top,
            {zone.left, zone.top},
            tick,
            errand_.harm.moves() ? errand_.harm.firstPass(nearTo(zone, box.size(), gait.speed), tick + 1) : kNever,
            static_cast<std::uint8_t>(std::ranges::find(gait.sizes, box.size()) - gait.sizes.begin()),
            static_cast<std::uint8_t>(walker.facing),
            static_cast<std::uint8_t>(heading)};
}

inline Course::Step WalkModel::take(sim::Walker& walker, std::size_t heading, int tick, const State& from) const {
    if (errand_.course != nullptr)
        return errand_.course->take(walker, kHeadings[heading], tick, from.sinceArrival > 0);
    walker = sim::advance(errand_.walls, errand_.stepper, errand_.hero.gait, walker, kHeadings[heading]);
    return walker.box.overlaps(errand_.goal) ? Course::Step::Arrives : Course::Step::Plain;
}

WalkModel::State WalkModel::successorOf(const State& from, Course::Step step, const sim::Walker& walker, int tick,
                                        std::size_t heading) const {
    State state = stateFor(walker, tick, heading);
    if (from.sinceArrival > 0)
        state.sinceArrival = static_cast<std::uint8_t>(std::min(from.sinceArrival + tick - from.tick, UINT8_MAX));
    else if (step == Course::Step::Arrives)
        state.sinceArrival = 1;
    return state;
}

void WalkModel::wait(const State& from, std::vector<State>& successors) const {
    sim::Walker still{boxOf(from), static_cast<sim::Direction>(from.facing)};
    int until = from.tick + 1;
    const Course::Step step = take(still, 0, until, from);
    if (from.nextPass != kNever && step == Course::Step::Plain)
        until = from.nextPass > until ? from.nextPass - 1 : from.tick + grain_.momentTicks;
    if (step != Course::Step::Fails && until <= limits::kReplayTicks && !errand_.harm.hits(still.box, from.tick + 1) &&
        errand_.harm.firstPass(still.box, from.tick + 1) > until)
        successors.push_back(successorOf(from, step, still, until, 0));
}

std::int64_t WalkModel::follow(const State& from, std::vector<State>& successors) const {
    constexpr std::int64_t kTicksForAState = 64;
    constexpr std::int64_t kStatesForDodging = 2;
    wait(from, successors);
    const sim::Box box = boxOf(from);
    const sim::Box zone = zoneOf(box);
    const sim::Box near = nearTo(zone, box.size(), errand_.hero.gait.speed);
    threats_.clear();
    errand_.harm.addThreats(near, from.tick + 1, from.tick + longestHold_, threats_);
    const auto isHit = [&](const sim::Box& there, int tick) {
        if (there.left < near.left || there.top < near.top || there.right() > near.right() ||
            there.bottom() > near.bottom())
            return errand_.harm.hits(there, tick);
        return std::ranges::any_of(threats_, [&](const Track* track) { return track->at(tick).overlaps(there); });
    };
    std::int64_t ticks = 0;
    for (std::size_t heading = 1; heading < (grain_.diagonals ? kHeadings.size() : kAlongAxes); ++heading) {
        sim::Walker walker{box, static_cast<sim::Direction>(from.facing)};
        for (int tick = from.tick + 1; tick <= std::min(from.tick + longestHold_, limits::kReplayTicks);
             ++tick, ++ticks) {
            const sim::Box before = walker.box;
            const Course::Step step = take(walker, heading, tick, from);
            if (step == Course::Step::Fails ||
                (walker.box == before && (step == Course::Step::Plain || errand_.course == nullptr)) ||
                isHit(walker.box, tick))
                break;
            if (!isWithin(zone, walker.box) || walker.box.size() != box.size() || step == Course::Step::Arrives) {
                if (range_.touches(toRect(walker.box)))
                    successors.push_back(successorOf(from, step, walker, tick, heading));
                break;
            }
        }
    }
    return ticks / kTicksForAState + (threats_.empty() ? 0 : kStatesForDodging);
}

std::array<std::int32_t, 6> WalkModel::keyOf(const State& state) const {
    const auto phaseOf = [this](sim::Subpixels at) {
        return grain_.phaseStep > 0 ? remainderOf(at, std::max(errand_.hero.gait.speed, 1)) / grain_.phaseStep : 0;
    };
    int moment = kNever;
    if (state.nextPass == state.tick + 1)
        moment = -1 - errand_.cycle.folded(state.tick) / grain_.momentTicks;
    else if (state.nextPass != kNever)
        moment = errand_.cycle.folded(state.nextPass);
    return {state.zone.x,
            state.zone.y,
            phaseOf(state.left),
            phaseOf(state.top),
            state.sinceArrival > 0 ? -1 - state.size : state.size,
            moment};
}

bool WalkModel::supersedes(const State& state, const State& other) const {
    constexpr int kWorthMoments = 4;
    return state.nextPass != kNever &&
           state.nextPass - state.tick > other.nextPass - other.tick + kWorthMoments * grain_.momentTicks;
}

/// It is after a good route soon, not the shortest. A slight preference for keeping the keys as they are gives routes
/// that people can read.
float WalkModel::estimate(const State& state, const State& before) const {

    const double ticksToGo = state.sinceArrival > 0
                                 ? -state.sinceArrival
                                 : errand_.guide.distanceFrom(boxOf(state)) / std::max(errand_.hero.gait.speed, 1);
    const double turn = state.heading == before.heading ? 0 : (grain_.everyPlace ? 0.75 : longestHold_ / 4.0);
    return static_cast<float>(state.tick + grain_.haste * ticksToGo + turn);
}

InputLog WalkModel::keysFor(const std::vector<State>& route) {
    InputLog keys;
    for (const State& state : route) {
        const sim::Heading heading = kHeadings[state.heading];
        keys.add({heading.dy == -1, heading.dy == 1, heading.dx == -1, heading.dx == 1}, state.tick - keys.ticks());
        if (state.sinceArrival > 0)
            break;
    }
    return keys;
}

} // namespace wallsnap
