#include "tracking.h"

#include "level_limits.h"

#include <algorithm>
#include <map>

namespace wallsnap {
namespace {

/// For what does not come round again soon.
constexpr int kFurthestTicks = 8192;

/// How many more of its last step a patrol takes before a wall or a ledge cuts one short.
int stepsAhead(const sim::Venue& venue, const sim::Move& last, sim::Subpixels speed) {
    const sim::Grid grid = venue.space().grid();
    const bool backwards = last.side == sim::Direction::Left || last.side == sim::Direction::Up;
    const sim::Subpixels far = std::min(sim::pixels(limits::kPixelsPerSide),
                                        last.axis == sim::Axis::X ? grid.shape().cols * grid.cellWidth()
                                                                  : grid.shape().rows * grid.cellHeight());
    return (far - sim::sweep(venue, 0, last.arrived, last.axis, backwards ? -far : far).cut) / speed;
}

} // namespace

bool hasMovingBarriers(const sim::Fixtures& fixtures) {
    return std::ranges::any_of(fixtures.movers,
                               [](const sim::Mover& each) {
                                   return each.role == sim::MoverRole::Wall || each.role == sim::MoverRole::Ledge;
                               }) ||
           std::ranges::any_of(fixtures.things, [](const sim::Thing& each) {
               return each.role == sim::ThingRole::Gate && each.rail.moves();
           });
}

Track trackAlong(const sim::Rail& rail, const sim::Box& start, int clock) {
    Track track(sim::movedBy(start, rail.offsetAt(clock)));
    for (int tick = 1; tick <= std::min<std::int64_t>(rail.period(), kFurthestTicks); ++tick)
        track.add(sim::movedBy(start, rail.offsetAt(clock + tick)));
    if (rail.period() <= kFurthestTicks)
        track.loopBackTo(0);
    return track;
}

Track trackOfPatrol(const sim::Character& patrol, const sim::Body& now, sim::Venue& venue, int clock) {
    constexpr int kMostSteps = 1 << 18;
    constexpr std::size_t kMostTurns = 256;
    const sim::Troupe alone{{venue.stepper(), 0, {patrol}}};
    sim::GameState state{{0, 0, sim::Status::Playing, {now}}, clock};
    sim::Body& body = state.bodies[0];
    sim::GameTrace trace;
    Track track(body.box);
    const bool isTimeless = !hasMovingBarriers(venue.fixtures()) || patrol.gait.speed == 0;
    std::map<std::array<int, 6>, int> turns;
    for (int steps = 0; steps < (isTimeless ? kMostSteps : kFurthestTicks) && turns.size() < kMostTurns &&
                        track.lastTick() < limits::kReplayTicks;
         ++steps) {
        const sim::Body before = body;
        sim::step(alone, venue, state, {}, trace);
        track.add(body.box);
        if (!isTimeless)
            continue;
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
                   venue.stepper() == sim::Stepper::Swept && trace.events.empty() && patrol.gait.speed > 0 &&
                   body.box == move.arrived && body.box.size() == patrol.gait.sizeFacing(body.facing)) {
            const int ahead = std::min(stepsAhead(venue, move, patrol.gait.speed), limits::kReplayTicks);
            body.box = body.box.moved(sim::Axis::X, ahead * (body.box.left - before.box.left))
                           .moved(sim::Axis::Y, ahead * (body.box.top - before.box.top));
            if (ahead > 0)
                track.add(body.box, ahead);
        }
    }
    return track;
}

std::vector<Track> tracksOfAll(const sim::Troupe& troupe, sim::Venue& venue, const sim::GameState& now,
                               Progress* progress) {
    constexpr std::size_t kMostSteps = std::size_t{1} << 20U;
    constexpr std::size_t kMostTicks = std::size_t{1} << 16U;
    std::vector<Track> tracks;
    std::vector<std::size_t> played;
    sim::Troupe others{{troupe.scene.stepper, troupe.scene.lives, {}}};
    sim::GameState state{{0, now.lives, sim::Status::Playing, {}}, now.clock};
    for (std::size_t i = 0; i < now.bodies.size(); ++i) {
        tracks.emplace_back(now.bodies[i].box);
        if (const sim::Role role = troupe.scene.characters[i].role; role == sim::Role::Hero || role == sim::Role::Goal)
            continue;
        played.push_back(i);
        others.scene.characters.push_back(troupe.scene.characters[i]);
        others.parts.push_back(troupe.partOf(i));
        state.bodies.push_back(now.bodies[i]);
    }
    sim::GameTrace trace;
    for (std::size_t tick = 0; tick < std::min(kMostTicks, kMostSteps / std::max<std::size_t>(played.size(), 1));
         ++tick) {
        report(progress, 0);
        sim::step(others, venue, state, {}, trace);
        for (std::size_t i = 0; i < played.size(); ++i)
            tracks[played[i]].add(state.bodies[i].box);
    }
    return tracks;
}

} // namespace wallsnap
