#include "reading.h"

#include <algorithm>
#include <unordered_set>

namespace wallsnap {

namespace {

std::vector<Property> withFallbacks(std::vector<Property> own, const std::vector<Property>& fallbacks) {
    if (own.empty() || fallbacks.empty())
        return own.empty() ? fallbacks : own;
    std::unordered_set<std::string> names;
    for (const Property& property : own)
        names.insert(lowerCase(property.name));
    std::ranges::copy_if(fallbacks, std::back_inserter(own),
                         [&names](const Property& each) { return !names.contains(lowerCase(each.name)); });
    return own;
}

std::vector<Property> withClass(std::vector<Property> own, const CustomType* type, Edition edition) {
    return type != nullptr && edition != Edition::One ? withFallbacks(std::move(own), type->defaults) : own;
}

/// Nothing if the owner has no such property, and so leaves the answer to its layer.
std::optional<bool> saysOf(const Selector& selector, const std::vector<Property>& properties) {
    std::optional<bool> says;
    for (const Property& property : properties)
        if (fitsPattern(*selector.property, property.name))
            says = says.value_or(false) || fitsProperty(selector, property);
    return says;
}

bool fitsTile(const Selector& selector, const TileRef& tile) {
    if (!selector.tileset && !selector.tile && selector.ids.empty())
        return true;
    const auto holdsId = [&tile](const std::pair<int, int>& range) {
        return tile.id >= range.first && tile.id <= range.second;
    };
    return tile.tileset != nullptr && (!selector.tileset || fitsPattern(*selector.tileset, tile.tileset->name)) &&
           (!selector.tile ||
            (tile.tile() != nullptr && !tile.tile()->type.empty() && fitsPattern(*selector.tile, tile.tile()->type))) &&
           (selector.ids.empty() || std::ranges::any_of(selector.ids, holdsId));
}

bool fitsObject(const std::string& pattern, const Object& object, const TileRef& tile) {
    return fitsPattern(pattern, object.name) ||
           fitsPattern(pattern, object.type.empty() && tile.tile() != nullptr ? tile.tile()->type : object.type);
}

} // namespace

bool fitsProperty(const Selector& selector, const Property& property) {
    if (!selector.value)
        return !equalsIgnoringCase(trimmed(property.value), "false") &&
               (property.type != "bool" || parseBool(property.value) != false);
    const std::optional<double> number = parseNumber(*selector.value);
    return equalsIgnoringCase(trimmed(*selector.value), trimmed(property.value)) ||
           (number && number == parseNumber(property.value));
}

const GameRule* LayerRules::forAll() const {
    for (const auto& [rule, layerHasProperty] : candidates) {
        const Selector& own = rule->selector;
        if (!own.object && !own.tileset && !own.tile && own.ids.empty() && (!own.property || layerHasProperty))
            return rule->is.empty() ? nullptr : rule;
    }
    return nullptr;
}

std::vector<Property> Reading::propertiesOfMap() const {
    const std::vector<Property> own =
        withClass(*level.properties, classNamed(level, level.xml->get("class"), "map"), edition);
    return level.game ? withFallbacks(own, level.game->map) : own;
}

std::vector<Property> Reading::propertiesOf(const Layer& layer) const {
    return withClass(layer.properties, level.project ? classNamed(level, layer.xml->get("class"), "layer") : nullptr,
                     edition);
}

std::vector<Property> Reading::propertiesOf(const Tile* tile) const {
    return tile != nullptr ? withClass(tile->properties, classNamed(level, tile->type, "tile"), edition)
                           : std::vector<Property>();
}

std::vector<Property> Reading::propertiesOf(const Object& object) const {
    return withClass(propertiesWithTile(level, object), customTypeOf(level, object), edition);
}

bool Reading::blocks(const Object& shape) const {
    const CustomType* type = classNamed(level, shape.type, "object");
    if (type == nullptr)
        return rules.blocks(shape);
    Object filled;
    filled.properties = withClass(shape.properties, type, edition);
    return rules.blocks(filled);
}

LayerRules Reading::rulesOn(const Layer& layer, const Shared<Enclosure>& groups) const {
    if (!level.game)
        return {};
    std::vector<const Layer*> layers{&layer};
    for (const Enclosure* each = groups.get(); each != nullptr; each = each->outer.get())
        layers.push_back(each->group);
    const bool isChosen = std::ranges::any_of(
        layers, [](const Layer* each) { return collisionChoiceOf(*each) != CollisionChoice::Auto; });

    LayerRules found{{}, level.game->conventions || isChosen};
    for (const GameRule& rule : level.game->rules) {
        const Selector& selector = rule.selector;
        // `wallsnap.collision` decides what is a wall. A character is one on any layer.
        if (isChosen && (layer.kind == LayerKind::Tiles || objectKindFor(rule.is) == nullptr))
            continue;
        if ((selector.object && layer.kind == LayerKind::Tiles) ||
            (selector.layer && std::ranges::none_of(layers, [&selector](const Layer* each) {
                 return fitsPattern(*selector.layer, each->name);
             })))
            continue;
        std::optional<bool> hasProperty;
        for (auto each = layers.begin(); selector.property && !hasProperty && each != layers.end(); ++each)
            hasProperty = saysOf(selector, propertiesOf(**each));
        found.candidates.push_back({&rule, hasProperty.value_or(false)});
    }
    return found;
}

const GameRule* Reading::apply(const LayerRules& rules, const TileRef& tile, const Object* object,
                               std::vector<Property>& properties) {
    for (const auto& [rule, layerHasProperty] : rules.candidates) {
        const Selector& selector = rule->selector;
        if (!fitsTile(selector, tile) ||
            (selector.object && (object == nullptr || !fitsObject(*selector.object, *object, tile))) ||
            (selector.property && !saysOf(selector, properties).value_or(layerHasProperty)))
            continue;
        std::vector<Property> renamed;
        for (const Attribute& name : rule->from)
            if (const Property* source = findProperty(properties, name.value))
                renamed.push_back({name.name, source->type, source->value});
        properties = withFallbacks(withFallbacks(std::move(renamed), properties), rule->set);
        return rule;
    }
    return nullptr;
}

Sense Reading::senseOf(const PlacedObject& placed) const {
    const Object& object = *placed.object;
    const LayerRules own = rulesOn(*placed.layer, placed.groups);
    Sense sense{.properties = propertiesOf(object)};
    sense.rule = apply(own, object.gid != 0 ? level.tileOf(object) : TileRef{}, &object, sense.properties);
    const bool isRuled = sense.rule != nullptr && !sense.rule->is.empty();
    sense.conventions = own.conventions && !isRuled;

    const std::string& type = classOf(level, object);
    if (!sense.conventions)
        sense.kind = isRuled ? meaningNamed(sense.rule->is) : nullptr;
    else if (edition != Edition::One && type.empty() && equalsIgnoringCase(trimmed(object.name), "goal"))
        sense.kind = &kindNamed("goal");
    else if (const Kind* named = type.empty() ? nullptr : meaningNamed(type);
             named != nullptr &&
             (named->object() != nullptr ||
              (named->isThing() && edition != Edition::One && rules.surfaceOf(sense.properties, {}) == Surface::None)))
        sense.kind = named;
    return sense;
}

std::vector<Property> Reading::settingsOf(std::vector<Property> properties, const Kind& kind) const {
    return level.game && &kind == &kindNamed("hero") ? withFallbacks(std::move(properties), level.game->hero)
                                                     : properties;
}

Movement movementOf(const Reading& reading) {
    const std::vector<Property> properties = reading.propertiesOfMap();
    const Property* own = reading.edition != Edition::One ? findProperty(properties, "wallsnap.movement") : nullptr;
    return fromName<Movement>(own != nullptr ? own->value : "").value_or(Movement::TopDown);
}

const Kind* kindOf(const Level& level, const PlacedObject& placed) {
    return Reading{level}.senseOf(placed).character();
}

std::vector<Property> propertiesWithTile(const Level& level, const Object& object) {
    const Tile* tile = object.gid != 0 ? level.tileOf(object).tile() : nullptr;
    return tile != nullptr ? withFallbacks(object.properties, tile->properties) : object.properties;
}

} // namespace wallsnap
