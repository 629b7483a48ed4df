#include "diff.h"

#include "outline.h"

#include <unordered_map>

namespace wallsnap {
namespace {

CellRect areaOfObject(const Level& level, const Object& object, Point offset) {
    return cellsAround(spanOf(level, object).moved(offset), level.tileSize);
}

void diffObjects(const Level& before, const Level& after, const Layer& old, const Layer& now, Point offset,
                 Difference& change) {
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
        change.looks.push_back(areaOfObject(after, *object, offset));
    }
    for (const auto& gone : places) {
        change.objects = true;
        change.looks.push_back(areaOfObject(before, *old.objects[gone.second], offset));
    }
}

void diffContents(const Level& before, const Level& after, const Layer& old, const Layer& now, Point offset,
                  Difference& change) {
    if (&old == &now)
        return;
    const int reach = std::max(tileReach(before), tileReach(after));
    for (const CellRect& area : old.cells.differences(now.cells)) {

        const CellRect drawn = cellsUnderMoved(area, offset, after.tileSize);
        change.tiles.push_back(area.grown(reach));
        if (offset != Point{})
            change.tiles.push_back(drawn.grown(reach));
        change.looks.push_back(drawn.grown(reach));
    }
    if (old.objects != now.objects)
        diffObjects(before, after, old, now, offset, change);
}

bool drawsAlike(const Level& a, const Level& b) {
    return a.background == b.background && a.drawsLeftwards == b.drawsLeftwards && a.drawsUpwards == b.drawsUpwards &&
           a.parallaxOrigin == b.parallaxOrigin;
}

template <typename T>
bool isEqual(const Shared<T>& a, const Shared<T>& b) {
    return a == b || (a && b && *a == *b);
}

bool dataSavesAlike(const Shared<TileData>& a, const Shared<TileData>& b) {
    return a == b || (a && b && a->encoding == b->encoding && a->chunked == b->chunked && a->xml == b->xml &&
                      std::ranges::equal(a->blocks, b->blocks, isEqual<DataBlock>));
}

bool layerSavesAlike(const Shared<Layer>& a, const Shared<Layer>& b) {
    const auto sameObject = [](const Shared<Object>& x, const Shared<Object>& y) {
        return x == y || (x->key == y->key && x->xml == y->xml);
    };
    return a == b || (a->key == b->key && isEqual(a->xml, b->xml) && dataSavesAlike(a->data, b->data) &&
                      std::ranges::equal(a->objects, b->objects, sameObject) &&
                      std::ranges::equal(a->layers, b->layers, layerSavesAlike) && a->cells == b->cells);
}

} // namespace

Difference diff(const Level& before, const Level& after) {
    if (before.extent != after.extent || before.tileSize != after.tileSize || !isInTheSameGame(before, after))
        return {true, true, {}, {after.extent}};

    const std::vector<PlacedLayer> old = flatten(before.layers);
    const std::vector<PlacedLayer> now = flatten(after.layers);
    const auto looksAlike = [](const PlacedLayer& a, const PlacedLayer& b) {
        return a.layer->key == b.layer->key && a.parent == b.parent && a.layer->image == b.layer->image &&
               (a.layer->xml == b.layer->xml || *a.layer->xml == *b.layer->xml);
    };
    Difference change;
    change.everything =
        before.tilesets != after.tilesets || !drawsAlike(before, after) || !std::ranges::equal(old, now, looksAlike);
    change.objects = change.everything || (before.xml != after.xml && *before.xml != *after.xml);

    const Layer nothing;
    std::map<Key, const PlacedLayer*> unmatched;
    for (const PlacedLayer& placed : old)
        unmatched[placed.layer->key] = &placed;
    for (const PlacedLayer& placed : now) {
        const auto match = unmatched.extract(placed.layer->key);
        const PlacedLayer* was = match ? match.mapped() : nullptr;
        diffContents(before, after, was != nullptr ? *was->layer : nothing, *placed.layer, placed.offset, change);
    }
    for (const auto& gone : unmatched)
        diffContents(before, after, *gone.second->layer, nothing, gone.second->offset, change);
    return change;
}

bool isInTheSameGame(const Level& a, const Level& b) {
    return isEqual(a.game, b.game) && isEqual(a.project, b.project);
}

bool saveAlike(const Level& a, const Level& b) {
    const auto sameUse = [](const TilesetUse& x, const TilesetUse& y) {
        return x.key == y.key && x.firstGid == y.firstGid && isEqual(x.reference, y.reference) &&
               (x.reference || x.tileset == y.tileset || x.tileset->xml == y.tileset->xml);
    };
    return a.folder == b.folder && isEqual(a.xml, b.xml) && isEqual(a.style, b.style) &&
           std::ranges::equal(a.tilesets, b.tilesets, sameUse) &&
           std::ranges::equal(a.layers, b.layers, layerSavesAlike);
}

} // namespace wallsnap
