#include "footing.h"

#include <wallsnap/sim/inner.h>

#include <algorithm>
#include <cstdlib>

namespace wallsnap::sim {
namespace {

constexpr std::int64_t kLevelRun = 65536;

bool isOnASlope(const Reached& landing) {
    return landing.edge && landing.edge->isSlanted();
}

/// Whether a move down has come to rest on a floor. The top end of a steep edge is one, but its flank is not.
bool hasFooting(const Feel& feel, const Reached& landing) {
    if (!landing.snapped || !isOnASlope(landing) || !landing.edge)
        return landing.snapped;
    const Edge& edge = *landing.edge;
    return isGentle(feel, edge) || std::min(edge.from.y, edge.to.y) >= landing.box.bottom();
}

/// Follows the floor by at most a pixel at a time, so that a step is never taken for a slope.
class Follower {
public:
    Follower(const SideView& view, const Feel& feel, const Box& box) : view_(view), feel_(feel), box_(box) {}

    [[nodiscard]] const Box& box() const { return box_; }
    [[nodiscard]] bool hasLeftTheFloor() const { return hasLeftTheFloor_; }

    /// How far it gets without rising.
    [[nodiscard]] Reached level(Subpixels distance) const {
        return reach(view_, box_, Axis::X, distance, {Holds::Floors, true});
    }

    /// The two usual cases: a level floor all the way, and leaning on a cell that is higher than a step.
    [[nodiscard]] bool stride(Subpixels distance, const Reached& level) {
        if (level.snapped)
            return !level.edge && level.room == 0 &&
                   reach(view_, box_.moved(Axis::Y, -feel_.stepHeight), Axis::X, distance < 0 ? -1 : 1).snapped;
        if (!reach(view_, level.box, Axis::Y, 1).snapped)
            return false;
        box_ = level.box;
        return true;
    }

    Reached creep(Subpixels distance, const Reached& level) {
        const auto slopeRise =
            static_cast<Subpixels>(std::abs(distance) * std::int64_t{feel_.maxSlope} / kLevelRun + 2);
        if (level.snapped) {
            const bool isASlope = level.edge && isGentle(feel_, *level.edge);
            if (const std::optional<Reached> up =
                    rise(distance, std::max(feel_.stepHeight, isASlope ? slopeRise : 0), level.room)) {
                box_ = up->box;
                return *up;
            }
        }
        const Reached plain =
            level.snapped && view_.venue().hasBarriers() ? reach(view_, box_, Axis::X, distance) : level;
        const Reached down = below(plain.box, std::max(feel_.stepHeight, slopeRise));
        const bool follows = hasFooting(feel_, down) &&
                             (down.room <= feel_.stepHeight || isOnASlope(down) || isOnASlope(below(box_, 0)));
        hasLeftTheFloor_ = !follows;
        box_ = follows ? down.box : plain.box;
        return plain;
    }

private:
    /// It is snapped if there is something at most `depth` below.
    [[nodiscard]] Reached below(const Box& box, Subpixels depth) const {
        return reach(view_, box, Axis::Y, depth + 1, {.findsTheEdge = true});
    }

    /// Up, along, and down again, if that gets further than `least`.
    [[nodiscard]] std::optional<Reached> rise(Subpixels distance, Subpixels height, Subpixels least) const {
        const Reached lifted = reach(view_, box_, Axis::Y, -height);
        Reached along = reach(view_, lifted.box, Axis::X, distance);
        if (along.room <= least)
            return std::nullopt;
        const Reached landing = below(along.box, lifted.room);
        along.box = landing.box;
        return hasFooting(feel_, landing) ? std::optional(along) : std::nullopt;
    }

    const SideView& view_;
    const Feel& feel_;
    Box box_;
    bool hasLeftTheFloor_ = false;
};

} // namespace

/// A slope of exactly `maxSlope` counts, although its corners and that figure were both rounded.
bool isGentle(const Feel& feel, const Edge& edge) {
    const std::int64_t run = std::abs(std::int64_t{edge.to.x} - edge.from.x);
    const std::int64_t rise = std::abs(std::int64_t{edge.to.y} - edge.from.y);
    return run > 0 && (rise - 1) * kLevelRun <= (std::int64_t{feel.maxSlope} + 1) * run;
}

Reached runAlongFloor(const SideView& view, const Feel& feel, const Box& box, Subpixels distance) {
    const int sign = distance < 0 ? -1 : 1;
    Follower follower(view, feel, box);
    Reached end{box};
    const auto left = [&] { return std::abs(distance) - std::abs(follower.box().left - box.left); };
    while (left() > 0 && !end.snapped && !follower.hasLeftTheFloor()) {
        // No dip is missed in a stride that is no longer than the box is wide.
        const Subpixels length = std::min(left(), box.width);
        const Reached whole = follower.level(sign * length);
        if (follower.stride(sign * length, whole)) {
            end = whole;
            continue;
        }
        const Subpixels first = std::min(kPixel, length);
        end = follower.creep(sign * first,
                             whole.room < first ? whole : Reached{follower.box().moved(Axis::X, sign * first), first});
        for (Subpixels done = first; done < length && !end.snapped && !follower.hasLeftTheFloor(); done += kPixel) {
            const Subpixels next = sign * std::min(kPixel, length - done);
            end = follower.creep(next, follower.level(next));
        }
    }
    end.box = follower.box();
    if (!end.snapped && left() > 0)
        end = reach(view, follower.box(), Axis::X, sign * left());
    end.room = std::abs(end.box.left - box.left);
    end.hasLeftTheFloor = follower.hasLeftTheFloor();
    return end;
}

bool hasFloorAhead(const SideView& view, const Feel& feel, const Box& box, Subpixels distance) {
    // A box that has gone so much further stands only on what the front of this one will.
    const Subpixels more = distance < 0 ? 1 - box.width : box.width - 1;
    return !runAlongFloor(view, feel, box, distance + more).hasLeftTheFloor;
}

} // namespace wallsnap::sim
