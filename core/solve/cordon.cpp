#include "cordon.h"

#include "reach.h"

namespace wallsnap {
namespace {

sim::Box grownBy(const sim::Box& box, sim::Subpixels by) {
    return {box.left - by, box.top - by, box.width + 2 * by, box.height + 2 * by};
}

/// A hero that grows on both axes in one tick can be shifted across the corner of a wall.
bool growsOnBothAxes(const sim::Gait& gait) {
    return std::ranges::any_of(gait.sizes, [&gait](sim::Size from) {
        return std::ranges::any_of(gait.sizes,
                                   [from](sim::Size to) { return to.width > from.width && to.height > from.height; });
    });
}

void sortLines(std::vector<sim::Subpixels>& lines) {
    std::ranges::sort(lines);
    lines.erase(std::unique(lines.begin(), lines.end()), lines.end());
}

} // namespace

std::optional<Cordon> Cordon::around(const sim::Character& hero, sim::Stepper stepper, const sim::Space& walls,
                                     const std::vector<Post>& posts) {
    constexpr std::size_t kMostMorePlaces = std::size_t{1} << 26U;
    const sim::Grid grid = walls.grid();
    Cordon cordon;
    cordon.hero_ = leastSizeOf(hero);
    for (const sim::Size size : hero.gait.sizes)
        cordon.growth_ = std::max({cordon.growth_, size.width - cordon.hero_.width, size.height - cordon.hero_.height});
    const bool keepsOffWalls = stepper == sim::Stepper::Swept
                                   ? !growsOnBothAxes(hero.gait)
                                   : cordon.growth_ == 0 && isInSafeRange(grid.shape(), hero);
    if (posts.empty() || !keepsOffWalls || !grid.isClear(hero.start))
        return std::nullopt;

    const CellRect extent = extentOf(grid.shape());
    for (int col = extent.col; col < extent.right(); ++col)
        cordon.xs_.push_back(col * grid.cellWidth());
    for (int row = extent.row; row < extent.bottom(); ++row)
        cordon.ys_.push_back(row * grid.cellHeight());
    // Harm is dealt only where a tick ends, so the hero can cut across a post by as much as it moves in one.
    std::vector<sim::Box> barred;
    for (const Post& post : posts) {
        const sim::Box deep =
            grownBy(cordon.harmful_.emplace_back(cordon.placesOver(post.box)), -hero.gait.speed - cordon.growth_);
        if (deep.width > 0 && deep.height > 0) {
            barred.push_back(deep);
            cordon.xs_.insert(cordon.xs_.end(), {deep.left, deep.right()});
            cordon.ys_.insert(cordon.ys_.end(), {deep.top, deep.bottom()});
        }
    }
    sortLines(cordon.xs_);
    sortLines(cordon.ys_);
    if (cordon.xs_.size() * cordon.ys_.size() > extent.count() + kMostMorePlaces)
        return std::nullopt;
    cordon.flood(walls, sim::Box::around(hero.start.centreX(), hero.start.centreY(), cordon.hero_), barred);
    return cordon;
}

void Cordon::flood(const sim::Space& walls, const sim::Box& start, const std::vector<sim::Box>& barred) {
    const sim::Grid grid = walls.grid();
    // A box covers the fewest cells that hold it, or one more on an axis.
    const Block least = blockFor(grid.shape(), hero_);
    const Mask fits = Mask::walkableIn(walls).eroded(least);
    Mask free({0, 0, static_cast<int>(xs_.size()), static_cast<int>(ys_.size())});
    forEachCell(free.extent(), [&](CellPos lines) {
        const auto [first, last] =
            grid.cellsUnder({xs_[static_cast<std::size_t>(lines.col)], ys_[static_cast<std::size_t>(lines.row)],
                             hero_.width, hero_.height});
        const CellPos second{last.col - least.cols + 1, last.row - least.rows + 1};
        if (fits.at(first) && fits.at(second) && fits.at({first.col, second.row}) && fits.at({second.col, first.row}))
            free.add({lines.col, lines.row, 1, 1});
    });
    for (const sim::Box& places : barred)
        free.remove(linesUnder(places));
    reached_ = free.floodedFrom(linesUnder({start.left, start.top, 1, 1}));
}

sim::Box Cordon::placesOver(const sim::Box& box) const {
    return {box.left - hero_.width + 1, box.top - hero_.height + 1, box.width + hero_.width - 1,
            box.height + hero_.height - 1};
}

CellPos Cordon::linesAt(sim::Subpixels x, sim::Subpixels y) const {
    return {static_cast<int>(std::ranges::upper_bound(xs_, x) - xs_.begin()) - 1,
            static_cast<int>(std::ranges::upper_bound(ys_, y) - ys_.begin()) - 1};
}

CellRect Cordon::linesUnder(const sim::Box& places) const {
    return CellRect::spanning(linesAt(places.left, places.top), linesAt(places.right() - 1, places.bottom() - 1));
}

bool Cordon::borders(const sim::Box& box) const {
    return reached_.firstIn(linesUnder(grownBy(placesOver(box), growth_ + 1))).has_value();
}

bool Cordon::admits(const sim::Box& goal) const {
    const sim::Box wanted = placesOver(grownBy(goal, growth_));
    std::vector<sim::Box> near;
    std::vector<sim::Subpixels> xs{wanted.left};
    std::vector<sim::Subpixels> ys{wanted.top};
    for (const sim::Box& places : harmful_) {
        if (places.overlaps(wanted)) {
            near.push_back(places);
            xs.push_back(places.right());
            ys.push_back(places.bottom());
        }
    }
    const CellRect lines = linesUnder(wanted).intersected(reached_.extent());
    xs.insert(xs.end(), xs_.begin() + lines.col, xs_.begin() + lines.right());
    ys.insert(ys.end(), ys_.begin() + lines.row, ys_.begin() + lines.bottom());
    return std::ranges::any_of(ys, [&](sim::Subpixels y) {
        return std::ranges::any_of(xs, [&](sim::Subpixels x) {
            const auto holdsIt = [place = sim::Box{x, y, 1, 1}](const sim::Box& places) {
                return places.overlaps(place);
            };
            return holdsIt(wanted) && reached_.at(linesAt(x, y)) && std::ranges::none_of(near, holdsIt);
        });
    });
}

} // namespace wallsnap
