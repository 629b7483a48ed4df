#include "meanings.h"
#include "hero_guess.h"
#include "layer_guess.h"
#include "rails.h"
#include "tile_meaning.h"

#include <set>

namespace wallsnap {

namespace {

/// A group passes both its choice and its guess on to its layers.
void addLayerUses(const std::vector<Shared<Layer>>& layers, const Reading& reading, CollisionChoice outerChoice,
                  bool outerSolid, Surface outerSurface, std::optional<sim::Direction> outerDirection,
                  Meanings& meanings) {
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
        const std::optional<sim::Direction> direction =
            directionAmong(properties) ? directionAmong(properties) : outerDirection;
        if (direction)
            meanings.layerDirections[layer->key] = *direction;
        addLayerUses(layer->layers, reading, choice, solid, surface, direction, meanings);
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

/// Its own, turned with the tile that it wears, or else its layer's.
std::optional<sim::Direction> directionOfLedge(const Object& object, const Sense& sense, Key layer,
                                               Meanings& meanings) {
    const std::optional<sim::Direction> own = directionAmong(sense.properties, object.gid);
    if (const Property* property = findProperty(sense.properties, "direction");
        property != nullptr && !own && !trimmed(property->value).empty())
        meanings.badValues.push_back({object.key, "direction",
                                      "The direction of " + describe(object) + " is " + inQuotes(property->value) +
                                          ", not one of up, down, left, right. Play leaves it out."});
    if (!own || object.gid == 0)
        return own ? own : meanings.directionOf(layer);
    constexpr std::array kClockwise{sim::Direction::Up, sim::Direction::Right, sim::Direction::Down,
                                    sim::Direction::Left};
    const std::ptrdiff_t turns = std::lround(std::remainder(object.rotationDegrees, 360) / 90) + 4;
    return kClockwise[static_cast<std::size_t>(std::ranges::find(kClockwise, *own) - kClockwise.begin() + turns) %
                      kClockwise.size()];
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

std::optional<sim::Direction> Meanings::directionOf(Key layer) const {
    const auto found = layerDirections.find(layer);
    if (found != layerDirections.end())
        return found->second;
    return movement == Movement::Platformer ? std::optional(sim::Direction::Up) : std::nullopt;
}

std::set<Key> Meanings::wallKeys() const {
    std::set<Key> keys;
    for (const std::vector<WallObject>* list : {&walls, &movers})
        for (const WallObject& each : *list)
            if (each.surface <= Surface::Breakable)
                keys.insert(each.object->key);
    return keys;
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
    Meanings meanings{.edition = reading.edition, .movement = movementOf(reading), .game = level.game};
    addLayerUses(level.layers, reading, CollisionChoice::Auto, false, Surface::None, std::nullopt, meanings);
    for (const PlacedLayer& placed : level.game ? flatten(level.layers) : std::vector<PlacedLayer>())
        meanings.gameRules[placed.layer->key] = reading.rulesOn(*placed.layer, placed.groups);
    meanings.namedAsWalls = layersNamedAsWalls(reading, meanings);
    meanings.guessesLayers =
        !meanings.namedAsWalls.empty() && (guessesLayers ? *guessesLayers : !anythingElseBlocks(reading, meanings));
    if (meanings.guessesLayers)
        addLayerUses(level.layers, reading, CollisionChoice::Auto, false, Surface::None, std::nullopt, meanings);
    return meanings;
}

Meanings meaningsOf(const Level& level, const Rules& rules, std::optional<bool> guessesLayers) {
    const Reading reading{level, rules};
    Meanings meanings = layerMeaningsOf(reading, guessesLayers);
    meanings.guessedHero = guessHero(reading);
    for (const TilesetUse& use : level.tilesets)
        for (const auto& [id, tile] : use.tileset->tiles)
            meanings.tileSurfaces.insert(level.project ? rules.surfaceOf(reading.propertiesOf(&tile), tile.type)
                                                       : rules.surfaceOf(tile.properties, tile.type));
    Rails rails(level);
    std::set<Key> lines;
    for (const PlacedLayer& placed : flatten(level.layers)) {
        const Key layer = placed.layer->key;
        const LayerUse use = meanings.useOf(layer);
        for (const Shared<Object>& object : placed.layer->objects) {
            const Sense sense = reading.senseOf(PlacedObject::on(placed, *object));
            if (const PlacedObject* line =
                    meanings.edition != Edition::One ? rails.lineOf(*object, sense.properties) : nullptr)
                lines.insert(line->object->key);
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
            if (surface == Surface::None)
                continue;
            const bool blocks = surface == Surface::Wall || surface == Surface::Breakable;
            Outlines outlines = outlinesOf(
                level, *object, [&](const Object& shape) { return !blocks || reading.blocks(shape); },
                sense.rule != nullptr ? sense.rule->shape : Polygon());
            for (Outline& outline : outlines)
                outline.points = moved(std::move(outline.points), placed.offset);
            if (outlines.empty())
                continue;
            WallObject own{layer, object, std::move(outlines), surface, sense.conventions ? nullptr : sense.rule};
            own.direction =
                surface == Surface::OneWay ? directionOfLedge(*object, sense, layer, meanings) : std::nullopt;
            if (const std::optional<Shuttle> track =
                    trackOf(*object, sense.properties, own.bounds, meanings.badValues)) {
                own.bounds = track->box;
                const Rect& box = track->box;
                own.outlines = {{{box.topLeft(), {box.right(), box.y}, box.bottomRight(), {box.x, box.bottom()}}}};
                own.rail = track->rail;
            } else {
                own.rail = rails.railOf(*object, sense.properties, own.bounds, meanings.badValues,
                                        object->position + placed.offset);
            }
            (own.rail.moves() ? meanings.movers : (blocks ? meanings.walls : meanings.otherSurfaces))
                .push_back(std::move(own));
        }
    }
    for (std::vector<WallObject>* list : {&meanings.walls, &meanings.otherSurfaces, &meanings.movers})
        std::erase_if(*list, [&lines](const WallObject& each) { return lines.contains(each.object->key); });
    return meanings;
}

} // namespace wallsnap
