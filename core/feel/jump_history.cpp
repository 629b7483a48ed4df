#include "jump_history.h"

#include <wallsnap/sim/inner.h>

#include <algorithm>
#include <optional>

namespace wallsnap {
namespace {

constexpr int kNearMissTicks = 20;

/// One hero in one frame.
struct Sample {
    int tick = 0;
    std::int32_t clock = 0;
    sim::Jumper jumper;
    const sim::Feel* feel = nullptr;
    bool hasFooting = false;
    bool wasPutBack = false;
    sim::TakeOff takeOff = sim::TakeOff::None;
    std::optional<sim::Direction> sideSnap = std::nullopt;
    bool hitACeiling = false;
};

std::optional<Sample> sampleOf(const Frame& frame, Key hero) {
    const std::optional<std::size_t> index = frame.cast->indexOf(hero);
    if (!index || !frame.cast->falls(*index))
        return std::nullopt;
    const sim::Jumper& jumper = frame.state.jumpers[*index];
    Sample sample{frame.state.tick, frame.state.clock, jumper, &frame.cast->partOf(*index).feel,
                  frame.grounded[*index] || jumper.isClimbing};
    for (const auto& [body, takeOff] : frame.trace.takeOffs)
        sample.takeOff = body == *index ? takeOff : sample.takeOff;
    for (const sim::Event& event : frame.trace.events) {
        sample.wasPutBack = sample.wasPutBack || event.kind == sim::EventKind::LifeLost;
        if (event.body != *index || event.kind != sim::EventKind::Snap)
            continue;
        sample.hitACeiling = sample.hitACeiling || event.side == sim::Direction::Up;
        if (event.side == sim::Direction::Left || event.side == sim::Direction::Right)
            sample.sideSnap = event.side;
    }
    return sample;
}

/// For a press in the sample `at`.
std::optional<Miss> missOfPress(const std::vector<Sample>& samples, std::size_t at) {
    const Sample& press = samples[at];
    const auto buffer = static_cast<std::size_t>(press.feel->jumpBufferTicks);
    for (std::size_t i = at; i <= at + buffer; ++i)
        if (i == samples.size() || samples[i].takeOff != sim::TakeOff::None)
            return std::nullopt;
    // A sample that has a footing lets the next tick jump.
    for (std::size_t i = at; i-- > 0 && samples[i + 1].takeOff == sim::TakeOff::None && !samples[i].wasPutBack;)
        if (const int late = static_cast<int>(at - i) - 1 - press.feel->coyoteTicks;
            samples[i].hasFooting && late <= kNearMissTicks)
            return Miss{Miss::Cause::Late, press.tick, press.jumper.box, late};
    for (std::size_t i = at + buffer;
         i < std::min(samples.size(), at + buffer + kNearMissTicks) && !samples[i].wasPutBack; ++i)
        if (samples[i].hasFooting)
            return Miss{Miss::Cause::Early, press.tick, press.jumper.box, static_cast<int>(i + 1 - at - buffer)};
    return std::nullopt;
}

/// How far below the top of a one-way surface that it overlaps its feet are.
std::optional<sim::Subpixels> depthInAPlatform(const sim::Venue& venue, const Sample& sample) {
    const sim::Box& box = sample.jumper.box;
    std::optional<sim::Subpixels> depth;
    (void)venue.anyBarrierNear(box, sim::Direction::Down, sample.clock,
                               [&](const sim::Shape& shape, sim::Vertex offset, const sim::Rail*) {
                                   if (shape.overlaps(sim::movedBy(box, {-offset.x, -offset.y})))
                                       depth = box.bottom() - shape.bounds().top - offset.y;
                                   return depth.has_value();
                               });
    return depth;
}

/// For the samples of a jump, and the one after it.
std::optional<Miss> missOfJump(const sim::Venue& venue, std::span<const Sample> jump) {
    const sim::Walls walls = venue.walls();
    std::optional<Miss> low;
    for (const Sample& each : jump) {
        const sim::Box beside = each.jumper.box.moved(sim::Axis::X, each.sideSnap == sim::Direction::Left ? -1 : 1);
        const std::optional<sim::Subpixels> shift =
            each.sideSnap && !each.wasPutBack
                ? sim::shiftToClear(walls, beside, sim::Axis::Y, -walls.grid().cellHeight())
                : std::nullopt;
        if (shift && *shift < 0 && (!low || -*shift < low->distance))
            low = {Miss::Cause::TooLow, each.tick, each.jumper.box, 0, -*shift};
        if (const std::optional<sim::Subpixels> depth =
                each.jumper.vy >= 0 && !each.wasPutBack ? depthInAPlatform(venue, each) : std::nullopt;
            depth && (!low || *depth < low->distance))
            low = {Miss::Cause::TooLow, each.tick, each.jumper.box, 0, *depth};
    }
    const Sample& end = jump.back();
    if (low && !end.wasPutBack && end.jumper.box.bottom() <= low->place.bottom() - low->distance)
        return std::nullopt;
    if (!low && !end.wasPutBack)
        return std::nullopt;
    for (std::size_t i = 1; i < jump.size() && !jump[i].wasPutBack; ++i) {
        const Sample& each = jump[i];
        const sim::Jumper& before = jump[i - 1].jumper;
        if (each.hitACeiling)
            return Miss{Miss::Cause::Ceiling, each.tick, each.jumper.box};
        if (before.isInAJump && !each.jumper.heldAction && each.jumper.vy > before.vy + each.feel->gravity &&
            each.jumper.vy < 0)
            return Miss{Miss::Cause::LetGo, each.tick, each.jumper.box};
    }
    return low;
}

} // namespace

JumpHistory historyOf(const Run& run, Key hero, int ticks) {
    int first = run.tick();
    while (first > std::max(run.firstTick(), run.tick() - ticks) && !hasWarped(run.frameAt(first).trace) &&
           sampleOf(run.frameAt(first - 1), hero))
        --first;
    std::vector<Sample> samples;
    for (int tick = first; tick <= std::min(run.lastTick(), run.tick() + ticks); ++tick) {
        const std::optional<Sample> sample = sampleOf(run.frameAt(tick), hero);
        if (!sample || (tick > first && hasWarped(run.frameAt(tick).trace)))
            break;
        samples.push_back(*sample);
    }
    JumpHistory history;
    for (std::size_t i = 1; i < samples.size() && samples[i].tick <= run.tick(); ++i) {
        if (samples[i].jumper.heldAction && !samples[i - 1].jumper.heldAction)
            if (const std::optional<Miss> miss = missOfPress(samples, i))
                history.misses.push_back(*miss);
        if (samples[i].takeOff == sim::TakeOff::None || samples[i].takeOff == sim::TakeOff::Drop)
            continue;
        std::size_t end = i;
        while (end < samples.size() && !samples[end].hasFooting && !samples[end].wasPutBack &&
               (end == i || samples[end].takeOff == sim::TakeOff::None))
            ++end;
        std::vector<sim::Box>& boxes = history.jumps.emplace_back();
        for (std::size_t each = i - 1; each <= end && each < samples.size() && samples[each].tick <= run.tick(); ++each)
            if (each < i || !samples[each].wasPutBack)
                boxes.push_back(samples[each].jumper.box);
        if (const std::optional<Miss> miss =
                end < samples.size() && (samples[end].hasFooting || samples[end].wasPutBack)
                    ? missOfJump(run.venue(), std::span(samples).subspan(i, end + 1 - i))
                    : std::nullopt;
            miss && miss->tick <= run.tick())
            history.misses.push_back(*miss);
    }
    return history;
}

} // namespace wallsnap
