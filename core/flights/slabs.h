#pragma once

#include "pieces.h"
#include "progress.h"

#include <array>
#include <optional>
#include <span>
#include <vector>

namespace wallsnap {

/// The spots that no piece blocks, as upright strips that reach from a ceiling to a floor.
class Slabs {
public:
    using Index = std::uint32_t;

    /// The part of a piece that lies in a slab, across all its width.
    struct Pad {
        sim::Subpixels top = 0;
        sim::Subpixels bottom = 0; ///< The last spot, as for a slab.
        Use use = Use::Floor;
        std::uint32_t owner = 0;

        auto operator<=>(const Pad&) const = default; // NOLINT(modernize-use-nullptr): it sees the implied `< 0`
    };

    struct Slab {
        sim::Subpixels left = 0;
        sim::Subpixels right = 0; ///< Just outside.
        sim::Subpixels top = 0;
        sim::Subpixels bottom = 0; ///< The last spot.
        bool isUnderACorner = false;
        Index firstPad = 0;
        Index endPad = 0;
        std::array<std::vector<Index>, 2> neighbours = {}; ///< On the left and on the right.
    };

    /// Within `range`. None is wider than `grain`, or crosses a multiple of it. With too many, it is left empty.
    Slabs(std::vector<Piece> pieces, const sim::Box& range, sim::Subpixels grain, Progress* progress);

    [[nodiscard]] const std::vector<Slab>& all() const { return slabs_; }
    [[nodiscard]] const Slab& operator[](Index slab) const { return slabs_[slab]; }
    [[nodiscard]] const std::vector<Pad>& pads() const { return pads_; }
    [[nodiscard]] std::optional<Index> at(sim::Subpixels x, sim::Subpixels y) const;
    /// No pads lie there but those of danger.
    [[nodiscard]] bool isInHarm(sim::Subpixels x, sim::Subpixels y) const;

private:
    struct Strip {
        sim::Subpixels top = 0;
        sim::Subpixels bottom = 0;
        bool isUnderACorner = false;
        std::vector<Pad> pads = {};
    };

    [[nodiscard]] std::vector<Strip> stripsAmong(const std::vector<const Piece*>& pieces) const;
    /// Returns the slabs that reach `right`.
    [[nodiscard]] std::vector<Index> addColumn(sim::Subpixels left, sim::Subpixels right,
                                               const std::vector<Strip>& strips, const std::vector<Index>& before);

    sim::Box range_;
    sim::Subpixels grain_;
    std::vector<Slab> slabs_; ///< From left to right, by where they begin.
    std::vector<Pad> pads_;
    std::vector<sim::Box> harm_;
};

} // namespace wallsnap
