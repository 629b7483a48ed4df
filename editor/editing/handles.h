#pragma once

#include "picking.h"
#include "workbench.h"

namespace wallsnap {

// What can be pulled on the one selected object. `screenPx` is how many map pixels a pixel of the screen spans.

struct Handle {
    enum class Role : std::uint8_t {
        Side,     ///< Sizes it.
        Point,    ///< Of a polygon or a polyline.
        NewPoint, ///< In the middle of an edge.
        Turn,
        Box ///< Moves a character's box within its sprite.
    };

    Role role = Role::Side;
    Point at;
    CellPos side = {};     ///< Of the grip, for `Side` and for the foot of a stalk.
    std::size_t index = 0; ///< Of the point, or the one that a new point will have.
};

/// The grip as it is drawn. That of a polygon stands off, so that its handles are not taken for the points.
[[nodiscard]] Grip frameAround(Grip grip, const Object& object, double screenPx);
/// Null unless one object is selected, and may be changed.
[[nodiscard]] std::optional<PlacedObject> handledObject(const Workbench& bench);
[[nodiscard]] std::vector<Handle> handlesOf(const Workbench& bench, double screenPx);
/// The one that a press at `point` takes.
[[nodiscard]] std::optional<Handle> handleAt(const Workbench& bench, Point point, double screenPx);

/// How near, on the screen, counts as on a handle or a line.
inline constexpr double kGrabPx = 6;

} // namespace wallsnap
