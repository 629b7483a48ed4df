#pragma once

#include <wallsnap/sim/geometry.h>

#include <array>
#include <span>
#include <vector>

namespace wallsnap::sim {

struct Vertex {
    Subpixels x = 0;
    Subpixels y = 0;

    [[nodiscard]] constexpr Vertex operator+(Vertex other) const { return {x + other.x, y + other.y}; }
    auto operator<=>(const Vertex&) const = default;
};

struct Edge {
    Vertex from;
    Vertex to;

    [[nodiscard]] constexpr Edge moved(Vertex by) const { return {from + by, to + by}; }
    [[nodiscard]] constexpr bool isSlanted() const { return from.x != to.x && from.y != to.y; }
    auto operator<=>(const Edge&) const = default;
};

using Path = std::vector<Vertex>;

/// The corners of a rectangle. One with no width or no height is a line.
[[nodiscard]] Path rectangleIn(const Box& frame);
/// Corners on the curve, so close that no side strays more than 1/5 px from it.
[[nodiscard]] Path ellipseIn(const Box& frame);
/// The same for a rectangle whose short sides are half circles.
[[nodiscard]] Path capsuleIn(const Box& frame);

/// The outline of a wall, which any number of walls may share. It never changes.
class Form {
public:
    /// All that an odd number of the rings go round, and the rings themselves. They may be concave, and may cross.
    [[nodiscard]] static Form area(std::span<const Path> rings);
    [[nodiscard]] static Form area(const Path& ring) { return area({&ring, 1}); }
    /// Lines with no thickness.
    [[nodiscard]] static Form lines(std::span<const Path> paths);
    [[nodiscard]] static Form lines(const Path& path) { return lines({&path, 1}); }

    /// The same form with bounds that also hold `box`, so that a piece of a shape is filed where the whole one was.
    [[nodiscard]] Form spanning(const Box& box) const;

    [[nodiscard]] bool isFilled() const { return isFilled_; }
    /// In the order of the paths. None has a length of zero, so a form of single points has none and stops nothing.
    [[nodiscard]] std::span<const Edge> edges() const { return edges_; }
    /// Its width or height may be zero.
    [[nodiscard]] const Box& bounds() const { return bounds_; }
    /// Touching is not overlapping.
    [[nodiscard]] bool overlaps(const Box& box) const;

    /// Its paths. A ring's first corner is not repeated.
    [[nodiscard]] std::vector<Path> paths() const;
    /// What it takes up between two heights, from left to right. A box from `top` to `bottom` overlaps the form exactly
    /// if it overlaps one of these, whose width may be zero.
    [[nodiscard]] std::vector<Box> slice(Subpixels top, Subpixels bottom) const;

    /// What a box meets that moves this way, if the form is convex; else empty. Its `y` runs across the way and rises,
    /// and its `x` runs along the way, so that the box meets the least `x` first.
    struct Face {
        Path corners;
        Subpixels apex = 0; ///< A `y` at which `x` is least.
    };
    [[nodiscard]] const Face& faceFor(Direction way) const { return faces_[static_cast<std::size_t>(way)]; }

    /// Tries at least the edges that pass through `box`, until `test` is true. The cost follows the edges that are
    /// near.
    template <typename Test>
    [[nodiscard]] bool anyEdgeNear(const Box& box, const Test& test) const {
        return anyEdgeOf(0, edges_, box, test);
    }
    [[nodiscard]] bool operator==(const Form& other) const {
        return isFilled_ == other.isFilled_ && bounds_ == other.bounds_ && edges_ == other.edges_;
    }

private:
    static constexpr std::size_t kEdgesInALeaf = 6;

    Form(std::span<const Path> paths, bool isFilled);
    Box measure(std::size_t node, std::span<const Edge> edges);

    template <typename Test>
    [[nodiscard]] bool anyEdgeOf(std::size_t node, std::span<const Edge> edges, const Box& box,
                                 const Test& test) const {
        if (edges.size() > kEdgesInALeaf) {
            const std::size_t half = edges.size() / 2;
            return (halves_[2 * node].overlaps(box) && anyEdgeOf(2 * node + 1, edges.first(half), box, test)) ||
                   (halves_[2 * node + 1].overlaps(box) && anyEdgeOf(2 * node + 2, edges.subspan(half), box, test));
        }
        bool found = false;
        for (auto edge = edges.begin(); edge != edges.end() && !found; ++edge)
            found = test(*edge);
        return found;
    }

    std::vector<Edge> edges_;
    std::vector<Box> halves_; ///< A binary tree over the edges: the bounds of node n's halves are at 2n and 2n + 1.
    std::array<Face, 4> faces_;
    Box bounds_;
    bool isFilled_ = false;
};

} // namespace wallsnap::sim
