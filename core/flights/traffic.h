#pragma once

#include "cast.h"

#include <optional>
#include <vector>

namespace wallsnap {

/// Where all that moves in a map will be, from some moment on. That does not depend on the hero, until a gate opens or
/// a life is lost.
class Traffic {
public:
    /// A harmful character, or a surface that moves.
    struct Lane {
        sim::Box range; ///< Round all of it that has been seen.
        bool isBarrier = false;
        bool isKnown = false; ///< It never leaves that range.
        bool standsStill = false;
        std::optional<std::size_t> character = std::nullopt;
    };

    Traffic(const Cast& cast, sim::Venue venue, const sim::GameState& state);

    [[nodiscard]] const std::vector<Lane>& lanes() const { return lanes_; }
    /// For a clock that is not before that of the state.
    [[nodiscard]] sim::Box boxAt(std::size_t lane, std::int32_t clock);
    /// Whether a character hurts a hero in `box`.
    [[nodiscard]] bool hurts(const sim::Box& box, std::int32_t clock);

private:
    /// One that follows no rail is played alone, until it repeats itself.
    struct Course {
        sim::Rail rail = {};
        std::vector<sim::Box> boxes = {};
        std::optional<std::size_t> repeatsFrom = std::nullopt;
        sim::Troupe troupe = {};
        sim::GameState state = {};
        std::vector<std::pair<std::size_t, sim::GameState>> turns = {};
    };

    void addOnRail(const sim::Box& box, const sim::Rail& rail, bool isBarrier, std::optional<std::size_t> character);
    void playOn(std::size_t lane, std::size_t ticks);

    sim::Venue venue_;
    std::int32_t firstClock_;
    std::vector<Lane> lanes_;
    std::vector<Course> courses_;
    sim::GameTrace trace_;
};

} // namespace wallsnap
