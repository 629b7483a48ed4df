#include "layer_guess.h"

#include "tile_meaning.h"

#include <algorithm>
#include <unordered_set>
#include <utility>

namespace wallsnap {

namespace {

/// Looks through one layer for a tile that blocks, and is not a built-in one.
class WallFinder {
public:
    WallFinder(const Reading& reading, const Meanings& meanings, const Layer& layer)
        : reading_(reading), meanings_(meanings), layer_(layer) {}

    /// Most such maps have no tile that could block, and need not be searched.
    [[nodiscard]] bool mayFindOne() const {
        bool may = meanings_.useOf(layer_.key) == LayerUse::Solid || !meanings_.rulesOn(layer_.key).candidates.empty();
        for (const TilesetUse& use : reading_.level.tilesets)
            may = may || std::ranges::any_of(use.tileset->tiles, [&](const auto& entry) {
                      return blocks(use.firstGid + static_cast<Gid>(entry.first));
                  });
        return may;
    }

    [[nodiscard]] bool findsOneIn(const CellRect& area) {
        line_.resize(static_cast<std::size_t>(area.cols));
        Gid last = 0;
        for (int row = area.row; row < area.bottom(); ++row) {
            layer_.cells.readRow({area.col, row}, line_);
            for (const Gid gid : line_)
                if (std::exchange(last, gid) != gid && seen_.insert(withoutFlags(gid)).second && blocks(gid))
                    return true;
        }
        return false;
    }

private:
    [[nodiscard]] bool blocks(Gid gid) const {
        const Tileset* tileset = reading_.level.tile(gid).tileset;
        const Surface surface = meaningOf(reading_, meanings_.rulesOn(layer_.key), gid)
                                    .surfaceOn(meanings_.useOf(layer_.key), meanings_.surfaceOf(layer_.key));
        return (surface == Surface::Wall || surface == Surface::Breakable) &&
               (tileset == nullptr || !isCollisionTileset(*tileset));
    }

    const Reading& reading_;
    const Meanings& meanings_;
    const Layer& layer_;
    std::unordered_set<Gid> seen_{0};
    std::vector<Gid> line_;
};

/// The layers take turns, since a floor that has no wall at all usually comes first.
bool anyTileBlocks(const Reading& reading, const Meanings& meanings) {
    std::vector<std::pair<WallFinder, std::vector<CellRect>>> searches;
    std::size_t most = 0;
    for (const PlacedLayer& placed : flatten(reading.level.layers))
        if (WallFinder finder(reading, meanings, *placed.layer);
            placed.layer->kind == LayerKind::Tiles && finder.mayFindOne())
            most = std::max(most, searches.emplace_back(std::move(finder), placed.layer->cells.chunks()).second.size());
    for (std::size_t i = 0; i < most; ++i)
        for (auto& [finder, chunks] : searches)
            if (i < chunks.size() && finder.findsOneIn(chunks[i]))
                return true;
    return false;
}

bool anyTileBlocksIn(const Reading& reading, std::span<const CellRect> areas) {
    const Meanings meanings = layerMeaningsOf(reading, false);
    return std::ranges::any_of(flatten(reading.level.layers), [&](const PlacedLayer& placed) {
        WallFinder finder(reading, meanings, *placed.layer);
        return placed.layer->kind == LayerKind::Tiles &&
               std::ranges::any_of(areas, [&finder](const CellRect& area) { return finder.findsOneIn(area); });
    });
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
    return anyTileBlocks(reading, meanings) ||
           std::ranges::any_of(flatten(reading.level.layers), [&](const PlacedLayer& placed) {
               const Layer& layer = *placed.layer;
               const auto isWall = [&](const Shared<Object>& object) {
                   const Sense sense = reading.senseOf(PlacedObject::on(placed, *object));
                   return sense.conventions ? meanings.isSolid(layer.key) && sense.kind == nullptr && !object->isPoint()
                                            : sense.kind == &kindNamed("wall");
               };
               return ((reading.level.game || meanings.isSolid(layer.key)) &&
                       std::ranges::any_of(layer.objects, isWall)) ||
                      (meanings.namedAsWalls.contains(layer.key) && namesItsWalls(reading, layer));
           });
}

bool guessesLayersAfter(const Reading& before, bool guessed, const Reading& after, std::span<const CellRect> changed) {
    if (anyTileBlocksIn(after, changed))
        return false;
    return guessed || (anyTileBlocksIn(before, changed) && layerMeaningsOf(after).guessesLayers);
}

} // namespace wallsnap
