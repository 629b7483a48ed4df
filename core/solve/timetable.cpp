#include "timetable.h"

#include "level_limits.h"

#include <bit>
#include <map>
#include <numeric>

namespace wallsnap {
namespace {

/// How many more of its last step a patrol takes before a wall cuts one short.
int stepsAhead(const sim::Walls& walls, const sim::Move& last, sim::Subpixels speed) {
    const bool backwards = last.side == sim::Direction::Left || last.side == sim::Direction::Up;
    const sim::Subpixels far =
        std::min(sim::pixels(limits::kPixelsPerSide), last.axis == sim::Axis::X
                                                          ? walls.grid().shape().cols * walls.grid().cellWidth()
                                                          : walls.grid().shape().rows * walls.grid().cellHeight());
    return (far - sim::sweep(walls, last.arrived, last.axis, backwards ? -far : far).cut) / speed;
}

/// Plays a patrol alone until it is as it has been before.
Track trackOfPatrol(const sim::Character& patrol, sim::Stepper stepper, sim::Space& terrain) {
    constexpr int kMostSteps = 1 << 18;
    constexpr std::size_t kMostTurns = 256;
    const sim::Scene scene{stepper, 0, {patrol}};
    sim::State state = sim::start(scene);
    sim::Body& body = state.bodies[0];
    sim::Trace trace;
    Track track(body.box);
    std::map<std::array<int, 6>, int> turns;
    for (int steps = 0; steps < kMostSteps && turns.size() < kMostTurns && track.lastTick() < limits::kReplayTicks;
         ++steps) {
        const sim::Body before = body;
        sim::step(scene, terrain, state, {}, trace);
        track.add(body.box);
        if (body.direction != before.direction || body == before) {
            const auto [turn, isNew] =
                turns.try_emplace({body.box.left, body.box.top, body.box.width, body.box.height,
                                   static_cast<int>(body.facing), static_cast<int>(body.direction)},
                                  track.lastTick());
            if (!isNew) {
                track.loopBackTo(turn->second);
                break;
            }
        } else if (const sim::Move& move = trace.moves.back().move;
                   stepper == sim::Stepper::Swept && trace.events.empty() && patrol.gait.speed > 0 &&
                   body.box == move.arrived && body.box.size() == patrol.gait.sizeFacing(body.facing)) {
            const int ahead = std::min(stepsAhead(terrain.walls(), move, patrol.gait.speed), limits::kReplayTicks);
            body.box = body.box.moved(sim::Axis::X, ahead * (body.box.left - before.box.left))
                           .moved(sim::Axis::Y, ahead * (body.box.top - before.box.top));
            if (ahead > 0)
                track.add(body.box, ahead);
        }
    }
    return track;
}

/// Plays all but the heroes and goals together, for as long as is affordable. There is a track for each character.
std::vector<Track> tracksOfAll(sim::Scene scene, sim::Space& terrain, Progress* progress) {
    constexpr std::size_t kMostSteps = std::size_t{1} << 20U;
    constexpr std::size_t kMostTicks = std::size_t{1} << 16U;
    std::vector<Track> tracks;
    std::vector<std::size_t> played;
    for (const sim::Body& body : sim::start(scene).bodies)
        tracks.emplace_back(body.box);
    const auto isLeftOut = [](const sim::Character& each) {
        return each.role == sim::Role::Hero || each.role == sim::Role::Goal;
    };
    for (std::size_t i = 0; i < tracks.size(); ++i)
        if (!isLeftOut(scene.characters[i]))
            played.push_back(i);
    std::erase_if(scene.characters, isLeftOut);
    sim::State state = sim::start(scene);
    sim::Trace trace;
    for (std::size_t tick = 0; tick < std::min(kMostTicks, kMostSteps / played.size()); ++tick) {
        report(progress, 0);
        sim::step(scene, terrain, state, {}, trace);
        for (std::size_t i = 0; i < played.size(); ++i)
            tracks[played[i]].add(state.bodies[i].box);
    }
    return tracks;
}

} // namespace

Timetable::Timetable(const sim::Scene& scene, const sim::Space& terrain, Progress* progress) {
    if (std::ranges::none_of(scene.characters, &sim::Character::harmful))
        return;
    // A ball opens walls to the patrols, and where it goes may depend on a paddle.
    const bool ballMatters = std::ranges::any_of(scene.characters, [&terrain](const sim::Character& each) {
        return each.role == sim::Role::Ball && (each.harmful || terrain.breakableCount() > 0);
    });
    const bool hasPaddle = std::ranges::count(scene.characters, sim::Role::Paddle, &sim::Character::role) > 0;
    sim::Space walls = terrain;
    const std::vector<Track> together = ballMatters ? tracksOfAll(scene, walls, progress) : std::vector<Track>();
    for (std::size_t i = 0; i < scene.characters.size(); ++i) {
        report(progress, 0);
        const sim::Character& each = scene.characters[i];
        if (!each.harmful)
            continue;
        const bool isFixed =
            each.role == sim::Role::Ball
                ? each.launch == sim::Velocity{} && !hasPaddle
                : each.role == sim::Role::Patrol && each.gait.speed == 0 &&
                      std::ranges::count(each.gait.sizes, each.start.size()) == std::ssize(each.gait.sizes);
        Track track = ballMatters && !isFixed ? together[i] : trackOfPatrol(each, scene.stepper, walls);
        if (const std::optional<sim::Box> core = track.core())
            posts_.push_back({i, *core});
        const bool moves = track.core() != track.bounds();
        entries_.push_back({i, std::move(track), moves});
    }
    index(terrain.grid());
}

Timetable::Timetable(const std::vector<Post>& posts, const sim::Grid& grid) : posts_(posts) {
    for (const Post& post : posts) {
        Track track(post.box);
        track.add(post.box);
        track.loopBackTo(0);
        entries_.push_back({post.character, std::move(track)});
    }
    index(grid);
}

void Timetable::index(const sim::Grid& grid) {
    constexpr int kMostAcross = 128;
    constexpr int kFewestCells = 4;
    const sim::Box map = wholeOf(grid.shape());
    districtShift_ = static_cast<unsigned>(
        std::bit_width(static_cast<std::uint32_t>(std::max({map.width / kMostAcross, map.height / kMostAcross,
                                                            std::min(grid.cellWidth(), 1 << 24) * kFewestCells}) -
                                                  1)));
    districts_ = CellRect::spanning({map.left >> districtShift_, map.top >> districtShift_},
                                    {map.right() >> districtShift_, map.bottom() >> districtShift_});
    byDistrict_.resize(districts_.count());
    for (std::uint32_t i = 0; i < entries_.size(); ++i) {
        moves_ = moves_ || entries_[i].moves;
        forEachCell(districtsUnder(entries_[i].track.bounds()),
                    [&](CellPos district) { byDistrict_[districts_.indexOf(district)].push_back(i); });
    }
}

CellPos Timetable::districtAt(Spot spot) const {
    return {std::clamp(spot.x >> districtShift_, districts_.col, districts_.right() - 1),
            std::clamp(spot.y >> districtShift_, districts_.row, districts_.bottom() - 1)};
}

CellRect Timetable::districtsUnder(const sim::Box& box) const {
    return CellRect::spanning(districtAt({box.left, box.top}), districtAt({box.right(), box.bottom()}));
}

template <typename Visit>
void Timetable::forEachNear(const sim::Box& box, const Visit& visit) const {
    if (entries_.empty())
        return;
    forEachCell(districtsUnder(box), [&](CellPos district) {
        for (const std::uint32_t i : byDistrict_[districts_.indexOf(district)]) {
            // Once only: in the district where their overlap begins.
            const sim::Box& bounds = entries_[i].track.bounds();
            if (bounds.overlaps(box) &&
                districtAt({std::max(box.left, bounds.left), std::max(box.top, bounds.top)}) == district)
                visit(entries_[i]);
        }
    });
}

bool Timetable::isComplete() const {
    return std::ranges::all_of(entries_, [](const Entry& entry) { return entry.track.cycle().period > 0; });
}

Cycle Timetable::cycleOn(const Area& spots, sim::Size size) const {
    Cycle common{0, 1};
    for (const Entry& entry : entries_) {
        if (!entry.moves || !spots.overlaps(spotsOver(entry.track.bounds(), size)))
            continue;
        const Cycle& own = entry.track.cycle();
        const std::int64_t period = std::lcm<std::int64_t>(common.period, own.period);
        if (period == 0 || period > limits::kReplayTicks)
            return {};
        common = {std::max(common.first, own.first), static_cast<int>(period)};
    }
    return common;
}

bool Timetable::hits(const sim::Box& box, int tick) const {
    bool hit = false;
    forEachNear(box, [&](const Entry& entry) { hit = hit || entry.track.at(tick).overlaps(box); });
    return hit;
}

int Timetable::firstPass(const sim::Box& box, int tick) const {
    int first = kNever;
    forEachNear(box, [&](const Entry& entry) {
        if (entry.moves && first > tick)
            first = std::min(first, entry.track.firstHit(box, tick));
    });
    return first;
}

void Timetable::addThreats(const sim::Box& box, int firstTick, int lastTick, std::vector<const Track*>& tracks) const {
    forEachNear(box, [&](const Entry& entry) {
        if (entry.track.firstHit(box, firstTick) <= lastTick)
            tracks.push_back(&entry.track);
    });
}

void Timetable::addCharactersNear(const sim::Box& box, std::set<std::size_t>& characters) const {
    forEachNear(box, [&characters](const Entry& entry) { characters.insert(entry.character); });
}

} // namespace wallsnap
