#include "layer_guess.h"

#include "tile_meaning.h"

#include <algorithm>
#include <unordered_set>
#include <utility>

namespace wallsnap {

namespace {

bool hasBlockingTile(const Reading& reading, const Meanings& meanings, const Layer& layer) {
    const LayerRules& rules = meanings.rulesOn(layer.key);
    const auto blocks = [&](Gid gid) {
        const Tileset* tileset = reading.level.tile(gid).tileset;
        const Surface surface =
            meaningOf(reading, rules, gid).surfaceOn(meanings.useOf(layer.key), meanings.surfaceOf(layer.key));
        return (surface == Surface::Wall || surface == Surface::Breakable) &&
               (tileset == nullptr || !isCollisionTileset(*tileset));
    };
    // Most such maps have no tile that could block, and need not be searched after each stroke.
    bool mayBlock = meanings.useOf(layer.key) == LayerUse::Solid || !rules.candidates.empty();
    for (const TilesetUse& use : reading.level.tilesets)
        mayBlock = mayBlock || std::ranges::any_of(use.tileset->tiles, [&](const auto& entry) {
                       return blocks(use.firstGid + static_cast<Gid>(entry.first));
                   });

    std::unordered_set<Gid> seen{0};
    std::array<Gid, Cells::kChunkSide> line{};
    Gid last = 0;
    for (const CellRect& chunk : mayBlock ? layer.cells.chunks() : std::vector<CellRect>()) {
        for (int row = chunk.row; row < chunk.bottom(); ++row) {
            layer.cells.readRow({chunk.col, row}, line);
            for (const Gid gid : line)
                if (std::exchange(last, gid) != gid && seen.insert(withoutFlags(gid)).second && blocks(gid))
                    return true;
        }
    }
    return false;
}

/// Whether a layer has its walls named one by one, among other things that all have names of their own.
bool namesItsWalls(const Reading& reading, const Layer& layer) {
    const auto isWall = [&reading](const Shared<Object>& object) {
        return isAmong(object->name, reading.rules.wallObjects) || isAmong(object->type, reading.rules.wallObjects);
    };
    const auto isNameless = [](const Shared<Object>& object) { return object->name.empty() && object->type.empty(); };
    return std::ranges::any_of(layer.objects, isWall) && !std::ranges::all_of(layer.objects, isWall) &&
           std::ranges::none_of(layer.objects, isNameless);
}

} // namespace

std::set<Key> layersNamedAsWalls(const Reading& reading, const Meanings& meanings) {
    std::set<Key> keys;
    for (const PlacedLayer& placed :
         reading.edition == Edition::One ? std::vector<PlacedLayer>() : flatten(reading.level.layers)) {
        const Layer& layer = *placed.layer;
        const LayerRules& rules = meanings.rulesOn(layer.key);
        if (layer.kind != LayerKind::Image && meanings.useOf(layer.key) == LayerUse::Ordinary && rules.conventions &&
            rules.forAll() == nullptr && reading.rules.mayNameWalls(layer) &&
            reading.rules.markOf(reading.propertiesOf(layer)) == Mark::None)
            keys.insert(layer.key);
    }
    return keys;
}

bool anythingElseBlocks(const Reading& reading, const Meanings& meanings) {
    return std::ranges::any_of(flatten(reading.level.layers), [&](const PlacedLayer& placed) {
        const Layer& layer = *placed.layer;
        if (layer.kind == LayerKind::Tiles)
            return hasBlockingTile(reading, meanings, layer);
        const auto isWall = [&](const Shared<Object>& object) {
            const Sense sense = reading.senseOf(PlacedObject::on(placed, *object));
            return sense.conventions ? meanings.isSolid(layer.key) && sense.kind == nullptr && !object->isPoint()
                                     : sense.kind == &kindNamed("wall");
        };
        return ((reading.level.game || meanings.isSolid(layer.key)) && std::ranges::any_of(layer.objects, isWall)) ||
               (meanings.namedAsWalls.contains(layer.key) && namesItsWalls(reading, layer));
    });
}

} // namespace wallsnap
