#pragma once

#include "collision.h"

#include <wallsnap/sim/world.h>

namespace wallsnap {

/// The characters and goals of a level, ready to play.
struct Cast {
    sim::Scene scene;
    std::vector<Key> keys; ///< The object of each character.
    std::vector<const Kind*> kinds;
    Edition edition = Edition::Two;
    Key guessedHero = Key::None;
    bool heroWasMoved = false; ///< The guessed hero lay in a wall, and starts at the nearest free place.
    std::vector<BadValue> badValues;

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
[[nodiscard]] Cast readCast(const Level& level, const Meanings& meanings, const Solids& solids);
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
/// The nearest place where `box` overlaps no wall, if there is one within 256 cells.
[[nodiscard]] std::optional<sim::Box> nearestFreePlace(const sim::Walls& walls, const sim::Box& box);

/// A newer format, or a guessed hero that had to be moved.
[[nodiscard]] std::vector<std::string> noticesOf(const Level& level, const Cast& cast);
/// What a user should know before playing: the notices, and bad values.
[[nodiscard]] std::vector<std::string> warningsOf(const Level& level, const Cast& cast);

} // namespace wallsnap
