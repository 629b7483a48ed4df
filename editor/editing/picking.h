#pragma once

#include "workbench.h"

namespace wallsnap {

/// The rectangle by which an object is moved and sized: a character's box, else its frame.
struct Grip {
    Rect rect; ///< In map pixels, before rotation.
    Point pivot;
    double rotationDegrees = 0;
    bool isCharacter = false;
    bool liesInSprite = false; ///< A box that can be placed within the tile that its character wears.

    /// The handle at `side`, whose parts are -1, 0 or 1.
    [[nodiscard]] Point handle(CellPos side) const;
    [[nodiscard]] bool isSizeable() const { return rect.width != 0 || rect.height != 0; }
};

[[nodiscard]] Grip gripOf(const Level& level, const Cast& cast, const PlacedObject& placed);
/// The topmost object at `point`, characters first. Hidden and locked ones are left alone.
[[nodiscard]] Key objectAt(const Document& document, Point point, double radius);
[[nodiscard]] std::vector<Key> objectsTouching(const Document& document, const Rect& area);

} // namespace wallsnap
