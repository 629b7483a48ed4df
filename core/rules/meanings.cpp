#include "meanings.h"

#include <set>

namespace wallsnap {

namespace {

bool mentionsPlayer(std::string_view text) {
    return split(text, " _-\t").size() <= 2 && lowerCase(text).find("player") != std::string::npos;
}

Key guessHero(const Level& level, const Rules& rules) {
    const std::array players{&kindNamed("hero"), &kindNamed("paddle")};
    Key named = Key::None;
    Key mentioned = Key::None;
    for (const PlacedObject& placed : allObjects(level)) {
        const Object& object = *placed.object;
        if (!lostMeasureOf(object).empty())
            continue;
        const Kind* kind = kindOf(level, object);
        if (std::ranges::count(players, kind) > 0)
            return Key::None;
        if (kind == nullptr && named == Key::None && rules.isNamedAsHero(object))
            named = object.key;
        if (kind == nullptr && mentioned == Key::None &&
            (mentionsPlayer(object.name) || mentionsPlayer(object.type) || mentionsPlayer(placed.layer->name)))
            mentioned = object.key;
    }
    return named != Key::None ? named : mentioned;
}

/// A group passes both its choice and its guess on to its layers.
void addLayerUses(const std::vector<Shared<Layer>>& layers, const Rules& rules, CollisionChoice outerChoice,
                  bool outerSolid, Surface outerSurface, Meanings& meanings) {
    for (const Shared<Layer>& layer : layers) {
        const CollisionChoice own = collisionChoiceOf(*layer);
        const CollisionChoice choice = own != CollisionChoice::Auto ? own : outerChoice;
        const Mark mark = rules.markOf(layer->properties);
        const bool solid = mark == Mark::Blocked || isAmong(layer->name, rules.collisionLayers) ||
                           (outerSolid && mark != Mark::Walkable);
        if (choice == CollisionChoice::None)
            meanings.layers[layer->key] = LayerUse::Exempt;
        else if (choice == CollisionChoice::Solid || solid)
            meanings.layers[layer->key] = LayerUse::Solid;
        const Surface named = meanings.edition == Edition::Two ? rules.surfaceOf(*layer) : Surface::None;
        const Surface surface = named != Surface::None ? named : outerSurface;
        if (surface != Surface::None && choice == CollisionChoice::Auto)
            meanings.layerSurfaces[layer->key] = surface;
        addLayerUses(layer->layers, rules, choice, solid, surface, meanings);
    }
}

bool saysWall(const Rules& rules, const Object& object) {
    return rules.markOf(object.properties) == Mark::Blocked || isAmong(object.name, rules.wallObjects) ||
           isAmong(object.type, rules.wallObjects);
}

/// Under rules 2.
Surface surfaceOfObject(const Level& level, const Rules& rules, const Object& object, LayerUse use, Surface ofLayer) {
    const Tile* tile = object.gid != 0 ? level.tileOf(object).tile() : nullptr;
    const std::string& type = object.type.empty() && tile != nullptr ? tile->type : object.type;
    const std::vector<Property> properties = propertiesWithTile(level, object);
    if (const Surface own = rules.surfaceOf(properties, type); own != Surface::None)
        return own == Surface::Breakable && rules.isSensor(properties) ? Surface::None : own;
    if (use == LayerUse::Solid && equalsIgnoringCase(trimmed(type), "platform"))
        return Surface::OneWay;
    if (isAmong(type, rules.things))
        return Surface::None;
    const bool isNamed = isAmong(object.name, rules.wallObjects) || isAmong(type, rules.wallObjects);
    if (!isNamed && ofLayer != Surface::None)
        return ofLayer;
    const Mark own = rules.markOf(object.properties);
    const Mark mark = own != Mark::None || tile == nullptr ? own : rules.markOf(tile->properties);
    const bool blocks =
        isNamed || use == LayerUse::Solid || mark == Mark::Blocked ||
        (mark == Mark::None && hasShapes(tile, [&rules](const Object& shape) { return rules.blocks(shape); }));
    return blocks && !rules.isSensor(properties) ? Surface::Wall : Surface::None;
}

/// The ids and names by which objects name their `path`.
std::set<std::string> pathsNamedIn(const Level& level) {
    std::set<std::string> names;
    for (const PlacedObject& placed : allObjects(level))
        if (const Property* path = findProperty(placed.object->properties, "path");
            path != nullptr && !path->value.empty() && path->value != "0")
            names.insert((path->type == "object" ? "#" : " ") + lowerCase(path->value));
    return names;
}

} // namespace

std::vector<Polygon> WallObject::polygons() const {
    std::vector<Polygon> filled;
    for (const Outline& outline : outlines)
        if (!outline.isLine)
            filled.push_back(outline.points);
    return filled;
}

Surface Meanings::surfaceOf(Key layer) const {
    const auto found = layerSurfaces.find(layer);
    return found != layerSurfaces.end() ? found->second : Surface::None;
}

LayerUse Meanings::useOf(Key layer) const {
    const auto found = layers.find(layer);
    return found != layers.end() ? found->second : LayerUse::Ordinary;
}

Meanings meaningsOf(const Level& level, const Rules& rules) {
    Meanings meanings{.edition = editionOf(level, rules), .guessedHero = guessHero(level, rules)};
    addLayerUses(level.layers, rules, CollisionChoice::Auto, false, Surface::None, meanings);
    const std::set<std::string> paths =
        meanings.edition == Edition::One ? std::set<std::string>() : pathsNamedIn(level);
    for (const PlacedLayer& placed : flatten(level.layers)) {
        const Key layer = placed.layer->key;
        const LayerUse use = meanings.useOf(layer);
        for (const Shared<Object>& object : placed.layer->objects) {
            if (use == LayerUse::Exempt || kindOf(level, *object) != nullptr || object->key == meanings.guessedHero ||
                !lostMeasureOf(*object).empty())
                continue;
            if (meanings.edition == Edition::One) {
                if (use == LayerUse::Solid || saysWall(rules, *object))
                    meanings.walls.push_back(
                        {layer, object, {{moved(outlineOf(level, *object), placed.offset), !hasArea(*object)}}});
                continue;
            }
            const Surface surface = surfaceOfObject(level, rules, *object, use, meanings.surfaceOf(layer));
            if (surface == Surface::None || paths.contains("#" + std::to_string(object->id)) ||
                paths.contains(" " + lowerCase(object->name)))
                continue;
            const bool blocks = surface == Surface::Wall || surface == Surface::Breakable;
            Outlines outlines =
                outlinesOf(level, *object, [&](const Object& shape) { return !blocks || rules.blocks(shape); });
            for (Outline& outline : outlines)
                outline.points = moved(std::move(outline.points), placed.offset);
            if (!outlines.empty())
                (blocks ? meanings.walls : meanings.otherSurfaces)
                    .push_back({layer, object, std::move(outlines), surface});
        }
    }
    return meanings;
}

std::vector<Property> propertiesWithTile(const Level& level, const Object& object) {
    std::vector<Property> properties = object.properties;
    if (const Tile* tile = object.gid != 0 ? level.tileOf(object).tile() : nullptr)
        for (const Property& inherited : tile->properties)
            if (findProperty(object.properties, inherited.name) == nullptr)
                properties.push_back(inherited);
    return properties;
}

const Kind* kindOf(const Level& level, const Object& object) {
    const Tile* tile = object.type.empty() && object.gid != 0 ? level.tileOf(object).tile() : nullptr;
    return objectKindFor(tile != nullptr ? tile->type : object.type);
}

} // namespace wallsnap
