#pragma once

#include "backdrop.h"
#include "camera.h"
#include "figures.h"
#include "run.h"

namespace wallsnap {

/// Draws the characters, things and movers of a run's frame over its backdrop, each as deep among the layers as its
/// object lies, and in a layer that is drawn from the top down, by where it stands now.
void paintBodies(QPainter& painter, const Camera& camera, const Backdrop& backdrop, const Run& run, LevelPainter& art,
                 Figures& figures);

/// The tile objects that a run moves or takes away, which the backdrop must leave out.
[[nodiscard]] std::vector<Key> wornTiles(const Level& level, const Cast& cast);

} // namespace wallsnap
