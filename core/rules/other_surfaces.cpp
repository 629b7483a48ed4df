#include "collision.h"

#include "forms.h"
#include "tile_meaning.h"

#include <unordered_map>

namespace wallsnap {
namespace {

/// Calls `visit` with each shape of a surface that stands still in some cells, and with its direction.
template <typename Visit>
void forEachShapeOf(const Surveyor& given, Surface surface, const CellRect& within, const Visit& visit) {
    const auto& [level, rules, meanings] = given;
    if (meanings.edition == Edition::One || within.empty())
        return;
    const Reading reading = given.reading();
    const bool tilesMaySay = meanings.tileSurfaces.contains(surface);
    const auto maySay = [surface](const Candidate& each) {
        return each.rule->is == kindOf(surface)->name ||
               (each.rule->is.empty() && (!each.rule->set.empty() || !each.rule->from.empty()));
    };
    const int reach = tileReach(level);
    const Rect range = pixelsOf(CellRect{0, 0, 1, 1}.grown(reach), level.tileSize);
    for (const PlacedLayer& placed : flatten(level.layers)) {
        const Key layer = placed.layer->key;
        if (!tilesMaySay && meanings.surfaceOf(layer) != surface &&
            std::ranges::none_of(meanings.rulesOn(layer).candidates, maySay))
            continue;
        struct Known {
            std::vector<Shared<sim::Form>> forms;
            std::optional<sim::Direction> direction;
        };
        std::unordered_map<Gid, Known> known;
        const auto study = [&](Gid gid) {
            const TileMeaning tile = meaningOf(reading, given.meanings.rulesOn(layer), gid);
            Known found{{}, tile.direction ? tile.direction : given.meanings.directionOf(layer)};
            if (withoutFlags(gid) != 0 &&
                tile.surfaceOn(given.meanings.useOf(layer), given.meanings.surfaceOf(layer)) == surface)
                for (const Outline& outline : tile.shapes.empty() ? Outlines{tile.cell} : tile.shapes)
                    found.forms.push_back(formOf(outline, range));
            return found;
        };
        forEachTileIn(
            placed.layer->cells, cellsUnderMoved(within, Point{} - placed.offset, level.tileSize).grown(reach),
            [&](CellPos cell, Gid gid) {
                const auto [entry, isNew] = known.try_emplace(gid);
                if (isNew)
                    entry->second = study(gid);
                for (const Shared<sim::Form>& form : entry->second.forms)
                    visit(sim::Shape{form,
                                     toVertex(pixelsOf({cell.col, cell.row, 1, 1}, given.level.tileSize).topLeft() +
                                              placed.offset),
                                     static_cast<std::uint32_t>(layer)},
                          entry->second.direction);
            });
    }
    for (const WallObject& each : meanings.otherSurfaces)
        if (each.surface == surface && each.bounds.touches(pixelsOf(within, level.tileSize)))
            for (const Outline& outline : each.outlines)
                visit(sim::Shape{formOf(outline), {}, static_cast<std::uint32_t>(each.object->key)}, each.direction);
}

} // namespace

std::optional<sim::Space> Surveyor::areaOf(Surface surface, const CellRect& within) const {
    std::optional<sim::Space> space;
    std::vector<sim::Shape> shapes;
    forEachShapeOf(*this, surface, within, [&](sim::Shape shape, std::optional<sim::Direction>) {
        if (!space)
            space.emplace(gridOf(level, within));
        if (const std::optional<CellRect> cells = wholeCellsOf(shape, level.tileSize))
            forEachCell(cells->intersected(within), [&space](CellPos cell) { space->set(cell, sim::Cell::Blocked); });
        else
            shapes.push_back(std::move(shape));
    });
    if (space)
        space->shapes() = sim::Shapes(space->shape(), std::move(shapes));
    return space;
}

std::array<sim::Shapes, 4> Surveyor::ledgesIn(const CellRect& within) const {
    std::array<std::vector<sim::Shape>, 4> shapes;
    forEachShapeOf(*this, Surface::OneWay, within,
                   [&shapes](sim::Shape shape, std::optional<sim::Direction> direction) {
                       if (direction)
                           shapes[static_cast<std::size_t>(*direction)].push_back(std::move(shape));
                   });
    std::array<sim::Shapes, 4> ledges;
    std::ranges::transform(shapes, ledges.begin(), [&](std::vector<sim::Shape>& own) {
        return sim::Shapes(gridOf(level, within), std::move(own));
    });
    return ledges;
}

sim::Shapes Surveyor::laddersIn(const CellRect& within) const {
    std::vector<sim::Shape> shapes;
    forEachShapeOf(*this, Surface::Ladder, meanings.movement == Movement::Platformer ? within : CellRect{},
                   [&shapes](sim::Shape shape, std::optional<sim::Direction>) { shapes.push_back(std::move(shape)); });
    return sim::Shapes(gridOf(level, within), std::move(shapes));
}

} // namespace wallsnap
