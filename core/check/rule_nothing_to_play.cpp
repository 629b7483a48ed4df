#include "rules.h"

#include "object_edits.h"

namespace wallsnap {

void findNothingToPlay(const Evidence& evidence, Problems& problems) {
    if (!evidence.cast.hasPlayer() && evidence.home == evidence.map) {
        Problem& problem = problems.emplace_back(Problem{
            Code::NoHero, "There is no hero or paddle to play. Place one, or give an object the type \"hero\"."});
        const Rect middle = newCharacterBox(evidence.level, kindNamed("hero"), evidence.level.pixelBounds().centre());
        const sim::Box box{toSubpixels(middle.x), toSubpixels(middle.y), toSubpixels(middle.width),
                           toSubpixels(middle.height)};
        if (const std::optional<sim::Box> free = nearestFreePlace(evidence.terrain.walls(), box))
            problem.fixes.push_back({"Add a hero", [place = toRect(*free)](Level& level) {
                                         addCharacter(level, kindNamed("hero"), place);
                                     }});
    }
    if (!evidence.hasWalls() && std::ranges::none_of(problems, &Problem::hidesMeaning))
        problems.push_back({Code::NoWalls, "No cell is blocked. Paint walls, or mark the solid layers or tiles."});
}

} // namespace wallsnap
