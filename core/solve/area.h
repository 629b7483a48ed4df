#pragma once

#include "plane.h"

namespace wallsnap {

/// A point, in subpixels. For a box it is the top-left corner.
struct Spot {
    sim::Subpixels x = 0;
    sim::Subpixels y = 0;

    [[nodiscard]] constexpr sim::Box box(sim::Size size = {1, 1}) const { return {x, y, size.width, size.height}; }
    bool operator==(const Spot&) const = default;
};

[[nodiscard]] constexpr sim::Box grownBy(const sim::Box& box, sim::Subpixels by) {
    return {box.left - by, box.top - by, box.width + 2 * by, box.height + 2 * by};
}

[[nodiscard]] constexpr sim::Box roundBoth(const sim::Box& a, const sim::Box& b) {
    const sim::Subpixels left = std::min(a.left, b.left);
    const sim::Subpixels top = std::min(a.top, b.top);
    return {left, top, std::max(a.right(), b.right()) - left, std::max(a.bottom(), b.bottom()) - top};
}

/// With both in it.
[[nodiscard]] constexpr sim::Box boxSpanning(Spot a, Spot b) {
    const auto [left, right] = std::minmax(a.x, b.x);
    const auto [top, bottom] = std::minmax(a.y, b.y);
    return {left, top, right - left + 1, bottom - top + 1};
}

/// The spots at which a box of `size` overlaps `box`.
[[nodiscard]] constexpr sim::Box spotsOver(const sim::Box& box, sim::Size size) {
    return {box.left - size.width + 1, box.top - size.height + 1, box.width + size.width - 1,
            box.height + size.height - 1};
}

/// A set of spots, as horizontal bands of runs. It costs by its edges, however large it is.
class Area {
public:
    struct Run {
        sim::Subpixels left = 0;
        sim::Subpixels right = 0; ///< Just outside.
        bool operator==(const Run&) const = default;
    };
    using Runs = std::span<const Run>;
    /// One run of one band: a rectangle.
    struct Piece {
        std::uint32_t band = 0;
        std::uint32_t index = 0; ///< Below `pieceCount()`.
    };

    Area() = default;
    /// All that any of them covers.
    [[nodiscard]] static Area of(std::vector<sim::Box> boxes);
    /// The walkable cells.
    [[nodiscard]] static Area floorOf(const sim::Space& space);

    [[nodiscard]] bool overlaps(const sim::Box& box) const;
    [[nodiscard]] bool holds(Spot spot) const { return overlaps(spot.box()); }
    [[nodiscard]] Runs runsAt(sim::Subpixels y) const;

    /// Costs little more than the smaller of the two.
    [[nodiscard]] Area operator&(const Area& other) const;
    [[nodiscard]] Area operator|(const Area& other) const;
    [[nodiscard]] Area operator-(const Area& other) const;
    /// The spots at which a box of `size` lies wholly in this area.
    [[nodiscard]] Area eroded(sim::Size size) const;
    /// All that boxes of `size` cover from the spots of this area.
    [[nodiscard]] Area dilated(sim::Size size) const;
    /// The spots to which steps along the axes lead from one in `seeds`.
    [[nodiscard]] Area floodedFrom(const sim::Box& seeds) const;
    bool operator==(const Area&) const = default;

    [[nodiscard]] std::size_t pieceCount() const { return runs_.size(); }
    [[nodiscard]] sim::Box boxOf(Piece piece) const {
        const Run& run = runs_[piece.index];
        return {run.left, bands_[piece.band].top, run.right - run.left,
                bands_[piece.band].bottom - bands_[piece.band].top};
    }
    /// In reading order, until `test` is true.
    template <typename Test>
    void visitUntil(const Test& test) const {
        for (std::uint32_t band = 0; band < bands_.size(); ++band)
            if (anyInBand(band, {INT32_MIN, INT32_MAX}, test))
                return;
    }
    /// Those that overlap `box`, in reading order.
    template <typename Visit>
    void forEachPieceIn(const sim::Box& box, const Visit& visit) const {
        (void)anyPieceIn(box, [&visit](Piece piece) { return visit(piece), false; });
    }
    template <typename Test>
    [[nodiscard]] bool anyPieceIn(const sim::Box& box, const Test& test) const {
        for (std::uint32_t band = bandFrom(box.top); band < bands_.size() && bands_[band].top < box.bottom(); ++band)
            if (anyInBand(band, {box.left, box.right()}, test))
                return true;
        return false;
    }
    /// Those that touch `piece` from above or below.
    template <typename Visit>
    void forEachNeighbour(Piece piece, const Visit& visit) const {
        const auto each = [&visit](Piece other) { return visit(other), false; };
        if (piece.band > 0 && bands_[piece.band - 1].bottom == bands_[piece.band].top)
            (void)anyInBand(piece.band - 1, runs_[piece.index], each);
        if (piece.band + 1 < bands_.size() && bands_[piece.band + 1].top == bands_[piece.band].bottom)
            (void)anyInBand(piece.band + 1, runs_[piece.index], each);
    }

private:
    /// No band is empty, and two that touch differ.
    struct Band {
        sim::Subpixels top = 0;
        sim::Subpixels bottom = 0;
        std::uint32_t first = 0; ///< Its runs.
        std::uint32_t end = 0;
        bool operator==(const Band&) const = default;
    };
    /// Appends to its third argument what comes of two rows.
    using Merge = void (*)(Runs, Runs, std::vector<Run>&);

    template <typename Test>
    [[nodiscard]] bool anyInBand(std::uint32_t band, Run span, const Test& test) const {
        const Runs runs = runsOf(bands_[band]);
        for (auto run = std::ranges::upper_bound(runs, span.left, {}, &Run::right);
             run != runs.end() && run->left < span.right; ++run)
            if (test(Piece{band, bands_[band].first + static_cast<std::uint32_t>(run - runs.begin())}))
                return true;
        return false;
    }
    [[nodiscard]] Runs runsOf(const Band& band) const { return {runs_.data() + band.first, band.end - band.first}; }
    /// The first that ends below `y`.
    [[nodiscard]] std::uint32_t bandFrom(sim::Subpixels y) const {
        return static_cast<std::uint32_t>(std::ranges::upper_bound(bands_, y, {}, &Band::bottom) - bands_.begin());
    }
    /// Makes a band of the runs that were appended since the last.
    void closeBand(sim::Subpixels top, sim::Subpixels bottom);
    [[nodiscard]] Area merged(const Area& other, Merge merge) const;
    /// Row y of the result is what comes of the rows from y - `shift` on, `height` of them.
    [[nodiscard]] Area mergedOver(sim::Subpixels height, sim::Subpixels shift, Merge merge) const;
    [[nodiscard]] Area widenedBy(sim::Subpixels more) const;

    std::vector<Band> bands_;
    std::vector<Run> runs_;
};

} // namespace wallsnap
