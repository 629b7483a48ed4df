#pragma once

#include "level.h"
#include "settings.h"

#include <wallsnap/sim/rail.h>

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace wallsnap {

/// Finds the objects that `path` properties name. The level must outlive it.
class Rails {
public:
    explicit Rails(const Level& level) : level_(level) {}

    /// For an object with these properties. Null if it has no path, or one that names no other object.
    [[nodiscard]] const PlacedObject* lineOf(const Object& object, const std::vector<Property>& properties);
    /// For one that lies at `bounds`. It stands still if there is no such line. What goes to a point is its `anchor`,
    /// or else its centre.
    [[nodiscard]] sim::Rail railOf(const Object& object, const std::vector<Property>& properties, const Rect& bounds,
                                   std::vector<BadValue>& bad, std::optional<Point> anchor = std::nullopt);

private:
    const Level& level_;
    std::optional<std::multimap<std::string, PlacedObject>> objects_; ///< By `#id`, and by name after a space.
};

/// A surface that is drawn as the rectangle that it travels along.
struct Shuttle {
    Rect box; ///< At its start.
    sim::Rail rail;
};

/// Nothing unless its `track` is true.
[[nodiscard]] std::optional<Shuttle> trackOf(const Object& object, const std::vector<Property>& properties,
                                             const Rect& bounds, std::vector<BadValue>& bad);
/// In pixels a tick: what its `speedPerSecond` says, or else `speed`.
[[nodiscard]] double speedAmong(const std::vector<Property>& properties, double speed, const Object& object,
                                std::vector<BadValue>& bad);

/// Null unless it has one that is set, and could name an object.
[[nodiscard]] const Property* pathAmong(const std::vector<Property>& properties);

} // namespace wallsnap
