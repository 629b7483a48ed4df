#pragma once

#include <wallsnap/sim/walls.h>

#include "crossing.h"

#include <cstdlib>

namespace wallsnap::sim {

/// How a move among shapes alone ends.
struct Approach {
    Subpixels room = 0;           ///< How far the box goes.
    const Shape* shape = nullptr; ///< Null unless one cuts the move short.
    const Edge* edge = nullptr;   ///< Of its form.
};

/// The swept rule for one shape: the box goes as far as the first edge that it meets while it does not overlap the
/// shape.
template <Axis kAxis>
inline void approach(const Shape& shape, const Box& box, const Box& ahead, bool forwards, Approach& nearest) {
    const Box own = shape.toForm(box);
    const Span along = spanOf<kAxis>(own);
    const Span lane = spanOf<kAcross<kAxis>>(own);
    for (std::int64_t least = 0;;) {
        Approach found{nearest.room};
        (void)shape.form->anyEdgeNear(shape.toForm(ahead), [&](const Edge& edge) {
            if (const std::optional<Span> span = crossingOf<kAxis>(edge, lane)) {
                const std::int64_t gap =
                    forwards ? std::int64_t{span->low} - along.high : std::int64_t{along.low} - span->high;
                if (gap >= least && gap < found.room)
                    found = {static_cast<Subpixels>(gap), &shape, &edge};
            }
            return false;
        });
        if (found.shape == nullptr)
            return;
        if (!shape.form->overlaps(own.moved(kAxis, forwards ? found.room : -found.room))) {
            nearest = found;
            return;
        }
        least = found.room + 1;
    }
}

/// Where a move can meet an edge. It begins a subpixel within the box, or one that lies flush would not pass through
/// it.
template <Axis kAxis>
[[nodiscard]] inline Box aheadOf(const Box& box, Subpixels distance) {
    const Subpixels start = (distance > 0 ? spanOf<kAxis>(box).high : spanOf<kAxis>(box).low + distance + 1) - 1;
    return withSpan<kAxis>(box, {start, start + std::abs(distance) + 1});
}

/// The same rule where only the distance matters. A convex shape needs one look at one edge.
template <Axis kAxis>
[[nodiscard, gnu::always_inline]] inline Subpixels roomBefore(const Shape& shape, const Box& box, bool forwards,
                                                              Subpixels room) {
    const Form::Face& face =
        shape.form->faceFor(static_cast<Direction>((kAxis == Axis::X ? 2 : 0) + (forwards ? 1 : 0)));
    if (face.corners.empty()) {
        Approach nearest{room};
        approach<kAxis>(shape, box, aheadOf<kAxis>(box, forwards ? room : -room), forwards, nearest);
        return nearest.room;
    }
    const Span along = spanOf<kAxis>(shape.toForm(box));
    const Span lane = spanOf<kAcross<kAxis>>(shape.toForm(box));
    const Subpixels at =
        std::clamp(face.apex, std::min(lane.low, face.corners.back().y), std::max(lane.high, face.corners.front().y));
    const Vertex* from = face.corners.data();
    for (std::size_t count = face.corners.size(); count > 1; count -= count / 2)
        from += from[count / 2].y <= at ? count / 2 : 0;
    std::int64_t gap = std::int64_t{from->x} - (forwards ? along.high : -along.low);
    if (from->y != at) {
        const std::int64_t rise = std::int64_t{from[1].y} - from->y;
        const std::int64_t run = (std::int64_t{from[1].x} - from->x) * (std::int64_t{at} - from->y);
        gap += (run - (run < 0 ? rise - 1 : 0)) / rise;
    }
    // One test for three, since each would be mispredicted: it is in the lane, and ahead.
    const std::int64_t least = std::min({gap, std::int64_t{face.corners.back().y} - lane.low - 1,
                                         std::int64_t{lane.high} - face.corners.front().y - 1});
    return static_cast<Subpixels>(std::min<std::int64_t>(least >= 0 ? gap : room, room));
}

template <Axis kAxis>
[[nodiscard]] inline Approach approachOf(const Walls& walls, const Box& box, Subpixels distance) {
    Approach nearest{std::abs(distance)};
    if (distance == 0)
        return nearest;
    const bool forwards = distance > 0;
    const Box ahead = aheadOf<kAxis>(box, distance);
    (void)walls.anyShapeUnder(ahead, [&](const Shape& shape) {
        approach<kAxis>(shape, box, ahead, forwards, nearest);
        return nearest.room == 0;
    });
    return nearest;
}

} // namespace wallsnap::sim
