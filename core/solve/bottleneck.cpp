#include "bottleneck.h"

#include "distances.h"

namespace wallsnap {
namespace {

sim::Size squareOf(int px) {
    return {sim::pixels(px), sim::pixels(px)};
}

} // namespace

const Area& Bottlenecks::reachedBy(sim::Size square) {
    if (!bySide_.contains(square.width))
        bySide_[square.width] = floor_.eroded(square).floodedFrom(startSpots(grid_, start_, square));
    return bySide_[square.width];
}

std::optional<Spot> Bottlenecks::outOfReachIn(const sim::Box& box) {
    const Area& uncovered = uncovered_ ? *uncovered_ : uncovered_.emplace(floor_ - spots_.dilated(size_));
    std::optional<Spot> found;
    uncovered.forEachPieceIn(box, [&](Area::Piece each) {
        const sim::Box piece = uncovered.boxOf(each);
        if (const Spot last{std::min(piece.right(), box.right()) - 1, std::min(piece.bottom(), box.bottom()) - 1};
            gapAt(floor_, grid_, last, size_))
            found = last;
        else if (!found)
            found = {std::max(piece.left, box.left), std::max(piece.top, box.top)};
    });
    return found;
}

std::optional<Bottleneck> Bottlenecks::before(const sim::Box& goal) {
    // Only a side that is a whole number of cells wide or high can be the largest.
    std::vector<int> sides;
    for (const int cell : {grid_.shape().cellWidthPx, grid_.shape().cellHeightPx})
        for (int px = cell; sim::pixels(px) < std::max(size_.width, size_.height); px += cell)
            sides.push_back(px);
    std::ranges::sort(sides);
    const auto firstFailing = std::ranges::partition_point(
        sides, [&](int px) { return reachedBy(squareOf(px)).overlaps(spotsOver(goal, squareOf(px))); });
    if (firstFailing == sides.begin())
        return std::nullopt;

    Bottleneck found{*(firstFailing - 1), grid_.cellsUnder(goal).first, std::nullopt, size_};
    const sim::Size square = squareOf(found.largestSquarePx);
    const std::vector<Spot> way =
        Distances(reachedBy(square), spotsOver(goal, square)).wayFrom(startSpots(grid_, start_, square));
    // The gap is where the small hero leaves the real one's reach for the last time.
    bool inside = true;
    const auto look = [&](Spot at) {
        const std::optional<Spot> outside = outOfReachIn(at.box(square));
        if (outside && inside) {
            found.cell = {grid_.colAt(outside->x), grid_.rowAt(outside->y)};
            found.gap = gapAt(floor_, grid_, *outside, size_);
        }
        inside = !outside;
    };
    Spot at = way.at(0);
    look(at);
    for (const Spot next : way) {
        for (; at != next; look(at)) {
            if (at.x != next.x)
                at.x += std::clamp(next.x - at.x, -grid_.cellWidth(), grid_.cellWidth());
            else
                at.y += std::clamp(next.y - at.y, -grid_.cellHeight(), grid_.cellHeight());
        }
    }
    return found;
}

} // namespace wallsnap
