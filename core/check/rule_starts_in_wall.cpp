#include "rules.h"

#include "object_edits.h"

#include <wallsnap/sim/inner.h>

namespace wallsnap {

void findStartsInWalls(const Evidence& evidence, Problems& problems) {
    const sim::Walls walls = evidence.terrain.walls();
    const sim::State start = sim::start(evidence.cast.scene);
    for (std::size_t i = 0; i < start.bodies.size(); ++i) {
        const sim::Body& body = start.bodies[i];
        const std::optional<CellPos> wall =
            evidence.cast.scene.characters[i].role == sim::Role::Goal || evidence.cast.followsRail(i)
                ? std::nullopt
                : (evidence.cast.falls(i) ? firstWallFromTheSide(walls, body.box) : walls.firstWall(body.box));
        if (!wall)
            continue;
        const Key key = evidence.cast.keys[i];
        const bool outside = !evidence.level.extent.contains(*wall);
        Problem& problem = problems.emplace_back(
            Problem{Code::StartsInWall,
                    capitalised(evidence.nameOfCharacter(i)) +
                        (outside ? " starts outside the map, at " : " starts inside the wall at ") + placeName(*wall) +
                        (body.waiting ? ". Move the paddle that it rests on." : ". Move it, or open that cell."),
                    wall, key});
        if (const std::optional<sim::Box> free =
                body.waiting || isKeyOfCell(key) ? std::nullopt : nearestFreePlace(walls, body.box))
            problem.fixes.push_back({"Move it out of the wall",
                                     [key, by = toRect(*free).topLeft() - toRect(body.box).topLeft()](Level& level) {
                                         moveObjects(level, {key}, by);
                                     }});
    }
}

} // namespace wallsnap
