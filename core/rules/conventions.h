#pragma once

#include "kinds.h"
#include "level.h"

namespace wallsnap {

enum class Mark : std::uint8_t { None, Walkable, Blocked };

/// Which rules a level plays by. The first rounds every wall to whole cells, and knows no other surface.
enum class Edition : std::uint8_t { One = 1, Two };

/// The words by which a game's maps say what they mean. All match in any letter case.
struct Rules {
    using Words = std::vector<std::string>;

    Words walkableProperties{"walkable"}; ///< True marks their owner walkable, and false blocked.
    Words blockedProperties{"collides", "collidable", "solid", "blocked"};
    Words collisionLayers{"collision", "collisions", "collidable"};
    /// For layers, where nothing else blocks: whole names, words of a name, and words that deny those.
    Words wallLayers{"wall", "walls", "solid", "solids", "obstacles"};
    Words wallLayerWords{"collision", "collisions", "collider", "colliders"};
    Words denials{"no", "non", "not"};
    Words wallObjects{"wall", "collision", "blocker"};                          ///< Names or types.
    Words heroObjects{"hero", "player", "start", "start point", "spawn point"}; ///< The same, for guessing the hero.

    /// What gives a surface other than a wall.
    struct SurfaceWords {
        Surface surface = Surface::None;
        Words properties; ///< When true.
        Words types;
        Words layers;
    };
    std::vector<SurfaceWords> surfaces{
        {Surface::Breakable, {"breakable"}, {"breakable"}, {}},
        {Surface::Hazard, {"hazard", "spike"}, {"hazard"}, {"hazards", "spikes"}},
        {Surface::OneWay, {"oneway", "one_way", "one-way"}, {"oneway", "one-way"}, {}},
        {Surface::Ladder, {"ladder", "climbable"}, {"ladder", "climbable"}, {"ladder", "ladders"}}};
    Words sensorProperties{"sensor", "unity:isTrigger"};
    Words things{"coin", "key", "checkpoint", "spring", "warp"}; ///< Classes of tiles whose shapes are no walls.
    Edition unmarked = Edition::Two;                             ///< For a map with no `wallsnap.format`.

    bool overridesFormat = false; ///< Then that holds for every map, as in a run that came by a warp.

    /// `None` for a property that is no mark, or is neither true nor false.
    [[nodiscard]] Mark markOf(const Property& property) const;
    /// Blocked beats walkable.
    [[nodiscard]] Mark markOf(const std::vector<Property>& properties) const;
    /// What a tile is by its own properties; null if they do not say, or `tile` is null.
    [[nodiscard]] const Kind* kindOf(const Tile* tile) const;
    [[nodiscard]] const Kind* kindOf(const std::vector<Property>& properties) const;
    [[nodiscard]] bool mayNameWalls(const Layer& layer) const;
    [[nodiscard]] bool isNamedAsHero(const Object& object) const;
    /// Never `Wall`.
    [[nodiscard]] Surface surfaceOf(const std::vector<Property>& properties, std::string_view type) const;
    [[nodiscard]] Surface surfaceOf(const Layer& layer, const std::vector<Property>& properties) const;
    [[nodiscard]] bool isSensor(const std::vector<Property>& properties) const;
    /// Whether one of a tile's collision shapes is meant to block.
    [[nodiscard]] bool blocks(const Object& shape) const;
};

[[nodiscard]] const Shared<Rules>& standardRules();
[[nodiscard]] Edition editionOf(const Level& level, const Rules& rules = *standardRules());
[[nodiscard]] bool isAmong(std::string_view word, const Rules::Words& words);

/// The tileset that Wallsnap's own brushes paint with.
inline constexpr std::string_view kBuiltInName = "wallsnap-collision";
[[nodiscard]] bool isCollisionTileset(const Tileset& tileset);

/// What the layer property `wallsnap.collision` says, which beats any rule.
enum class CollisionChoice : std::uint8_t { Auto, Solid, None };
[[nodiscard]] CollisionChoice collisionChoiceOf(const Layer& layer);

/// A character's size that is no number is a bad value to warn of. Anywhere else it is damage, and this throws
/// `ContentError`.
void requireReadableSize(const Object& object);

/// The attribute, if any, that is `nan` or infinite and so keeps an object out of play.
[[nodiscard]] std::string_view lostMeasureOf(const Object& object);

} // namespace wallsnap
