#include "slabs.h"

#include <algorithm>

namespace wallsnap {

Slabs::Slabs(std::vector<Piece> pieces, const sim::Box& range, sim::Subpixels grain, Progress* progress)
    : range_(range), grain_(grain) {
    constexpr std::int64_t kMostWork = 40'000'000;
    constexpr std::size_t kMostSlabs = 1'000'000;
    std::vector<sim::Subpixels> xs{range.right()};
    for (sim::Subpixels x = range.left; x < range.right(); x += grain)
        xs.push_back(x);
    for (const Piece& piece : pieces)
        for (const sim::Subpixels x : {piece.spots.left, piece.spots.right()})
            if (x > range.left && x < range.right())
                xs.push_back(x);
    for (const Piece& piece : pieces)
        if (piece.use == Use::Harm)
            harm_.push_back(piece.spots);
    std::ranges::sort(xs);
    xs.erase(std::unique(xs.begin(), xs.end()), xs.end());
    std::ranges::sort(pieces, {}, [](const Piece& piece) { return piece.spots.left; });

    std::vector<const Piece*> present; // From the top.
    std::vector<Index> column;
    std::int64_t work = 0;
    auto next = pieces.begin();
    for (std::size_t i = 0; i + 1 < xs.size(); ++i) {
        report(progress, 0);
        for (; next != pieces.end() && next->spots.left <= xs[i]; ++next)
            present.insert(std::ranges::upper_bound(present, next->spots.top, {},
                                                    [](const Piece* each) { return each->spots.top; }),
                           &*next);
        std::erase_if(present, [x = xs[i]](const Piece* piece) { return piece->spots.right() <= x; });
        column = addColumn(xs[i], xs[i + 1], stripsAmong(present), column);
        work += std::ssize(present);
        if (work > kMostWork || slabs_.size() > kMostSlabs) {
            slabs_.clear();
            pads_.clear();
            return;
        }
    }
}

std::vector<Slabs::Strip> Slabs::stripsAmong(const std::vector<const Piece*>& pieces) const {
    std::vector<Strip> strips;
    std::vector<sim::Box> harm;
    sim::Subpixels free = range_.top;
    for (const Piece* piece : pieces) {
        if (piece->use == Use::Harm)
            harm.push_back(piece->spots);
        if (piece->use != Use::Block)
            continue;
        if (const sim::Subpixels end = std::min(piece->spots.top, range_.bottom()); end > free)
            strips.push_back({free, end - 1});
        free = std::max(free, piece->spots.bottom());
    }
    if (free < range_.bottom())
        strips.push_back({free, range_.bottom() - 1});

    for (const Piece* piece : pieces) {
        const sim::Box& spots = piece->spots;
        for (auto strip = std::ranges::lower_bound(strips, spots.top, {}, &Strip::bottom);
             piece->use > Use::Harm && strip != strips.end() && strip->top < spots.bottom(); ++strip) {
            const Pad pad{std::max(spots.top, strip->top), std::min(spots.bottom() - 1, strip->bottom), piece->use,
                          piece->owner};
            const auto holdsIt = [&pad](const sim::Box& each) {
                return each.top <= pad.top && each.bottom() > pad.bottom;
            };
            if (piece->use == Use::Corner)
                strip->isUnderACorner = strip->isUnderACorner || pad.top == strip->top;
            else if (piece->use == Use::Danger || std::ranges::none_of(harm, holdsIt))
                strip->pads.push_back(pad);
        }
    }
    for (Strip& strip : strips) {
        std::ranges::sort(strip.pads);
        strip.pads.erase(std::unique(strip.pads.begin(), strip.pads.end()), strip.pads.end());
    }
    return strips;
}

std::vector<Slabs::Index> Slabs::addColumn(sim::Subpixels left, sim::Subpixels right, const std::vector<Strip>& strips,
                                           const std::vector<Index>& before) {
    std::vector<Index> column;
    auto first = before.begin();
    for (const Strip& strip : strips) {
        while (first != before.end() && slabs_[*first].bottom < strip.top)
            ++first;
        if (first != before.end() && (left - range_.left) % grain_ != 0) {
            if (Slab& old = slabs_[*first];
                old.top == strip.top && old.bottom == strip.bottom && old.isUnderACorner == strip.isUnderACorner &&
                std::ranges::equal(std::span(pads_).subspan(old.firstPad, old.endPad - old.firstPad), strip.pads)) {
                old.right = right;
                column.push_back(*first);
                continue;
            }
        }
        const auto index = static_cast<Index>(slabs_.size());
        slabs_.push_back({left, right, strip.top, strip.bottom, strip.isUnderACorner, static_cast<Index>(pads_.size()),
                          static_cast<Index>(pads_.size() + strip.pads.size())});
        pads_.insert(pads_.end(), strip.pads.begin(), strip.pads.end());
        for (auto other = first; other != before.end() && slabs_[*other].top <= strip.bottom; ++other) {
            slabs_[index].neighbours[0].push_back(*other);
            slabs_[*other].neighbours[1].push_back(index);
        }
        column.push_back(index);
    }
    return column;
}

bool Slabs::isInHarm(sim::Subpixels x, sim::Subpixels y) const {
    return std::ranges::any_of(harm_, [x, y](const sim::Box& spots) { return spots.overlaps({x, y, 1, 1}); });
}

std::optional<Slabs::Index> Slabs::at(sim::Subpixels x, sim::Subpixels y) const {
    const sim::Subpixels least = x - (x - range_.left) % grain_;
    for (auto each = std::ranges::upper_bound(slabs_, x, {}, &Slab::left);
         each != slabs_.begin() && (--each)->left >= least;)
        if (x < each->right && y >= each->top && y <= each->bottom)
            return static_cast<Index>(each - slabs_.begin());
    return std::nullopt;
}

} // namespace wallsnap
