#pragma once

#include <wallsnap/sim/world.h>

namespace wallsnap {

/// What is held on any gamepad: the pad or the left stick, and the lower or the right face button for `action`. Nothing
/// where SDL2 is not installed. It is loaded at the first call, so that it costs the program's start nothing.
[[nodiscard]] sim::Input readGamepads();

} // namespace wallsnap
