#include "diff.h"

#include "cast.h"
#include "outline.h"

#include <unordered_map>

namespace wallsnap {
namespace {

CellRect areaOfObject(const Level& level, const Object& object, Point offset) {
    return cellsAround(spanOf(level, object).moved(offset), level.tileSize);
}

void diffObjects(const Level& before, const Level& after, const Layer& old, const Layer& now, Point offset,
                 Change& change) {
    const std::vector<Shared<Object>>& objects = now.objects;
    std::unordered_map<Key, std::size_t> places;
    for (std::size_t i = 0; i < old.objects.size(); ++i)
        places[old.objects[i]->key] = i;
    std::size_t highest = 0;
    for (const Shared<Object>& object : objects) {
        if (const auto found = places.find(object->key); found != places.end()) {
            const Shared<Object>& was = old.objects[found->second];
            const bool reordered = found->second < highest;
            highest = std::max(highest, found->second);
            if (!reordered && (was == object || (was->xml == object->xml && was->pattern == object->pattern))) {
                places.erase(found);
                continue;
            }
        }
        change.objects = true;
        change.cells.push_back(areaOfObject(after, *object, offset));
    }
    for (const auto& gone : places) {
        change.objects = true;
        change.cells.push_back(areaOfObject(before, *old.objects[gone.second], offset));
    }
}

void diffContents(const Level& before, const Level& after, const Layer& old, const Layer& now, Point offset,
                  Change& change) {
    if (&old == &now)
        return;
    const int reach = std::max(tileReach(before), tileReach(after));
    for (const CellRect& area : old.cells.differences(now.cells)) {
        // The walls stay on the grid, while the picture moves with the layer's offset.
        const CellRect drawn =
            offset == Point{} ? area : cellsAround(pixelsOf(area, after.tileSize).moved(offset), after.tileSize);
        change.cells.push_back(area.united(drawn).grown(reach));
    }
    if (old.objects != now.objects)
        diffObjects(before, after, old, now, offset, change);
}

bool drawsAlike(const Node& a, const Node& b) {
    return std::ranges::all_of(std::array{"renderorder", "backgroundcolor", "parallaxoriginx", "parallaxoriginy"},
                               [&](const char* name) { return a.get(name) == b.get(name); });
}

} // namespace

Change diff(const Level& before, const Level& after) {
    // A tileset is only ever added above all gids in use, so one more or less at the end changes no cell's meaning.
    const auto [oldRest, newRest] = std::ranges::mismatch(before.tilesets, after.tilesets);
    if (before.extent != after.extent || before.tileSize != after.tileSize ||
        (oldRest != before.tilesets.end() && newRest != after.tilesets.end()))
        return {true, true, true, {}};

    const std::vector<PlacedLayer> old = flatten(before.layers);
    const std::vector<PlacedLayer> now = flatten(after.layers);
    const auto looksAlike = [](const PlacedLayer& a, const PlacedLayer& b) {
        return a.layer->key == b.layer->key && a.parent == b.parent && a.layer->image == b.layer->image &&
               (a.layer->xml == b.layer->xml || *a.layer->xml == *b.layer->xml);
    };
    Change change;
    change.everything = before.tilesets.size() != after.tilesets.size() || !drawsAlike(*before.xml, *after.xml) ||
                        !std::ranges::equal(old, now, looksAlike);
    change.objects = change.everything || (before.xml != after.xml && *before.xml != *after.xml);

    const Layer nothing;
    std::map<Key, const PlacedLayer*> unmatched;
    for (const PlacedLayer& placed : old)
        unmatched[placed.layer->key] = &placed;
    for (const PlacedLayer& placed : now) {
        const auto match = unmatched.extract(placed.layer->key);
        const PlacedLayer* was = match ? match.mapped() : nullptr;
        if (was != nullptr && (was->isCollision != placed.isCollision || was->isExempt != placed.isExempt ||
                               was->offset != placed.offset))
            return {true, true, true, {}};
        diffContents(before, after, was != nullptr ? *was->layer : nothing, *placed.layer, placed.offset, change);
    }
    for (const auto& gone : unmatched)
        diffContents(before, after, *gone.second->layer, nothing, gone.second->offset, change);
    // An object stops blocking while it is taken for the hero.
    if (const Key was = change.objects ? guessedHeroOf(before) : Key::None,
        is = change.objects ? guessedHeroOf(after) : Key::None;
        was != is)
        for (const Key key : {was, is})
            if (const std::optional<PlacedObject> placed = findObject(after, key))
                change.cells.push_back(areaOfObject(after, *placed->object, placed->offset));
    return change;
}

} // namespace wallsnap
