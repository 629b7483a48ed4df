#include "meanings.h"
#include "hero_guess.h"
#include "layer_guess.h"

#include <set>

namespace wallsnap {

namespace {

/// A group passes both its choice and its guess on to its layers.
void addLayerUses(const std::vector<Shared<Layer>>& layers, const Reading& reading, CollisionChoice outerChoice,
                  bool outerSolid, Surface outerSurface, Meanings& meanings) {
    const Rules& rules = reading.rules;
    for (const Shared<Layer>& layer : layers) {
        const std::vector<Property> properties = reading.propertiesOf(*layer);
        const CollisionChoice own = collisionChoiceOf(*layer);
        const CollisionChoice choice = own != CollisionChoice::Auto ? own : outerChoice;
        const Mark mark = rules.markOf(properties);
        const bool solid = mark == Mark::Blocked || isAmong(layer->name, rules.collisionLayers) ||
                           (meanings.guessesLayers && meanings.namedAsWalls.contains(layer->key)) ||
                           (outerSolid && mark != Mark::Walkable);
        if (choice == CollisionChoice::None)
            meanings.layers[layer->key] = LayerUse::Exempt;
        else if (choice == CollisionChoice::Solid || solid)
            meanings.layers[layer->key] = LayerUse::Solid;
        const Surface named = meanings.edition == Edition::Two ? rules.surfaceOf(*layer, properties) : Surface::None;
        const Surface surface = named != Surface::None ? named : outerSurface;
        if (surface != Surface::None && choice == CollisionChoice::Auto)
            meanings.layerSurfaces[layer->key] = surface;
        addLayerUses(layer->layers, reading, choice, solid, surface, meanings);
    }
}

bool saysWall(const Rules& rules, const Object& object) {
    return rules.markOf(object.properties) == Mark::Blocked || isAmong(object.name, rules.wallObjects) ||
           isAmong(object.type, rules.wallObjects);
}

/// Under rules 2.
Surface surfaceOfObject(const Reading& reading, const Object& object, const Sense& sense, LayerUse use,
                        Surface ofLayer) {
    if (!sense.conventions || sense.kind != nullptr)
        return sense.kind != nullptr ? sense.kind->surface() : Surface::None;
    const Rules& rules = reading.rules;
    const Tile* tile = object.gid != 0 ? reading.level.tileOf(object).tile() : nullptr;
    const std::string& type = classOf(reading.level, object);
    const std::vector<Property>& properties = sense.properties;
    if (const Surface own = rules.surfaceOf(properties, type); own != Surface::None)
        return own == Surface::Breakable && rules.isSensor(properties) ? Surface::None : own;
    if (use == LayerUse::Solid && equalsIgnoringCase(trimmed(type), "platform"))
        return Surface::OneWay;

    const bool isNamed = isAmong(object.name, rules.wallObjects) || isAmong(type, rules.wallObjects);
    if (!isNamed && ofLayer != Surface::None)
        return ofLayer;
    const Mark own = rules.markOf(object.properties);
    const Mark mark = own != Mark::None && tile != nullptr ? own : rules.markOf(properties);
    const bool blocks =
        isNamed || use == LayerUse::Solid || mark == Mark::Blocked ||
        (mark == Mark::None && ((object.gid != 0 && sense.rule != nullptr && !sense.rule->shape.empty()) ||
                                hasShapes(tile, [&reading](const Object& shape) { return reading.blocks(shape); })));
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

const LayerRules& Meanings::rulesOn(Key layer) const {
    static const LayerRules kNone;
    const auto found = gameRules.find(layer);
    return found != gameRules.end() ? found->second : kNone;
}

bool Meanings::isSolid(Key layer) const {
    const GameRule* rule = rulesOn(layer).forAll();
    return rule != nullptr ? rule->is == "wall" : rulesOn(layer).conventions && useOf(layer) == LayerUse::Solid;
}

LayerUse Meanings::useOf(Key layer) const {
    const auto found = layers.find(layer);
    return found != layers.end() ? found->second : LayerUse::Ordinary;
}

Meanings layerMeaningsOf(const Reading& reading, std::optional<bool> guessesLayers) {
    const Level& level = reading.level;
    Meanings meanings{.edition = reading.edition, .game = level.game};
    addLayerUses(level.layers, reading, CollisionChoice::Auto, false, Surface::None, meanings);
    for (const PlacedLayer& placed : level.game ? flatten(level.layers) : std::vector<PlacedLayer>())
        meanings.gameRules[placed.layer->key] = reading.rulesOn(*placed.layer, placed.groups);
    meanings.namedAsWalls = layersNamedAsWalls(reading, meanings);
    meanings.guessesLayers =
        !meanings.namedAsWalls.empty() && (guessesLayers ? *guessesLayers : !anythingElseBlocks(reading, meanings));
    if (meanings.guessesLayers)
        addLayerUses(level.layers, reading, CollisionChoice::Auto, false, Surface::None, meanings);
    return meanings;
}

Meanings meaningsOf(const Level& level, const Rules& rules, std::optional<bool> guessesLayers) {
    const Reading reading{level, rules};
    Meanings meanings = layerMeaningsOf(reading, guessesLayers);
    meanings.guessedHero = guessHero(reading);
    const std::set<std::string> paths =
        meanings.edition == Edition::One ? std::set<std::string>() : pathsNamedIn(level);
    for (const PlacedLayer& placed : flatten(level.layers)) {
        const Key layer = placed.layer->key;
        const LayerUse use = meanings.useOf(layer);
        for (const Shared<Object>& object : placed.layer->objects) {
            const Sense sense = reading.senseOf(PlacedObject::on(placed, *object));
            if (use == LayerUse::Exempt || sense.character() != nullptr || object->key == meanings.guessedHero ||
                !lostMeasureOf(*object).empty())
                continue;
            if (meanings.edition == Edition::One) {
                if (use == LayerUse::Solid || saysWall(rules, *object))
                    meanings.walls.push_back(
                        {layer, object, {{moved(outlineOf(level, *object), placed.offset), !hasArea(*object)}}});
                continue;
            }
            const Surface surface = surfaceOfObject(reading, *object, sense, use, meanings.surfaceOf(layer));
            if (surface == Surface::None || paths.contains("#" + std::to_string(object->id)) ||
                paths.contains(" " + lowerCase(object->name)))
                continue;
            const bool blocks = surface == Surface::Wall || surface == Surface::Breakable;
            Outlines outlines = outlinesOf(
                level, *object, [&](const Object& shape) { return !blocks || reading.blocks(shape); },
                sense.rule != nullptr ? sense.rule->shape : Polygon());
            for (Outline& outline : outlines)
                outline.points = moved(std::move(outline.points), placed.offset);
            if (!outlines.empty())
                (blocks ? meanings.walls : meanings.otherSurfaces)
                    .push_back({layer, object, std::move(outlines), surface, sense.conventions ? nullptr : sense.rule});
        }
    }
    return meanings;
}

} // namespace wallsnap
