#include "meanings.h"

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
                  bool outerSolid, Meanings& meanings) {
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
        addLayerUses(layer->layers, rules, choice, solid, meanings);
    }
}

} // namespace

LayerUse Meanings::useOf(Key layer) const {
    const auto found = layers.find(layer);
    return found != layers.end() ? found->second : LayerUse::Ordinary;
}

Meanings meaningsOf(const Level& level, const Rules& rules) {
    Meanings meanings{.guessedHero = guessHero(level, rules)};
    addLayerUses(level.layers, rules, CollisionChoice::Auto, false, meanings);
    for (const PlacedLayer& placed : flatten(level.layers)) {
        const LayerUse use = meanings.useOf(placed.layer->key);
        for (const Shared<Object>& object : placed.layer->objects) {
            const bool saysWall = use == LayerUse::Solid || rules.markOf(object->properties) == Mark::Blocked ||
                                  isAmong(object->name, rules.wallObjects) || isAmong(object->type, rules.wallObjects);
            if (saysWall && use != LayerUse::Exempt && kindOf(level, *object) == nullptr &&
                object->key != meanings.guessedHero && lostMeasureOf(*object).empty())
                meanings.walls.push_back({placed.layer->key, object, moved(outlineOf(level, *object), placed.offset)});
        }
    }
    return meanings;
}

const Kind* kindOf(const Level& level, const Object& object) {
    const Tile* tile = object.type.empty() && object.gid != 0 ? level.tileOf(object).tile() : nullptr;
    return objectKindFor(tile != nullptr ? tile->type : object.type);
}

} // namespace wallsnap
