#include "pieces.h"

#include "area.h"
#include "feel.h"
#include "forms.h"
#include "regions.h"
#include "spots.h"
#include "traffic.h"

#include <wallsnap/sim/inner.h>

#include <cmath>

namespace wallsnap {
namespace {

/// What an edge takes up between two upright lines that it has to pass between. Nothing if it does not.
std::optional<std::pair<double, double>> heightsOf(const sim::Edge& edge, sim::Subpixels left, sim::Subpixels right) {
    const auto [from, to] = std::minmax(edge.from, edge.to);
    if (left >= right || to.x <= left || from.x >= right)
        return std::nullopt;
    const auto heightAt = [a = from, b = to](sim::Subpixels x) {
        return a.y + 1.0 * (b.y - a.y) * (x - a.x) / (b.x - a.x);
    };
    const double first = heightAt(std::max(left, from.x));
    const double last = heightAt(std::min(right, to.x));
    return std::pair(std::min(first, last), std::max(first, last));
}

class Cutter {
public:
    Cutter(Atlas& atlas, MapId map, const Athlete& hero, const Barring& barring)
        : cast_(atlas.cast(map)), fixtures_(*atlas.fixtures(map)), terrain_(atlas.meaning(map).terrain()),
          feel_(hero.feel), size_(hero.size()), whole_(wholeOf(terrain_.shape())),
          traffic_(cast_, sim::Venue(terrain_, cast_.scene.stepper, atlas.fixtures(map)), sim::start(cast_)) {
        const sim::Subpixels speed =
            cast_.isPlatformer() ? topSpeedOf(feel_, !fixtures_.ladders.empty()) : hero.character.gait.speed;
        slack_ = {speed + std::max(feel_.cornerAssist, hero.character.gait.cornerAssist),
                  terrain_.shapes().empty() && std::ranges::all_of(fixtures_.ledges, &sim::Shapes::empty) &&
                          feel_.stepHeight < terrain_.grid().cellHeight()
                      ? 0
                      : static_cast<sim::Subpixels>(std::min<std::int64_t>(
                            sim::pixels(1 << 20), (speed / sim::kPixel + 1) * std::int64_t{riseInAStep(feel_)}))};
        sim::Pace fastest = std::max({feel_.maxFall, feel_.jumpSpeed, feel_.climbSpeed.value_or(feel_.speed)});
        for (const Thing& thing : cast_.things)
            fastest = thing.role == sim::ThingRole::Spring ? std::max(fastest, thing.springSpeed) : fastest;
        longestDrop_ = cast_.isPlatformer() ? fastest / kSubpixelATick + sim::kPixel : slack_.x;

        addWalls();
        addOneWaysAndLadders();
        addWhatMoves();
        addThings(barring);
        if (barring.hasHarm)
            addHarm();
    }

    std::vector<Piece> pieces;

private:
    void add(const sim::Box& spots, Use use, std::size_t owner = 0) {
        if (spots.width > 0 && spots.height > 0)
            pieces.push_back({spots, use, static_cast<std::uint32_t>(owner)});
    }

    /// In parts, so that the hero gets to the top of a tall one bit by bit.
    void addTall(const sim::Box& spots, Use use) {
        const sim::Subpixels part = 2 * terrain_.grid().cellHeight();
        for (sim::Subpixels top = std::max(spots.top, whole_.top - 64 * part);
             top < std::min(spots.bottom(), whole_.bottom()); top += part)
            add(boxBetween(spots.left, top < whole_.top - 63 * part ? spots.top : top, spots.right(),
                           std::min(spots.bottom(), top + part)),
                use);
    }

    [[nodiscard]] bool usesWalls() const { return cast_.isPlatformer() && (feel_.wallJump || feel_.wallSlideSpeed); }

    void addSides(const sim::Box& spots) {
        if (!usesWalls())
            return;
        for (const sim::Subpixels x : {spots.left - 1, spots.right()})
            addTall({x, spots.top, 1, spots.height}, Use::Wall);
    }

    void addFloor(const sim::Box& spots) {
        if (cast_.isPlatformer())
            add({spots.left, spots.top - 1, spots.width, 1}, Use::Floor);
    }

    void addSolid(const sim::Box& box, bool blocks) {
        const sim::Box spots = spotsOver(box, size_);
        addFloor(spots);
        addSides(spots);
        if (blocks)
            add(spots, Use::Block);
        // No slab begins under a ceiling that may be gone, so its corners count as footings.
        for (const sim::Subpixels x : {spots.left, spots.right() - feel_.cornerAssist})
            if (const sim::Box corner{x, spots.bottom(), feel_.cornerAssist, 1}; blocks)
                add(corner, Use::Corner);
            else if (corner.width > 0 && cast_.isPlatformer())
                add(widened(corner, 1, 0), Use::Lift);
    }

    /// Calls `upright` with each level or upright edge as a box, or with the whole shape if that is one. A slanted edge
    /// goes to `slanted` in steps, each as the spots that may overlap it and those that do with `slack` to spare along
    /// x.
    template <typename Upright, typename Slanted>
    void cut(const sim::Shape& shape, sim::Subpixels slack, const Upright& upright, const Slanted& slanted) const {
        if (const std::optional<sim::Box> box = rectangleOf(*shape.form)) {
            upright(sim::movedBy(*box, shape.at));
            return;
        }
        const sim::Subpixels step = std::max(sim::kPixel, std::min(terrain_.grid().cellWidth() / 8, size_.width / 2));
        for (const sim::Edge& own : shape.form->edges()) {
            const sim::Edge edge = own.moved(shape.at);
            const sim::Box box = boxBetween(std::min(edge.from.x, edge.to.x), std::min(edge.from.y, edge.to.y),
                                            std::max(edge.from.x, edge.to.x), std::max(edge.from.y, edge.to.y));
            const sim::Box spots = spotsOver(box, size_);
            if (!edge.isSlanted()) {
                upright(box);
                continue;
            }
            for (sim::Subpixels x = std::max(spots.left, whole_.left), end = x;
                 x < std::min(spots.right(), whole_.right()); x = end) {
                end = std::min(spots.right(), x + step - (x - whole_.left) % step);
                const auto [low, high] = heightsOf(edge, x, end - 1 + size_.width)
                                             .value_or(std::pair<double, double>(box.top, box.bottom()));
                const auto sure = heightsOf(edge, end - 1 + slack, x + size_.width - slack);
                slanted(
                    edge, boxBetween(x, floorToInt(low) - size_.height, end, 1 - floorToInt(-high)),
                    sure ? boxBetween(x, 2 - floorToInt(-sure->first) - size_.height, end, floorToInt(sure->second) - 1)
                         : sim::Box{});
            }
        }
    }

    void addSlantedFloor(const sim::Box& maybe, const sim::Box& sure) {
        if (cast_.isPlatformer())
            add(boxBetween(maybe.left, maybe.top, maybe.right(), sure.height > 0 ? sure.top : maybe.bottom()),
                Use::Floor);
    }

    void addWalls() {
        for (const sim::Cell kind : {sim::Cell::Blocked, sim::Cell::Breakable}) {
            RunMerger merger;
            forEachRun(terrain_, kind, [&merger](const CellRect& run) { merger.add(run); });
            const bool lasts = kind == sim::Cell::Blocked || !cast_.first(sim::Role::Ball);
            for (const CellRect& cells : merger.rectangles())
                if (const sim::Box box =
                        toBox(pixelsOf(cells, {terrain_.shape().cellWidthPx, terrain_.shape().cellHeightPx}));
                    lasts)
                    addSolid(box, true);
                else // A ball may leave any part of it.
                    addTall(grownBy(spotsOver(box, size_), 1), Use::Lift);
        }
        for (const sim::Shape* shape : terrain_.shapes().all())
            cut(
                *shape, 0, [this](const sim::Box& box) { addSolid(box, true); },
                [this](const sim::Edge& edge, const sim::Box& maybe, const sim::Box& sure) {
                    add(sure, Use::Block);
                    addSlantedFloor(maybe, sure);
                    if (feel_.cornerAssist > 0)
                        add(grownBy(maybe, 1), Use::Corner);
                    if (usesWalls() && !sim::isGentle(feel_, edge))
                        addTall(grownBy(maybe, 1), Use::Wall);
                });
        if (!cast_.isPlatformer())
            addTall(whole_, Use::Floor);
    }

    void addOneWaysAndLadders() {
        for (const sim::Direction way : kDirections)
            for (const sim::Shape* shape : fixtures_.ledges[static_cast<std::size_t>(way)].all()) {
                if (way == sim::Direction::Up)
                    cut(
                        *shape, 0, [this](const sim::Box& box) { addFloor(spotsOver(box, size_)); },
                        [this](const sim::Edge&, const sim::Box& maybe, const sim::Box& sure) {
                            addSlantedFloor(maybe, sure);
                        });
                else if (way != sim::Direction::Down && usesWalls())
                    addTall(grownBy(spotsOver(shape->bounds(), size_), 1), Use::Wall);
                else if (way == sim::Direction::Down && feel_.cornerAssist > 0)
                    addTall(grownBy(spotsOver(shape->bounds(), size_), feel_.cornerAssist), Use::Lift);
            }
        for (const sim::Shape* shape : fixtures_.ladders.all()) {
            const sim::Box bounds = shape->bounds();
            const sim::Box spots = spotsOver(bounds, size_);
            if (rectangleOf(*shape->form)) {
                addFloor(spots);
                addTall({bounds.left - size_.width / 2, spots.top - 1, bounds.width, spots.height + 1}, Use::Ladder);
            } else {
                addTall(grownBy(spots, 1), Use::Ladder);
            }
        }
    }

    void addLift(const sim::Box& range, sim::Subpixels speed, bool squeezes) {
        const sim::Box spots = grownBy(spotsOver(range, size_), 1);
        lifts_.push_back(widened(spots, speed + slack_.x, speed + longestDrop_));
        if (cast_.isPlatformer())
            addTall(spots, Use::Lift);
        if (squeezes)
            add(spots, Use::Danger);
    }

    void addWhatMoves() {
        for (const Mover& mover : cast_.movers)
            if (mover.role == sim::MoverRole::Wall || mover.role == sim::MoverRole::Ledge)
                addLift(mover.rail.rangeOf(mover.box), mover.rail.speed(), mover.role == sim::MoverRole::Wall);
        for (const Thing& thing : cast_.things)
            if (thing.role == sim::ThingRole::Gate && thing.rail.moves())
                addLift(thing.rail.rangeOf(thing.box), thing.rail.speed(), true);
    }

    void addThings(const Barring& barring) {
        for (std::size_t i = 0; i < cast_.things.size(); ++i) {
            const Thing& thing = cast_.things[i];
            const sim::Box spots = spotsOver(thing.rail.rangeOf(thing.box), size_);
            if (thing.role == sim::ThingRole::Gate && !thing.rail.moves())
                addSolid(thing.box, std::ranges::binary_search(barring.shutGates, i));
            if (thing.role != sim::ThingRole::Spring)
                add(thing.role == sim::ThingRole::Gate ? grownBy(spots, 1) : spots, Use::Thing, i);
            else if (cast_.isPlatformer())
                add(spots, Use::Spring, i);
        }
        for (std::size_t i = 0; i < cast_.keys.size(); ++i)
            if (const sim::Character& each = cast_.scene.characters[i]; each.role == sim::Role::Goal)
                add(spotsOver(cast_.partOf(i).rail.rangeOf(each.start), size_), Use::Goal, i);
    }

    /// Harm counts only where a tick ends, so the hero may cut a corner, or fall right through a thin hazard.
    void addSureHarm(const sim::Box& narrowed) {
        const sim::Box spots = widened(narrowed, 0, -slack_.y);
        if (std::ranges::any_of(lifts_, [&narrowed](const sim::Box& lift) { return lift.overlaps(narrowed); }))
            return;
        add(spots, Use::Harm);
        if (spots.height > longestDrop_)
            add(spots, Use::Block);
    }

    void addHarm() {
        const auto addBox = [this](const sim::Box& box) {
            add(grownBy(spotsOver(box, size_), 1), Use::Danger); // Its own spots may be blocked.
            addSureHarm(widened(spotsOver(box, size_), -slack_.x, 0));
        };
        RunMerger merger;
        forEachRun(fixtures_.hazards, sim::Cell::Blocked, [&merger](const CellRect& run) { merger.add(run); });
        for (const CellRect& cells : merger.rectangles())
            addBox(toBox(pixelsOf(cells, {terrain_.shape().cellWidthPx, terrain_.shape().cellHeightPx})));
        for (const sim::Shape* shape : fixtures_.hazards.shapes().all()) {
            add(grownBy(spotsOver(shape->bounds(), size_), 1), Use::Danger);
            cut(*shape, slack_.x, addBox,
                [this](const sim::Edge&, const sim::Box&, const sim::Box& sure) { addSureHarm(sure); });
        }
        const auto mayChange = [this](const sim::Box& range) {
            return cast_.first(sim::Role::Ball) || std::ranges::any_of(cast_.things, [&range](const Thing& thing) {
                       return thing.role == sim::ThingRole::Gate && thing.box.overlaps(grownBy(range, range.height));
                   });
        };
        for (const Traffic::Lane& lane : traffic_.lanes()) {
            const bool isKnown = lane.isKnown && !(lane.character && mayChange(lane.range));
            if (isKnown && lane.standsStill)
                addBox(lane.range);
            else if (!lane.isBarrier)
                add(spotsOver(isKnown ? lane.range : whole_, size_), Use::Danger);
        }
        if (cast_.isPlatformer())
            add({whole_.left, whole_.bottom() - 1, whole_.width, 1}, Use::Danger);
    }

    const Cast& cast_;
    const sim::Fixtures& fixtures_;
    const sim::Space& terrain_;
    const sim::Feel& feel_;
    sim::Size size_;
    sim::Box whole_;
    Traffic traffic_;
    sim::Vertex slack_;              ///< How far a tick may move the hero after its move along y.
    sim::Subpixels longestDrop_ = 0; ///< Of that move.
    std::vector<sim::Box> lifts_;    ///< The spots from which something that moves may take it further than that.
};

} // namespace

sim::Subpixels topSpeedOf(const sim::Feel& feel, bool amongLadders) {
    return std::max({kSubpixelATick, feel.speed, amongLadders ? feel.climbSpeed.value_or(0) : 0}) / kSubpixelATick;
}

sim::Subpixels riseInAStep(const sim::Feel& feel) {
    return std::max(feel.stepHeight, feel.maxSlope / kSubpixelATick + 2);
}

std::vector<Piece> piecesOf(Atlas& atlas, MapId map, const Athlete& hero, const Barring& barring) {
    return Cutter(atlas, map, hero, barring).pieces;
}

} // namespace wallsnap
