#pragma once

#include "collision.h"

#include <wallsnap/sim/world.h>

namespace wallsnap {

enum class Movement : std::uint8_t { TopDown, Platformer };
template <>
struct Names<Movement> {
    static constexpr std::array kAll{"top-down", "platformer"};
};

/// A coin, a key or the like.
struct Thing {
    const Kind* kind = nullptr;
    Key key = Key::None;
    int id = 0;
    sim::Box box;

    bool operator==(const Thing&) const = default;
};

/// Whether a key stands for a cell that a rule has made a character or a thing, and so for no object.
[[nodiscard]] constexpr bool isKeyOfCell(Key key) {
    return static_cast<std::uint32_t>(key) >> 31U != 0;
}

/// The characters and goals of a level, ready to play.
struct Cast {
    sim::Scene scene;
    std::vector<Key> keys; ///< The object of each character.
    std::vector<const Kind*> kinds;
    Edition edition = Edition::Two;
    Key guessedHero = Key::None;
    bool heroWasMoved = false; ///< The guessed hero lay in a wall, and starts at the nearest free place.
    std::vector<BadValue> badValues;
    std::vector<Thing> things = {};
    Movement movement = Movement::TopDown; ///< As the map asks for. Play is top-down either way.
    sim::Character standIn = {};           ///< The hero for a map that has none.
    bool needsCoins = false;               ///< Some goal says so.
    bool hasWarps = false;                 ///< That lead somewhere.
    bool lacksSome = false;                ///< Rules made more cells into characters and things than the limit.

    [[nodiscard]] std::optional<std::size_t> first(sim::Role role) const;
    [[nodiscard]] std::optional<std::size_t> indexOf(Key key) const;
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
/// The properties that place and size a character's box in its sprite, in the order of a `Rect`.
inline const Rules::Words kBoxProperties{"boxX", "boxY", "boxWidth", "boxHeight"};

/// Three quarters of a tile.
[[nodiscard]] sim::Size defaultSize(PixelSize tile);
/// The object's own box, in map pixels, whatever sizes it has for its facings.
[[nodiscard]] sim::Box boxOf(const Level& level, const PlacedObject& placed);
/// Whether any of `kBoxProperties` holds for it, from wherever.
[[nodiscard]] bool hasBoxProperties(const Level& level, const PlacedObject& placed);

/// The nearest place where `box` overlaps no wall, if there is one within 256 cells.
[[nodiscard]] std::optional<sim::Box> nearestFreePlace(const sim::Walls& walls, const sim::Box& box);

/// A newer format, or a guessed hero that had to be moved.
[[nodiscard]] std::vector<std::string> noticesOf(const Level& level, const Cast& cast);
/// What a user should know before playing: the notices, and bad values.
[[nodiscard]] std::vector<std::string> warningsOf(const Level& level, const Cast& cast);

} // namespace wallsnap
