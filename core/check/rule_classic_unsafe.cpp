#include "rules.h"

#include "layer_edits.h"

namespace wallsnap {

void findClassicUnsafe(const Evidence& evidence, Problems& problems) {
    const sim::Scene& scene = evidence.cast.scene;
    const Fix useSwept{"Use the swept stepper", [](Level& level) {
                           editMap(level, [](Node& map) {
                               setProperty(map, {"wallsnap.stepper", "string", nameOf(sim::Stepper::Swept)});
                           });
                       }};
    for (std::size_t i = 0; scene.stepper == sim::Stepper::Classic && i < scene.characters.size(); ++i) {
        const sim::Character& character = scene.characters[i];
        if ((character.role != sim::Role::Hero && character.role != sim::Role::Patrol) ||
            isInSafeRange(evidence.terrain.shape(), character))
            continue;
        const sim::Grid grid = evidence.terrain.grid();
        std::string why = "has edges or a speed that are not whole pixels, so it can sink into walls";
        for (const sim::Size size : character.gait.sizes)
            if (2 * character.gait.speed + size.width > 2 * std::int64_t{grid.cellWidth()} ||
                2 * character.gait.speed + size.height > 2 * std::int64_t{grid.cellHeight()})
                why = "is so fast that it can jump over walls or snap backwards";
        for (const sim::Size size : character.gait.sizes)
            if (size.width > grid.cellWidth() || size.height > grid.cellHeight())
                why = "is larger than a tile, so it can miss walls between its corners or snap backwards";
        problems.push_back(
            {Code::ClassicUnsafe,
             "Under the classic stepper, " + evidence.nameOfCharacter(i) + " " + why + ". Change that, or use swept.",
             evidence.cellOf(character.start),
             evidence.cast.keys[i],
             {useSwept}});
    }
}

} // namespace wallsnap
