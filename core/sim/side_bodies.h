#pragma once

#include <wallsnap/sim/game.h>

namespace wallsnap::sim::detail {

/// One tick of a hero or a patrol that falls.
void moveFromTheSide(const Troupe& troupe, const SideView& view, GameState& state, const Input& input, GameTrace& trace,
                     std::uint32_t index);
/// Stops it where its body is. A key that is held stays held, and so is no new press.
void bringToRest(GameState& state, std::size_t body);

} // namespace wallsnap::sim::detail
