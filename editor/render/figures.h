#pragma once

#include "camera.h"

#include <wallsnap/sim/world.h>

#include <QPainter>

#include <map>

namespace wallsnap {

/// Draws characters and goals that wear no tile. Each look is drawn once and then copied, so a crowd is cheap.
class Figures {
public:
    void paint(QPainter& painter, const Camera& camera, sim::Role role, const Rect& box, sim::Direction facing,
               bool inWall);

private:
    std::map<std::tuple<sim::Role, sim::Direction, bool, int, int>, QImage> looks_;
};

} // namespace wallsnap
