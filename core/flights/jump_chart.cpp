#include "jump_chart.h"

#include "solver.h"
#include "spots.h"

#include <wallsnap/sim/inner.h>

#include <algorithm>
#include <numeric>

namespace wallsnap {
namespace {

constexpr int kCellsInAPlace = 4;

sim::Box rangeOfSpots(const sim::GridShape& shape, sim::Size hero, bool isFromTheSide) {
    constexpr sim::Subpixels kSky = sim::pixels(-4'096'000);
    const sim::Box whole = wholeOf(shape);
    return boxBetween(whole.left, isFromTheSide ? kSky : whole.top,
                      std::max(whole.left, whole.right() - hero.width + 1),
                      isFromTheSide ? whole.bottom() : whole.bottom() - hero.height + 1);
}

class Unions {
public:
    explicit Unions(std::size_t count) : parents_(count) { std::iota(parents_.begin(), parents_.end(), 0); }

    [[nodiscard]] std::uint32_t rootOf(std::uint32_t each) {
        while (parents_[each] != each)
            each = parents_[each] = parents_[parents_[each]];
        return each;
    }
    void join(std::uint32_t a, std::uint32_t b) { parents_[rootOf(b)] = rootOf(a); }

private:
    std::vector<std::uint32_t> parents_;
};

} // namespace

JumpChart::JumpChart(Atlas& atlas, MapId map, const Athlete& hero, const Barring& barring, bool isFine,
                     Progress* progress)
    : cast_(atlas.cast(map)), terrain_(atlas.meaning(map).terrain()), feel_(hero.feel),
      isSound_(cast_.isPlatformer() || (cast_.scene.stepper == sim::Stepper::Swept && hasOneSize(hero.character))),
      speed_(cast_.isPlatformer() ? topSpeedOf(feel_, !atlas.fixtures(map)->ladders.empty())
                                  : std::max(1, hero.character.gait.speed)),
      slabs_(piecesOf(atlas, map, hero, barring), rangeOfSpots(terrain_.shape(), hero.size(), cast_.isPlatformer()),
             isFine ? terrain_.grid().cellWidth() / 2 : terrain_.grid().cellWidth() * kCellsInAPlace, progress),
      spread_(slabs_, feel_, speed_), highest_(slabs_.all().size(), INT32_MAX) {
    if (cast_.isPlatformer()) {
        jump_ = Flight(feel_, -feel_.jumpSpeed - feel_.gravity);
        fall_ = Flight(feel_, 0);
    }
    groupPads(terrain_.grid());
}

void JumpChart::groupPads(const sim::Grid& grid) {
    const std::vector<Slabs::Pad>& pads = slabs_.pads();
    const auto partOf = [&grid](const Slabs::Slab& slab) {
        return (grid.colAt(slab.left) - grid.shape().origin.col) / kCellsInAPlace;
    };
    Unions parts(pads.size());
    Unions surfaces(pads.size());
    std::map<std::pair<Use, std::uint32_t>, Index> firstPads;
    for (const Slabs::Slab& slab : slabs_.all()) {
        for (Index i = slab.firstPad; i < slab.endPad; ++i) {
            const Slabs::Pad& pad = pads[i];
            if (!isFooting(pad.use)) {
                parts.join(firstPads.try_emplace({pad.use, pad.owner}, i).first->second, i);
                continue;
            }
            const auto meet = [&](const Slabs::Slab& other) {
                const sim::Subpixels step = pad.use == Use::Floor && cast_.isPlatformer() ? feel_.stepHeight : 1;
                for (Index k = other.firstPad; k < other.endPad; ++k) {
                    const Slabs::Pad& next = pads[k];
                    if (next.use != pad.use || next.owner != pad.owner || next.top > pad.bottom + step ||
                        pad.top > next.bottom + step)
                        continue;
                    surfaces.join(i, k);
                    if (partOf(slab) == partOf(other) && (next.top == pad.top || (step != 1 && &other != &slab)))
                        parts.join(i, k);
                }
            };
            meet(slab);
            for (const Slabs::Index other : slab.neighbours[1])
                meet(slabs_[other]);
        }
    }
    std::vector<Index> placeOfRoot(pads.size(), UINT32_MAX);
    placeOfPad_.resize(pads.size());
    for (Slabs::Index s = 0; s < slabs_.all().size(); ++s) {
        const Slabs::Slab& slab = slabs_[s];
        for (Index i = slab.firstPad; i < slab.endPad; ++i) {
            const sim::Box spots = boxBetween(slab.left, pads[i].top, slab.right, pads[i].bottom + 1);
            Index& index = placeOfRoot[parts.rootOf(i)];
            if (index == UINT32_MAX) {
                index = static_cast<Index>(places_.size());
                places_.push_back({pads[i].use, pads[i].owner, spots, surfaces.rootOf(i)});
            }
            Place& place = places_[placeOfPad_[i] = index];
            place.spots = roundBoth(place.spots, spots);
            if (place.use != Use::Danger && place.use != Use::Goal)
                place.sources.push_back({s, slab.left, slab.right - 1, pads[i].top});
        }
    }
}

bool JumpChart::holds(const sim::Box& box) const {
    return isSound_ && slabs_.at(box.left, box.top) && !slabs_.isInHarm(box.left, box.top) &&
           !sim::firstWallFromTheSide(terrain_.walls(), box);
}

std::optional<JumpChart::Index> JumpChart::footingAt(const sim::Box& box) const {
    const std::optional<Slabs::Index> slab = slabs_.at(box.left, box.top);
    std::optional<Index> best;
    for (Index i = slab ? slabs_[*slab].firstPad : 0; slab && i < slabs_[*slab].endPad; ++i)
        if (const Slabs::Pad& pad = slabs_.pads()[i]; isFooting(pad.use) && box.top >= pad.top &&
                                                      box.top <= pad.bottom && (!best || pad.use < places_[*best].use))
            best = placeOfPad_[i];
    return best;
}

std::vector<JumpChart::Index> JumpChart::placesFrom(std::span<const Spread::Source> sources, Spread::Terms terms) {
    if (terms.boost.flies)
        terms.flight = &free_;
    else if (terms.flight->isFree()) // Places lie close enough for each to lead only to the next.
        terms.farthest = cast_.isPlatformer() ? INT64_MAX : terrain_.grid().cellWidth();
    spread_.from(sources, terms);
    std::vector<Index> found;
    for (const Slabs::Index slab : spread_.reached()) {
        highest_[slab] = std::min(highest_[slab], spread_.highestIn(slab));
        for (Index i = slabs_[slab].firstPad; i < slabs_[slab].endPad; ++i)
            if (slabs_.pads()[i].bottom >= spread_.highestIn(slab))
                found.push_back(placeOfPad_[i]);
    }
    std::ranges::sort(found);
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

std::vector<JumpChart::Index> JumpChart::after(Index place, const Boost& boost) {
    if (boost != Boost{})
        return flownFrom(place, boost);
    const auto known = after_.find(place);
    return known != after_.end() ? known->second : after_[place] = flownFrom(place, boost);
}

std::vector<JumpChart::Index> JumpChart::flownFrom(Index place, const Boost& boost) {
    const Place& own = places_[place];
    Spread::Terms terms{&jump_, isFooting(own.use) && own.use != Use::Wall, boost};
    if (own.use == Use::Spring) {
        const sim::Pace speed = cast_.things[own.owner].springSpeed;
        terms = {&springs_.try_emplace(speed, feel_, -speed).first->second, false, boost};
    } else if (own.use == Use::Wall && !feel_.wallJump) {
        terms.flight = &fall_;
    } else if (!jump_.isFree()) { // One that hardly jumps still walks up slopes and steps.
        terms.boost.higher = static_cast<sim::Subpixels>(
            std::max<std::int64_t>(boost.higher, riseInAStep(feel_) + sim::kPixel - jump_.height()));
    }
    std::vector<Index> found = placesFrom(own.sources, terms);
    // What moves may take a hero along that still has a spring's speed.
    std::vector<Spread::Source> sources;
    for (std::size_t known = 0; own.use == Use::Spring && known != found.size();) {
        known = found.size();
        sources = own.sources;
        for (const Index each : found)
            if (places_[each].use == Use::Lift)
                sources.insert(sources.end(), places_[each].sources.begin(), places_[each].sources.end());
        if (sources.size() > own.sources.size())
            found = placesFrom(sources, terms);
    }
    return found;
}

std::vector<JumpChart::Index> JumpChart::afterArrival(const sim::Box& box, bool isAtRest, const Boost& boost) {
    const std::optional<Slabs::Index> slab = slabs_.at(box.left, box.top);
    if (!slab)
        return {};
    const std::array source{Spread::Source{*slab, box.left, box.left, box.top}};
    return placesFrom(source, {isAtRest ? &fall_ : &jump_, false, boost});
}

std::vector<sim::Box> JumpChart::possibleSpots() const {
    std::vector<sim::Box> spots;
    for (Slabs::Index i = 0; i < highest_.size(); ++i)
        if (const Slabs::Slab& slab = slabs_[i]; highest_[i] <= slab.bottom)
            spots.push_back(boxBetween(slab.left, highest_[i], slab.right, slab.bottom + 1));
    return spots;
}

} // namespace wallsnap
