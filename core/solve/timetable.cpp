#include "timetable.h"

#include "level_limits.h"
#include "tracking.h"

#include <bit>
#include <map>
#include <numeric>

namespace wallsnap {

Timetable::Timetable(const sim::Scene& scene, const sim::Space& terrain, Progress* progress) {
    if (std::ranges::none_of(scene.characters, &sim::Character::harmful))
        return;
    addCharacters({scene}, {terrain, scene.stepper}, {sim::start(scene)}, progress);
    index(terrain.grid());
}

Timetable::Timetable(const sim::Troupe& troupe, const sim::Venue& venue, const sim::GameState& state,
                     sim::Subpixels margin, Progress* progress) {
    constexpr std::size_t kNoCharacter = SIZE_MAX;
    if (std::ranges::any_of(troupe.scene.characters, &sim::Character::harmful))
        addCharacters(troupe, venue, state, progress);
    for (const sim::Mover& mover : venue.fixtures().movers) {
        if (mover.role == sim::MoverRole::Hazard)
            add(kNoCharacter, trackAlong(mover.rail, mover.box, state.clock));
        else if (mover.role == sim::MoverRole::Wall)
            add(kNoCharacter, trackAlong(mover.rail, grownBy(mover.box, margin + mover.rail.speed()), state.clock));
    }
    if (!entries_.empty())
        index(venue.space().grid());
}

void Timetable::add(std::size_t character, Track track) {
    if (const std::optional<sim::Box> core = track.core())
        posts_.push_back({character, *core});
    const bool moves = track.core() != track.bounds();
    entries_.push_back({character, std::move(track), moves});
}

void Timetable::addCharacters(const sim::Troupe& troupe, sim::Venue venue, const sim::GameState& state,
                              Progress* progress) {
    const std::vector<sim::Character>& characters = troupe.scene.characters;
    // A ball opens walls to the patrols, and where it goes may depend on a paddle.
    bool ballMatters = false;
    for (std::size_t i = 0; i < characters.size(); ++i)
        ballMatters = ballMatters || (characters[i].role == sim::Role::Ball && !troupe.followsRail(i) &&
                                      (characters[i].harmful || venue.space().breakableCount() > 0));
    const bool hasPaddle = std::ranges::count(characters, sim::Role::Paddle, &sim::Character::role) > 0;
    const std::vector<Track> together =
        ballMatters ? tracksOfAll(troupe, venue, state, progress) : std::vector<Track>();
    for (std::size_t i = 0; i < characters.size(); ++i) {
        report(progress, 0);
        const sim::Character& each = characters[i];
        if (!each.harmful)
            continue;
        const bool isFixed =
            each.role == sim::Role::Ball
                ? each.launch == sim::Velocity{} && !hasPaddle
                : each.role == sim::Role::Patrol && each.gait.speed == 0 &&
                      std::ranges::count(each.gait.sizes, each.start.size()) == std::ssize(each.gait.sizes);
        if (troupe.followsRail(i))
            add(i, trackAlong(troupe.partOf(i).rail, each.start, state.clock));
        else
            add(i, ballMatters && !isFixed ? together[i] : trackOfPatrol(each, state.bodies[i], venue, state.clock));
    }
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
