#pragma once

#include <wallsnap/sim/playthrough.h>

#include <optional>
#include <span>
#include <string>
#include <vector>

// What the library shares with the editor alone. This header is not installed, and may change in any release.
namespace wallsnap::sim {

/// The strip, a subpixel thick, that a move would have entered next.
[[nodiscard]] Box stripAheadOf(const Move& move);

/// The shortest shift along `axis`, from 0 to `limit`, at which `box` is clear of walls. `limit` may be negative.
[[nodiscard]] std::optional<Subpixels> shiftToClear(const Walls& walls, const Box& box, Axis axis, Subpixels limit);

/// The edge of a ledge or a moving wall that stopped a move, if one did.
[[nodiscard]] std::optional<Contact> barrierOf(const Venue& venue, std::int32_t clock, const Move& move);

// From the side.

/// A cell of the level, or beside it, in which `box` overlaps a wall.
[[nodiscard]] std::optional<CellPos> firstWallFromTheSide(const Walls& walls, const Box& box);
/// Whether the upright line through the middle of `box` overlaps a ladder.
[[nodiscard]] bool isOnALadder(const SideView& view, const Box& box);
/// Whether it is no steeper than a floor may be.
[[nodiscard]] bool isGentle(const Feel& feel, const Edge& edge);
/// Whether a box that stands on a floor could walk `distance` on, and have no part of it over a drop.
[[nodiscard]] bool hasFloorAhead(const SideView& view, const Feel& feel, const Box& box, Subpixels distance);

// Warps.

/// Where a hero of `size` arrives that a warp sends to `centre`. Nothing if there is no room within two cells.
[[nodiscard]] std::optional<Box> arrivalAt(const Walls& walls, Size size, Vertex centre);
/// Takes out of a tick's deeds the warps that were entered. The first that can be followed counts.
[[nodiscard]] std::vector<Deed> takeWarps(GameTrace& trace);

/// The far end of a warp.
struct Arrival {
    const Troupe& troupe;
    const Venue& venue;
    Vertex centre;
    std::uint32_t body = 0; ///< The hero's place in that troupe.
    bool isInAnotherLevel = false;
};

/// Takes a hero there, and puts the warp back among the deeds. Changes nothing and returns false if there is no room.
[[nodiscard]] bool travel(const Deed& warp, const Arrival& to, GameState& state, GameTrace& trace);
/// The probes of all but the goals, as they stand.
[[nodiscard]] std::vector<BodyMove> standing(const Troupe& troupe, const Venue& venue, const GameState& state);

/// What `readLevels` reads. Throws `std::runtime_error` for a value past the file's limits.
[[nodiscard]] std::string formatLevels(std::vector<Level> levels);

} // namespace wallsnap::sim
