#pragma once

#include "kinds.h"
#include "layer.h"

namespace wallsnap {

enum class Mark : std::uint8_t { None, Walkable, Blocked };

/// The words by which a game's maps say what they mean. All match in any letter case.
struct Rules {
    using Words = std::vector<std::string>;

    Words walkableProperties{"walkable"}; ///< True marks their owner walkable, and false blocked.
    Words blockedProperties{"collides", "collidable", "solid", "blocked"};
    Words collisionLayers{"collision", "collisions", "collidable"};
    Words wallObjects{"wall", "collision", "blocker"};                          ///< Names or types.
    Words heroObjects{"hero", "player", "start", "start point", "spawn point"}; ///< The same, for guessing the hero.

    /// `None` for a property that is no mark, or is neither true nor false.
    [[nodiscard]] Mark markOf(const Property& property) const;
    /// Blocked beats walkable.
    [[nodiscard]] Mark markOf(const std::vector<Property>& properties) const;
    /// What a tile is by its own properties; null if they do not say, or `tile` is null.
    [[nodiscard]] const Kind* kindOf(const Tile* tile) const;
    [[nodiscard]] bool isNamedAsHero(const Object& object) const;
};

[[nodiscard]] const Shared<Rules>& standardRules();
[[nodiscard]] bool isAmong(std::string_view word, const Rules::Words& words);

/// What the layer property `wallsnap.collision` says, which beats any rule.
enum class CollisionChoice : std::uint8_t { Auto, Solid, None };
[[nodiscard]] CollisionChoice collisionChoiceOf(const Layer& layer);

/// A character's size that is no number is a bad value to warn of. Anywhere else it is damage, and this throws
/// `ContentError`.
void requireReadableSize(const Object& object);

/// The attribute, if any, that is `nan` or infinite and so keeps an object out of play.
[[nodiscard]] std::string_view lostMeasureOf(const Object& object);

} // namespace wallsnap
