#pragma once

#include "collision.h"
#include "things.h"

#include <wallsnap/sim/free_place.h>
#include <wallsnap/sim/game.h>
#include <wallsnap/sim/world.h>

namespace wallsnap {

/// Whether a key stands for a cell that a rule has made a character or a thing, and so for no object.
[[nodiscard]] constexpr bool isKeyOfCell(Key key) {
    return static_cast<std::uint32_t>(key) >> 31U != 0;
}

[[nodiscard]] inline Key keyOfCell(const Level& level, Key layer, CellPos cell) {
    return Key{1U << 31U | static_cast<std::uint32_t>(layer) << 28U |
               static_cast<std::uint32_t>(level.extent.indexOf(cell))};
}

/// The characters, goals and things of a level, ready to play.
struct Cast : sim::Troupe {
    std::vector<Key> keys; ///< The object of each character.
    std::vector<const Kind*> kinds;
    Edition edition = Edition::Two;
    Key guessedHero = Key::None;
    bool heroWasMoved = false; ///< The guessed hero lay in a wall, and starts at the nearest free place.
    std::vector<BadValue> badValues;
    std::vector<Thing> things = {};
    std::vector<Mover> movers = {};

    sim::Character standIn = {}; ///< The hero for a map that has none.
    sim::Feel standInFeel = {};

    bool lacksSome = false; ///< Rules made more cells into characters and things than the limit.

    [[nodiscard]] std::optional<std::size_t> first(sim::Role role) const;
    [[nodiscard]] std::optional<std::size_t> indexOf(Key key) const;
    /// Null if that object is none.
    [[nodiscard]] const Thing* thing(Key key) const;
    /// How that object moves. Null unless it follows a path.
    [[nodiscard]] const sim::Rail* railOf(Key key) const;
    [[nodiscard]] bool isPlatformer() const { return movement == Movement::Platformer; }
    /// Of its first hero, or else of the one that stands in.
    [[nodiscard]] const sim::Feel& heroFeel() const;
    [[nodiscard]] sim::Size heroSize() const;
    /// Whether any leads somewhere.
    [[nodiscard]] bool hasWarps() const;
    /// Puts a character before the one at `index`.
    void insert(std::size_t index, const sim::Character& character, Key key, const Kind& kind, sim::Part part = {});
    void erase(std::size_t index);
    [[nodiscard]] std::ptrdiff_t count(sim::Role role) const {
        return std::ranges::count(scene.characters, role, &sim::Character::role);
    }
    /// Whether the keys steer anything.
    [[nodiscard]] bool hasPlayer() const { return first(sim::Role::Hero) || first(sim::Role::Paddle); }
    bool operator==(const Cast&) const = default;
};

/// For `interpret`. `solids` are needed only to move the guessed hero out of a wall.
[[nodiscard]] Cast readCast(const Surveyor& given, const Solids& solids);
/// Whether the cast may depend on the cells of tile layers.
[[nodiscard]] bool mayMakeFiguresOfTiles(const Meanings& meanings);
/// Starts the first hero as near to `centre` as it fits. Adds a hero if nothing is steered yet.
[[nodiscard]] Cast startingAt(Cast cast, const sim::Walls& walls, Point centre);

/// The settings of an object of `kind`, and those of the map, as play reads them.
[[nodiscard]] Values valuesOf(const Level& level, const PlacedObject& placed, const Kind& kind);
[[nodiscard]] Values valuesOf(const Level& level);
/// Those of `feelSettings` for a hero.
[[nodiscard]] Values feelValuesOf(const Level& level, const PlacedObject& placed);
/// The properties that place and size a character's box in its sprite, in the order of a `Rect`.
inline const Rules::Words kBoxProperties{"boxX", "boxY", "boxWidth", "boxHeight"};

/// Three quarters of a tile.
[[nodiscard]] sim::Size defaultSize(PixelSize tile);
/// The object's own box, in map pixels, whatever sizes it has for its facings.
[[nodiscard]] sim::Box boxOf(const Level& level, const PlacedObject& placed);
/// Whether any of `kBoxProperties` holds for it, from wherever.
[[nodiscard]] bool hasBoxProperties(const Level& level, const PlacedObject& placed);

/// A newer format, or a guessed hero that had to be moved.
[[nodiscard]] std::vector<std::string> noticesOf(const Level& level, const Cast& cast);
/// What a user should know before playing: the notices, and bad values.
[[nodiscard]] std::vector<std::string> warningsOf(const Level& level, const Cast& cast);

} // namespace wallsnap
