#pragma once

#include "exact_outline.h"

// Outlines as the simulation takes them, and what is worked out from those.
namespace wallsnap {

[[nodiscard]] inline sim::Vertex toVertex(Point point) {
    return {toSubpixels(point.x), toSubpixels(point.y)};
}

[[nodiscard]] inline Point toPoint(sim::Vertex corner) {
    return {toPixels(corner.x), toPixels(corner.y)};
}

/// Corners outside `range` are moved onto its edge.
[[nodiscard]] Shared<sim::Form> formOf(const Outline& outline, const std::optional<Rect>& range = std::nullopt);
/// Nothing unless it is an upright rectangle with an area.
[[nodiscard]] std::optional<sim::Box> rectangleOf(const sim::Form& form);
/// Nothing unless it is a block of whole cells.
[[nodiscard]] std::optional<CellRect> wholeCellsOf(const sim::Shape& shape, PixelSize cell);
/// What is left of a shape outside the cells of `holes` that are not walkable. It keeps its bounds, and may have no
/// edges.
[[nodiscard]] sim::Shape withoutCells(sim::Shape shape, const sim::Space& holes);
/// What lies of a form within `area`. A line on its right or bottom side lies outside.
[[nodiscard]] sim::Form partIn(const sim::Form& form, const Rect& area);
/// Whether the shapes together leave nothing of `box` free.
[[nodiscard]] bool isCoveredByShapes(const sim::Walls& walls, const sim::Box& box);

/// A line on the side of a hole goes too.
[[nodiscard]] sim::Form linesWithout(const sim::Form& form, const std::vector<sim::Box>& holes);

} // namespace wallsnap
