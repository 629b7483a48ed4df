#pragma once

#include "feel.h"
#include "level.h"

#include <string>
#include <vector>

namespace wallsnap {

/// A full jump from level ground, with nothing in its way.
struct JumpShape {
    double heightPx = 0;
    int ticksToTop = 0;

    bool operator==(const JumpShape&) const = default;
};

/// Nothing for a hero that would rise for more than a minute.
[[nodiscard]] std::optional<JumpShape> jumpOf(const sim::Feel& feel);

/// The properties that give a hero this jump in place of the one that it has. It is never lower than asked for. Its
/// short jump and its fastest fall keep their proportions to the jump's speed.
[[nodiscard]] std::vector<Property> propertiesFor(JumpShape wanted, const sim::Feel& present);

/// A starting point, for any size of tile.
struct NamedFeel {
    std::string name;
    std::vector<Property> properties;
};

[[nodiscard]] std::vector<NamedFeel> namedFeels(PixelSize tile);
/// The one that a new hero gets.
[[nodiscard]] std::vector<Property> usualFeel(PixelSize tile);
/// Whether it runs and jumps as that one does.
[[nodiscard]] bool hasFeel(const sim::Feel& feel, const NamedFeel& named);
/// Gives them to some heroes.
void setFeel(Level& level, const std::vector<Key>& heroes, const std::vector<Property>& properties);

/// A number of `feelSettings`, in its range, and with no more digits than play takes notice of.
[[nodiscard]] Property feelProperty(std::string_view name, double value);

} // namespace wallsnap
