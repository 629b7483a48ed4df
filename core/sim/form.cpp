#include <wallsnap/sim/form.h>

#include "crossing.h"

namespace wallsnap::sim {
namespace {

Box boundsOfBoth(const Box& a, const Box& b) {
    const Subpixels left = std::min(a.left, b.left);
    const Subpixels top = std::min(a.top, b.top);
    return {left, top, std::max(a.right(), b.right()) - left, std::max(a.bottom(), b.bottom()) - top};
}

/// A rectangle whose corners are quarters of an ellipse that is `across` in size.
Path roundedIn(const Box& frame, Size across) {
    // (1 - t², 2t) / (1 + t²) lies on the unit circle. With n equal steps of t, a side strays by radius / 2n² at most.
    constexpr std::int64_t kStray = kPixel / 5 - 1;
    std::int64_t n = 2;
    while (4 * n * n * kStray < std::max(across.width, across.height))
        ++n;
    Path quarter; // From the frame's corner.
    for (std::int64_t k = 0; k <= n; ++k) {
        const std::int64_t whole = 2 * (n * n + k * k);
        quarter.push_back({static_cast<Subpixels>((across.width * (2 * k * k) + whole / 2) / whole),
                           static_cast<Subpixels>((across.height * (n - k) * (n - k) + whole / 2) / whole)});
    }
    Path ring;
    for (const auto& [right, bottom] : {std::pair{true, true}, {false, true}, {false, false}, {true, false}}) {
        for (const Vertex& inset : quarter) {
            const Vertex corner{right ? frame.right() - inset.x : frame.left + inset.x,
                                bottom ? frame.bottom() - inset.y : frame.top + inset.y};
            if (ring.empty() || (corner != ring.back() && corner != ring.front()))
                ring.push_back(corner);
        }
        std::ranges::reverse(quarter);
    }
    return ring;
}

/// Whether the edges form one ring that turns one way, once round; or are one edge.
bool isConvex(std::span<const Edge> edges, bool isFilled) {
    if (!isFilled)
        return edges.size() == 1;
    std::array<bool, 2> turns{};
    int reversals = 0;
    std::int64_t lastRun = 0;
    for (std::size_t i = 0; i < 2 * edges.size(); ++i) { // The first time round finds which way it was going.
        const Edge& edge = edges[i % edges.size()];
        const Edge& next = edges[(i + 1) % edges.size()];
        const std::int64_t run = std::int64_t{edge.to.x} - edge.from.x;
        const std::int64_t turn = run * (std::int64_t{next.to.y} - next.from.y) -
                                  (std::int64_t{edge.to.y} - edge.from.y) * (std::int64_t{next.to.x} - next.from.x);
        const bool goesBack = (edge.from < edge.to) != (next.from < next.to);
        if (edge.to != next.from || (turn == 0 && goesBack))
            return false;
        turns[turn > 0 ? 1 : 0] |= turn != 0;
        reversals += i >= edges.size() && run * lastRun < 0 ? 1 : 0;
        lastRun = run != 0 ? run : lastRun;
    }
    return turns[0] != turns[1] && reversals == 2;
}

Form::Face faceOf(std::span<const Edge> edges, Direction way) {
    const int sign = way == Direction::Down || way == Direction::Right ? 1 : -1;
    Path all;
    for (const Edge& edge : edges)
        for (const Vertex& end : {edge.from, edge.to})
            all.push_back(way == Direction::Left || way == Direction::Right ? Vertex{sign * end.x, end.y}
                                                                            : Vertex{sign * end.y, end.x});
    std::ranges::sort(all, {}, [](Vertex corner) { return std::pair(corner.y, corner.x); });
    Path near; // The side of their hull with the lower x.
    for (const Vertex& next : all) {
        if (!near.empty() && near.back().y == next.y)
            continue;
        for (; near.size() > 1; near.pop_back())
            if (const Vertex& a = near[near.size() - 2];
                (std::int64_t{near.back().x} - a.x) * (std::int64_t{next.y} - a.y) <
                (std::int64_t{next.x} - a.x) * (std::int64_t{near.back().y} - a.y))
                break;
        near.push_back(next);
    }
    return {near, std::ranges::min(near).y};
}

} // namespace

Path rectangleIn(const Box& frame) {
    return {{frame.left, frame.top},
            {frame.right(), frame.top},
            {frame.right(), frame.bottom()},
            {frame.left, frame.bottom()}};
}

Path ellipseIn(const Box& frame) {
    return roundedIn(frame, frame.size());
}

Path capsuleIn(const Box& frame) {
    const Subpixels across = std::min(frame.width, frame.height);
    return roundedIn(frame, {across, across});
}

Form Form::area(std::span<const Path> rings) {
    return {rings, true};
}

Form Form::lines(std::span<const Path> paths) {
    return {paths, false};
}

Form::Form(std::span<const Path> paths, bool isFilled) : isFilled_(isFilled) {
    for (const Path& path : paths)
        for (std::size_t i = 1; i < path.size() + (isFilled ? 1 : 0); ++i)
            if (const Edge edge{path[i - 1], path[i % path.size()]}; edge.from != edge.to)
                edges_.push_back(edge);
    if (edges_.empty())
        return;
    bounds_ = measure(0, edges_);
    if (isConvex(edges_, isFilled))
        for (const Direction way : {Direction::Up, Direction::Down, Direction::Left, Direction::Right})
            faces_[static_cast<std::size_t>(way)] = faceOf(edges_, way);
}

Box Form::measure(std::size_t node, std::span<const Edge> edges) {
    if (edges.size() <= kEdgesInALeaf) {
        Box bounds{edges[0].from.x, edges[0].from.y, 0, 0};
        for (const Edge& edge : edges)
            for (const Vertex& end : {edge.from, edge.to})
                bounds = boundsOfBoth(bounds, {end.x, end.y, 0, 0});
        return bounds;
    }
    const Box first = measure(2 * node + 1, edges.first(edges.size() / 2));
    const Box second = measure(2 * node + 2, edges.subspan(edges.size() / 2));
    halves_.resize(std::max(halves_.size(), 2 * node + 2));
    halves_[2 * node] = first;
    halves_[2 * node + 1] = second;
    return boundsOfBoth(first, second);
}

Form Form::spanning(const Box& box) const {
    Form wider = *this;
    wider.bounds_ = boundsOfBoth(bounds_, box);
    return wider;
}

std::vector<Path> Form::paths() const {
    std::vector<Path> paths;
    bool isOpen = false;
    for (const Edge& edge : edges_) {
        if (!isOpen || paths.back().back() != edge.from)
            paths.push_back({edge.from});
        isOpen = !isFilled_ || edge.to != paths.back().front();
        if (isOpen)
            paths.back().push_back(edge.to);
    }
    return paths;
}

std::vector<Box> Form::slice(Subpixels top, Subpixels bottom) const {
    std::vector<Span> spans;
    std::vector<Subpixels> inTopRow;
    (void)anyEdgeNear({bounds_.left - 1, top, bounds_.width + 2, bottom - top}, [&](const Edge& edge) {
        if (const std::optional<Span> span = crossingOf<Axis::X>(edge, {top, bottom}))
            spans.push_back(*span);
        if (const std::optional<Span> span = isFilled_ ? crossingOf<Axis::X>(edge, {top, top + 1}) : std::nullopt)
            inTopRow.push_back(span->low);
        return false;
    });
    std::ranges::sort(inTopRow);
    for (std::size_t i = 1; i < inTopRow.size(); i += 2)
        spans.push_back({inTopRow[i - 1], inTopRow[i]});
    std::ranges::sort(spans, {}, &Span::low);
    std::vector<Box> boxes;
    for (const Span span : spans) {
        if (boxes.empty() || span.low > boxes.back().right())
            boxes.push_back({span.low, top, 0, bottom - top});
        boxes.back().width = std::max(boxes.back().width, span.high - boxes.back().left);
    }
    return boxes;
}

bool Form::overlaps(const Box& box) const {
    if (!bounds_.overlaps(box))
        return false;
    const bool isCrossed = anyEdgeNear(box, [&box](const Edge& edge) {
        const std::optional<Span> span = crossingOf<Axis::X>(edge, spanOf<Axis::Y>(box));
        return span && box.left < span->high && span->low < box.right();
    });
    const bool sticksOut = box.left < bounds_.left || box.top < bounds_.top || box.right() > bounds_.right() ||
                           box.bottom() > bounds_.bottom();
    if (isCrossed || !isFilled_ || sticksOut)
        return isCrossed;
    // It lies wholly inside or wholly outside. The edges to its right, in its top row, tell which.
    bool isInside = false;
    const Box ray{box.left, box.top, bounds_.right() + 1 - box.left, 1};
    (void)anyEdgeNear(ray, [&](const Edge& edge) {
        const std::optional<Span> span = crossingOf<Axis::X>(edge, spanOf<Axis::Y>(ray));
        isInside = isInside != (span && span->low >= box.right());
        return false;
    });
    return isInside;
}

} // namespace wallsnap::sim
