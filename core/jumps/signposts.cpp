#include "signposts.h"

#include <algorithm>
#include <cmath>

namespace wallsnap {

Signposts::Signposts(Web& web, MapId map, const sim::Feel& feel, const std::vector<Web::Node>& ends,
                     const std::vector<Web::Node>& safe)
    : web_(web), map_(map), chart_(web.chartOf(map)), feel_(feel) {
    const auto isHere = [&](Web::Node node) { return web[node].map == map && isFooting(web[node].use); };
    toEnds_ = web.distancesTo(ends, isHere);
    toSafety_ = web.distancesTo(safe, isHere);
}

std::optional<Web::Node> Signposts::footingAt(const Runner& runner) const {
    const std::optional<JumpChart::Index> place = chart_.footingAt(runner.jumper.box);
    return place ? std::optional(web_.nodeOf(map_, *place)) : std::nullopt;
}

Web::Node Signposts::footingOf(const Runner& runner, Web::Node last) const {
    return footingAt(runner).value_or(last);
}

bool Signposts::mayGetTo(const Runner& runner, const sim::Box& spots) const {
    if (runner.hasFooting || chart_.jump().isFree() || feel_.gravity == 0)
        return true;
    const sim::Jumper& jumper = runner.jumper;
    const auto inSubpixels = [](sim::Pace pace) { return 1.0 * pace * sim::kPixel / sim::kPixelATick; };
    const double gravity = inSubpixels(feel_.gravity);
    const double jump = inSubpixels(feel_.jumpSpeed);
    const double vy = inSubpixels(jumper.vy);
    const double fastest = inSubpixels(feel_.maxFall);
    const double jumps = feel_.airJumps - jumper.airJumpsSpent + (jumper.coyoteLeft > 0 ? 1 : 0);
    const double away =
        std::max({0, spots.left - jumper.box.left, jumper.box.left - spots.right()}) - feel_.cornerAssist;
    // Each jump that is left buys its height, and also the time to rise and fall again.
    const double ticks = std::max(
        {0.0, away / chart_.speed() - 1 - jumps * (2 * jump / gravity + jump / std::max(1.0, fastest) * jump / gravity),
         -vy / gravity});
    const double gaining = std::clamp((fastest - vy) / gravity, 0.0, ticks);
    const double drop = vy * gaining + gravity * gaining * gaining / 2 + fastest * (ticks - gaining);
    const double best = jumps > 0 ? std::min(drop, ticks * jump) - jumps * (jump * jump / (2 * gravity) + jump) : drop;
    return jumper.box.top + best - sim::kPixel <= spots.bottom();
}

std::optional<float> Signposts::ticksLeft(const Runner& runner, Web::Node footing) const {
    const Web::Distances& distances = distancesFor(runner);
    const sim::Box& box = runner.jumper.box;
    std::optional<float> least;
    const auto offer = [&](Web::Node node) {
        const Web::Stop& stop = web_[node];
        if (!distances.has(node) || distances.ticks[node] >= least.value_or(Web::Distances::kNever) ||
            (!isFooting(stop.use) && distances.ticks[node] > 0) || !mayGetTo(runner, stop.spots))
            return;
        const auto apart = [](sim::Subpixels a, sim::Subpixels b) {
            return std::abs(static_cast<float>(a) - static_cast<float>(b));
        };
        const float ticks =
            distances.ticks[node] + (apart(box.left, stop.spots.centreX()) + apart(box.top, stop.spots.centreY()) / 2) /
                                        static_cast<float>(chart_.speed());
        least = std::min(ticks, least.value_or(ticks));
    };
    for (const Web::Node next : web_.nextAfter(footing))
        offer(next);
    return least;
}

bool Signposts::hasArrived(const Runner& runner) const {
    const std::optional<Web::Node> footing = runner.hasFooting ? footingAt(runner) : std::nullopt;
    return footing && distancesFor(runner).has(footing) && distancesFor(runner).ticks[*footing] == 0;
}

bool Signposts::isAsGood(const Runner& other, const Runner& own) const {
    const std::optional<Web::Node> theirs = footingAt(other);
    const std::optional<Web::Node> ours = footingAt(own);
    if (!theirs || !ours || (own.hasTouched && !other.hasTouched))
        return false;
    const auto surfaceOf = [this](Web::Node node) { return chart_.places()[web_[node].place.value_or(0)].surface; };
    const Web::Distances& distances = distancesFor(own);
    return surfaceOf(*theirs) == surfaceOf(*ours) ||
           (distances.has(theirs) && distances.has(ours) && distances.ticks[*theirs] < distances.ticks[*ours]);
}

} // namespace wallsnap
