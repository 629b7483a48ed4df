#pragma once

#include "conventions.h"
#include "outline.h"

#include <unordered_map>

namespace wallsnap {

enum class LayerUse : std::uint8_t {
    Ordinary,
    Solid, ///< A collision layer: everything on it blocks.
    Exempt ///< Nothing on it blocks.
};

/// An object that is a wall. It blocks only if it also has an area.
struct WallObject {
    Key layer = Key::None;
    Shared<Object> object;
    Polygon outline; ///< In map pixels.
};

/// What each layer and object of a level is. It does not depend on the cells of tile layers.
struct Meanings {
    std::unordered_map<Key, LayerUse> layers = {}; ///< Only those that are not ordinary.
    std::vector<WallObject> walls = {};            ///< In the order of the file.
    /// The object that plays the hero in a level with no `hero` and no `paddle`, if any does.
    Key guessedHero = Key::None;

    [[nodiscard]] LayerUse useOf(Key layer) const;
};

[[nodiscard]] Meanings meaningsOf(const Level& level, const Rules& rules);

/// What an object's type, or its tile's, makes it. Null if nothing.
[[nodiscard]] const Kind* kindOf(const Level& level, const Object& object);

} // namespace wallsnap
