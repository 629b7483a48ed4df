#include "distances.h"

#include <queue>

namespace wallsnap {
namespace {

Spot nearestIn(const sim::Box& box, Spot to) {
    return {std::clamp(to.x, box.left, box.right() - 1), std::clamp(to.y, box.top, box.bottom() - 1)};
}

/// The spots of `box` that are nearest to `to`.
sim::Box nearestIn(const sim::Box& box, const sim::Box& to) {
    return boxSpanning(nearestIn(box, Spot{to.left, to.top}), nearestIn(box, Spot{to.right() - 1, to.bottom() - 1}));
}

std::int64_t stepsBetween(const sim::Box& a, const sim::Box& b) {
    return std::int64_t{std::max({0, a.left - b.right() + 1, b.left - a.right() + 1})} +
           std::max({0, a.top - b.bottom() + 1, b.top - a.bottom() + 1});
}

/// From the spot of `a` that is furthest from `b`.
std::int64_t mostStepsBetween(const sim::Box& a, const sim::Box& b) {
    return std::int64_t{std::max({0, b.left - a.left, a.right() - b.right()})} +
           std::max({0, b.top - a.top, a.bottom() - b.bottom()});
}

} // namespace

Distances::Distances(const Area& area, const sim::Box& target) : area_(area), firstExits_(area.pieceCount(), kNone) {
    using Offer = std::pair<Exit, Area::Piece>;
    const auto isFurther = [](const Offer& a, const Offer& b) { return a.first.distance > b.first.distance; };
    std::priority_queue<Offer, std::vector<Offer>, decltype(isFurther)> offers(isFurther);
    area.forEachPieceIn(target,
                        [&](Area::Piece piece) { offers.emplace(Exit{nearestIn(area.boxOf(piece), target)}, piece); });
    while (!offers.empty()) {
        const Area::Piece piece = offers.top().second;
        Exit exit = offers.top().first;
        offers.pop();
        if (!needs(piece, exit))
            continue;
        exit.sibling = firstExits_[piece.index];
        firstExits_[piece.index] = static_cast<std::uint32_t>(exits_.size());
        exits_.push_back(exit);
        area.forEachNeighbour(piece, [&](Area::Piece next) {
            const sim::Box spots = nearestIn(nearestIn(area.boxOf(next), area.boxOf(piece)), exit.spots);
            const Exit offer{spots, exit.distance + stepsBetween(spots, exit.spots), firstExits_[piece.index]};
            if (needs(next, offer))
                offers.emplace(offer, next);
        });
    }
}

bool Distances::needs(Area::Piece piece, const Exit& exit) const {
    constexpr int kMostExits = 8;
    int count = 0;
    for (std::uint32_t i = firstExits_[piece.index]; i != kNone; i = exits_[i].sibling)
        if (++count == kMostExits ||
            exits_[i].distance + mostStepsBetween(exit.spots, exits_[i].spots) <= exit.distance)
            return false;
    return true;
}

Distances::Nearest Distances::nearestTo(const sim::Box& spots) const {
    Nearest best;
    area_.forEachPieceIn(spots, [&](Area::Piece piece) {
        const sim::Box inside = nearestIn(area_.boxOf(piece), spots);
        for (std::uint32_t i = firstExits_[piece.index]; i != kNone; i = exits_[i].sibling)
            if (const std::int64_t distance = exits_[i].distance + stepsBetween(inside, exits_[i].spots);
                best.exit == kNone || distance < best.distance)
                best = {distance, i, inside};
    });
    return best;
}

std::optional<std::int64_t> Distances::from(const sim::Box& spots) const {
    const Nearest nearest = nearestTo(spots);
    return nearest.exit != kNone ? std::optional(nearest.distance) : std::nullopt;
}

std::vector<Spot> Distances::wayFrom(const sim::Box& spots) const {
    const Nearest nearest = nearestTo(spots);
    std::vector<Spot> way;
    for (std::uint32_t i = nearest.exit; i != kNone; i = exits_[i].onward) {
        const sim::Box& exit = exits_[i].spots;
        if (way.empty())
            way.push_back(nearestIn(nearest.spots, Spot{exit.left, exit.top}));
        else // The step into this piece.
            way.push_back({way.back().x, way.back().y + (exit.top > way.back().y ? 1 : -1)});
        way.push_back(nearestIn(exit, way.back()));
    }
    return way;
}

} // namespace wallsnap
