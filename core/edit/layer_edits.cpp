#include "layer_edits.h"

#include "errors.h"
#include "level_limits.h"
#include "object_copies.h"
#include "text.h"
#include "unique_names.h"

#include <limits>
#include <set>
#include <unordered_map>

namespace wallsnap {
namespace {

using Layers = std::vector<Shared<Layer>>;

bool holds(const Layer& layer, Key key) {
    return layer.key == key ||
           std::ranges::any_of(layer.layers, [key](const Shared<Layer>& inner) { return holds(*inner, key); });
}

void updateWithin(Layers& layers, Key key, const std::function<void(Layer&)>& update) {
    const auto found = std::ranges::find_if(layers, [key](const Shared<Layer>& layer) { return holds(*layer, key); });
    if (found == layers.end())
        return;
    Layer copy = **found;
    if (copy.key == key)
        update(copy);
    else
        updateWithin(copy.layers, key, update);
    *found = share(std::move(copy));
}

/// A layer that is replaced by null goes.
Layers withReplacements(const Layers& layers, const std::unordered_map<Key, Shared<Layer>>& replacements) {
    Layers result;
    for (const Shared<Layer>& old : layers) {
        const auto found = replacements.find(old->key);
        Shared<Layer> layer = found != replacements.end() ? found->second : old;
        if (!layer)
            continue;
        if (Layers inner = withReplacements(layer->layers, replacements); inner != layer->layers) {
            Layer group = *layer;
            group.layers = std::move(inner);
            layer = share(std::move(group));
        }
        result.push_back(std::move(layer));
    }
    return result;
}

void updateSiblings(Level& level, Key parent, const std::function<void(Layers&)>& update) {
    if (parent == Key::None)
        update(level.layers);
    else
        updateLayer(level, parent, [&](Layer& group) { update(group.layers); });
}

int groupDepth(const Layers& layers) {
    int depth = 0;
    for (const Shared<Layer>& layer : layers)
        if (layer->kind == LayerKind::Group)
            depth = std::max(depth, 1 + groupDepth(layer->layers));
    return depth;
}

void insertLayer(Level& level, Shared<Layer> layer, LayerPlace place) {
    updateSiblings(level, place.parent, [&](Layers& layers) {
        layers.insert(layers.begin() + static_cast<std::ptrdiff_t>(std::min(place.index, layers.size())), layer);
    });
    checkLayerLimits(level);
}

Layer relaidOut(const Layer& layer) {
    Layer copy = layer;
    Node xml = *layer.xml;
    xml.forgetLayout();
    copy.xml = share(std::move(xml));
    for (Shared<Layer>& inner : copy.layers)
        inner = share(relaidOut(*inner));
    for (Shared<Object>& object : copy.objects) {
        Object moved = *object;
        moved.xml.forgetLayout();
        object = share(std::move(moved));
    }
    return copy;
}

Layer withNewIdentity(Level& level, const Layer& layer, Copier& copier, int& nextId) {
    Layer copy = layer;
    copy.key = level.newKey();
    Node xml = *layer.xml;
    xml.set("id", std::to_string(nextId++));
    copier.followReferences(xml);
    copy.assign(std::move(xml));
    for (Shared<Layer>& inner : copy.layers)
        inner = share(withNewIdentity(level, *inner, copier, nextId));
    for (Shared<Object>& object : copy.objects)
        object = copier.copyOf(*object);
    return copy;
}

} // namespace

void editMap(Level& level, const NodeEdit& edit) {
    Node xml = *level.xml;
    edit(xml);
    level.assign(std::move(xml));
}

void claimFormat(Level& level) {
    if (findProperty(*level.properties, "wallsnap.format") == nullptr)
        upgradeFormat(level);
}

void upgradeFormat(Level& level) {
    editMap(level, [](Node& map) { setProperty(map, {"wallsnap.format", "int", std::to_string(limits::kFormat)}); });
}

int takeId(Level& level, std::string_view counter, int highestInUse, int count) {
    const std::int64_t id = std::max(parseWhole(level.xml->get(counter)).value_or(1), std::int64_t{highestInUse} + 1);
    if (id + count > std::numeric_limits<int>::max())
        throw ContentError(0, "the map has used up its ids");
    editMap(level, [&](Node& map) { map.set(counter, std::to_string(id + count)); });
    return static_cast<int>(id);
}

int takeLayerIds(Level& level, int count) {
    std::int64_t highest = 0;
    for (const PlacedLayer& placed : flatten(level.layers))
        highest = std::max(highest, parseWhole(placed.layer->xml->get("id")).value_or(0));
    return takeId(level, "nextlayerid", static_cast<int>(std::min<std::int64_t>(highest, INT32_MAX)), count);
}

void checkLayerLimits(Level& level) {
    level.measure();
    if (groupDepth(level.layers) > limits::kNesting)
        throw ContentError(0, "groups cannot be nested more than " + std::to_string(limits::kNesting) + " deep");
    std::size_t cells = 0;
    for (const PlacedLayer& placed : flatten(level.layers))
        if (const Shared<TileData>& data = placed.layer->data) {
            for (const Shared<DataBlock>& block : data->blocks)
                cells += block->area.count();
            if (data->blocks.empty() && !level.infinite) // The reader counts a layer that has no data as full.
                cells += level.extent.count();
        }
    if (cells > limits::kCellsInAllLayers)
        throw ContentError(0,
                           "the layers would hold more than " + std::to_string(limits::kCellsInAllLayers) + " cells");
}

void changeLayers(Level& level, const std::function<std::optional<Layer>(const PlacedLayer&)>& change) {
    const Layers before = level.layers;
    std::unordered_map<Key, Shared<Layer>> changed;
    for (const PlacedLayer& placed : flatten(before))
        if (std::optional<Layer> layer = change(placed))
            changed[placed.layer->key] = share(std::move(*layer));
    if (!changed.empty())
        level.layers = withReplacements(before, changed);
}

void editLayers(Level& level, const std::function<void(const PlacedLayer&, Node&)>& edit) {
    changeLayers(level, [&edit](const PlacedLayer& placed) -> std::optional<Layer> {
        Node xml = *placed.layer->xml;
        edit(placed, xml);
        if (xml == *placed.layer->xml)
            return std::nullopt;
        Layer layer = *placed.layer;
        layer.assign(std::move(xml));
        return layer;
    });
}

void changeObjects(Level& level,
                   const std::function<Shared<Object>(const PlacedLayer&, const Shared<Object>&)>& change) {
    changeLayers(level, [&change](const PlacedLayer& placed) {
        std::optional<Layer> layer;
        for (std::size_t i = 0; i < placed.layer->objects.size(); ++i) {
            Shared<Object> object = change(placed, placed.layer->objects[i]);
            if (object != placed.layer->objects[i])
                (layer ? *layer : layer.emplace(*placed.layer)).objects[i] = std::move(object);
        }
        if (layer)
            std::erase(layer->objects, nullptr);
        return layer;
    });
}

void updateLayer(Level& level, Key key, const std::function<void(Layer&)>& update) {
    updateWithin(level.layers, key, update);
}

void editLayer(Level& level, Key key, const NodeEdit& edit) {
    updateLayer(level, key, [&](Layer& layer) {
        Node xml = *layer.xml;
        edit(xml);
        layer.assign(std::move(xml));
    });
}

void setLayerVisible(Level& level, Key key, bool visible) {
    editLayer(level, key, [visible](Node& xml) { xml.setUnless("visible", visible ? "1" : "0", "1"); });
}

void setLayerLocked(Level& level, Key key, bool locked) {
    editLayer(level, key, [locked](Node& xml) { xml.setUnless("locked", locked ? "1" : "0", "0"); });
}

void setLayerOpacity(Level& level, Key key, double opacity) {
    editLayer(level, key, [opacity](Node& xml) { xml.setUnless("opacity", formatNumber(opacity), "1"); });
}

void setCollisionChoices(Level& level, const std::map<Key, CollisionChoice>& choices) {
    editLayers(level, [&choices](const PlacedLayer& placed, Node& layer) {
        const auto found = choices.find(placed.layer->key);
        if (found != choices.end() && found->second == CollisionChoice::Auto)
            removeProperty(layer, "wallsnap.collision");
        else if (found != choices.end())
            setProperty(layer,
                        {"wallsnap.collision", "string", found->second == CollisionChoice::Solid ? "solid" : "none"});
    });
    if (std::ranges::any_of(choices, [](const auto& entry) { return entry.second != CollisionChoice::Auto; }))
        claimFormat(level);
}

LayerPlace placeOfLayer(const Level& level, Key key) {
    const std::optional<PlacedLayer> placed = level.placed(key);
    if (!placed)
        return {};
    const Layers& siblings = placed->parent == Key::None ? level.layers : level.layer(placed->parent)->layers;
    const auto found = std::ranges::find(siblings, key, [](const Shared<Layer>& layer) { return layer->key; });
    return {placed->parent, static_cast<std::size_t>(found - siblings.begin())};
}

std::string freeLayerName(const Level& level, const std::string& base) {
    UniqueNames names;
    for (const PlacedLayer& placed : flatten(level.layers))
        names.reserve(placed.layer->name);
    return names.take(base);
}

Key addLayer(Level& level, LayerKind kind, const std::string& name, LayerPlace place) {
    constexpr std::array kElements{"layer", "objectgroup", "imagelayer", "group"};
    Layer layer;
    const Key key = layer.key = level.newKey();
    layer.assign(Node::element(kElements[static_cast<std::size_t>(kind)],
                               {{"id", std::to_string(takeLayerIds(level, 1))}, {"name", name}}));
    if (kind == LayerKind::Tiles) {
        TileData data;
        for (const PlacedLayer& other : flatten(level.layers))
            if (other.layer->data)
                data.encoding = other.layer->data->encoding;
        layer.data = share(std::move(data));
    }
    insertLayer(level, share(std::move(layer)), place);
    if (kind == LayerKind::Tiles)
        replaceCells(level, key, {});
    return key;
}

void removeLayers(Level& level, const std::vector<Key>& keys) {
    std::unordered_map<Key, Shared<Layer>> gone;
    for (const Key key : keys)
        gone[key] = nullptr;
    level.layers = withReplacements(level.layers, gone);
    level.measure();
}

void removeLayer(Level& level, Key key) {
    removeLayers(level, {key});
}

void moveLayer(Level& level, Key key, LayerPlace place) {
    const Layer* layer = level.layer(key);
    if (layer == nullptr)
        return;
    for (Key outer = place.parent; outer != Key::None; outer = placeOfLayer(level, outer).parent)
        if (outer == key || level.layer(outer) == nullptr || level.layer(outer)->kind != LayerKind::Group)
            return;
    const LayerPlace from = placeOfLayer(level, key);
    Shared<Layer> moved = share(from.parent == place.parent ? *layer : relaidOut(*layer));
    if (from.parent == place.parent && from.index < place.index)
        --place.index;
    removeLayer(level, key);
    insertLayer(level, std::move(moved), place);
}

Key duplicateLayer(Level& level, Key key) {
    if (level.layer(key) == nullptr)
        return Key::None;
    const Layer original = *level.layer(key);
    Objects objects = original.objects;
    for (const PlacedLayer& inner : flatten(original.layers))
        objects.insert(objects.end(), inner.layer->objects.begin(), inner.layer->objects.end());
    Copier copier(level, objects);
    int nextId = takeLayerIds(level, 1 + static_cast<int>(flatten(original.layers).size()));
    Layer copy = withNewIdentity(level, original, copier, nextId);
    Node xml = *copy.xml;
    xml.set("name", freeLayerName(level, original.name + " copy"));
    copy.assign(std::move(xml));
    const Key copyKey = copy.key;
    const LayerPlace place = placeOfLayer(level, key);
    insertLayer(level, share(std::move(copy)), {place.parent, place.index + 1});
    return copyKey;
}

Key groupLayer(Level& level, Key key) {
    const Key group = addLayer(level, LayerKind::Group, freeLayerName(level, "Group"), placeOfLayer(level, key));
    moveLayer(level, key, {group});
    return group;
}

} // namespace wallsnap
