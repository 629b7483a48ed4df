#include "terrain_commands.h"

namespace wallsnap {

std::optional<Terrain> chosenTerrain(const Workbench& bench) {
    const std::vector<Terrain> terrains = terrainsOf(bench.level());
    if (terrains.empty())
        return std::nullopt;
    const std::optional<Terrain>& own = bench.kit().terrain;
    if (!own)
        return terrains.front();
    auto found = std::ranges::find_if(terrains, [&own](const Terrain& each) {
        return each.tileset->lineage == own->tileset->lineage && each.fullName() == own->fullName();
    });
    found = found != terrains.end() ? found : std::ranges::find(terrains, own->fullName(), &Terrain::fullName);
    return found != terrains.end() ? *found : terrains.front();
}

void dressWallsWith(Workbench& bench, const Dressing& dressing) {
    bench.applyLarge(QObject::tr("Dress Walls"), [&dressing](Level& level, Progress*) { dressWalls(level, dressing); });
    showDressedWalls(bench);
}

void dressWithChosenTerrain(Workbench& bench) {
    const std::optional<Terrain> terrain = chosenTerrain(bench);
    const std::optional<Dressing> before = dressingOf(bench.level());
    if (terrain)
        dressWallsWith(bench,
                       {*terrain, before && before->wall.isInTheSetOf(*terrain) && before->floor != terrain->colour
                                      ? before->floor
                                      : std::uint8_t{0}});
}

void showDressedWalls(Workbench& bench) {
    bench.toolbox().setInk(&kindNamed("wall"));
    bool hasBreakables = false;
    forEachRun(bench.meaning().rounded(), sim::Cell::Breakable,
               [&hasBreakables](const CellRect&) { hasBreakables = true; });
    emit bench.wallsDressed(hasBreakables);
}

} // namespace wallsnap
