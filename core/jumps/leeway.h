#pragma once

#include "signposts.h"

#include <span>
#include <vector>

namespace wallsnap {

/// One tick of a run.
struct Stride {
    Runner before;
    sim::JumpKeys keys;
    bool takesOff = false;
    Runner after = {};
};

/// The number of ticks in a row, up to `most`, in which the jump of the stride `at` could begin and still get the hero
/// where the run did, or further. The keys before it are held for longer or shorter. Those after it move with it, or
/// else only the jump key does. A jump from a stand has no more than the ticks of running that its spot may be off by.
[[nodiscard]] int windowOf(Runway& runway, const Signposts& signposts, std::span<const Stride> run, std::size_t at,
                           int most);

} // namespace wallsnap
