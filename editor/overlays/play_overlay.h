#pragma once

#include "body_painter.h"
#include "figures.h"
#include "level_painter.h"
#include "run.h"

namespace wallsnap {

struct PlayLook {
    std::optional<std::size_t> watched; ///< The body whose probes are shown.
    bool probes = true;
    bool trail = true;
    bool ghost = false;
    bool linger = true; ///< Snaps of the last moments fade out. Without, only the present tick's are shown.
};

/// Draws the present frame of a run: its characters, and what its tick saw. It works nothing out for itself.
void paintRun(QPainter& painter, const Camera& camera, const Backdrop& backdrop, const Run& run, const PlayLook& look,
              LevelPainter& art, Figures& figures);

} // namespace wallsnap
