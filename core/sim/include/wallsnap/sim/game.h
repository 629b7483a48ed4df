#pragma once

#include <wallsnap/sim/platformer.h>
#include <wallsnap/sim/world.h>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace wallsnap::sim {

// A whole level, from above or from the side: `world.h`, with hazards, ledges, things and rails.

enum class Movement : std::uint8_t { TopDown, Platformer };

/// What a level says about a character besides what its `Character` does.
struct Part {
    Rail rail = {};          ///< In place of its own way of moving. A hero and a paddle take no notice of it.
    bool needsCoins = false; ///< A goal counts only once all the level's coins are taken.
    // For a platformer.
    Feel feel = {};     ///< Of a hero or a patrol, in place of its gait.
    bool flies = false; ///< A patrol moves as in top-down. So does one that goes up or down.
    bool turnsAtLedges = true;

    bool operator==(const Part&) const = default;
};

/// The characters of a level. The scene's stepper must be the venue's, and `Swept` for a platformer.
struct Troupe {
    Scene scene;
    std::vector<Part> parts = {}; ///< In the order of the characters. Those at the end may be left out.
    Movement movement = Movement::TopDown;

    [[nodiscard]] const Part& partOf(std::size_t character) const;
    [[nodiscard]] bool followsRail(std::size_t character) const;
    /// Whether it moves as a `Jumper`.
    [[nodiscard]] bool falls(std::size_t character) const;

    bool operator==(const Troupe&) const = default;
};

/// Where a hero begins again, in place of its character's start.
struct Restart {
    std::uint32_t body = 0;
    Box box;
    std::optional<std::size_t> checkpoint = std::nullopt; ///< An index into the things. Nothing after a warp.

    bool operator==(const Restart&) const = default;
};

struct GameState : State {
    std::int32_t clock = 0;             ///< The ticks since what moves was at its start.
    std::int32_t coins = 0;             ///< Taken in all levels.
    std::vector<std::string> keys = {}; ///< The kinds that are held, once for each key.
    std::vector<Restart> restarts = {};
    bool upIsSpent = false; ///< It has been held since a warp was entered.
    /// In a platformer, one for each body. The box that counts is the body's.
    std::vector<Jumper> jumpers = {};

    bool operator==(const GameState&) const = default;
};

/// A thing that was taken, opened, entered or sprung from.
struct Deed {
    ThingRole role = ThingRole::Coin;
    std::uint32_t body = 0;
    std::size_t thing = 0; ///< An index into the things of the level where it happened.
    std::int32_t id = 0;   ///< That thing's.

    bool operator==(const Deed&) const = default;
};

struct BodyTakeOff {
    std::uint32_t body = 0;
    TakeOff takeOff = TakeOff::Jump;

    bool operator==(const BodyTakeOff&) const = default;
};

struct GameTrace : Trace {
    /// After the events. Warps come last, and only a `Playthrough` follows them.
    std::vector<Deed> deeds = {};
    std::vector<Box> heroesBefore = {};     ///< Where each hero began the tick, in a level with things.
    std::vector<BodyTakeOff> takeOffs = {}; ///< Before the events.

    bool operator==(const GameTrace&) const = default;
};

[[nodiscard]] GameState start(const Troupe& troupe);

/// Plays one tick, unless the run is over, and replaces `trace`. With no fixtures it is the tick of `world.h`. Throws
/// `std::invalid_argument` unless `state` has one body for each character.
void step(const Troupe& troupe, Venue& venue, GameState& state, const Input& input, GameTrace& trace);

} // namespace wallsnap::sim
