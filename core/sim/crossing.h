#pragma once

#include <wallsnap/sim/form.h>

#include <algorithm>
#include <optional>

namespace wallsnap::sim {

/// A stretch along an axis, with both ends in it.
struct Span {
    Subpixels low = 0;
    Subpixels high = 0;
};

template <Axis kAxis>
inline constexpr Axis kAcross = kAxis == Axis::X ? Axis::Y : Axis::X;

template <Axis kAxis>
[[nodiscard]] constexpr Span spanOf(const Box& box) {
    return kAxis == Axis::X ? Span{box.left, box.right()} : Span{box.top, box.bottom()};
}

/// `box` with another stretch along the axis.
template <Axis kAxis>
[[nodiscard]] constexpr Box withSpan(const Box& box, Span span) {
    return kAxis == Axis::X ? Box{span.low, box.top, span.high - span.low, box.height}
                            : Box{box.left, span.low, box.width, span.high - span.low};
}

/// How far the part of `edge` that lies strictly within `lane` stretches along the axis, rounded outwards. A box in
/// that lane overlaps the edge exactly if it starts below `high` and ends above `low`, so rounding loses nothing.
template <Axis kAxis>
[[nodiscard, gnu::always_inline]] inline std::optional<Span> crossingOf(const Edge& edge, Span lane) {
    // Here x runs along the axis and y across it.
    Vertex first = kAxis == Axis::X ? edge.from : Vertex{edge.from.y, edge.from.x};
    Vertex last = kAxis == Axis::X ? edge.to : Vertex{edge.to.y, edge.to.x};
    if (first.x > last.x)
        std::swap(first, last);
    if (first.y > last.y) {
        first.y = -first.y;
        last.y = -last.y;
        lane = {-lane.high, -lane.low};
    }
    if (last.y <= lane.low || first.y >= lane.high)
        return std::nullopt;
    Span span{first.x, last.x};
    if (const std::int64_t run = std::int64_t{last.x} - first.x; run != 0) {
        const std::int64_t rise = std::int64_t{last.y} - first.y;
        if (first.y < lane.low)
            span.low += static_cast<Subpixels>(run * (std::int64_t{lane.low} - first.y) / rise);
        if (last.y > lane.high)
            span.high -= static_cast<Subpixels>(run * (std::int64_t{last.y} - lane.high) / rise);
    }
    return span;
}

} // namespace wallsnap::sim
