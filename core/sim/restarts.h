#pragma once

#include <wallsnap/sim/game.h>

namespace wallsnap::sim {

inline void setRestart(GameState& state, const Restart& restart) {
    std::erase_if(state.restarts, [&restart](const Restart& each) { return each.body == restart.body; });
    state.restarts.push_back(restart);
}

} // namespace wallsnap::sim
