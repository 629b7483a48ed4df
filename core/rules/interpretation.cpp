#include "interpretation.h"

#include "forms.h"
#include "layer_guess.h"

#include <unordered_set>

namespace wallsnap {

namespace {

/// What tells the rules of two layers apart under one game file, whichever copy of it each points to.
std::vector<int> numbersOf(const LayerRules& rules) {
    std::vector<int> numbers{rules.conventions ? 1 : 0};
    for (const Candidate& each : rules.candidates)
        numbers.push_back(each.layerHasProperty ? -each.rule->number : each.rule->number);
    return numbers;
}

bool layersChangedUse(const Surveyor& before, const Surveyor& after) {
    const auto roleOf = [](const Meanings& meanings, const PlacedLayer& placed) {
        return std::tuple(meanings.useOf(placed.layer->key), meanings.surfaceOf(placed.layer->key),
                          meanings.offsetOf(placed), numbersOf(meanings.rulesOn(placed.layer->key)));
    };
    std::unordered_map<Key, std::tuple<LayerUse, Surface, Point, std::vector<int>>> old;
    for (const PlacedLayer& placed : flatten(before.level.layers))
        if (placed.layer->kind == LayerKind::Tiles)
            old[placed.layer->key] = roleOf(before.meanings, placed);
    return std::ranges::any_of(flatten(after.level.layers), [&](const PlacedLayer& placed) {
        const auto found = old.find(placed.layer->key);
        return found != old.end() && found->second != roleOf(after.meanings, placed);
    });
}

void addChangedObjects(const Surveyor& before, const Surveyor& after, std::vector<CellRect>& walls) {
    const auto add = [&](const WallObject& wall) {
        walls.push_back(cellsAround(wall.bounds.grown(1), after.level.tileSize));
    };
    std::unordered_map<Key, const WallObject*> gone;
    for (const WallObject& wall : before.meanings.walls)
        gone[wall.object->key] = &wall;
    for (const WallObject& wall : after.meanings.walls) {
        const auto old = gone.find(wall.object->key);
        if (old != gone.end() && old->second->outlines == wall.outlines && old->second->surface == wall.surface)
            gone.erase(old);
        else
            add(wall);
    }
    for (const auto& entry : gone)
        add(*entry.second);
}

/// Adds the places of each tile which now blocks in another way. A tile that only looks different costs nothing.
void addChangedTiles(const Surveyor& before, const Surveyor& after, std::vector<CellRect>& walls) {
    std::vector<LayerRules> ruleSets{{}};
    for (const auto& entry : after.meanings.gameRules)
        if (std::ranges::count(ruleSets, entry.second) == 0)
            ruleSets.push_back(entry.second);
    const auto differs = [&](Gid gid) {
        return std::ranges::any_of(ruleSets, [&](const LayerRules& rules) {
            return meaningOf(before.reading(), rules, gid) != meaningOf(after.reading(), rules, gid);
        });
    };
    std::unordered_set<Gid> changed;
    for (const Level* level : {&before.level, &after.level})
        for (const TilesetUse& use : level->tilesets)
            for (const auto& entry : use.tileset->tiles)
                for (const Gid flip : {Gid{0}, kFlipHorizontal | kFlipVertical | kFlipDiagonal})
                    if (const Gid gid = (use.firstGid + static_cast<Gid>(entry.first)) | flip; differs(gid))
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
            walls.push_back(cellsUnderMoved(area, after.meanings.offsetOf(placed), after.level.tileSize).grown(reach));
}

/// A rule may name a tileset or an id, and so fit tiles that say nothing themselves.
bool rulesFitOtherTiles(const Level& before, const Level& after) {
    const auto nameOf = [](const TilesetUse& use) {
        return std::tuple(use.firstGid, use.tileset->name, use.tileset->tileSize.width, use.tileset->tileSize.height);
    };
    return !isInTheSameGame(before, after) ||
           (after.game && !std::ranges::equal(before.tilesets, after.tilesets, {}, nameOf, nameOf));
}

bool tileOffsetsChanged(const Level& before, const Level& after) {
    const auto offsetsOf = [](const Level& level) {
        std::vector<std::pair<Gid, Point>> offsets;
        for (const TilesetUse& use : level.tilesets)
            if (use.tileset->offset != Point{})
                offsets.emplace_back(use.firstGid, use.tileset->offset);
        return offsets;
    };
    return offsetsOf(before) != offsetsOf(after);
}

} // namespace

Interpretation::Interpretation(Level level, Shared<Rules> rules, Progress* progress)
    : level_(std::move(level)), rules_(std::move(rules)), meanings_(share(meaningsOf(level_, *rules_))),
      solids_(std::make_shared<Solids>(surveyor().solids(progress))), cast_(share(readCast(surveyor(), *solids_))) {}

sim::Fixtures Interpretation::fixtures() const {
    return {areaOf(Surface::Hazard, level_.extent).value_or(sim::Space()),
            ledgesIn(level_.extent),
            {cast_->things.begin(), cast_->things.end()},
            {cast_->movers.begin(), cast_->movers.end()},
            surveyor().laddersIn(level_.extent)};
}

std::string Interpretation::nameOfWall(const sim::Shape* shape, CellPos cell) const {

    const std::optional<CollisionSource> source = shape == nullptr ? sourceAt(cell) : std::nullopt;
    if (shape == nullptr && !source)
        return level_.extent.contains(cell) ? "a wall" : "the map's edge";
    if (source && source->object != nullptr)
        return describe(*source->object);
    const Key owner = source ? source->layer->key : Key{shape->owner};
    const std::optional<PlacedLayer> placed = level_.placed(owner);
    if (!placed) {
        const std::optional<PlacedObject> object = findObject(level_, owner);
        return object ? describe(*object->object) : "a wall";
    }
    const Rect place = pixelsOf({cell.col, cell.row, 1, 1}, level_.tileSize);
    const Point middle =
        shape != nullptr ? toPoint(shape->at) + Point{place.width / 2, place.height / 2} : place.centre();
    const TileRef tile =
        level_.tile(placed->layer->cells.at(cellAt(middle - meanings_->offsetOf(*placed), level_.tileSize)));
    const bool isArt = tile.tileset != nullptr && (shape != nullptr || !isSolid(owner));
    return isArt ? "tile " + std::to_string(tile.id) + " of " + inQuotes(tile.tileset->name)
                 : "a tile on " + inQuotes(placed->layer->name);
}

Change reinterpret(Interpretation& meaning, Level level) {
    Change change{diff(meaning.level_, level)};
    if (!change.objects && !change.tiles.empty() && !meaning.meanings_->namedAsWalls.empty() &&
        guessesLayersAfter(meaning.reading(), meaning.meanings_->guessesLayers, {level, *meaning.rules_},
                           change.tiles) != meaning.meanings_->guessesLayers)
        change.objects = true;
    Shared<Meanings> meanings = change.objects ? share(meaningsOf(level, *meaning.rules_)) : meaning.meanings_;
    const sim::Stepper stepper = meaning.cast_->scene.stepper;
    const Surveyor before = meaning.surveyor();
    const Surveyor after{level, *meaning.rules_, *meanings};

    change.walls = change.tiles;
    if (change.objects)
        addChangedObjects(before, after, change.walls);
    change.everything = change.everything || meanings->guessesLayers != before.meanings.guessesLayers ||
                        meanings->movement != before.meanings.movement;
    if (before.level.tilesets != level.tilesets)
        addChangedTiles(before, after, change.walls);
    std::size_t cells = 0;
    for (const CellRect& area : change.walls)
        cells += area.intersected(level.extent).count();

    std::shared_ptr<Solids> solids;

    const bool anew = cells > level.extent.count() / 2 || meanings->edition != meaning.edition() ||
                      tileOffsetsChanged(before.level, level) || rulesFitOtherTiles(before.level, level) ||
                      (change.everything && layersChangedUse(before, after));
    if (anew) {
        change.walls = {level.extent};
        solids = std::make_shared<Solids>(after.solids(nullptr));
    } else {
        solids =
            cells > 0 && meaning.solids_.use_count() > 1 ? std::make_shared<Solids>(*meaning.solids_) : meaning.solids_;
    }
    try {
        if (!anew && cells > 0)
            after.update(change.walls, *solids);
        if (change.objects || (cells > 0 && (meanings->guessedHero != Key::None || mayMakeFiguresOfTiles(*meanings))))
            meaning.cast_ = share(readCast(after, *solids));
    } catch (...) {
        if (solids == meaning.solids_ && cells > 0)
            before.update(change.walls, *solids);
        throw;
    }
    if (meaning.cast_->scene.stepper != stepper && solids->rounded)
        change.walls = {level.extent};
    meaning.solids_ = std::move(solids);
    meaning.meanings_ = std::move(meanings);
    meaning.level_ = std::move(level);
    return change;
}

} // namespace wallsnap
