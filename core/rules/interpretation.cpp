#include "interpretation.h"

#include <unordered_set>

namespace wallsnap {

namespace {

bool layersChangedUse(const Surveyor& before, const Surveyor& after) {
    std::unordered_map<Key, LayerUse> old;
    for (const PlacedLayer& placed : flatten(before.level.layers))
        if (placed.layer->kind == LayerKind::Tiles)
            old[placed.layer->key] = before.meanings.useOf(placed.layer->key);
    return std::ranges::any_of(flatten(after.level.layers), [&](const PlacedLayer& placed) {
        const auto found = old.find(placed.layer->key);
        return found != old.end() && found->second != after.meanings.useOf(placed.layer->key);
    });
}

void addChangedObjects(const Surveyor& before, const Surveyor& after, std::vector<CellRect>& walls) {
    const auto add = [&](const WallObject& wall) {
        walls.push_back(cellsAround(boundsOf(wall.outline).grown(1), after.level.tileSize));
    };
    std::unordered_map<Key, const WallObject*> gone;
    for (const WallObject& wall : before.meanings.walls)
        gone[wall.object->key] = &wall;
    for (const WallObject& wall : after.meanings.walls) {
        const auto old = gone.find(wall.object->key);
        if (old != gone.end() && old->second->outline == wall.outline &&
            hasArea(*old->second->object) == hasArea(*wall.object))
            gone.erase(old);
        else
            add(wall);
    }
    for (const auto& entry : gone)
        add(*entry.second);
}

/// Adds the places of each tile which now blocks in another way. A tile that only looks different costs nothing.
void addChangedTiles(const Surveyor& before, const Surveyor& after, std::vector<CellRect>& walls) {
    std::unordered_set<Gid> changed;
    for (const Level* level : {&before.level, &after.level})
        for (const TilesetUse& use : level->tilesets)
            for (const auto& entry : use.tileset->tiles)
                for (const Gid flip : {Gid{0}, kFlipHorizontal | kFlipVertical | kFlipDiagonal})
                    if (const Gid gid = (use.firstGid + static_cast<Gid>(entry.first)) | flip;
                        meaningOf(before.level, before.rules, gid) != meaningOf(after.level, after.rules, gid))
                        changed.insert(withoutFlags(gid));
    if (changed.empty())
        return;
    const auto [lowest, highest] = std::ranges::minmax(changed);
    const auto isChanged = [&changed, low = lowest, high = highest](Gid gid) {
        return withoutFlags(gid) >= low && withoutFlags(gid) <= high && changed.contains(withoutFlags(gid));
    };
    const int reach = std::max(tileReach(before.level), tileReach(after.level));
    for (const PlacedLayer& placed : flatten(after.level.layers))
        for (const CellRect& area : placed.layer->cells.areasWith(isChanged))
            walls.push_back(area.grown(reach));
}

} // namespace

Interpretation::Interpretation(Level level, Shared<Rules> rules, Progress* progress)
    : level_(std::move(level)), rules_(std::move(rules)), meanings_(share(meaningsOf(level_, *rules_))),
      terrain_(std::make_shared<sim::Space>(surveyor().terrain(progress))),
      cast_(share(readCast(level_, meanings_->guessedHero, grid()))) {}

Change reinterpret(Interpretation& meaning, Level level) {
    Change change{diff(meaning.level_, level)};
    Shared<Meanings> meanings = change.objects ? share(meaningsOf(level, *meaning.rules_)) : meaning.meanings_;
    const Surveyor before = meaning.surveyor();
    const Surveyor after{level, *meaning.rules_, *meanings};

    change.walls = change.tiles;
    if (change.objects)
        addChangedObjects(before, after, change.walls);
    if (before.level.tilesets != level.tilesets)
        addChangedTiles(before, after, change.walls);
    std::size_t cells = 0;
    for (const CellRect& area : change.walls)
        cells += area.intersected(level.extent).count();

    std::shared_ptr<sim::Space> terrain;
    const bool anew = cells > level.extent.count() / 2 || (change.everything && layersChangedUse(before, after));
    if (anew) {
        change.walls = {level.extent};
        terrain = std::make_shared<sim::Space>(after.terrain(nullptr));
    } else {
        terrain = cells > 0 && meaning.terrain_.use_count() > 1 ? std::make_shared<sim::Space>(*meaning.terrain_)
                                                                : meaning.terrain_;
    }
    try {
        if (!anew && cells > 0)
            after.update(change.walls, *terrain);
        if (change.objects || (cells > 0 && meanings->guessedHero != Key::None))
            meaning.cast_ = share(readCast(level, meanings->guessedHero, terrain->grid()));
    } catch (...) {
        if (terrain == meaning.terrain_ && cells > 0)
            before.update(change.walls, *terrain);
        throw;
    }
    meaning.terrain_ = std::move(terrain);
    meaning.meanings_ = std::move(meanings);
    meaning.level_ = std::move(level);
    return change;
}

} // namespace wallsnap
