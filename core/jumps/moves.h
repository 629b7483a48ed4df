#pragma once

#include "runway.h"

#include <cstdint>
#include <vector>

namespace wallsnap {

/// Keys that a search holds until something happens.
struct KeyHold {
    enum class Action : std::uint8_t { None, Keep, Press };

    std::int8_t dx = 0;
    std::int8_t dy = 0;
    Action action = Action::None; ///< It is let go once the hero stops rising.

    /// For its `tick`, from 0. `wasHeld` says whether `action` was held before the first.
    [[nodiscard]] sim::JumpKeys keysFor(const Runner& runner, int tick, bool wasHeld) const;
    bool operator==(const KeyHold&) const = default;
};

/// Those that could make a difference to a hero.
[[nodiscard]] std::vector<KeyHold> holdsFor(const Runway& runway, const Runner& runner, bool isAtADoor);

/// Which states a search takes for the same.
class Likeness {
public:
    /// A higher `fineness`, from 0, tells more apart.
    Likeness(const Runway& runway, int fineness);

    /// Between two states of a hold that are kept.
    [[nodiscard]] int strideTicks() const { return strideTicks_; }
    [[nodiscard]] std::uint64_t of(const Runner& runner) const;
    /// Whether waiting there may bring anything new.
    [[nodiscard]] bool isNearTraffic(const Runner& runner) const;

private:
    [[nodiscard]] std::uint64_t ofTraffic(const Runner& runner) const;
    [[nodiscard]] sim::Box surroundsOf(const Runner& runner, const Traffic::Lane& lane) const;

    const Runway& runway_;
    int fineness_;
    int strideTicks_;
    sim::Size grain_;
    sim::Size leap_; ///< How far a jump goes.
};

} // namespace wallsnap
