#pragma once

#include "area.h"

namespace wallsnap {

/// Where boxes fit among the walls of a space, which must outlive it.
///
/// Along a slanted edge it may count a spot that lies within a small step of fitting, and it never leaves one out. So
/// what a flood over its spots does not reach, no box does. The step is as fine as `mostPieces` allows.
class Floor {
public:
    static constexpr std::int64_t kUsualPieces = 200'000;

    explicit Floor(const sim::Space& space, std::int64_t mostPieces = kUsualPieces);

    [[nodiscard]] const sim::Walls& walls() const { return walls_; }
    [[nodiscard]] const sim::Grid& grid() const { return walls_.grid(); }
    /// The walkable cells, whatever shapes lie in them.
    [[nodiscard]] const Area& cells() const { return cells_; }
    /// Those less the shapes, roughly. For showing, not for proofs.
    [[nodiscard]] Area open() const;
    [[nodiscard]] Area spotsFor(sim::Size size) const;

private:
    [[nodiscard]] sim::Subpixels stepFor(sim::Subpixels height) const;
    /// Adds up what `boxesOf` gives for each form, once for each way in which it lies on a lattice of `step`.
    template <typename BoxesOf>
    [[nodiscard]] Area overShapes(sim::Subpixels step, const BoxesOf& boxesOf) const;

    sim::Walls walls_;
    Area cells_;
    std::vector<const sim::Shape*> shapes_;
    std::int64_t mostPieces_;
};

} // namespace wallsnap
