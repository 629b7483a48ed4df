#include <wallsnap/sim/rail.h>

#include "distance.h"

#include <algorithm>
#include <numeric>

namespace wallsnap::sim {

Rail::Rail(const Path& points, Manner manner, Subpixels speed) {
    Path lap;
    for (const Vertex point : points)
        if (const Vertex offset{point.x - points[0].x, point.y - points[0].y}; lap.empty() || lap.back() != offset)
            lap.push_back(offset);
    if (lap.size() < 2 || speed <= 0)
        return;
    corners_ = lap;
    if (manner == Manner::ToAndFro)
        corners_.insert(corners_.end(), lap.rbegin() + 1, lap.rend());
    else if (lap.back() != lap.front())
        corners_.push_back(lap.front());
    distances_.push_back(0);
    for (std::size_t i = 1; i < corners_.size(); ++i)
        distances_.push_back(distances_.back() + rootOf(squareOf(std::int64_t{corners_[i].x} - corners_[i - 1].x,
                                                                 std::int64_t{corners_[i].y} - corners_[i - 1].y)));
    const auto [left, right] = std::ranges::minmax(lap, {}, &Vertex::x);
    const auto [top, bottom] = std::ranges::minmax(lap, {}, &Vertex::y);
    range_ = {left.x, top.y, right.x - left.x, bottom.y - top.y};
    speed_ = speed;
}

Vertex Rail::offsetAt(std::int32_t clock) const {
    if (!moves())
        return {};
    const std::int64_t way = std::int64_t{speed_} * std::max(clock, 0) % distances_.back();
    const auto next = static_cast<std::size_t>(std::ranges::upper_bound(distances_, way) - distances_.begin());
    const auto between = [&](Subpixels from, Subpixels to) {
        return static_cast<Subpixels>(from + (std::int64_t{to} - from) * (way - distances_[next - 1]) /
                                                 (distances_[next] - distances_[next - 1]));
    };
    return {between(corners_[next - 1].x, corners_[next].x), between(corners_[next - 1].y, corners_[next].y)};
}

std::int64_t Rail::period() const {
    return moves() ? distances_.back() / std::gcd(distances_.back(), std::int64_t{speed_}) : 1;
}

Box Rail::rangeOf(const Box& box) const {
    return {box.left + range_.left, box.top + range_.top, box.width + range_.width, box.height + range_.height};
}

} // namespace wallsnap::sim
