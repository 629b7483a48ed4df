#include "guide.h"

namespace wallsnap {
namespace {

constexpr std::int64_t kNoWay = std::int64_t{1} << 40U;

} // namespace

Guide::Guide(const Area& spots, sim::Size size, const sim::Box& start)
    : spots_(spots), size_(size), start_(spotsOver(start, size)) {}

void Guide::aimAt(const sim::Box& goal) {
    if (goal_ != goal)
        toGoal_.emplace(spots_, spotsOver(goal, size_));
    goal_ = goal;
}

void Guide::aimAlongOneWayAt(const sim::Box& goal) {
    const Distances& toStart = toStart_ ? *toStart_ : toStart_.emplace(spots_, start_);
    const std::vector<Spot> way = toStart.wayFrom(spotsOver(goal, size_));
    const sim::Subpixels margin = 2 * std::max(size_.width, size_.height);
    std::vector<sim::Box> legs{start_};
    for (std::size_t i = 1; i < way.size(); i += 2)
        legs.push_back(grownBy(boxSpanning(way[i - 1], way[i]), margin));
    goal_.reset();
    way_ = Area::of(std::move(legs)) & spots_;
    toGoal_.emplace(way_, spotsOver(goal, size_));
}

std::optional<std::int64_t> Guide::from(const sim::Box& spots) const {
    return toGoal_ ? toGoal_->from(spots) : std::nullopt;
}

double Guide::distanceFrom(const sim::Box& box) const {
    const sim::Box least = sim::Box::around(box.centreX(), box.centreY(), size_);
    return static_cast<double>(from({least.left, least.top, 1, 1}).value_or(kNoWay));
}

double Guide::distanceFromOver(const sim::Box& box) const {
    return static_cast<double>(from(spotsOver(box, size_)).value_or(kNoWay));
}

std::int64_t Guide::distanceFromStart() const {
    return from(start_).value_or(0);
}

} // namespace wallsnap
