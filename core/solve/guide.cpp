#include "guide.h"

#include <utility>

namespace wallsnap {
namespace {

constexpr std::uint32_t kBesideTheWay = Mask::kFar - 1;

} // namespace

Guide::Guide(const Mask& covered, const sim::Grid& grid, const sim::Box& start)
    : covered_(covered), grid_(grid), start_(toCellRect(grid.cellsUnder(start))) {}

void Guide::aimAt(const sim::Box& goal) {
    if (known_ || steps_.empty() || goal != goal_)
        steps_ = covered_.stepsTo(toCellRect(grid_.cellsUnder(goal)));
    goal_ = goal;
    known_.reset();
}

std::vector<CellPos> Guide::shortestWayTo(const CellRect& goal) {
    if (fromStart_.empty())
        fromStart_ = covered_.stepsTo(start_);
    const auto stepsTo = [this](CellPos cell) { return fromStart_[covered_.indexOf(cell)]; };
    std::vector<CellPos> way;
    forEachCell(goal.intersected(covered_.extent()), [&](CellPos cell) {
        if (stepsTo(cell) < (way.empty() ? Mask::kFar : stepsTo(way[0])))
            way = {cell};
    });
    // Taking the axes in turn crosses open ground on a diagonal.
    for (std::size_t side = 0; !way.empty() && stepsTo(way.back()) > 0; ++side) {
        const CellPos step = kSides[side % 2 * 2 + side / 2 % 2];
        if (const CellPos next{way.back().col + step.col, way.back().row + step.row};
            stepsTo(next) < stepsTo(way.back()))
            way.push_back(next);
    }
    return way;
}

void Guide::aimAlongOneWayAt(const sim::Box& goal) {
    const CellRect target = toCellRect(grid_.cellsUnder(goal));
    const std::vector<CellPos> way = shortestWayTo(target);
    if (!known_)
        steps_.assign(fromStart_.size(), Mask::kFar);
    for (const std::size_t index : known_.value_or(std::vector<std::size_t>()))
        steps_[index] = Mask::kFar;
    goal_ = goal;
    std::vector<std::size_t>& known = known_.emplace();
    const int margin = 1 + std::max(start_.cols, start_.rows) / 2;
    for (const CellPos middle : way) {
        forEachCell(CellRect{middle.col, middle.row, 1, 1}.grown(margin), [&](CellPos cell) {
            if (covered_.at(cell) && std::exchange(steps_[covered_.indexOf(cell)], kBesideTheWay) == Mask::kFar)
                known.push_back(covered_.indexOf(cell));
        });
    }
    std::vector<CellPos> pending;
    const auto reach = [&](CellPos cell, std::uint32_t steps) {
        if (steps_[covered_.indexOf(cell)] == kBesideTheWay) {
            steps_[covered_.indexOf(cell)] = steps;
            pending.push_back(cell);
        }
    };
    forEachCell(target.intersected(covered_.extent()), [&](CellPos cell) { reach(cell, 0); });
    for (std::size_t next = 0; next < pending.size(); ++next)
        for (const CellPos cell = pending[next]; const CellPos side : kSides)
            reach({cell.col + side.col, cell.row + side.row}, stepsAt(cell) + 1);
}

std::uint32_t Guide::stepsAt(CellPos cell) const {
    return covered_.extent().contains(cell) ? steps_[covered_.indexOf(cell)] : Mask::kFar;
}

std::int64_t Guide::stepsFromStart() const {
    const std::uint32_t steps = stepsAt({start_.col, start_.row});
    return steps < kBesideTheWay ? steps : 0;
}

/// By way of the best cell beside the centre's, so that it falls smoothly across a cell.
double Guide::distanceFrom(const sim::Box& box) const {
    constexpr double kNoWay = 1e9;
    const CellPos home{grid_.colAt(box.centreX()), grid_.rowAt(box.centreY())};
    const std::uint32_t steps = stepsAt(home);
    if (steps >= kBesideTheWay)
        return kNoWay;
    const double cell = std::max(grid_.cellWidth(), grid_.cellHeight());
    const auto distanceTo = [&box](const sim::Box& other) {
        return std::abs(1.0 * other.centreX() - box.centreX()) + std::abs(1.0 * other.centreY() - box.centreY());
    };
    double left = steps == 0 ? 0 : INFINITY;
    for (const CellPos side : kSides)
        if (const CellPos next{home.col + side.col, home.row + side.row}; stepsAt(next) < steps)
            left = std::min(left, (steps - 1) * cell + distanceTo(grid_.boxOf(next)));
    return left;
}

} // namespace wallsnap
