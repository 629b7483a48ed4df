#pragma once

#include "conventions.h"

namespace wallsnap {

/// A rule of the game file that may fit what lies on some layer.
struct Candidate {
    const GameRule* rule = nullptr;
    bool layerHasProperty = false;

    bool operator==(const Candidate&) const = default;
};

/// What the game file has to say on one layer.
struct LayerRules {
    std::vector<Candidate> candidates = {};
    bool conventions = true; ///< For what none of them fits.

    /// The first that gives a meaning to all on the layer. Null if none does.
    [[nodiscard]] const GameRule* forAll() const;
    bool operator==(const LayerRules&) const = default;
};

/// What an object says of itself, before its layer has a say in whether it is a surface.
struct Sense {
    const GameRule* rule = nullptr;
    bool conventions = true;    ///< Whether they decide what it is.
    const Kind* kind = nullptr; ///< By its type a character or a thing, and by a rule anything.
    std::vector<Property> properties = {};

    [[nodiscard]] const Kind* character() const {
        return kind != nullptr && kind->object() != nullptr ? kind : nullptr;
    }
};

/// Reads the owners of a level together with its project and its game file. The level must outlive it.
struct Reading {
    const Level& level;
    const Rules& rules = *standardRules();
    Edition edition = editionOf(level, rules);

    // Each with the defaults of its class, and the map with those of the game.
    [[nodiscard]] std::vector<Property> propertiesOfMap() const;
    [[nodiscard]] std::vector<Property> propertiesOf(const Layer& layer) const;
    [[nodiscard]] std::vector<Property> propertiesOf(const Tile* tile) const;
    /// Its own, then its tile's, then its class's.
    [[nodiscard]] std::vector<Property> propertiesOf(const Object& object) const;
    /// Whether one of a tile's collision shapes is meant to block.
    [[nodiscard]] bool blocks(const Object& shape) const;

    [[nodiscard]] LayerRules rulesOn(const Layer& layer, const Shared<Enclosure>& groups) const;
    /// The first that fits a placed tile, or an object with the tile that it may wear. `properties` are theirs, and
    /// gain what that rule gives.
    [[nodiscard]] static const GameRule* apply(const LayerRules& rules, const TileRef& tile, const Object* object,
                                               std::vector<Property>& properties);

    [[nodiscard]] Sense senseOf(const PlacedObject& placed) const;
    /// The properties that an object has when it plays as `kind`.
    [[nodiscard]] std::vector<Property> settingsOf(std::vector<Property> properties, const Kind& kind) const;
};

/// Whether a property is there for a selector: not false, or else with that very value.
[[nodiscard]] bool fitsProperty(const Selector& selector, const Property& property);

/// Top-down under rules 1.
[[nodiscard]] Movement movementOf(const Reading& reading);

/// The character that an object is; null if none.
[[nodiscard]] const Kind* kindOf(const Level& level, const PlacedObject& placed);
/// Its own, and those of the tile it wears that it does not override.
[[nodiscard]] std::vector<Property> propertiesWithTile(const Level& level, const Object& object);

} // namespace wallsnap
