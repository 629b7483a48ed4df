#pragma once

#include "exact_outline.h"

#include <QImage>
#include <QString>

namespace wallsnap {

// The shapes that a tile gets with one click.

struct ReadyShape {
    QString id;
    QString text;
    Polygon corners; ///< From 0 to 1 across the tile.

    [[nodiscard]] Object fitting(const Rect& picture) const;
};

/// In rows of four: halves, quarters, slopes and gentle slopes. The whole tile comes last.
[[nodiscard]] std::vector<ReadyShape> readyShapes();
/// Round all that is at least half opaque.
[[nodiscard]] std::vector<Object> shapesFromAlpha(const QImage& picture);

} // namespace wallsnap
