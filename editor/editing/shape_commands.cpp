#include "shape_commands.h"

#include "layer_edits.h"
#include "object_copies.h"
#include "selection_commands.h"
#include "shape_objects.h"
#include "wall_objects.h"

#include <set>

namespace wallsnap {
namespace {

/// The current layer if it can take them, else the one with the most wall objects, else a new one.
Key layerForWalls(Level& level, const Workbench& bench) {
    const Meanings meanings = meaningsOf(level, *bench.meaning().rules());
    std::map<Key, int> counts;
    for (const WallObject& wall : meanings.walls)
        counts[wall.layer] += wall.object->gid == 0 ? 1 : 0;
    std::pair<int, Key> best{0, Key::None};
    for (const PlacedLayer& placed : flatten(level.layers)) {
        const Key key = placed.layer->key;
        if (placed.layer->kind != LayerKind::Objects || placed.locked || meanings.useOf(key) == LayerUse::Exempt ||
            meanings.surfaceOf(key) != Surface::None)
            continue;
        if (key == bench.currentLayer())
            return key;
        if (const int count = counts[key] + (meanings.useOf(key) == LayerUse::Solid ? 1 : 0); count > best.first)
            best = {count, key};
    }
    return best.first > 0 ? best.second : addLayer(level, LayerKind::Objects, freeLayerName(level, "Shapes"));
}

/// Those that are nothing yet get the name, type and properties by which the game knows its walls.
void makeWalls(Level& level, const Workbench& bench, const std::vector<Key>& keys) {
    if (const std::optional<Material> material = bench.materialFor(kindNamed("wall")); material && material->model)
        likenToModel(level, keys, *material->model);
    setWalls(level, keys, true, *bench.meaning().rules());
}

/// The selected objects that are walls, or those that are none.
std::vector<PlacedObject> selectedWhoseWallIs(const Workbench& bench, bool isWall) {
    const std::set<Key> selected(bench.selectedObjects().begin(), bench.selectedObjects().end());
    const std::set<Key> walls = bench.meaning().meanings().wallKeys();
    std::vector<PlacedObject> objects = allObjects(bench.level());
    std::erase_if(objects, [&](const PlacedObject& placed) {
        return !selected.contains(placed.object->key) || walls.contains(placed.object->key) != isWall;
    });
    return objects;
}

} // namespace

Key addDrawnShape(Level& level, const Workbench& bench, const Object& shape) {
    const Key layer = bench.kit().drawsWalls ? layerForWalls(level, bench) : layerForObjects(level, bench);
    const Point offset = level.placed(layer).value_or(PlacedLayer{}).offset;
    const std::vector<Key> keys = addObjects(level, layer, {share(movedObject(shape, Point{} - offset))});
    if (bench.kit().drawsWalls)
        makeWalls(level, bench, keys);
    if (bench.afterDrawing)
        bench.afterDrawing(level);
    return keys.front();
}

bool selectionIsWalls(const Workbench& bench) {
    return !bench.selectedObjects().empty() && !selectedWhoseWallIs(bench, true).empty() &&
           std::ranges::none_of(selectedWhoseWallIs(bench, false), [&bench](const PlacedObject& placed) {
               return whyNeverAWall(bench.level(), bench.meaning().meanings(), placed).empty();
           });
}

void setSelectionWalls(Workbench& bench, bool areWalls) {
    if (!mayEditObjects(bench))
        return;
    bench.document().apply(areWalls ? QObject::tr("Turn into Wall") : QObject::tr("Stop Being a Wall"),
                           [&](Level& level) {
                               areWalls ? makeWalls(level, bench, bench.selectedObjects())
                                        : setWalls(level, bench.selectedObjects(), false, *bench.meaning().rules());
                           });
    emit bench.wallsMarked();
    const std::vector<PlacedObject> rest = selectedWhoseWallIs(bench, !areWalls);
    if (rest.empty())
        return;
    const QString name = qs(describe(*rest.front().object));
    const QString why = qs(whyNeverAWall(bench.level(), bench.meaning().meanings(), rest.front()));
    if (!areWalls)
        emit bench.told(QObject::tr("Its name or its layer keeps %1 a wall.").arg(name));
    else if (why.isEmpty())
        emit bench.told(QObject::tr("No wall was made of %1: it has no area, or serves as a path.").arg(name));
    else
        emit bench.told(QObject::tr("No wall was made of %1: it %2.").arg(name, why));
}

} // namespace wallsnap
