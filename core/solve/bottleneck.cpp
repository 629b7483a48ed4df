#include "bottleneck.h"

#include "distances.h"

#include <utility>

namespace wallsnap {
namespace {

sim::Size squareOf(int px) {
    return {sim::pixels(px), sim::pixels(px)};
}

/// Visits the spots of a way, at most `step` apart.
template <typename Visit>
void follow(const std::vector<Spot>& way, sim::Size step, const Visit& visit) {
    Spot at = way.at(0);
    visit(at);
    for (const Spot next : way) {
        for (; at != next; visit(at)) {
            if (at.x != next.x)
                at.x += std::clamp(next.x - at.x, -step.width, step.width);
            else
                at.y += std::clamp(next.y - at.y, -step.height, step.height);
        }
    }
}

} // namespace

const Area& Bottlenecks::reachedBy(sim::Size square) {
    if (!bySide_.contains(square.width))
        bySide_[square.width] = floor_.spotsFor(square).floodedFrom(startSpots(floor_.walls(), start_, square));
    return bySide_[square.width];
}

std::optional<Spot> Bottlenecks::outOfReachIn(const sim::Box& box) {
    const Area& uncovered = uncovered_ ? *uncovered_ : uncovered_.emplace(floor_.cells() - spots_.dilated(size_));
    std::optional<Spot> found;
    uncovered.forEachPieceIn(box, [&](Area::Piece each) {
        const sim::Box piece = uncovered.boxOf(each);
        if (const Spot last{std::min(piece.right(), box.right()) - 1, std::min(piece.bottom(), box.bottom()) - 1};
            gapAt(floor_.cells(), grid_, last, size_))
            found = last;
        else if (!found)
            found = {std::max(piece.left, box.left), std::max(piece.top, box.top)};
    });
    return found;
}

std::optional<Bottleneck> Bottlenecks::before(const sim::Box& goal) {
    // Among cells, only a side that is a whole number of cells wide or high can be the largest.
    std::vector<int> sides;
    for (const int cell : floor_.walls().hasShapes()
                              ? std::vector{1}
                              : std::vector{grid_.shape().cellWidthPx, grid_.shape().cellHeightPx})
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
        Distances(reachedBy(square), spotsOver(goal, square)).wayFrom(startSpots(floor_.walls(), start_, square));
    if (floor_.walls().hasShapes()) {
        locateAmongShapes(found, way);
        return found;
    }
    // The gap is where the small hero leaves the real one's reach for the last time.
    bool inside = true;
    const auto look = [&](Spot at) {
        const std::optional<Spot> outside = outOfReachIn(at.box(square));
        if (outside && inside) {
            found.cell = {grid_.colAt(outside->x), grid_.rowAt(outside->y)};
            found.gap = gapAt(floor_.cells(), grid_, *outside, size_);
        }
        inside = !outside;
    };
    follow(way, {grid_.cellWidth(), grid_.cellHeight()}, look);
    return found;
}

/// The gap is the tightest place on the way beyond where a square that is one pixel larger gets to.
void Bottlenecks::locateAmongShapes(Bottleneck& found, const std::vector<Spot>& way) {
    const sim::Size square = squareOf(found.largestSquarePx);
    const sim::Size larger = squareOf(found.largestSquarePx + 1);
    const Area& followed = reachedBy(larger);
    bool wasFollowed = true;
    follow(way, squareOf(1), [&](Spot at) {
        const bool isFollowed =
            followed.overlaps({at.x - sim::kPixel, at.y - sim::kPixel, sim::kPixel + 1, sim::kPixel + 1});
        const sim::Box box = at.box(square);
        if (std::exchange(wasFollowed, isFollowed) && !isFollowed)
            found = {
                found.largestSquarePx, {grid_.colAt(box.centreX()), grid_.rowAt(box.centreY())}, std::nullopt, size_};
        const sim::Size limit{std::min(larger.width, size_.width), std::min(larger.height, size_.height)};
        if (const std::optional<Gap> gap =
                !isFollowed && floor_.walls().isClear(box) ? gapAround(floor_.walls(), box, limit) : std::nullopt;
            gap && (!found.gap || gap->size() < found.gap->size()))
            found = {
                found.largestSquarePx, {grid_.colAt(gap->box.centreX()), grid_.rowAt(gap->box.centreY())}, gap, size_};
    });
}

} // namespace wallsnap
