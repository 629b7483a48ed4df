#include "diff.h"

#include "outline.h"

#include <unordered_map>

namespace wallsnap {
namespace {

/// Where an object is drawn or blocks.
CellRect areaOfObject(const Level& level, const Object& object, Point offset) {
    Rect bounds = boundsOf(outlineOf(level, object)).moved(offset);
    if (const TileRef tile = level.tileOf(object); object.gid != 0 && tile.tileset != nullptr) {
        const PixelSize natural = sizeOf(level, tile);
        const Rect frame = frameOf(level, object);
        bounds = bounds.grown(std::abs(tile.tileset->offset.x * frame.width / natural.width) +
                              std::abs(tile.tileset->offset.y * frame.height / natural.height) +
                              ((tile.flags & kFlipDiagonal) != 0 ? std::abs(frame.width - frame.height) : 0));
    }
    return cellsAround(bounds.grown(1), level.tileSize);
}

void diffObjects(const Level& before, const Level& after, const Layer& old, const PlacedLayer& now, Change& change) {
    const std::vector<Shared<Object>>& objects = now.layer->objects;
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
        change.cells.push_back(areaOfObject(after, *object, now.offset));
    }
    for (const auto& gone : places) {
        change.objects = true;
        change.cells.push_back(areaOfObject(before, *old.objects[gone.second], now.offset));
    }
}

bool drawsAlike(const Node& a, const Node& b) {
    return std::ranges::all_of(std::array{"renderorder", "backgroundcolor", "parallaxoriginx", "parallaxoriginy"},
                               [&](const char* name) { return a.get(name) == b.get(name); });
}

} // namespace

Change diff(const Level& before, const Level& after) {
    Change change;
    const std::vector<PlacedLayer> old = flatten(before.layers);
    const std::vector<PlacedLayer> now = flatten(after.layers);
    const auto sameLayer = [](const PlacedLayer& a, const PlacedLayer& b) {
        return a.layer->key == b.layer->key && a.parent == b.parent && a.layer->image == b.layer->image &&
               (a.layer->xml == b.layer->xml || *a.layer->xml == *b.layer->xml);
    };
    if (before.extent != after.extent || before.tileSize != after.tileSize || before.tilesets != after.tilesets ||
        !drawsAlike(*before.xml, *after.xml) || !std::ranges::equal(old, now, sameLayer))
        return {true, true, {}};

    change.objects = before.xml != after.xml && *before.xml != *after.xml;
    const int reach = tileReach(after);
    for (std::size_t i = 0; i < now.size(); ++i) {
        if (old[i].layer == now[i].layer)
            continue;
        for (const CellRect& area : old[i].layer->cells.differences(now[i].layer->cells)) {
            // The walls stay on the grid, while the picture moves with the layer's offset.
            const CellRect drawn =
                now[i].offset == Point{}
                    ? area
                    : cellsAround(pixelsOf(area, after.tileSize).moved(now[i].offset), after.tileSize);
            change.cells.push_back(area.united(drawn).grown(reach));
        }
        if (old[i].layer->objects != now[i].layer->objects)
            diffObjects(before, after, *old[i].layer, now[i], change);
    }
    return change;
}

} // namespace wallsnap
