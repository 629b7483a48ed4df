#pragma once

#include <wallsnap/sim/fixtures.h>

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace wallsnap::sim {

/// One level as a run has left it: its walls with the gates that are still shut, and which things are gone.
///
/// A `clock` counts the ticks since what moves was at its start.
class Venue {
public:
    /// `walls` have no gates in them. `fixtures` may be null, and their shapes must be for the same `GridShape`.
    Venue(Space walls, Stepper stepper, std::shared_ptr<const Fixtures> fixtures = nullptr);

    [[nodiscard]] Stepper stepper() const { return stepper_; }
    [[nodiscard]] const Fixtures& fixtures() const { return *fixtures_; }
    [[nodiscard]] const Space& space() const { return space_; }
    /// As its stepper meets them. Valid until this venue is changed.
    [[nodiscard]] Walls walls() const { return stepper_ == Stepper::Classic ? Walls(space_.grid()) : space_.walls(); }
    /// Breaks a cell or mends it. One under a gate stays shut.
    void set(CellPos pos, Cell cell);
    /// Gives up its walls, without the gates.
    [[nodiscard]] Space takeWalls() &&;

    // These take an index into the things.
    [[nodiscard]] bool isGone(std::size_t thing) const { return gone_[thing]; }
    /// A coin or a key is gone once it is taken, and a gate once it is open.
    void setGone(std::size_t thing, bool gone);
    /// For a gate that stands still under `Classic`, the cells that it rounds to.
    [[nodiscard]] const Box& startOf(std::size_t thing) const { return boxes_[thing]; }
    [[nodiscard]] Box boxOf(std::size_t thing, std::int32_t clock) const {
        return movedBy(boxes_[thing], fixtures_->things[thing].rail.offsetAt(clock));
    }

    [[nodiscard]] std::int32_t coinsLeft() const { return coinsLeft_; }

    /// Calls `visit` with the index of each thing that is there and that `box` overlaps, some more than once.
    template <typename Visit>
    void forEachThingIn(const Box& box, std::int32_t clock, const Visit& visit) const {
        if (!stillThings_.empty())
            (void)stillThings_.anyUnder(box, space_.grid().cellsUnder(box), [&](const Shape& shape) {
                if (!gone_[shape.owner])
                    visit(std::size_t{shape.owner});
                return false;
            });
        for (const Shape& shape : movingThings_)
            if (!gone_[shape.owner] && boxOf(shape.owner, clock).overlaps(box))
                visit(std::size_t{shape.owner});
    }

    /// Whether there are ledges, or walls that move.
    [[nodiscard]] bool hasBarriers() const { return hasBarriers_; }
    [[nodiscard]] bool hasMovingBarriers() const { return hasMovingBarriers_; }
    /// Tries those near `box` until `test` is true. It gets a shape, how far that has come in `clock` ticks, and its
    /// rail, which is null for one that stands still. Ledges count only if they stop a box that moves the given `way`.
    template <typename Test>
    [[nodiscard]] bool anyBarrierNear(const Box& box, std::optional<Direction> way, std::int32_t clock,
                                      const Test& test) const {
        if (way &&
            fixtures_->ledges[static_cast<std::size_t>(oppositeOf(*way))].anyUnder(
                box, space_.grid().cellsUnder(box), [&](const Shape& shape) { return test(shape, Vertex{}, nullptr); }))
            return true;
        for (const Mover& mover : fixtures_->movers)
            if ((mover.role == MoverRole::Wall ||
                 (mover.role == MoverRole::Ledge && oppositeOf(mover.direction) == way)) &&
                mover.rail.rangeOf(mover.box).overlaps(box))
                for (const Shape& shape : mover.shapes)
                    if (test(shape, mover.rail.offsetAt(clock), &mover.rail))
                        return true;
        for (const Shape& shape : movingThings_)
            if (const Thing& thing = fixtures_->things[shape.owner];
                thing.role == ThingRole::Gate && !gone_[shape.owner] &&
                test(shape, thing.rail.offsetAt(clock), &thing.rail))
                return true;
        return false;
    }

    /// Whether a hazard hurts a hero in `box`.
    [[nodiscard]] bool hurts(const Box& box, std::int32_t clock) const;

private:
    void lay(std::size_t gate, bool shut);
    [[nodiscard]] bool hasShutGateIn(CellPos cell) const;
    [[nodiscard]] bool fillsCells(std::size_t gate) const;

    Space space_;
    Stepper stepper_;
    std::shared_ptr<const Fixtures> fixtures_;
    std::vector<Box> boxes_;
    std::vector<bool> gone_;
    // The owner of these is a thing's index.
    Shapes stillThings_;
    std::vector<Shape> movingThings_;
    std::int32_t coinsLeft_ = 0;
    bool hasBarriers_ = false;
    bool hasMovingBarriers_ = false;
};

/// What a shut gate makes of a walkable cell.
inline constexpr Cell kGateCell = Cell{3};
/// The owner of a shut gate's shape, where it is not whole cells.
inline constexpr std::uint32_t kGateOwner = UINT32_MAX;

// The steppers among walls, ledges and walls that move. None allocates.

[[nodiscard]] Move sweep(const Venue& venue, std::int32_t clock, const Box& box, Axis axis, Subpixels distance);
[[nodiscard]] Walk walk(const Venue& venue, std::int32_t clock, const Gait& gait, const Walker& walker,
                        Heading heading);

struct Pushed {
    Box box;
    bool isSqueezed = false;
};

/// What the walls that move up to `clock` in one tick do to a box.
[[nodiscard]] Pushed pushed(const Venue& venue, std::int32_t clock, const Box& box);

} // namespace wallsnap::sim
