#include "conventions.h"

namespace wallsnap {

Mark Rules::markOf(const Property& property) const {
    const bool saysWalkable = isAmong(property.name, walkableProperties);
    const std::optional<bool> value =
        property.name == trimmed(property.name) && (saysWalkable || isAmong(property.name, blockedProperties))
            ? parseBool(property.value)
            : std::nullopt;
    if (!value)
        return Mark::None;
    return *value == saysWalkable ? Mark::Walkable : Mark::Blocked;
}

Mark Rules::markOf(const std::vector<Property>& properties) const {
    Mark mark = Mark::None;
    for (const Property& property : properties)
        if (const Mark own = markOf(property); own != Mark::None && mark != Mark::Blocked)
            mark = own;
    return mark;
}

const Kind* Rules::kindOf(const Tile* tile) const {
    return tile != nullptr ? kindOf(tile->properties) : nullptr;
}

bool Rules::mayNameWalls(const Layer& layer) const {
    const std::vector<std::string> words = wordsIn(layer.name);
    const auto hasOneOf = [&words](const Words& list) {
        return std::ranges::find_first_of(words, list) != words.end();
    };
    return isAmong(layer.name, wallLayers) || (hasOneOf(wallLayerWords) && !hasOneOf(denials));
}

const Kind* Rules::kindOf(const std::vector<Property>& properties) const {
    // A kind with a property of its own beats the marks, which only tell walls from floor.
    for (const Kind& kind : kinds())
        if (const AsTile* own = kind.tile();
            own != nullptr && own->mark.name != "walkable" && boolProperty(properties, own->mark.name) == true)
            return &kind;
    const Mark mark = markOf(properties);
    return mark == Mark::None ? nullptr : &kindNamed(mark == Mark::Blocked ? "wall" : "walkable");
}

bool Rules::isNamedAsHero(const Object& object) const {
    return isAmong(object.name, heroObjects) || isAmong(object.type, heroObjects);
}

namespace {

bool anyIsTrue(const std::vector<Property>& properties, const Rules::Words& names) {
    return !properties.empty() && std::ranges::any_of(names, [&properties](const std::string& name) {
        return boolProperty(properties, name) == true;
    });
}

} // namespace

Surface Rules::surfaceOf(const std::vector<Property>& properties, std::string_view type) const {
    for (const SurfaceWords& words : surfaces)
        if (isAmong(type, words.types) || anyIsTrue(properties, words.properties))
            return words.surface;
    return Surface::None;
}

Surface Rules::surfaceOf(const Layer& layer, const std::vector<Property>& properties) const {
    for (const SurfaceWords& words : surfaces)
        if (words.surface != Surface::Breakable &&
            (isAmong(layer.name, words.layers) || anyIsTrue(properties, words.properties)))
            return words.surface;
    return Surface::None;
}

bool Rules::isSensor(const std::vector<Property>& properties) const {
    return anyIsTrue(properties, sensorProperties);
}

bool Rules::blocks(const Object& shape) const {
    return !isSensor(shape.properties) && markOf(shape.properties) != Mark::Walkable;
}

Edition editionOf(const Level& level, const Rules& rules) {
    if (level.game)
        return Edition::Two;
    const Property* format = findProperty(*level.properties, "wallsnap.format");
    if (format == nullptr || rules.overridesFormat)
        return rules.unmarked;
    return parseNumber(format->value) == 1 ? Edition::One : Edition::Two;
}

const Shared<Rules>& standardRules() {
    static const Shared<Rules> kRules = share(Rules{});
    return kRules;
}

bool isAmong(std::string_view word, const Rules::Words& words) {
    return std::ranges::any_of(
        words, [own = trimmed(word)](const std::string& each) { return equalsIgnoringCase(each, own); });
}

CollisionChoice collisionChoiceOf(const Layer& layer) {
    const Property* choice = findProperty(layer.properties, "wallsnap.collision");
    const std::string chosen = choice != nullptr ? lowerCase(trimmed(choice->value)) : "";
    if (chosen == "solid")
        return CollisionChoice::Solid;
    return chosen == "none" ? CollisionChoice::None : CollisionChoice::Auto;
}

namespace {

bool hasStandardSize(const Object& object) {
    return objectKindFor(object.type) != nullptr || standardRules()->isNamedAsHero(object);
}

} // namespace

void requireReadableSize(const Object& object) {
    for (const char* side : {"width", "height"})
        if (isNoNumber(object.xml, side) && !isNotFinite(object.xml, side) && !hasStandardSize(object))
            (void)object.xml.number(side, 0);
}

std::string_view lostMeasureOf(const Object& object) {
    for (const char* attribute : {"x", "y", "rotation"})
        if (isNotFinite(object.xml, attribute))
            return attribute;
    for (const char* side : {"width", "height"})
        if (isNotFinite(object.xml, side) && !hasStandardSize(object))
            return side;
    return {};
}

bool isCollisionTileset(const Tileset& tileset) {
    return tileset.name == kBuiltInName && std::ranges::all_of(kinds(), [&tileset](const Kind& kind) {
               return kind.tile() == nullptr || standardRules()->kindOf(tileset.tile(kind.tile()->builtInId)) == &kind;
           });
}

} // namespace wallsnap
