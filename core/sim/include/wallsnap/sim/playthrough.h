#pragma once

#include <wallsnap/sim/levels.h>

#include <cstdint>
#include <map>
#include <memory>

#include <vector>

namespace wallsnap::sim {

/// A run that begins in the first of some levels and follows their warps, as one in the editor does. A copy is a saved
/// game.
class Playthrough {
public:
    /// Throws `std::invalid_argument` if there is no level.
    explicit Playthrough(std::vector<Level> levels);

    /// Plays one tick, unless the run is over, and replaces `trace`. After a warp to another level, that has only the
    /// traveller's events and deeds, and the probes of the characters there.
    void step(const Input& input, GameTrace& trace);

    [[nodiscard]] const GameState& state() const { return state_; }
    /// The one that the run is in, as it was read.
    [[nodiscard]] const Level& level() const { return (*levels_)[here_]; }
    /// That level as the run has left it.
    [[nodiscard]] const Venue& venue() const { return venues_.at(here_); }
    /// One character for each body. Away from the first level, the hero who came is the first, and the only hero.
    [[nodiscard]] const Troupe& troupe() const { return here_ == 0 ? level().troupe : away_; }

private:
    [[nodiscard]] const Venue& venueOf(std::size_t level);
    [[nodiscard]] bool follow(const Deed& warp, GameTrace& trace);

    std::shared_ptr<const std::vector<Level>> levels_;
    std::map<std::size_t, Venue> venues_; ///< Of the levels that it has come to.
    std::size_t here_ = 0;
    std::uint32_t traveller_ = 0; ///< In the first level: the hero who last left it.
    Troupe away_;
    GameState state_;
};

} // namespace wallsnap::sim
