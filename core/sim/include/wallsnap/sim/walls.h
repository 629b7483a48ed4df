#pragma once

#include <wallsnap/sim/shapes.h>
#include <wallsnap/sim/walker.h>

// The steppers among cells and shapes. With no shapes, each function is the one for a `Grid`. None allocates.
namespace wallsnap::sim {

/// A view of cells and shapes that someone else owns. The shapes must have been made for the grid's `GridShape`.
class Walls {
public:
    Walls(const Grid& grid, const Shapes& shapes) : grid_(grid), shapes_(shapes.empty() ? nullptr : &shapes) {}
    Walls(const Grid& grid, Shapes&& shapes) = delete;
    explicit Walls(const Grid& grid) : grid_(grid) {}

    [[nodiscard]] const Grid& grid() const { return grid_; }
    [[nodiscard]] bool hasShapes() const { return shapes_ != nullptr; }
    /// Tries the shapes whose bounds `box` overlaps, some more than once, until `test` is true.
    template <typename Test>
    [[nodiscard]] bool anyShapeUnder(const Box& box, const Test& test) const {
        return hasShapes() && shapes_->anyUnder(box, grid_.cellsUnder(box), test);
    }
    /// One that `box` overlaps, or null.
    [[nodiscard]] const Shape* shapeIn(const Box& box) const;
    /// A cell in which `box` overlaps a wall, or the bounds of a shape that it overlaps.
    [[nodiscard]] std::optional<CellPos> firstWall(const Box& box) const;
    [[nodiscard]] bool isClear(const Box& box) const { return grid_.isClear(box) && shapeIn(box) == nullptr; }

private:
    Grid grid_;
    const Shapes* shapes_ = nullptr;
};

/// What stopped a box.
struct Contact {
    Edge edge;
    const Shape* shape = nullptr; ///< Null for the side of a cell.
    bool operator==(const Contact&) const = default;
};

/// A probe is not walkable if its corner of the box lies in a wall. `Classic` sees no shapes, here or below.
[[nodiscard]] Move stand(const Walls& walls, Stepper stepper, const Box& box);

/// Goes as far as it can, in whole subpixels, without coming to overlap a wall anywhere on the way. A shape that the
/// box overlaps does not hold it until it has left that shape. `hit` is the cell in which it touches the wall.
[[nodiscard]] Move sweep(const Walls& walls, const Box& box, Axis axis, Subpixels distance);

/// For a move of `sweep` among the same walls. Nothing unless it snapped. Where both stop the box, a cell comes first.
[[nodiscard]] std::optional<Contact> contactOf(const Walls& walls, const Move& move);

/// Corner assist also slides the box along a slanted edge, and lets it go on in the same tick.
[[nodiscard]] Walk walk(const Walls& walls, Stepper stepper, const Gait& gait, const Walker& walker, Heading heading);
[[nodiscard]] Walker advance(const Walls& walls, Stepper stepper, const Gait& gait, const Walker& walker,
                             Heading heading);
[[nodiscard]] Box resized(const Walls& walls, Stepper stepper, const Box& box, Size size);

} // namespace wallsnap::sim
