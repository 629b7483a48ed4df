#pragma once

#include "suite.h"

// Shapes worked out the slow way, in exact fractions, to test the quick way against.
namespace wallsnap::test {

[[nodiscard]] bool plainlyCrosses(const sim::Edge& edge, const sim::Box& box);
[[nodiscard]] bool plainlyOverlaps(const sim::Shape& shape, const sim::Box& box);
[[nodiscard]] bool isPlainlyClear(const sim::Space& space, const sim::Box& box);

/// Of any sort, slivers and crossed polygons too, within `frame`. Its corners lie on multiples of `pitch` from there.
[[nodiscard]] sim::Shape randomShape(Dice& dice, const sim::Box& frame, sim::Subpixels pitch);
/// Corners in pixels.
[[nodiscard]] sim::Path pathOf(const std::vector<Point>& points);
void addShapes(sim::Space& space, const std::vector<sim::Form>& forms);

} // namespace wallsnap::test
