#pragma once

#include "athlete.h"

#include <cstdint>
#include <vector>

namespace wallsnap {

/// What it means for the hero to be at some spots.
enum class Use : std::uint8_t {
    Block,  ///< It certainly cannot be there.
    Harm,   ///< It certainly does not live through a tick that lands there.
    Corner, ///< Corner assist may slide it along.
    // It may take off from these.
    Floor,
    Ladder,
    Lift, ///< Whatever moves may hold it up.
    Spring,
    Wall,
    // It may meet these.
    Thing,
    Goal,
    Danger
};

[[nodiscard]] constexpr bool isFooting(Use use) {
    return use >= Use::Floor && use <= Use::Wall;
}

struct Piece {
    sim::Box spots;
    Use use = Use::Block;
    std::uint32_t owner = 0; ///< For a spring or a thing an index into the things, and for a goal into the characters.
};

/// A map as a hero of one size meets it. Where that is not exact, too little blocks and too much holds, so that what
/// cannot be done among these pieces cannot be done in the map.
[[nodiscard]] std::vector<Piece> piecesOf(Atlas& atlas, MapId map, const Athlete& hero, const Barring& barring);

/// The most that a hero moves along x in a tick by itself. At least a subpixel.
[[nodiscard]] sim::Subpixels topSpeedOf(const sim::Feel& feel, bool amongLadders);

/// The most that it rises along a floor in a pixel.
[[nodiscard]] sim::Subpixels riseInAStep(const sim::Feel& feel);

} // namespace wallsnap
