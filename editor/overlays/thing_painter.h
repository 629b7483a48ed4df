#pragma once

#include "camera.h"
#include "run.h"

#include <QPainter>

#include <string>

namespace wallsnap {

/// Keys and gates of a kind share it. A kind that is the name of a colour gets that one.
[[nodiscard]] QRgb colourOfKeyKind(const std::string& kind);
[[nodiscard]] QRgb colourOf(const Thing& thing);
/// Its own picture, for one that wears no tile. `isActive` is for the checkpoint at which the hero would begin again.
void paintThing(QPainter& painter, const QRectF& box, const Thing& thing, bool isActive = true);
/// A surface that moves, so far from its start.
void paintMover(QPainter& painter, const Camera& camera, const Mover& mover, sim::Vertex offset);

/// While editing: all things at their starts. One that wears a tile gets a frame in its colour.
void paintThings(QPainter& painter, const Camera& camera, const Interpretation& meaning);
/// The way of each object that has a path. With a `clock`, those in `shown` also appear where they are by then.
void paintRails(QPainter& painter, const Camera& camera, const Cast& cast, const std::vector<Key>& shown,
                std::optional<int> clock);
/// Lives, coins and keys, at the top left. What a game does not have is left out.
void paintBelongings(QPainter& painter, const Run& run);

} // namespace wallsnap
