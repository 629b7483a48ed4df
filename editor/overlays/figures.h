#pragma once

#include "camera.h"
#include "kinds.h"

#include <QPainter>

#include <map>

namespace wallsnap {

/// Draws characters and goals that wear no tile. Each look is drawn once and then copied, so a crowd is cheap.
class Figures {
public:
    void paint(QPainter& painter, const Camera& camera, const Kind& kind, const Rect& box, sim::Direction facing,
               bool inWall);

private:
    std::map<std::tuple<const Kind*, sim::Direction, bool, int, int>, QImage> looks_;
};

} // namespace wallsnap
