#include "rules.h"

#include "regions.h"

namespace wallsnap {

void findOpenEdge(const Evidence& evidence, Problems& problems) {
    const std::optional<std::size_t> hero = evidence.cast.first(sim::Role::Hero);
    if (!hero || evidence.cast.isPlatformer() ||
        !evidence.hasWalls()) // With no walls at all, that is the one thing to say.
        return;
    const sim::Character& character = evidence.cast.scene.characters[*hero];
    const sim::Grid grid = evidence.terrain.grid();
    const Area spots = spotsReached(Floor(evidence.terrain), character);
    const sim::Size size = leastSizeOf(character);
    const CellRect& map = evidence.level.extent;
    const sim::Box whole = wholeOf(grid.shape());
    // A thin wall may keep the hero from the edge, though not from the cell there.
    const Area rim =
        Area::of({spotsOver(whole, size)}) -
        Area::of({{whole.left + 1, whole.top + 1, whole.width - size.width - 1, whole.height - size.height - 1}});
    const Area atEdge = evidence.terrain.shapes().empty() ? spots : spots & rim;
    std::vector<sim::Box> warps;
    for (const Thing& thing : evidence.cast.things)
        if (thing.role == sim::ThingRole::Warp && thing.leadsOn)
            warps.push_back(thing.box);
    const Area exits = Area::of(std::move(warps));
    std::vector<CellPos> open;
    for (const CellRect& edge : hollowRectangle(map, 1))
        forEachCell(edge, [&](CellPos cell) {
            if (atEdge.overlaps(spotsOver(grid.boxOf(cell), size)) && !exits.overlaps(grid.boxOf(cell)))
                open.push_back(cell);
        });
    if (open.empty())
        return;
    problems.push_back({Code::OpenEdge,
                        "The hero can reach the map's edge at " + placeName(open.front()) +
                            ". Wallsnap stops it there, but a game may not. Close the edge, unless it is an exit.",
                        open.front(),
                        Key::None,
                        {{"Close the edge", [open](Level& level) { paintCells(level, open, kindNamed("wall")); }}}});
}

} // namespace wallsnap
