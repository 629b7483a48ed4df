#include "chart.h"

#include "forms.h"
#include "reach.h"
#include "solver.h"

#include <algorithm>

namespace wallsnap {
namespace {

template <typename Visit>
void forEachBoxOf(const Area& area, const Visit& visit) {
    area.visitUntil([&](Area::Piece piece) { return visit(area.boxOf(piece)), false; });
}

sim::Box commonPart(const sim::Box& a, const sim::Box& b) {
    const Spot corner{std::max(a.left, b.left), std::max(a.top, b.top)};
    return {corner.x, corner.y, std::min(a.right(), b.right()) - corner.x, std::min(a.bottom(), b.bottom()) - corner.y};
}

/// Nothing unless a box overlaps it exactly when it overlaps its bounds.
std::optional<sim::Box> plainBoundsOf(const sim::Shape& shape) {
    const sim::Box bounds = shape.bounds();
    return rectangleOf(*shape.form) || ((bounds.width == 0 || bounds.height == 0) && shape.form->paths().size() == 1)
               ? std::optional(bounds)
               : std::nullopt;
}

/// How far the walls that move can push a hero in one tick.
sim::Subpixels pushOf(const sim::Fixtures& fixtures) {
    std::int64_t sum = 0;
    for (const sim::Mover& mover : fixtures.movers)
        sum += mover.role == sim::MoverRole::Wall ? mover.rail.speed() + 2 : 0;
    for (const sim::Thing& thing : fixtures.things)
        sum += thing.role == sim::ThingRole::Gate && thing.rail.moves() ? thing.rail.speed() + 2 : 0;
    return static_cast<sim::Subpixels>(std::min<std::int64_t>(sum, sim::pixels(limits::kPixelsPerSide / 100)));
}

} // namespace

Chart::Chart(Atlas& atlas, Landfall& landfall, MapId map, const sim::Character& hero)
    : hero_(hero), walls_(lastingWalls(atlas.cast(map), atlas.meaning(map).terrain())),
      stepper_(atlas.cast(map).scene.stepper), core_(coreOf(hero, landfall.venueOf(map).walls())),
      hasCore_(core_.exists()), stride_(hero.gait.speed + core_.growth + pushOf(*atlas.fixtures(map))) {
    const Cast& cast = atlas.cast(map);
    const sim::Venue& venue = landfall.venueOf(map);
    const sim::Fixtures& fixtures = venue.fixtures();
    hasBarriers_ = venue.hasBarriers();
    core_.size = hasCore_ ? core_.size : leastSizeOf(hero);
    for (std::size_t i = 0; i < cast.things.size(); ++i)
        if (cast.things[i].role == sim::ThingRole::Warp || cast.things[i].role == sim::ThingRole::Checkpoint)
            landings_[i] = landfall.landingsOf(map, i, hero.start.size());

    Area fits = Floor(walls_).spotsFor(core_.size);
    const std::vector<sim::Box> dangers = findDangers(cast, fixtures);
    std::vector<sim::Box> guarded;
    for (const Post& post : posts_)
        guarded.push_back(spotsOver(post.box, core_.size));
    safe_ = (fixtures.hazards.shape().cols > 0 ? fits & Floor(fixtures.hazards).spotsFor(core_.size) : fits) -
            Area::of(std::move(guarded));
    // Harm is dealt only where a tick ends, so the hero can cut across it by as much as it moves in one.
    Area deadly;
    if (safe_ != fits) {
        std::vector<sim::Box> passable;
        forEachBoxOf(safe_, [&](const sim::Box& box) { passable.push_back(grownBy(box, stride_)); });
        deadly = fits - Area::of(std::move(passable));
    }
    zones_ = Zones(std::move(fits), cutsFor(venue, deadly));

    steps_.resize(zones_.count());
    for (Zone zone = 0; zone < zones_.count(); ++zone)
        for (const Zones::Border& border : zones_.bordersOf(zone))
            steps_[zone].push_back(stepBetween(zone, border.to, border.at, border.way));
    for (std::size_t i = 0; i < cast.things.size(); ++i)
        things_.push_back(
            touchesOf(venue.startOf(i), cast.things[i].rail, cast.things[i].role == sim::ThingRole::Gate));
    for (std::size_t i = 0; i < cast.keys.size(); ++i)
        if (cast.scene.characters[i].role == sim::Role::Goal)
            goals_[i] = touchesOf(cast.scene.characters[i].start, cast.partOf(i).rail, false);
    dangers_.resize(zones_.count());
    for (const sim::Box& danger : dangers)
        zones_.forEachIn(spotsOver(grownBy(danger, core_.growth), core_.size),
                         [&](Zone zone) { dangers_[zone] = dangers_[zone].value_or(danger); });
}

/// Wherever harm may come, with what stands still first. Also finds the posts.
std::vector<sim::Box> Chart::findDangers(const Cast& cast, const sim::Fixtures& fixtures) {
    const sim::Box whole = wholeOf(walls_.shape());
    std::vector<sim::Box> dangers;
    const sim::Grid hazards = fixtures.hazards.grid();
    forEachRun(fixtures.hazards, sim::Cell::Blocked, [&](const CellRect& run) {
        dangers.push_back(hazards.boxOf({run.col, run.row}));
        dangers.back().width *= run.cols;
    });
    for (const sim::Shape* shape : fixtures.hazards.shapes().all())
        dangers.push_back(shape->bounds());
    isOffTheGrid_ = !fixtures.hazards.shapes().empty();

    for (std::size_t i = 0; i < cast.keys.size(); ++i) {
        const sim::Character& each = cast.scene.characters[i];
        if (!each.harmful)
            continue;
        if (cast.followsRail(i)) {
            dangers.push_back(cast.partOf(i).rail.rangeOf(each.start));
            continue;
        }
        if (each.role != sim::Role::Patrol || !hasOneSize(each) || !walls_.walls().isClear(each.start) ||
            (stepper_ == sim::Stepper::Classic && (hasBarriers_ || !isInSafeRange(walls_.shape(), each)))) {
            dangers.push_back(whole);
            continue;
        }
        // Gates, ledges and what moves can only shorten its beat.
        const sim::Axis axis = each.direction == sim::Direction::Left || each.direction == sim::Direction::Right
                                   ? sim::Axis::X
                                   : sim::Axis::Y;
        const sim::Subpixels far =
            each.gait.speed > 0 ? std::min(sim::pixels(limits::kPixelsPerSide), std::max(whole.width, whole.height))
                                : 0;
        const sim::Box first = sim::sweep(walls_.walls(), each.start, axis, -far).arrived;
        const sim::Box last = sim::sweep(walls_.walls(), each.start, axis, far).arrived;
        dangers.push_back({first.left, first.top, last.right() - first.left, last.bottom() - first.top});
        if (first.overlaps(last))
            posts_.push_back({i, commonPart(first, last)});
    }
    for (const sim::Mover& mover : fixtures.movers)
        if (mover.role == sim::MoverRole::Hazard || mover.role == sim::MoverRole::Wall)
            dangers.push_back(grownBy(mover.rail.rangeOf(mover.box), 1));
    for (const sim::Thing& thing : fixtures.things)
        if (thing.role == sim::ThingRole::Gate && thing.rail.moves())
            dangers.push_back(grownBy(thing.rail.rangeOf(thing.box), 1));
    return dangers;
}

std::vector<Zones::Cut> Chart::cutsFor(const sim::Venue& venue, const Area& deadly) {
    const sim::Fixtures& fixtures = venue.fixtures();
    const sim::Grid grid = walls_.grid();
    std::vector<Zones::Cut> cuts;
    labels_.push_back({Bar::Harm});
    forEachBoxOf(deadly, [&cuts](const sim::Box& box) { cuts.push_back({box, 0}); });
    const auto add = [&](const sim::Box& box, const Label& label, sim::Subpixels inset) {
        cuts.push_back({grownBy(spotsOver(box, core_.size), -inset), static_cast<std::uint32_t>(labels_.size())});
        labels_.push_back(label);
        isOffTheGrid_ = isOffTheGrid_ || box.left % grid.cellWidth() != 0 || box.width % grid.cellWidth() != 0 ||
                        box.top % grid.cellHeight() != 0 || box.height % grid.cellHeight() != 0;
    };
    for (std::size_t i = 0; i < fixtures.things.size(); ++i) {
        const sim::Thing& thing = fixtures.things[i];
        if (thing.role == sim::ThingRole::Gate && !thing.rail.moves()) {
            add(venue.startOf(i), {Bar::None, i}, 0);
        } else if (thing.role == sim::ThingRole::Warp && !thing.rail.moves() && thing.isAuto &&
                   landings_[i].isAlwaysPossible) {
            warps_.emplace_back(thing.box, labels_.size());
            add(thing.box, {Bar::Warp, i}, stride_);
        }
    }
    // A ledge holds neither a hero that is pushed, nor the core of one whose rim overlaps it already.
    for (std::size_t way = 0; way < fixtures.ledges.size() && stride_ == hero_.gait.speed; ++way)
        for (const sim::Shape* shape : fixtures.ledges[way].all())
            if (const std::optional<sim::Box> bounds = plainBoundsOf(*shape))
                add(*bounds, {Bar::Ledge, 0, sim::oppositeOf(static_cast<sim::Direction>(way))}, 0);
    return cuts;
}

/// With no `way`, the hero is there already.
Chart::Step Chart::stepBetween(Zone from, Zone to, Spot at, std::optional<sim::Direction> way) const {
    Step step{to, at};
    for (const std::uint32_t index : zones_.labelsOf(to)) {
        const Label& label = labels_[index];
        if (std::ranges::binary_search(zones_.labelsOf(from), index))
            continue;
        if (label.bar == Bar::None)
            step.gates.push_back(label.thing);
        else if (step.bar == Bar::None &&
                 (label.bar == Bar::Harm || (way && (label.bar == Bar::Warp || label.stops == way))))
            step.bar = label.bar;
    }
    return step;
}

std::vector<Chart::Step> Chart::stepsOnArrival(const sim::Box& hero) const {
    const Spot spot = spotOf(hero);
    const std::optional<Zone> own = zones_.at(spot);
    if (!own)
        return {};
    std::vector<Step> steps{{*own, spot}};
    for (const auto& [box, label] : warps_) {
        if (!box.overlaps(hero))
            continue;
        zones_.forEachIn(spotsOver(box, core_.size), [&, warp = label](Zone zone) {
            if (std::ranges::binary_search(zones_.labelsOf(zone), warp) &&
                std::ranges::count(steps, zone, &Step::to) == 0)
                steps.push_back(stepBetween(*own, zone, spot, std::nullopt));
        });
    }
    return steps;
}

std::vector<Chart::Touch> Chart::touchesOf(const sim::Box& start, const sim::Rail& rail, bool isPushed) const {
    std::vector<sim::Box> places(rail.moves() ? 0 : 1, start);
    for (std::size_t i = 1; i < rail.corners().size(); ++i) {
        const sim::Box leg =
            boxSpanning({rail.corners()[i - 1].x, rail.corners()[i - 1].y}, {rail.corners()[i].x, rail.corners()[i].y});
        places.push_back(
            {start.left + leg.left, start.top + leg.top, start.width + leg.width - 1, start.height + leg.height - 1});
    }
    std::map<Zone, bool> found;
    for (const sim::Box& place : places) {
        const sim::Box spots = spotsOver(grownBy(place, core_.growth + (isPushed ? 1 : 0)), core_.size);
        // A gate is pushed in the middle of a tick, which may end elsewhere.
        zones_.forEachIn(spots, [&](Zone zone) { found.try_emplace(zone, isPushed); });
        safe_.forEachPieceIn(spots, [&](Area::Piece piece) {
            zones_.forEachIn(commonPart(safe_.boxOf(piece), spots), [&found](Zone zone) { found[zone] = true; });
        });
    }
    std::vector<Touch> touches;
    touches.reserve(found.size());
    for (const auto& [zone, isSafe] : found)
        touches.push_back({zone, isSafe});
    return touches;
}

Spot Chart::spotOf(const sim::Box& hero) const {
    const sim::Box core = sim::Box::around(hero.centreX(), hero.centreY(), core_.size);
    return {core.left, core.top};
}

bool Chart::keepsToIt(const sim::Box& box) const {
    sim::Character there = hero_;
    there.start = box;
    return hasCore_ && walls_.walls().isClear(box) && zones_.at(spotOf(box)) &&
           (stepper_ == sim::Stepper::Swept ||
            (core_.growth == 0 && !hasBarriers_ && isInSafeRange(walls_.shape(), there)));
}

const Chart& Charts::of(MapId map, const sim::Character& hero) {
    for (auto [each, end] = charts_.equal_range(map); each != end; ++each)
        if (each->second.first == hero.gait)
            return *each->second.second;
    return *charts_.emplace(map, std::pair(hero.gait, std::make_unique<Chart>(atlas_, landfall_, map, hero)))
                ->second.second;
}

} // namespace wallsnap
