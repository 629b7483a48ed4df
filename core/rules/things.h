#pragma once

#include "kinds.h"
#include "meanings.h"

#include <wallsnap/sim/fixtures.h>

#include <optional>
#include <string>

namespace wallsnap {

/// Where a warp says that it leads.
struct Destination {
    std::string map = {};  ///< Empty for its own.
    std::string name = {}; ///< Of an object.
    int objectId = 0;      ///< For a `to` that is a reference.
    std::optional<Point> place = std::nullopt;
    bool placeIsACell = false; ///< Else it is in pixels.
    std::string fault = {};    ///< Why its place cannot be read, as words that follow the warp's name.

    bool operator==(const Destination&) const = default;
};

/// A coin, a key or the like.
struct Thing : sim::Thing {
    const Kind* kind = nullptr;
    Key key = Key::None;
    Destination destination = {};

    bool operator==(const Thing&) const = default;
};

/// An object that follows a path, and is neither a character nor a thing.
struct Mover : sim::Mover {
    const Kind* kind = nullptr; ///< Null for one that is only a picture.
    Key key = Key::None;

    bool operator==(const Mover&) const = default;
};

/// With no rail yet.
[[nodiscard]] Thing thingFrom(const Object& object, const std::vector<Property>& properties, const Kind& kind,
                              const sim::Box& box, std::vector<BadValue>& bad);
[[nodiscard]] Mover moverFrom(const WallObject& surface);

} // namespace wallsnap
