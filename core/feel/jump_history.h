#pragma once

#include "run.h"

#include <vector>

namespace wallsnap {

/// Why a jump did not happen, or fell short.
struct Miss {
    enum class Cause : std::uint8_t {
        Late,  ///< Pressed so many `ticks` after coyote time ended.
        Early, ///< The press ran out so many `ticks` before it could have counted.
        LetGo, ///< That cut the rise short.
        Ceiling,
        TooLow ///< It met a wall or a platform whose top was `distance` above the highest that its feet got there.
    };

    Cause cause = Cause::Late;
    int tick = 0;
    sim::Box place;
    int ticks = 0;
    sim::Subpixels distance = 0;
};

/// What one hero has done lately, up to the present frame of a run.
struct JumpHistory {
    std::vector<std::vector<sim::Box>> jumps; ///< Each from its take-off on. The latest is last.
    std::vector<Miss> misses;
};

/// It goes back `ticks` at most, and not past a warp. After a lost life it still has the jump that cost it. When the
/// run is rewound, a press is judged by what came of it.
[[nodiscard]] JumpHistory historyOf(const Run& run, Key hero, int ticks);

} // namespace wallsnap
